/* Chooses among the waiting jobs of one client, or among the waiting tasks of one job.
 *
 * Most of a group's time goes to the member with the best rank. Ranks rest on forecasts, which may
 * be wrong, so two steady shares ignore them. A sixteenth of the time goes to the oldest member, so
 * that a long search advances however many short ones keep arriving. A thirty-second goes to all
 * members in rotation, so that none starves. */
#ifndef SERVICE_SCHEDULER_GROUP_H
#define SERVICE_SCHEDULER_GROUP_H

#include "service/scheduler/heap.h"
#include "service/scheduler/rank.h"

/* The ways to choose a member. All but the first are the steady shares. */
typedef enum { BY_RANK, BY_AGE, BY_ROTATION, CHOICES } Choice;

/* Starts as zero. */
typedef struct {
    HeapNode nodes[CHOICES]; /* first, so that a pointer to them leads back here */
    Rank rank;               /* as of the last time that it waited */
    uint64_t used_us;
} Member;

/* Starts as zero, and must not move while members wait. */
typedef struct {
    Heap waiting[CHOICES];
    uint64_t members_seen;
    int64_t earned_us[CHOICES]; /* the group's time since each steady share was last paid up */
} Group;

static inline bool member_waits(const Member *member)
{
    return heap_node_is_inserted(&member->nodes[BY_RANK]);
}

/* Makes the member wait with this rank. One that waits already keeps its place in the rotation. */
void group_put(Group *group, Member *member, Rank rank);
void group_remove(Group *group, Member *member);

/* How the next member is to be chosen. */
Choice group_next_choice(const Group *group);

/* NULL if no member waits. */
Member *group_first(const Group *group, Choice choice);

/* Counts a slice of the group's time, which was given out by this choice. */
void group_charge(Group *group, Choice choice, uint64_t us);

#endif
