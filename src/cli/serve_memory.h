/* The service's memory budget, which docs/operations.md explains, and defaults that fit a limit. */
#ifndef CLI_SERVE_MEMORY_H
#define CLI_SERVE_MEMORY_H

#include <stdint.h>

enum { MIN_BUFFER_MIB = 32 };

/* The settings that the budget depends on. */
typedef struct {
    int threads;
    int memory_mib; /* of each worker */
    int buffer_mib;
    int max_connections;
} MemorySettings;

uint64_t memory_budget_bytes(const MemorySettings *settings);

/* Replaces each setting that is 0 by its default, lowered as far as is needed, and of use, for the
 * budget to fit the limit. The buffer is not lowered below `least_buffer_mib`. */
void memory_choose_defaults(MemorySettings *settings, int processors, int least_buffer_mib,
                            uint64_t limit_bytes);

#endif
