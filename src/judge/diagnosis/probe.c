#include "judge/diagnosis/probe.h"

#include <inttypes.h>
#include <stdio.h>

#include "judge/diagnosis/model.h"

/* Runs the boards, and finds the attempt on each. Returns false unless all have one. The pointers
 * hold until more boards are asked about. */
static bool ask_about(Evidence *evidence, const Square *boards, int count, const Attempt **attempts)
{
    evidence_ask_derived(evidence, boards, count);
    for (int i = 0; i < count; i++) {
        attempts[i] = NULL;
        for (int known = 0; known < evidence->count; known++)
            if (square_equal(&evidence->attempts[known].square, &boards[i]))
                attempts[i] = &evidence->attempts[known];
        if (!attempts[i])
            return false;
    }
    return true;
}

/* ---- Along the right path ---- */

void probe_path(Evidence *evidence, Observations *observations)
{
    const Attempt *failure = &evidence->failure;
    const Solution *solution = &failure->solution;
    if (!attempt_is_too_low(failure) || solution->length == 0)
        return;
    /* A tile above 1024 is no legal input, so the walk ends before one appears. */
    Square boards[MAX_PATH + 1] = {failure->square};
    int count = 1;
    for (; count <= solution->length; count++) {
        boards[count] = boards[count - 1];
        square_slide(&boards[count], solution->path[count - 1]);
        if (!square_is_legal(&boards[count]))
            break;
    }
    const Attempt *attempts[MAX_PATH + 1];
    if (count == 1 || !ask_about(evidence, boards, count, attempts))
        return;

    /* The program always plays its whole budget, so from a later board it may find another way. The
     * last board from which it finds none is the one that tells the most. */
    uint64_t tile = rank_to_tile(solution->rank);
    int lost = count - 1;
    while (lost > 0 && attempt_has_answer(attempts[lost]) && attempts[lost]->got >= (int64_t)tile)
        lost--;
    if (lost == count - 1) {
        observations_add(observations,
                         "It misses %" PRIu64 " even when started after move %d of the right "
                         "path, which has %d.",
                         tile, lost, solution->length);
        return;
    }
    /* With no move to spare before that move, a search that is one move short looks the same. */
    bool is_tight = solution->length - lost == evidence->reference->moves;
    observations_add(observations,
                     "Along the right path it loses the answer at move %d, %s: it misses %" PRIu64
                     " from the board before that move (%s), and finds it from the board after%s.",
                     lost + 1, maxtile_direction_name(solution->path[lost]), tile,
                     square_brief(&boards[lost]).text,
                     is_tight ? ". That may be only because it then has a move to spare" : "");
}

/* ---- Rotations and mirror images ---- */

/* A set of images has a bit for each orientation. */
enum { ALL_IMAGES = (1 << SQUARE_ORIENTATIONS) - 1 };

typedef struct {
    const Attempt *failure;
    int moves;
    Square boards[SQUARE_ORIENTATIONS];
} Images;

/* The images whose answer cannot be had without a move in this direction. */
static unsigned images_needing(const Images *images, int direction)
{
    const Model without = {.traversal.missing_ways = 1U << direction};
    unsigned set = 0;
    for (int i = 0; i < SQUARE_ORIENTATIONS; i++) {
        int rank = model_answer(&without, &images->boards[i], images->moves, NULL);
        if (rank == MODEL_GAVE_UP)
            return 0;
        set |= (unsigned)(rank < images->failure->solution.rank) << i;
    }
    return set;
}

/* The images in which this move of the right path goes in this direction. */
static unsigned images_moving(const Images *images, int move, int direction)
{
    unsigned set = 0;
    for (int i = 0; i < SQUARE_ORIENTATIONS; i++)
        set |= (unsigned)(direction_oriented(images->failure->solution.path[move], i) == direction)
               << i;
    return set;
}

/* The images that have each of their largest tiles at the wall in this direction. */
static unsigned images_at_wall(const Images *images, int direction)
{
    int size = images->failure->square.size;
    int rank = square_max_rank(&images->failure->square);
    int wall = direction == LEFT || direction == UP ? 0 : size - 1;
    unsigned set = ALL_IMAGES;
    for (int i = 0; i < SQUARE_ORIENTATIONS; i++)
        for (int cell = 0; cell < size * size; cell++)
            if (images->boards[i].ranks[cell] == rank &&
                (direction >= UP ? cell / size : cell % size) != wall)
                set &= ~(1U << i);
    return set;
}

static bool describe_by_direction(const Images *images, unsigned set, char *text)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (images_needing(images, direction) == set) {
            snprintf(text, DETAIL_SIZE, "the answer needs a move %s",
                     maxtile_direction_name(direction));
            return true;
        }
    /* The last move is left out: its opposite merges the same pair, so either would do. */
    for (int move = 0; move < images->failure->solution.length - 1; move++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (images_moving(images, move, direction) == set) {
                snprintf(text, DETAIL_SIZE, "move %d of the right path becomes a move %s", move + 1,
                         maxtile_direction_name(direction));
                return true;
            }
    for (int move = 0; move < images->failure->solution.length; move++)
        for (int axis = LEFT; axis <= UP; axis += UP)
            if ((images_moving(images, move, axis) | images_moving(images, move, axis + 1)) ==
                set) {
                snprintf(text, DETAIL_SIZE, "move %d of the right path goes %s", move + 1,
                         axis == LEFT ? "left or right" : "up or down");
                return true;
            }
    return false;
}

static bool describe_by_place(const Images *images, unsigned set, char *text)
{
    static const char *const walls[] = {"first column", "last column", "top row", "bottom row"};
    for (int wall = 0; wall < DIRECTIONS; wall++)
        if (images_at_wall(images, wall) == set) {
            snprintf(text, DETAIL_SIZE, "the largest tile starts in the %s", walls[wall]);
            return true;
        }
    for (int row = UP; row <= DOWN; row++)
        for (int column = LEFT; column <= RIGHT; column++)
            if ((images_at_wall(images, row) & images_at_wall(images, column)) == set) {
                snprintf(text, DETAIL_SIZE, "the largest tile starts in the %s %s corner",
                         row == UP ? "top" : "bottom", maxtile_direction_name(column));
                return true;
            }
    return false;
}

static bool describe(const Images *images, unsigned set, char *text)
{
    return describe_by_direction(images, set, text) || describe_by_place(images, set, text);
}

void probe_images(Evidence *evidence, Observations *observations)
{
    Images images = {.failure = &evidence->failure, .moves = evidence->reference->moves};
    bool is_symmetric = true;
    for (int i = 0; i < SQUARE_ORIENTATIONS; i++) {
        images.boards[i] = square_oriented(&evidence->failure.square, i);
        is_symmetric &= square_equal(&images.boards[i], &images.boards[0]);
    }
    const Attempt *attempts[SQUARE_ORIENTATIONS];
    if (is_symmetric || !ask_about(evidence, images.boards, SQUARE_ORIENTATIONS, attempts))
        return;
    unsigned failing = 0;
    for (int i = 0; i < SQUARE_ORIENTATIONS; i++)
        failing |= (unsigned)(attempts[i]->verdict != VERDICT_ACCEPTED) << i;

    static const char opening[] = "The board's 8 rotations and mirror images have one answer.";
    int count = __builtin_popcount(failing);
    char trait[DETAIL_SIZE];
    if (failing == ALL_IMAGES)
        observations_add(observations, "%s It fails on all of them.", opening);
    else if (describe(&images, failing, trait))
        observations_add(observations, "%s It fails on just the %d in which %s.", opening, count,
                         trait);
    else if (describe(&images, ALL_IMAGES & ~failing, trait))
        observations_add(observations, "%s It is right on just the %d in which %s.", opening,
                         SQUARE_ORIENTATIONS - count, trait);
    else
        observations_add(observations, "%s It fails on %d of them.", opening, count);
}
