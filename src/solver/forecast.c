#include "solver/forecast.h"

/* A forecast of more than this many times the work so far is a distant one. */
enum { DISTANT = 1000 };

/* A beam that is going to reach the ceiling nearly always does so within this many nodes. */
enum { BEAM_TRIAL_NODES = 200000 };

double forecast_proof(const Knowledge *known, const Deepening *exact)
{
    if (!growth_is_known(&exact->growth) || knowledge_horizon(known) > EXACT_MAX_MOVES)
        return 0;
    int goal = knowledge_exact_goal(known);
    double nodes = deepening_forecast(exact, knowledge_aim(known, goal));
    /* Once the best tile has its canonical path, the next tile is still to be refuted. */
    if (goal == known->best.rank && goal < knowledge_enough(known))
        nodes += deepening_forecast(exact, knowledge_aim(known, goal + 1));
    return nodes;
}

/* One more doubling would end the search, and there are as many moves to spare as the best tile
 * took. A doubling seldom takes more, so a wider beam may find it at any moment. */
static bool last_tile_is_likely(const Knowledge *known)
{
    return known->best.rank + 1 == knowledge_enough(known) &&
           known->puzzle.max_moves >= 2 * known->best.length;
}

double forecast_remaining(const Knowledge *known, const Deepening *exact, uint64_t work)
{
    double nodes = forecast_proof(known, exact);
    bool is_distant = nodes > DISTANT * (double)work;
    return is_distant && (work < BEAM_TRIAL_NODES || last_tile_is_likely(known)) ? 0 : nodes;
}
