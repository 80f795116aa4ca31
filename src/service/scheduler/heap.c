#include "service/scheduler/heap.h"

#include <assert.h>

static void attach(HeapNode **link, HeapNode *node)
{
    *link = node;
    if (node)
        node->link = link;
}

static bool precedes(const HeapNode *a, const HeapNode *b)
{
    return a->key != b->key ? a->key < b->key : a->order < b->order;
}

/* Joins two trees, either of which may be NULL. The caller sets the new root's sibling and link. */
static HeapNode *meld(HeapNode *a, HeapNode *b)
{
    if (!a || !b)
        return a ? a : b;
    HeapNode *root = precedes(a, b) ? a : b;
    HeapNode *other = root == a ? b : a;
    attach(&other->sibling, root->child);
    attach(&root->child, other);
    return root;
}

/* In pairs from the left and then from the right, which keeps removal logarithmic. */
static HeapNode *meld_siblings(HeapNode *first)
{
    HeapNode *pairs = NULL;
    while (first) {
        HeapNode *second = first->sibling;
        HeapNode *rest = second ? second->sibling : NULL;
        HeapNode *pair = meld(first, second);
        pair->sibling = pairs;
        pairs = pair;
        first = rest;
    }
    HeapNode *root = NULL;
    while (pairs) {
        HeapNode *rest = pairs->sibling;
        pairs->sibling = NULL;
        root = meld(root, pairs);
        pairs = rest;
    }
    return root;
}

void heap_insert(Heap *heap, HeapNode *node)
{
    assert(!heap_node_is_inserted(node));
    node->order = heap->insertions++;
    attach(&heap->first, meld(heap->first, node));
}

void heap_remove(Heap *heap, HeapNode *node)
{
    assert(heap_node_is_inserted(node) && *node->link == node);
    attach(node->link, node->sibling);
    attach(&heap->first, meld(heap->first, meld_siblings(node->child)));
    *node = (HeapNode){.key = node->key};
}

void heap_put(Heap *heap, HeapNode *node, uint64_t key)
{
    if (heap_node_is_inserted(node)) {
        if (node->key == key)
            return;
        heap_remove(heap, node);
    }
    node->key = key;
    heap_insert(heap, node);
}
