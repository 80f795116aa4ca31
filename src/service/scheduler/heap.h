/* A priority queue, as a pairing heap. Its nodes are embedded in the structs that wait in it, so it
 * never allocates. */
#ifndef SERVICE_SCHEDULER_HEAP_H
#define SERVICE_SCHEDULER_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as zero. Removal zeroes it again, except for its key. */
typedef struct HeapNode {
    uint64_t key;   /* while the node is in a heap, only heap_put may change it */
    uint64_t order; /* of insertion, which breaks ties */
    struct HeapNode *child;
    struct HeapNode *sibling;
    struct HeapNode **link; /* the pointer to this node */
} HeapNode;

/* Starts as zero, and must not move while it has nodes. */
typedef struct {
    HeapNode *first; /* has the least key, and among those was inserted first */
    uint64_t insertions;
} Heap;

static inline bool heap_node_is_inserted(const HeapNode *node)
{
    return node->link != NULL;
}

void heap_insert(Heap *heap, HeapNode *node);
void heap_remove(Heap *heap, HeapNode *node);

/* Inserts the node with this key, or moves it if it is in the heap with another. */
void heap_put(Heap *heap, HeapNode *node, uint64_t key);

#endif
