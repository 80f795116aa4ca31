#include "search/estimate.h"

#include <stdlib.h>
float TUNE[16] = {1.2f, 5, 0.4f, 0.7f, 0.2f, 5, 0.3f, 4, 0.05f, 1.5f, 1.5f, 6};
#define COST_PER_RANK TUNE[0]
#define UNIT_RANKS_DOWN TUNE[1]
#define TILE_COST TUNE[2]
#define BETTER_AXIS_SHARE TUNE[3]
#define OTHER_AXIS_SHARE TUNE[4]

void prices_init(Prices *prices, int goal, unsigned variant)
{
    (void)variant;
    prices->goal = goal;
    prices->tile_cost = TILE_COST;
    float cost = 1;
    for (int rank = 0; rank < UNIT_RANKS_DOWN; rank++)
        cost *= COST_PER_RANK;
    for (int code = goal; code > 0; code--, cost /= COST_PER_RANK)
        prices->merge_costs[code] = cost;
}

void shortfall_of(const Tally *tally, const Prices *prices, Shortfall *shortfall)
{
    float cost = prices->tile_cost * (float)tally->total;
    int code = prices->goal;
    for (int needed = 1; needed > tally->of_code[code]; code--) {
        int merges = needed - tally->of_code[code];
        shortfall->merges[code] = merges;
        cost += prices->merge_costs[code] * (float)merges;
        needed = 2 * merges;
    }
    shortfall->lightest = code;
    shortfall->cost = cost;
}

Outlook outlook_of(const Bitboard *board, const Moves *moves, const Tally *tally,
                   const Shortfall *shortfall, const Prices *prices)
{
    uint16_t pairs[MAX_CODES];
    int lightest = shortfall->lightest;
    uint64_t codes = codes_with_pairs(tally->of_code, prices->goal - 1) >> lightest << lightest;
    Outlook outlook = {prices->tile_cost * (float)moves->count_pairs(board, codes, pairs),
                       lightest == prices->goal};
    for (; codes; codes &= codes - 1) {
        int code = __builtin_ctzll(codes);
        int wanted = shortfall->merges[code + 1];
        int made = pairs[code] < wanted ? pairs[code] : wanted;
        outlook.gain += prices->merge_costs[code + 1] * (float)made;
        outlook.clears_lightest |= (code == lightest) & (made == wanted);
    }
    return outlook;
}

float estimate_cost(const Shortfall *shortfall, const Outlook outlooks[AXES])
{
    int better = outlooks[1].gain > outlooks[0].gain;
    return shortfall->cost - BETTER_AXIS_SHARE * outlooks[better].gain -
           OTHER_AXIS_SHARE * outlooks[!better].gain;
}
