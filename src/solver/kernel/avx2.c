#if defined(__x86_64__)

#define KERNEL avx2

#include "solver/kernel/avx2.h"

#endif
