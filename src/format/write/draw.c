#include "format/write/draw.h"

#include <inttypes.h>

/* Backgrounds in the 256-colour palette for 1, 2, 4 and so on. All are light, under black digits,
 * so they read on any terminal. Larger tiles go round again. */
static const int backgrounds[] = {252, 255, 230, 223, 215, 209, 203, 229, 227,
                                  226, 220, 214, 156, 121, 87,  117, 147, 219};

void draw_judge_text(Buffer *out, const maxtile_board *board)
{
    int side = maxtile_board_rows(board);
    buffer_add_number(out, (uint64_t)side);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            buffer_add(out, column ? " " : "\n");
            buffer_add_number(out, maxtile_board_tile(board, row, column));
        }
    }
    buffer_add(out, "\n");
}

static int widest_tile(const maxtile_board *board)
{
    int width = 1;
    for (uint64_t tile = maxtile_board_max_tile(board); tile >= 10; tile /= 10)
        width++;
    return width;
}

static void draw_cell(Buffer *out, uint64_t tile, int width, bool colour)
{
    if (tile == 0) {
        buffer_printf(out, colour ? "\033[2m %*s \033[0m" : "  %*s", width, ".");
    } else if (colour) {
        size_t shade = (size_t)__builtin_ctzll(tile) % (sizeof backgrounds / sizeof *backgrounds);
        buffer_printf(out, "\033[38;5;16;48;5;%dm %*" PRIu64 " \033[0m", backgrounds[shade], width,
                      tile);
    } else {
        buffer_printf(out, "  %*" PRIu64, width, tile);
    }
}

static void draw_rows(Buffer *out, const maxtile_board *board, int width, bool colour)
{
    for (int row = 0; row < maxtile_board_rows(board); row++) {
        for (int column = 0; column < maxtile_board_columns(board); column++)
            draw_cell(out, maxtile_board_tile(board, row, column), width, colour);
        buffer_add(out, "\n");
    }
}

/* One width for every step keeps the columns in line down the page. 0 if memory runs out. */
static int widest_tile_after(const maxtile_board *start, const uint8_t *path, size_t length)
{
    maxtile_board *board = NULL;
    if (maxtile_board_copy(start, &board) != MAXTILE_OK)
        return 0;
    for (size_t i = 0; i < length; i++)
        maxtile_board_move(board, path[i], NULL, NULL);
    int width = widest_tile(board);
    maxtile_board_free(board);
    return width;
}

void draw_path(Buffer *out, const maxtile_board *board, const uint8_t *path, size_t length,
               bool colour)
{
    int width = widest_tile_after(board, path, length);
    maxtile_board *played = NULL;
    if (width == 0 || maxtile_board_copy(board, &played) != MAXTILE_OK) {
        out->failed = true;
        return;
    }
    buffer_add(out, "start\n");
    draw_rows(out, played, width, colour);
    uint64_t score = 0;
    for (size_t i = 0; i < length; i++) {
        bool changed = maxtile_board_move(played, path[i], &score, NULL);
        buffer_printf(out, "\n%zu. %s: ", i + 1, maxtile_direction_name(path[i]));
        if (changed)
            buffer_printf(out, "largest tile %" PRIu64 ", score %" PRIu64 "\n",
                          maxtile_board_max_tile(played), score);
        else
            buffer_add(out, "nothing moves\n");
        draw_rows(out, played, width, colour);
    }
    maxtile_board_free(played);
}
