/* How many of the wrong solutions each set of boards catches.
 *
 *     bench-judge SEEDS SOLUTION...
 */
#include <stdio.h>
#include <stdlib.h>

#include "judge/diagnosis/selection.h"
#include "judge/run/janitor.h"
#include "judge/run/submission.h"
#include "judge/trial.h"
#include "support/random.h"

enum { MAX_SEEDS = 20, ROUND = 360, FEW = 40, JOBS = 2, TIME_LIMIT_MS = 60000 };

typedef void BoardMaker(uint64_t seed, Reference *reference, int count, Square *boards);

static void make_spread(uint64_t seed, Reference *reference, int count, Square *boards)
{
    for (int i = 0; i < count; i++)
        boards[i] = series_spread_board(seed, reference, count, i);
}

static void make_selected(uint64_t seed, Reference *reference, int count, Square *boards)
{
    select_boards(&(SeriesOptions){.seed = seed}, reference, count, boards);
}

/* N is any of 1 to 20, and each cell any of 0, 2, 4 ... 1024, all equally likely. */
static void make_random(uint64_t seed, Reference *reference, int count, Square *boards)
{
    (void)reference;
    for (Square *square = boards; square < boards + count; square += square_is_legal(square)) {
        *square = (Square){.size = random_between(&seed, 1, SQUARE_MAX_SIZE)};
        for (int i = 0; i < square_cells(square); i++) {
            int rank = random_between(&seed, SQUARE_LOW_RANK - 1, SQUARE_HIGH_RANK);
            square->ranks[i] = (uint8_t)(rank < SQUARE_LOW_RANK ? 0 : rank);
        }
    }
}

static struct {
    const char *name;
    BoardMaker *make;
    int count;
    int caught;
    Square boards[MAX_SEEDS][ROUND];
} sets[] = {
    {.name = "`judge`", make_spread, ROUND},
    {.name = "`judge --count 20`", make_spread, FEW / 2},
    {.name = "`generate --out DIR --count 40`", make_selected, FEW},
    {.name = "uniformly random", make_random, FEW},
};

enum { SETS = sizeof sets / sizeof *sets };

static bool catches(const Submission *submission, Reference *reference, BoardSource boards)
{
    Trial trial;
    trial_open(&trial, &submission->program, &(TrialOptions){.reference = reference, .jobs = JOBS});
    trial_test(&trial, boards);
    if (trial.error || *submission->obstacle || !submission_is_built(submission)) {
        fprintf(stderr, "cannot build or run %s\n", submission->name);
        exit(EXIT_FAILURE);
    }
    bool caught = trial.evidence.failure.verdict != VERDICT_ACCEPTED;
    trial_close(&trial);
    return caught;
}

static void try_solution(const char *path, Workspace *workspace, Reference *reference, int seeds)
{
    Submission submission;
    submission_of_file(&submission, path, workspace);
    for (int i = 0; i < SETS * seeds; i++) {
        int set = i / seeds;
        if (catches(&submission, reference,
                    board_source_of(sets[set].boards[i % seeds], sets[set].count)))
            sets[set].caught++;
        else if (sets[set].make != make_random)
            printf("%s with seed %d misses %s\n", sets[set].name, i % seeds + 1, basename(path));
    }
    submission_close(&submission);
}

int main(int argc, char **argv)
{
    int seeds = argc > 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (seeds < 1 || seeds > MAX_SEEDS) {
        fputs("usage: bench-judge SEEDS SOLUTION...\n", stderr);
        return 2;
    }
    Workspace workspace = {.folder = "/tmp/maxtile-bench-XXXXXX", .time_limit_ms = TIME_LIMIT_MS};
    Reference reference;
    if (!reference_open(&reference, EASY_MOVES) || !mkdtemp(workspace.folder) ||
        !janitor_start(workspace.folder)) {
        perror("bench-judge");
        return EXIT_FAILURE;
    }
    for (int i = 0; i < SETS * seeds; i++)
        sets[i / seeds].make((uint64_t)(i % seeds) + 1, &reference, sets[i / seeds].count,
                             sets[i / seeds].boards[i % seeds]);
    for (int i = 2; i < argc; i++)
        try_solution(argv[i], &workspace, &reference, seeds);
    janitor_stop();
    workspace_close(&workspace);
    reference_close(&reference);

    int runs = seeds * (argc - 2);
    printf("\n| boards | how many | caught, of %d |\n| --- | --: | --: |\n", runs);
    for (int set = 0; set < SETS; set++)
        printf("| %s | %d | %d |\n", sets[set].name, sets[set].count, sets[set].caught);
    return sets[0].caught == runs ? EXIT_SUCCESS : EXIT_FAILURE;
}
