#include "cli/serve_memory.h"

#include <assert.h>

#include "service/http/server.h"

enum {
    MIB = 1 << 20,
    PROCESS_MIB = 12,
    READING_MIB = 20, /* what a worker may take to read the largest default body */
    CONNECTION_KIB = 64
};

uint64_t memory_budget_bytes(const MemorySettings *settings)
{
    assert(settings->threads > 0 && settings->memory_mib > 0 && settings->buffer_mib > 0 &&
           settings->max_connections > 0);
    uint64_t worker_mib = (uint64_t)settings->memory_mib + READING_MIB;
    uint64_t mib = PROCESS_MIB + (uint64_t)settings->buffer_mib + settings->threads * worker_mib;
    uint64_t connections = (uint64_t)settings->max_connections + HTTP_SPARE_CONNECTIONS;
    return mib * MIB + connections * CONNECTION_KIB * 1024;
}

void memory_choose_defaults(MemorySettings *settings, int processors, int least_buffer_mib,
                            uint64_t limit_bytes)
{
    const MemorySettings given = *settings;
    *settings = (MemorySettings){given.threads ? given.threads : processors,
                                 given.memory_mib ? given.memory_mib : 64,
                                 given.buffer_mib ? given.buffer_mib : 64,
                                 given.max_connections ? given.max_connections : 2048};
    /* In order: the cuts that hurt the service least come first. */
    const struct {
        int *setting;
        int given;
        int least;
    } cuts[] = {
        {&settings->memory_mib, given.memory_mib, 16},
        {&settings->max_connections, given.max_connections, 1024},
        {&settings->buffer_mib, given.buffer_mib, least_buffer_mib},
        {&settings->memory_mib, given.memory_mib, 8},
        {&settings->threads, given.threads, 2},
        {&settings->max_connections, given.max_connections, 256},
        {&settings->threads, given.threads, 1},
        {&settings->max_connections, given.max_connections, 64},
        {&settings->memory_mib, given.memory_mib, MAXTILE_MIN_MEMORY / MIB},
    };
    for (size_t i = 0; i < sizeof cuts / sizeof *cuts; i++)
        while (!cuts[i].given && *cuts[i].setting > cuts[i].least &&
               memory_budget_bytes(settings) > limit_bytes)
            --*cuts[i].setting;
}
