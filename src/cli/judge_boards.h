/* The boards that `maxtile judge` tests with: one's own, and then the series. Each is made once,
 * when the first solution gets that far. */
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

/* Takes the first three members as they are. Each of `own_paths` ends in a NUL, and names a file of
 * boards or a folder of .in files. Points out boards that the problem does not allow, and wrong
 * .ans files. Complains and returns false if the boards cannot be read. Close them either way. */
bool test_boards_open(TestBoards *boards, const Buffer *own_paths);
void test_boards_close(TestBoards *boards);

BoardSource test_boards_source(const TestBoards *boards);

#endif
