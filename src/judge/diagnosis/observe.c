#include "judge/diagnosis/observe.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "judge/diagnosis/model.h"

enum { ENOUGH_FAILURES = 3, COSTLY_SIZE = 9 };

/* A condition that all failures meet is reported only if the chance of that is below this. */
static const double most_chance = 1e-4;

void observations_add(Observations *observations, const char *format, ...)
{
    if (observations->count == MAX_OBSERVATIONS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(observations->sentences[observations->count++], OBSERVATION_SIZE, format, arguments);
    va_end(arguments);
}

typedef struct {
    int low;
    int high;
} Extent;

static void widen(Extent *extent, int value)
{
    extent->low = value < extent->low ? value : extent->low;
    extent->high = value > extent->high ? value : extent->high;
}

typedef struct {
    int failures;
    int wrong_answers;
    int too_high;
    int above_sum;
    int below_start;
    int not_tiles;
    int same_answers; /* as the first wrong one */
    int64_t first_answer;
    Extent sizes;
    Extent ranks;   /* of the right answers */
    Extent lengths; /* of the right paths */
} FailureSummary;

static FailureSummary summarise(const Evidence *evidence)
{
    const Extent empty = {MAX_RANK, 0}; /* above any size, rank or length */
    FailureSummary summary = {.sizes = empty, .ranks = empty, .lengths = empty};
    for (int i = 0; i < evidence->count; i++) {
        const Attempt *attempt = &evidence->attempts[i];
        if (attempt->verdict == VERDICT_ACCEPTED)
            continue;
        summary.failures++;
        widen(&summary.sizes, attempt->square.size);
        widen(&summary.ranks, attempt->solution.rank);
        widen(&summary.lengths, attempt->solution.length);
        if (attempt->verdict != VERDICT_WRONG_ANSWER)
            continue;
        int64_t got = attempt->got;
        if (summary.wrong_answers++ == 0)
            summary.first_answer = got;
        summary.same_answers += got == summary.first_answer;
        summary.too_high += got > (int64_t)rank_to_tile(attempt->solution.rank);
        summary.above_sum += got > (int64_t)square_sum(&attempt->square, 0);
        summary.below_start += got < (int64_t)rank_to_tile(square_max_rank(&attempt->square));
        summary.not_tiles += got > 0 && (got & (got - 1)) != 0;
    }
    return summary;
}

static void observe_answers(const FailureSummary *summary, Observations *observations)
{
    int wrong = summary->wrong_answers;
    if (wrong >= ENOUGH_FAILURES && summary->too_high == wrong)
        observations_add(observations, "Every wrong answer is too high.");
    if (wrong >= ENOUGH_FAILURES && summary->too_high == 0)
        observations_add(observations, "Every wrong answer is too low.");
    if (summary->too_high > 0 && summary->too_high < wrong)
        observations_add(observations, "Some answers are too high and some too low, which a search "
                                       "that only missed paths would not give.");
    if (wrong >= ENOUGH_FAILURES && summary->same_answers == wrong)
        observations_add(observations, "Every wrong answer is %" PRId64 ".", summary->first_answer);
    if (summary->above_sum)
        observations_add(observations, "%s above the sum of the tiles, which no merging can reach.",
                         summary->above_sum == wrong ? "Every wrong answer is"
                                                     : "Some answers are");
    if (summary->below_start)
        observations_add(observations, "%s below the largest tile of the input.",
                         summary->below_start == wrong ? "Every wrong answer is"
                                                       : "Some answers are");
    if (summary->not_tiles)
        observations_add(observations, "Some answers are not powers of two.");
}

/* ---- Conditions that every failure meets ---- */

typedef struct {
    const Evidence *evidence;
    const FailureSummary *summary;
    Model model;       /* for `defeats_model` */
    bool only_too_low; /* other failures count for nothing */
} ConditionContext;

typedef bool Condition(const ConditionContext *context, const Attempt *attempt);

static bool is_as_large(const ConditionContext *context, const Attempt *attempt)
{
    return attempt->square.size >= context->summary->sizes.low;
}

static bool is_as_small(const ConditionContext *context, const Attempt *attempt)
{
    return attempt->square.size <= context->summary->sizes.high;
}

static bool has_same_parity(const ConditionContext *context, const Attempt *attempt)
{
    return attempt->square.size % 2 == context->summary->sizes.low % 2;
}

static bool reaches_as_much(const ConditionContext *context, const Attempt *attempt)
{
    return attempt->solution.rank >= context->summary->ranks.low;
}

static bool needs_as_few_moves(const ConditionContext *context, const Attempt *attempt)
{
    return attempt->solution.length <= context->summary->lengths.high;
}

static bool needs_every_move(const ConditionContext *context, const Attempt *attempt)
{
    return attempt->solution.length == context->evidence->reference->moves;
}

static bool has_empty_cell(const ConditionContext *context, const Attempt *attempt)
{
    (void)context;
    return square_tile_count(&attempt->square) < square_cells(&attempt->square);
}

static bool defeats_model(const ConditionContext *context, const Attempt *attempt)
{
    int rank =
        model_answer(&context->model, &attempt->square, context->evidence->reference->moves, NULL);
    /* A fault in the paths that the model leaves out cannot put the answer below the model's. */
    return rank != MODEL_GAVE_UP && rank != attempt->solution.rank &&
           !(context->only_too_low && attempt_is_too_low(attempt) &&
             attempt->got < (int64_t)rank_to_tile(rank));
}

/* Boards that are derived from one board are alike, so what they share proves nothing. The size
 * and the tiles are exceptions: shrinking tries hard to lower those, so its failure to is telling.
 */
static bool is_compared(Condition *condition, const Attempt *attempt)
{
    if (condition == defeats_model && attempt->square.size >= COSTLY_SIZE)
        return false;
    return !attempt->is_derived || condition == is_as_large || condition == reaches_as_much;
}

static bool counts_as_failure(const ConditionContext *context, const Attempt *attempt)
{
    return context->only_too_low ? attempt_is_too_low(attempt)
                                 : attempt->verdict != VERDICT_ACCEPTED;
}

/* Whether every failure meets the condition, and too few other boards do for that to be chance.
 * Faults show on long paths, so only boards with a path of `length` moves or more are compared. */
static bool singles_out(const ConditionContext *context, Condition *condition, int length)
{
    const Attempt *attempts = context->evidence->attempts;
    const Attempt *end = attempts + context->evidence->count;
    for (const Attempt *attempt = attempts; attempt < end; attempt++)
        if (counts_as_failure(context, attempt) && !condition(context, attempt))
            return false;
    int compared = 0;
    int meeting = 0;
    int failures = 0;
    for (const Attempt *attempt = attempts; attempt < end; attempt++)
        if (attempt->solution.length >= length && is_compared(condition, attempt)) {
            if (evidence_is_late(context->evidence) && condition == defeats_model)
                return false;
            compared++;
            meeting += condition(context, attempt);
            failures += counts_as_failure(context, attempt);
        }
    /* The chance that as many boards, drawn from those compared, all meet it. */
    double chance = 1;
    for (int i = 0; i < failures; i++)
        chance *= (double)(meeting - i) / (compared - i);
    return chance < most_chance;
}

static void observe_boards(const ConditionContext *context, Observations *observations)
{
    const FailureSummary *summary = context->summary;
    int length = summary->lengths.low;
    Extent sizes = summary->sizes;
    /* Most faults need a 3x3 board to show, so that says nothing. */
    if (sizes.low > 3 && singles_out(context, is_as_large, length))
        observations_add(observations, "It fails only from N = %d up.", sizes.low);
    if (sizes.high <= 3 && singles_out(context, is_as_small, length))
        observations_add(observations, "It fails only at N = %d%s.", sizes.high,
                         sizes.low < sizes.high ? " or less" : "");
    if (sizes.low < sizes.high && singles_out(context, has_same_parity, length))
        observations_add(observations, "It fails only where N is %s.",
                         sizes.low % 2 ? "odd" : "even");
    if (summary->ranks.low >= rank_within(128) && singles_out(context, reaches_as_much, length))
        observations_add(observations,
                         "It fails only where the right answer is %" PRIu64 " or more.",
                         rank_to_tile(summary->ranks.low));
    if (singles_out(context, has_empty_cell, length))
        observations_add(observations, "It fails only on boards with an empty cell.");
    if (sizes.high > 1 && summary->lengths.high == 0 && singles_out(context, needs_as_few_moves, 0))
        observations_add(observations,
                         "It fails only where the answer is already on the board at the start.");
}

static Finding observe_paths(ConditionContext *context, Observations *observations)
{
    const FailureSummary *summary = context->summary;
    int moves = context->evidence->reference->moves;
    int length = summary->lengths.low;
    if (singles_out(context, needs_every_move, 0))
        observations_add(observations, "It fails only where the answer needs all %d moves.", moves);
    context->model = (Model){.extra_moves = 1};
    if (singles_out(context, defeats_model, length))
        observations_add(observations,
                         "It fails only where one move more would give a larger tile.");

    /* A move that is played wrongly can raise the answer of any board. */
    context->only_too_low = true;
    bool is_always_low = summary->wrong_answers == summary->failures && summary->too_high == 0;
    const char *opening = is_always_low ? "It fails" : "Its answer is too low";
    int known = observations->count;
    Finding finding = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const char *name = maxtile_direction_name(direction);
        context->model = (Model){.traversal.missing_ways = 1U << direction};
        if (!singles_out(context, defeats_model, length))
            continue;
        observations_add(observations, "%s only where the answer needs a move %s.", opening, name);
        /* A search that skips some paths can look the same, but is never too high. */
        finding.mistake = summary->too_high ? MISTAKE_ONE_DIRECTION : MISTAKE_UNKNOWN;
        snprintf(finding.detail, DETAIL_SIZE, "It is the move %s.", name);
    }
    context->model = (Model){.traversal.no_repeat_at = UINT_MAX};
    if (singles_out(context, defeats_model, length)) {
        observations_add(observations,
                         "%s only where the answer needs one direction twice in a row.", opening);
        finding = (Finding){is_always_low ? MISTAKE_NEVER_REPEATS : MISTAKE_UNKNOWN,
                            "The ban holds only in some positions."};
    }
    return observations->count == known + 1 && finding.mistake ? finding : (Finding){0};
}

Finding observe(const Evidence *evidence, Observations *observations)
{
    FailureSummary summary = summarise(evidence);
    observations_add(observations, "It fails on %d of the %d boards tried.", summary.failures,
                     evidence->count);
    observe_answers(&summary, observations);
    ConditionContext context = {.evidence = evidence, .summary = &summary};
    observe_boards(&context, observations);
    return observe_paths(&context, observations);
}
