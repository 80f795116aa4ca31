#include "solver/kernel/kernel.h"

#include <string.h>

#define DEFINE_KERNEL(name)                                                                        \
    extern const Moves name##_moves16, name##_moves32, name##_moves64;                             \
    static const Kernel name = {#name, {&name##_moves16, &name##_moves32, &name##_moves64}}

DEFINE_KERNEL(portable);
#if defined(__x86_64__)
DEFINE_KERNEL(avx2);
DEFINE_KERNEL(avx512);
extern const Moves avx512vl_moves16, avx512vl_moves32, avx512vl_moves64;
static const Kernel early_avx512 = {"avx512",
                                    {&avx512vl_moves16, &avx512vl_moves32, &avx512vl_moves64}};
#elif defined(__AARCH64EL__)
DEFINE_KERNEL(neon);
#endif

const Kernel *kernel_at(int index)
{
    const Kernel *usable[3];
    int count = 0;
#if defined(__x86_64__)
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("popcnt");
    bool has_bit_instructions =
        __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bitalg") &&
        __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("gfni");
    if (has_avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        usable[count++] = has_bit_instructions ? &avx512 : &early_avx512;
    if (has_avx2)
        usable[count++] = &avx2;
#elif defined(__AARCH64EL__)
    usable[count++] = &neon;
#endif
    usable[count++] = &portable;
    return index >= 0 && index < count ? usable[index] : NULL;
}

const Kernel *kernel_named(const char *name)
{
    for (int index = 0;; index++) {
        const Kernel *kernel = kernel_at(index);
        if (!kernel || strcmp(kernel->name, name) == 0)
            return kernel;
    }
}
