/* A tree of shares in the workers' time. Each share keeps those below it that have work waiting in
 * a heap, by the time that they have had, so the leaf to run next is found by going down the heaps'
 * first nodes. */
#ifndef SERVICE_SCHEDULER_SHARE_H
#define SERVICE_SCHEDULER_SHARE_H

#include "service/scheduler/heap.h"

/* Starts as zero but for its parent. */
typedef struct Share {
    HeapNode node; /* first, so that a pointer to it leads back here */
    Heap waiting;
    struct Share *parent; /* NULL at the root */
} Share;

static inline uint64_t share_time_us(const Share *share)
{
    return share->node.key;
}

/* The share moves to its new place if it is waiting. */
void share_set_time(Share *share, uint64_t us);

/* These take a leaf. A share above it waits for as long as any of its leaves does. */
void share_enqueue(Share *share);
void share_dequeue(Share *share);

/* The waiting leaf whose turn it is, or NULL. */
Share *share_next_leaf(const Share *root);

#endif
