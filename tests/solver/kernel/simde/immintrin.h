/* Takes the place of the compiler's header in .ci/checks/avx512. SIMDe defines each intrinsic in
 * plain C, so the x86 kernels then run on any processor. */
#ifndef KERNEL_SIMDE_IMMINTRIN_H
#define KERNEL_SIMDE_IMMINTRIN_H

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES

#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>

#endif
