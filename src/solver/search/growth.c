#include "solver/search/growth.h"

#include <assert.h>

/* Smaller rounds are cut short near the root, and say little about deeper ones. */
enum { LEAST_TELLING_NODES = 16 };

/* The rate is about 3 on a dense board and 2 on a sparse one. It can exceed the four directions,
 * since a deeper round also cuts later. */
static const double LEAST_RATE = 1.5;
static const double MOST_RATE = 4.5;
static const double RATE_PRECISION = 0.03;

/* Deep in a search few tiles are left to merge, and more boards recur. So with each move, the rate
 * sinks this part of the way to a floor. */
static const double RATE_DECAY = 0.1;
static const double RATE_FLOOR = 2;

/* Twice the tile in one move more is the smaller round, because the weight bound cuts sooner. */
static const double NEXT_GOAL_FACTOR = 0.6;

/* The rate that gives this ratio over this many moves. Bisection spares the library libm. */
static double rate_for(double ratio, int moves)
{
    double low = LEAST_RATE;
    double high = MOST_RATE;
    while (high - low > RATE_PRECISION) {
        double rate = (low + high) / 2;
        double power = 1;
        for (int move = 0; move < moves; move++)
            power *= rate;
        if (power < ratio)
            low = rate;
        else
            high = rate;
    }
    return low;
}

static RoundSize with_goal(RoundSize round, int goal)
{
    assert(goal >= round.goal);
    for (; round.goal < goal; round.goal++, round.moves++)
        round.nodes *= NEXT_GOAL_FACTOR;
    return round;
}

void growth_note(Growth *growth, RoundSize round)
{
    if (round.nodes < LEAST_TELLING_NODES)
        return;
    RoundSize before = growth->latest;
    growth->latest = round;
    /* Rounds with different goals give a rough rate, which must not replace a measured one. */
    if (before.nodes == 0 || (before.goal != round.goal && growth_is_known(growth)))
        return;
    before = with_goal(before, round.goal);
    growth->rate = rate_for(round.nodes / before.nodes, round.moves - before.moves);
}

double growth_predict(const Growth *growth, int goal, int moves)
{
    assert(growth_is_known(growth));
    RoundSize round = with_goal(growth->latest, goal);
    for (double rate = growth->rate; round.moves < moves; round.moves++) {
        if (rate > RATE_FLOOR)
            rate -= RATE_DECAY * (rate - RATE_FLOOR);
        round.nodes *= rate;
    }
    return round.nodes;
}
