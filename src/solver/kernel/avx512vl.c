/* The first processors with AVX-512 lack its instructions for bits, and its wide vectors slow their
 * clock. The code of avx2 still gains from twice the registers, and logic on three inputs. */
#if defined(__x86_64__)

#define KERNEL avx512vl

#include "solver/kernel/avx2.h"

#endif
