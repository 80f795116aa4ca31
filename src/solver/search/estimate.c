#include "solver/search/estimate.h"

#include <assert.h>

/* Found by trial on random boards. Small changes to any of them make little difference. */
static const float LAST_MERGE_COST = 2.5F;
static const float COST_PER_RANK = 1.2F;
static const float TILE_COST = 0.5F;
static const float BETTER_AXIS_SHARE = 0.85F;
static const float OTHER_AXIS_SHARE = 0.2F;
static const float CAUTIOUS_COST_PER_RANK = 0.6F;

void prices_init(Prices *prices, int goal, PriceStyle style)
{
    /* Steps of the golden ratio spread evenly over the range, from half the cost to 1.5 times. */
    uint32_t fraction = style.variant * UINT32_C(0x9e3779b9) + (UINT32_C(1) << 31);
    prices->tile_cost = style.cautious ? 0 : TILE_COST * (0.5F + (float)fraction * 0x1p-32F);
    prices->goal = goal;
    prices->merge_costs[goal] = LAST_MERGE_COST;
    float per_rank = style.cautious ? CAUTIOUS_COST_PER_RANK : COST_PER_RANK;
    for (int code = goal - 1; code > 0; code--)
        prices->merge_costs[code] = prices->merge_costs[code + 1] / per_rank;
}

void shortfall_of(const Tally *tally, const Prices *prices, Shortfall *shortfall)
{
    float cost = prices->tile_cost * (float)tally->total;
    int code = prices->goal;
    for (int needed = 1; needed > tally->of_code[code]; code--) {
        assert(code > 1);
        int merges = needed - tally->of_code[code];
        shortfall->merges[code] = merges;
        cost += prices->merge_costs[code] * (float)merges;
        needed = 2 * merges;
    }
    shortfall->lightest = code;
    shortfall->cost = cost;
}

Outlook outlook_of(const Kernel *kernel, const Bitboard *board, const Tally *tally,
                   const Shortfall *shortfall, const Prices *prices)
{
    uint16_t pairs[MAX_CODES];
    int lightest = shortfall->lightest;
    uint64_t codes = codes_with_pairs(tally->of_code, prices->goal - 1) >> lightest << lightest;
    int merges = kernel_count_pairs(kernel, board, codes, pairs);
    Outlook outlook = {prices->tile_cost * (float)merges, lightest == prices->goal};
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
