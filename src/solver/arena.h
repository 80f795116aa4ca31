/* The arena is one block of memory that the beams of all a solver's searches share. So however many
 * searches are paused, their beams hold no more than that. Any thread may call these functions.
 *
 * When there is no room, a search is refused. If it asks again, it may take the memory of searches
 * that have not run since its first request. Those lose their beam, but nothing that they found or
 * proved. Searches that all run often therefore never take memory from one another. */
#ifndef SOLVER_ARENA_H
#define SOLVER_ARENA_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One beam's part of the arena. It starts as zeros. */
typedef struct Lease {
    uint8_t *memory; /* NULL if it has none */
    size_t bytes;
    uint64_t paused_at;  /* on the arena's clock; UINT64_MAX while its search runs */
    uint64_t refused_at; /* likewise; 0 unless the last request was refused */
    struct Lease *next;  /* by address */
} Lease;

typedef struct {
    uint8_t *memory;
    size_t bytes;
    pthread_mutex_t lock; /* guards the rest, and every lease */
    Lease *leases;
    uint64_t clock;
} Arena;

void arena_init(Arena *arena, void *memory, size_t bytes);

/* The lease must hold nothing. Its memory is aligned for any vector. */
bool arena_take(Arena *arena, Lease *lease, size_t bytes);

/* The lease may have lost its memory already. */
void arena_give_back(Arena *arena, Lease *lease);

void arena_pause(Arena *arena, Lease *lease);

/* Returns false if the lease lost its memory while it was paused. */
bool arena_resume(Arena *arena, Lease *lease);

/* The address after the last lease. From there to its end, the arena is free. */
uint8_t *arena_free_end(Arena *arena);

#endif
