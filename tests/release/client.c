/* Calls every function of the 1.0.0 header, and prints all that does not depend on timing. The
 * structs are on the heap, so that ASan sees a library that goes past their released size. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <maxtile.h>

static const uint64_t cells[] = {8, 8, 8, 2, 16, 8, 8, 0, 4, 4, 2, 2};

static void *on_heap(const void *value, size_t size)
{
    void *copy = malloc(size);
    if (!copy)
        abort();
    return memcpy(copy, value, size);
}

static void print_result(const maxtile_result *result)
{
    printf("%" PRIu64 " of %" PRIu64 ", %s (%d), shortest %d, finished %d:", result->max_tile,
           result->upper_bound, maxtile_status_name(result->status), result->status,
           result->shortest, result->finished);
    for (size_t i = 0; i < result->path_length; i++)
        printf(" %s", maxtile_direction_name((maxtile_direction)result->path[i]));
    putchar('\n');
    for (int i = 0; i < MAXTILE_DIRECTIONS; i++)
        if (result->first_moves[i])
            print_result(result->first_moves[i]);
}

static void play(const maxtile_board *start)
{
    maxtile_board *board = NULL;
    printf("copy: %d\n", maxtile_board_copy(start, &board));
    uint64_t score = 0;
    int destinations[sizeof cells / sizeof *cells];
    for (int direction = 0; direction < MAXTILE_DIRECTIONS; direction++) {
        bool changed = maxtile_board_move(board, direction, &score, destinations);
        printf("%d, %" PRIu64 ", %" PRIu64 ":", changed, score, maxtile_board_max_tile(board));
        int columns = maxtile_board_columns(board);
        for (int i = 0; i < maxtile_board_rows(board) * columns; i++)
            printf(" %" PRIu64 "/%d", maxtile_board_tile(board, i / columns, i % columns),
                   destinations[i]);
        putchar('\n');
    }
    maxtile_board_free(board);
}

static bool lend_nothing(void *context, void (*help)(void *), void *search)
{
    (void)context, (void)help, (void)search;
    return false;
}

static bool stop_at_once(void *context, const maxtile_result *so_far)
{
    *(bool *)context = so_far->max_tile <= so_far->upper_bound;
    return false;
}

static void solve_small(maxtile_solver *solver, const maxtile_board *board)
{
    const maxtile_result *result = NULL;
    printf("defaults: %d\n", maxtile_solve(solver, board, NULL, &result));
    print_result(result);

    maxtile_options *options = on_heap(&(maxtile_options)MAXTILE_OPTIONS_INIT, sizeof *options);
    options->time_limit_ms = 0;
    for (int moves = MAXTILE_UNLIMITED; moves < 8; moves++) {
        options->max_moves = moves;
        options->first_moves = moves % 2;
        printf("%d moves: %d\n", moves, maxtile_solve(solver, board, options, &result));
        maxtile_solver_trim(solver);
        print_result(result);
    }
    printf("%s, %d, %d\n", result->kernel, result->threads > 0, result->nodes > 0);
    options->max_moves = MAXTILE_MAX_MOVES + 1;
    printf("too many moves: %d\n", maxtile_solve(solver, board, options, &result));
    free(options);
}

/* Each way of stopping a search that would not end. */
static void solve_hard(maxtile_solver *solver)
{
    static uint64_t many[MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE];
    for (size_t i = 0; i < sizeof many / sizeof *many; i++)
        many[i] = UINT64_C(2) << (i * i * 7919 + i) % 1009 % 10;
    maxtile_board *board = NULL;
    maxtile_board_new(MAXTILE_MAX_SIDE, MAXTILE_MAX_SIDE, many, &board);

    bool asked = false;
    const maxtile_options stops[] = {
        {.time_limit_ms = 10},
        {.time_limit_ms = 3600000, .spent_us = UINT64_C(3600000000)},
        {.max_nodes = 1000},
        {.target = 2048},
        {.keep_going = stop_at_once, .context = &asked},
    };
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        maxtile_options options = stops[i];
        options.size = sizeof options;
        options.max_moves = 20;
        const maxtile_result *result = NULL;
        maxtile_error error = maxtile_solve(solver, board, &options, &result);
        printf("stop %zu: %d, %d, %d, %d\n", i, error, result->status, result->finished, asked);
    }
    maxtile_board_free(board);
}

int main(void)
{
    printf("version %.2s\n", maxtile_version());
    for (int i = 0; maxtile_kernel_name(i); i++)
        puts(maxtile_kernel_name(i));
    for (int error = MAXTILE_OK; error <= MAXTILE_ERROR_KERNEL; error++)
        printf("%d", *maxtile_error_text(error) != '\0');

    maxtile_board *board = NULL;
    printf("\nsize: %d\n", maxtile_board_new(0, 1, cells, &board));
    printf("tile: %d\n", maxtile_board_new(1, 1, (uint64_t[]){3}, &board));
    printf("sum: %d\n", maxtile_board_new(1, 2, (uint64_t[]){MAXTILE_MAX_SUM, 1}, &board));
    printf("board: %d\n", maxtile_board_new(3, 4, cells, &board));
    play(board);

    maxtile_solver *solver = NULL;
    maxtile_config *config = on_heap(&(maxtile_config)MAXTILE_CONFIG_INIT, sizeof *config);
    config->kernel = "none";
    printf("kernel: %d\n", maxtile_solver_new(config, &solver));
    config->kernel = "portable";
    maxtile_lender *lender = on_heap(&(maxtile_lender){.lend = lend_nothing}, sizeof *lender);
    for (int round = 0; round < 3; round++) {
        config->memory_bytes = round == 0 ? MAXTILE_MIN_MEMORY : MAXTILE_DEFAULT_MEMORY;
        config->threads = round == 0 ? 1 : 2;
        config->lender = round == 2 ? lender : NULL;
        printf("solver: %d\n", maxtile_solver_new(config, &solver));
        solve_small(solver, board);
        solve_hard(solver);
        maxtile_solver_free(solver);
    }
    free(lender);
    free(config);
    maxtile_board_free(board);
    return 0;
}
