#include <string.h>

#include "maxtile.h"
#include "support/suite.h"

static const struct {
    uint64_t before[5];
    uint64_t after[5];
    int destinations[5];
    uint64_t score;
} lines[] = {
    {{2, 2, 2, 0, 0}, {4, 2, 0, 0, 0}, {0, 0, 1, -1, -1}, 4},
    {{2, 0, 2, 4, 8}, {4, 4, 8, 0, 0}, {0, -1, 0, 1, 2}, 4},
    {{1, 1, 1, 1, 2}, {2, 2, 2, 0, 0}, {0, 0, 1, 1, 2}, 4},
    {{2, 4, 2, 0, 0}, {2, 4, 2, 0, 0}, {0, 1, 2, -1, -1}, 0},
};

START_TEST(slides_a_line_in_every_direction)
{
    for (int direction = 0; direction < MAXTILE_DIRECTIONS; direction++) {
        bool vertical = direction >= MAXTILE_UP;
        bool backward = direction == MAXTILE_RIGHT || direction == MAXTILE_DOWN;
        uint64_t cells[5];
        for (int i = 0; i < 5; i++)
            cells[backward ? 4 - i : i] = lines[_i].before[i];
        maxtile_board *board = NULL;
        ck_assert_int_eq(maxtile_board_new(vertical ? 5 : 1, vertical ? 1 : 5, cells, &board), 0);

        uint64_t score = 0;
        int destinations[5];
        bool changed = maxtile_board_move(board, direction, &score, destinations);
        ck_assert(changed == (memcmp(lines[_i].before, lines[_i].after, sizeof cells) != 0));
        ck_assert_uint_eq(score, lines[_i].score);
        for (int i = 0; i < 5; i++) {
            int at = backward ? 4 - i : i;
            int to = lines[_i].destinations[i];
            ck_assert_uint_eq(maxtile_board_tile(board, vertical ? at : 0, vertical ? 0 : at),
                              lines[_i].after[i]);
            ck_assert_int_eq(destinations[at], backward && to >= 0 ? 4 - to : to);
        }
        maxtile_board_free(board);
    }
}
END_TEST

START_TEST(refuses_what_is_no_board)
{
    maxtile_board *board = NULL;
    const uint64_t half = MAXTILE_MAX_SUM / 2;
    ck_assert_int_eq(maxtile_board_new(0, 1, (uint64_t[]){2}, &board), MAXTILE_ERROR_SIZE);
    ck_assert_int_eq(maxtile_board_new(1, 65, (uint64_t[65]){2}, &board), MAXTILE_ERROR_SIZE);
    ck_assert_int_eq(maxtile_board_new(1, 2, (uint64_t[]){2, 3}, &board), MAXTILE_ERROR_TILE);
    ck_assert_int_eq(maxtile_board_new(1, 3, (uint64_t[]){half, half, 1}, &board),
                     MAXTILE_ERROR_SUM);
    ck_assert_int_eq(maxtile_board_new(1, 2, (uint64_t[]){half << 16, half << 16}, &board),
                     MAXTILE_ERROR_SUM);
    ck_assert_ptr_null(board);
}
END_TEST

TEST_SUITE(board)
{
    tcase_add_loop_test(tests, slides_a_line_in_every_direction, 0, sizeof lines / sizeof *lines);
    tcase_add_test(tests, refuses_what_is_no_board);
}
