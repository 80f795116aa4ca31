/* The game with a rule changed or some moves banned. The generator looks for boards on which such a
 * variant gets a wrong answer. So any change here changes the boards that a seed gives, which
 * users rely on. */
#ifndef JUDGE_GENERATOR_VARIANT_H
#define JUDGE_GENERATOR_VARIANT_H

#include "judge/generator/rule.h"

/* All zero is the true game. */
typedef struct {
    Rule left_rule; /* how a move to the left slides */
    bool never_left;
    bool never_back;       /* a move is never followed by its opposite */
    bool plays_idle_moves; /* does not skip a move that changes nothing */
    bool forgets_depth;    /* skips a board seen before, though more moves are left this time */
    int longest_run;       /* unless 0, the most moves in a row in one direction */
    int longest_lull;      /* unless 0, gives up at this many moves in a row without a merge */
} Variant;

/* The rank of the largest tile reachable. */
int variant_answer(const Variant *variant, const Square *square, int moves);

#endif
