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

/* Replaces each setting that is 0 by its default. It then lowers those defaults until the budget
 * fits the limit, or until each is at its minimum. The buffer's minimum is `least_buffer_mib`. */
void memory_choose_defaults(MemorySettings *settings, int processors, int least_buffer_mib,
                            uint64_t limit_bytes);

#endif
