#include "solver/knowledge.h"

#include "base/numbers.h"

int knowledge_enough(const Knowledge *known)
{
    return int_min(known->ceiling, known->puzzle.target);
}

/* No time goes into tiles below min_rank, unless one of them is the target. */
static int least_of_interest(const Knowledge *known)
{
    return int_min(known->puzzle.min_rank, known->puzzle.target);
}

static bool needs_shorter_path(const Knowledge *known)
{
    return known->puzzle.shortest && !known->best.canonical &&
           known->best.rank >= least_of_interest(known);
}

int knowledge_beam_goal(const Knowledge *known)
{
    return int_min(int_max(known->best.rank + 1, least_of_interest(known)),
                   knowledge_enough(known));
}

int knowledge_exact_goal(const Knowledge *known)
{
    return needs_shorter_path(known) ? known->best.rank : knowledge_beam_goal(known);
}

Aim knowledge_aim(const Knowledge *known, int goal)
{
    bool is_reached = goal <= known->best.rank;
    return (Aim){goal, is_reached ? known->best.length - 1 : known->puzzle.max_moves};
}

int knowledge_horizon(const Knowledge *known)
{
    return known->best.rank >= knowledge_enough(known) ? known->best.length
                                                       : known->puzzle.max_moves;
}

bool knowledge_is_unreachable(const Knowledge *known)
{
    return known->ceiling < known->puzzle.min_rank && known->best.rank < known->puzzle.target;
}

bool knowledge_is_complete(const Knowledge *known)
{
    return knowledge_is_unreachable(known) ||
           (known->best.rank >= knowledge_enough(known) && !needs_shorter_path(known));
}
