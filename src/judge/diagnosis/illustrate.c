#include "judge/diagnosis/illustrate.h"

#include <string.h>

/* Finds a shortest path by which the model's slide reaches the rank. Returns its length. */
static int find_path(const Model *slide, Square square, int rank, int moves, uint8_t *path)
{
    int length = 0;
    while (length < moves && model_answer(slide, &square, length, NULL) < rank)
        length++;
    for (int step = 0; step < length; step++) {
        Square next = square;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            next = square;
            path[step] = (uint8_t)direction;
            rule_slide(slide->rules[direction], &next, direction, NULL);
            if (model_answer(slide, &next, length - step - 1, NULL) >= rank)
                break;
        }
        square = next;
    }
    return length;
}

/* Plays the move both ways, and returns whether they differ. */
static bool differs(const Model *model, WrongMove *move, int direction)
{
    move->right = move->wrong = move->before;
    move->path[move->number - 1] = (uint8_t)direction;
    square_slide(&move->right, direction);
    rule_slide(model->rules[direction], &move->wrong, direction, NULL);
    return !square_equal(&move->right, &move->wrong);
}

bool illustrate(const Model *model, const Attempt *failure, int moves, WrongMove *move)
{
    Solution solution = failure->solution;
    if (failure->got > (int64_t)rank_to_tile(solution.rank)) {
        Model slide = {0};
        memcpy(slide.rules, model->rules, sizeof slide.rules);
        solution.length = find_path(&slide, failure->square, rank_within((uint64_t)failure->got),
                                    moves, solution.path);
    }
    *move = (WrongMove){.number = 1, .before = failure->square};
    for (; move->number <= solution.length; move->number++) {
        if (differs(model, move, solution.path[move->number - 1]))
            return true;
        move->before = move->right;
    }
    /* A tile can be lost although the right path has no move at all. */
    *move = (WrongMove){.number = 1, .before = failure->square};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (differs(model, move, direction))
            return true;
    return false;
}
