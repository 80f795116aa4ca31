#include "judge/diagnosis/suspects.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "judge/diagnosis/search_suspects.h"
#include "judge/diagnosis/slide_suspects.h"

static void add_scorings(Suspects *suspects)
{
    suspects_add(suspects, MISTAKE_STUCK_NOT_SCORED, (Model){.scoring = SCORING_AFTER_CHANGE}, "")
        ->common = true;
    suspects_add(suspects, MISTAKE_SCORES_ONLY_MERGES, (Model){.scoring = SCORING_MERGED_TILES}, "")
        ->common = true;
    suspects_add(suspects, MISTAKE_SCORES_ONLY_MERGES, (Model){.scoring = SCORING_AFTER_MERGE}, "");
    suspects_add(suspects, MISTAKE_SCORES_BEFORE_MERGING, (Model){.scoring = SCORING_BEFORE_MERGE},
                 "");
    suspects_add(
        suspects, MISTAKE_SCORES_PART, (Model){.scoring = SCORING_GREATEST_ROW},
        "max(max(board)) looks only at the row that sorts last: use max(map(max, board)).");
    for (Scoring part = SCORING_NOT_FIRST_ROW; part <= SCORING_DIAGONAL; part++)
        suspects_add(suspects, MISTAKE_SCORES_PART, (Model){.scoring = part}, "");
}

static void add_budgets(Suspects *suspects, int moves)
{
    for (int played = 0; played <= MODEL_MAX_MOVES; played++) {
        if (played == moves || (played > moves + 2 && played % EASY_MOVES != 0))
            continue;
        char detail[DETAIL_SIZE];
        snprintf(detail, sizeof detail, "Its answers are right for --max-moves %d, not %d.", played,
                 moves);
        Suspect *suspect =
            suspects_add(suspects, played < moves ? MISTAKE_TOO_FEW_MOVES : MISTAKE_TOO_MANY_MOVES,
                         (Model){.extra_moves = played - moves}, detail);
        suspect->common = abs(played - moves) == 1;
        suspect->rare = !suspect->common;
    }
}

Suspects *suspects_new(int moves)
{
    Suspects *suspects = malloc(sizeof *suspects);
    if (!suspects)
        return NULL;
    suspects->count = 0;
    add_scorings(suspects);
    add_budgets(suspects, moves);
    suspects_add_missing_directions(suspects);
    suspects_add_slides(suspects);
    suspects_add_searches(suspects, moves);
    return suspects;
}

bool suspects_combine(const Suspect *first, const Suspect *second, Model *both)
{
    /* No common mistake concerns the traversal. */
    assert(second->common);
    *both = first->model;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        both->rules[direction] |= second->model.rules[direction];
    both->extra_moves += second->model.extra_moves;
    if (second->model.scoring)
        both->scoring = second->model.scoring;
    return first->mistake != second->mistake && !(first->model.scoring && second->model.scoring) &&
           !(first->model.extra_moves && second->model.extra_moves);
}
