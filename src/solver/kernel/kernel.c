#include "solver/kernel/kernel.h"

#include <string.h>

#define DEFINE_KERNEL(name)                                                                        \
    extern const Moves name##_moves16, name##_moves32, name##_moves64;                             \
    static const Kernel name = {#name, {&name##_moves16, &name##_moves32, &name##_moves64}}

DEFINE_KERNEL(portable);

#if defined(__x86_64__)

DEFINE_KERNEL(avx2);
DEFINE_KERNEL(avx512);

/* These tests match the compiler flags in kernel.mk. */
static bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("popcnt");
}

static bool has_basic_avx512(void)
{
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl");
}

static bool has_avx512(void)
{
    return has_basic_avx512() && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
           __builtin_cpu_supports("gfni");
}

#elif defined(__AARCH64EL__)

DEFINE_KERNEL(neon);

#endif

const Kernel *kernel_at(int index)
{
    const Kernel *usable[3];
    int count = 0;
#if defined(__x86_64__)
    if (has_avx512())
        usable[count++] = &avx512;
    if (has_avx2())
        usable[count++] = &avx2;
#elif defined(__AARCH64EL__)
    usable[count++] = &neon;
#endif
    usable[count++] = &portable;
    return index >= 0 && index < count ? usable[index] : NULL;
}

const Kernel *kernel_named(const char *name)
{
#if defined(__x86_64__)
    /* The first processors with AVX-512, such as Skylake, lack its instructions for bits. They may
     * still ask for `avx512`, and get the best kernel that they can run. */
    if (strcmp(name, "avx512") == 0 && has_basic_avx512())
        return kernel_at(0);
#endif
    for (int index = 0;; index++) {
        const Kernel *kernel = kernel_at(index);
        if (!kernel || strcmp(kernel->name, name) == 0)
            return kernel;
    }
}
