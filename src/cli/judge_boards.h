/* The boards that `maxtile judge` tests with: first those of --tests, then the generated series.
 * Generating a board takes time, so that happens when a solution first needs it, and the board is
 * kept for the other solutions. */
#ifndef CLI_JUDGE_BOARDS_H
#define CLI_JUDGE_BOARDS_H

#include "judge/trial.h"

typedef struct {
    Reference *reference;
    uint64_t seed;
    int series_count;

    int own_count;
    Buffer own;     /* of Square */
    Square *series; /* one that is not yet made has the size 0 */
} TestBoards;

/* The caller has set the first three members. `own_paths` holds the values of --tests, each with a
 * NUL: a file of boards, or a folder of .in files. Mentions the reader's warnings, boards that the
 * problem does not allow, and wrong .ans files. Complains and returns false if the boards cannot be
 * read. Call test_boards_close either way. */
bool test_boards_open(TestBoards *boards, const Buffer *own_paths);
void test_boards_close(TestBoards *boards);

BoardSource test_boards_source(const TestBoards *boards);

#endif
