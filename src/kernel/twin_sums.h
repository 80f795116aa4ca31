/* How a vector kernel hands back two counts for each twin. */
#ifndef KERNEL_TWIN_SUMS_H
#define KERNEL_TWIN_SUMS_H

#include <stdint.h>
#include <string.h>

typedef struct {
    uint16_t of[2][2]; /* by twin, then by count */
} TwinSums;

/* From four 16-bit fields, the lowest first. */
static inline TwinSums twin_sums_from(uint64_t fields)
{
    TwinSums sums;
    memcpy(&sums, &fields, sizeof sums);
    return sums;
}

#endif
