/* The processes that descend from the caller: a program, and all that it has started. They are
 * found in /proc, as a program can leave its process group and its session. */
#ifndef JUDGE_RUN_DESCENDANTS_H
#define JUDGE_RUN_DESCENDANTS_H

#include "format/text/buffer.h"

typedef struct {
    /* The ids of the processes that are known not to be descendants, in ascending order. Passing
     * over them keeps a measurement cheap on a machine with hundreds of processes. */
    Buffer strangers;
} Descendants;

typedef struct {
    uint64_t cpu_us;
    uint64_t memory_kib;
} Consumption;

/* Call before the first child starts. From now on, a descendant whose parent ends becomes the
 * caller's child. Returns false and sets errno on failure. */
bool descendants_open(Descendants *descendants);
void descendants_close(Descendants *descendants);

/* All the processor time so far. The memory is what is resident now, summed over the processes, or
 * the peak of one that has ended if that is more. */
Consumption descendants_measure(Descendants *descendants);

/* Kills and reaps them all. */
void descendants_kill(void);

#endif
