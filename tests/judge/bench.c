/* How many boards it takes to catch each wrong solution: the judge's, beside uniformly random ones.
 *
 *     bench-judge SEEDS PROGRAM...
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/series.h"
#include "judge/trial.h"
#include "support/random.h"

enum { MAX_SEEDS = 99, TIME_LIMIT_MS = 60000, MISSED = SERIES_MAX_COUNT };

typedef struct {
    int boards; /* up to and with the first that failed, or MISSED */
    int size;   /* of that board, before any shrinking */
} Catch;

typedef void Tester(Trial *trial, int count);

/* N is any of 1 to 20, and each cell any of 0, 2, 4 ... 1024, all equally likely. */
static void test_at_random(Trial *trial, int count)
{
    uint64_t random = trial->options.seed;
    while (trial->tested < count && !trial->error && trial->failure.verdict == VERDICT_ACCEPTED) {
        Square square = {.size = random_between(&random, 1, SQUARE_MAX_SIZE)};
        for (int i = 0; i < square_cells(&square); i++) {
            int rank = random_between(&random, SQUARE_LOW_RANK - 1, SQUARE_HIGH_RANK);
            square.ranks[i] = (uint8_t)(rank < SQUARE_LOW_RANK ? 0 : rank);
        }
        if (square_is_legal(&square))
            trial_test_board(trial, &square);
    }
}

static int run_program(void *program, const Square *square, Execution *execution)
{
    return program_run(program, square, execution);
}

static Catch try_to_catch(char *path, Tester *test, int seed)
{
    Program program = {(char *[]){path, NULL}, TIME_LIMIT_MS};
    Trial trial;
    trial_open(&trial, &(TrialOptions){EASY_MOVES, (uint64_t)seed, run_program, NULL, &program});
    test(&trial, series_length(&(SeriesOptions){0}, EASY_MOVES));
    if (trial.error) {
        fprintf(stderr, "cannot run %s: %s\n", path, strerror(trial.error));
        exit(EXIT_FAILURE);
    }
    bool caught = trial.failure.verdict != VERDICT_ACCEPTED;
    Catch result = {caught ? trial.tested : MISSED, trial.failure.square.size};
    trial_close(&trial);
    return result;
}

static int by_boards(const void *a, const void *b)
{
    return ((const Catch *)a)->boards - ((const Catch *)b)->boards;
}

/* Prints the median run, and returns how many runs caught the program. */
static int print_catches(char *path, Tester *test, int seeds)
{
    Catch catches[MAX_SEEDS];
    int caught = 0;
    for (int i = 0; i < seeds; i++) {
        catches[i] = try_to_catch(path, test, i + 1);
        caught += catches[i].boards != MISSED;
    }
    qsort(catches, (size_t)seeds, sizeof *catches, by_boards);
    Catch median = catches[seeds / 2];
    if (median.boards == MISSED)
        printf("   - |  - |");
    else
        printf(" %3d | %2d |", median.boards, median.size);
    printf(" %d/%d |", caught, seeds);
    return caught;
}

int main(int argc, char **argv)
{
    long seeds = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    if (seeds < 1 || seeds > MAX_SEEDS) {
        fputs("usage: bench-judge SEEDS PROGRAM...\n", stderr);
        return 2;
    }
    printf("Boards until the first failure, and that board's N, in the median of %ld seeds.\n"
           "Each side has at most %d boards.\n\n"
           "| solution | judge: boards | N | caught | random: boards | N | caught |\n"
           "| --- | --: | --: | --: | --: | --: | --: |\n",
           seeds, series_length(&(SeriesOptions){0}, EASY_MOVES));
    int by_judge = 0;
    int at_random = 0;
    for (int i = 2; i < argc; i++) {
        printf("| %-24s |", basename(argv[i]));
        by_judge += print_catches(argv[i], trial_test, (int)seeds);
        at_random += print_catches(argv[i], test_at_random, (int)seeds);
        putchar('\n');
        fflush(stdout);
    }
    long runs = seeds * (argc - 2);
    printf("\nOf %ld runs, the judge's boards caught %d and random boards %d.\n", runs, by_judge,
           at_random);
    return by_judge == runs ? EXIT_SUCCESS : EXIT_FAILURE;
}
