#include "service/scheduler/share.h"

void share_set_time(Share *share, uint64_t us)
{
    bool waits = heap_node_is_inserted(&share->node);
    if (waits)
        heap_remove(&share->parent->waiting, &share->node);
    share->node.key = us;
    if (waits)
        heap_insert(&share->parent->waiting, &share->node);
}

void share_enqueue(Share *share)
{
    for (; share->parent && !heap_node_is_inserted(&share->node); share = share->parent)
        heap_insert(&share->parent->waiting, &share->node);
}

void share_dequeue(Share *share)
{
    for (; share->parent && !share->waiting.first; share = share->parent)
        heap_remove(&share->parent->waiting, &share->node);
}

Share *share_next_leaf(const Share *root)
{
    Share *share = (Share *)root->waiting.first;
    while (share && share->waiting.first)
        share = (Share *)share->waiting.first;
    return share;
}
