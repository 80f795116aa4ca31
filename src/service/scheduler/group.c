#include "service/scheduler/group.h"

#include <assert.h>

enum {
    LEAST_PAYMENT_US = 250, /* a steady share waits until it is owed a whole slice */
    /* A longer slice had the worker to itself, or was interrupted. Counted in full, it would be
     * followed by a long run of steady slices, or by a long time without one. */
    LONGEST_COUNTED_US = 1000
};

/* Each steady share gets one part in this many. Under overload, most of the rotation's time goes to
 * searches that will not finish, so it is the smaller. */
static const int64_t parts[CHOICES] = {[BY_AGE] = 16, [BY_ROTATION] = 32};

void group_put(Group *group, Member *member, Rank rank)
{
    HeapNode *nodes = member->nodes;
    if (!nodes[BY_AGE].key)
        nodes[BY_AGE].key = ++group->members_seen;
    if (!member_waits(member)) {
        heap_insert(&group->waiting[BY_AGE], &nodes[BY_AGE]);
        /* All keys in the rotation are 0, so the member goes to the back. */
        heap_insert(&group->waiting[BY_ROTATION], &nodes[BY_ROTATION]);
    }
    member->rank = rank;
    heap_put(&group->waiting[BY_RANK], &nodes[BY_RANK], rank_key(rank));
}

void group_remove(Group *group, Member *member)
{
    assert(member_waits(member));
    for (Choice choice = 0; choice < CHOICES; choice++)
        heap_remove(&group->waiting[choice], &member->nodes[choice]);
}

Choice group_next_choice(const Group *group)
{
    for (Choice steady = BY_AGE; steady < CHOICES; steady++)
        if (group->earned_us[steady] >= parts[steady] * LEAST_PAYMENT_US)
            return steady;
    return BY_RANK;
}

Member *group_first(const Group *group, Choice choice)
{
    HeapNode *node = group->waiting[choice].first;
    return node ? (Member *)(node - choice) : NULL;
}

void group_charge(Group *group, Choice choice, uint64_t us)
{
    int64_t counted_us = us < LONGEST_COUNTED_US ? (int64_t)us : LONGEST_COUNTED_US;
    for (Choice steady = BY_AGE; steady < CHOICES; steady++)
        group->earned_us[steady] += counted_us;
    group->earned_us[choice] -= parts[choice] * counted_us;
}
