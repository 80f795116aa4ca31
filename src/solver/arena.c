#include "solver/arena.h"

#include <assert.h>

enum { LEASE_ALIGNMENT = 64 };

static const uint64_t RUNNING = UINT64_MAX;

void arena_init(Arena *arena, void *memory, size_t bytes)
{
    *arena = (Arena){.memory = memory, .bytes = bytes, .lock = PTHREAD_MUTEX_INITIALIZER};
}

/* Takes the first stretch that holds only leases paused before `stale_before`, and ends those. */
static bool take_first_fit(Arena *arena, Lease *lease, uint64_t stale_before)
{
    Lease **link = &arena->leases;
    uint8_t *start = arena->memory;
    Lease *next = *link;
    for (; next && (size_t)(next->memory - start) < lease->bytes; next = next->next)
        if (next->paused_at >= stale_before) {
            link = &next->next;
            start = next->memory + next->bytes;
        }
    if ((size_t)(arena->memory + arena->bytes - start) < lease->bytes)
        return false;

    for (Lease *ended = *link; ended != next; ended = ended->next)
        ended->memory = NULL;
    assert(start + lease->bytes <= (next ? next->memory : arena->memory + arena->bytes));
    lease->memory = start;
    lease->next = next;
    *link = lease;
    return true;
}

bool arena_take(Arena *arena, Lease *lease, size_t bytes)
{
    pthread_mutex_lock(&arena->lock);
    assert(!lease->memory);
    lease->bytes = (bytes + LEASE_ALIGNMENT - 1) / LEASE_ALIGNMENT * LEASE_ALIGNMENT;
    lease->paused_at = RUNNING;
    bool taken = take_first_fit(arena, lease, 0) || take_first_fit(arena, lease, lease->refused_at);
    lease->refused_at = taken ? 0 : ++arena->clock;
    pthread_mutex_unlock(&arena->lock);
    return taken;
}

void arena_give_back(Arena *arena, Lease *lease)
{
    pthread_mutex_lock(&arena->lock);
    if (lease->memory) {
        Lease **link = &arena->leases;
        for (; *link != lease; link = &(*link)->next)
            assert(*link);
        *link = lease->next;
        lease->memory = NULL;
    }
    pthread_mutex_unlock(&arena->lock);
}

void arena_pause(Arena *arena, Lease *lease)
{
    pthread_mutex_lock(&arena->lock);
    lease->paused_at = ++arena->clock;
    pthread_mutex_unlock(&arena->lock);
}

bool arena_resume(Arena *arena, Lease *lease)
{
    pthread_mutex_lock(&arena->lock);
    lease->paused_at = RUNNING;
    bool kept = lease->memory != NULL;
    pthread_mutex_unlock(&arena->lock);
    return kept;
}

uint8_t *arena_free_end(Arena *arena)
{
    pthread_mutex_lock(&arena->lock);
    uint8_t *end = arena->memory;
    for (const Lease *lease = arena->leases; lease; lease = lease->next)
        end = lease->memory + lease->bytes;
    pthread_mutex_unlock(&arena->lock);
    return end;
}
