/* A pairing heap whose nodes are members of their owners, so that it never allocates. */
#ifndef SERVICE_SCHEDULER_HEAP_H
#define SERVICE_SCHEDULER_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as zero, and returns to that state but for its key when it is removed. */
typedef struct HeapNode {
    uint64_t key; /* change it only while the node is in no heap */
    uint64_t order;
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

#endif
