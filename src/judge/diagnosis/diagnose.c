/* Each suspect, and each likely pair of them, is a hypothesis. The first one that predicts the
 * program's answers is the leader. The judge challenges it with boards on which it predicts a
 * failure, and then with boards on which it differs from each rival that fits as well. */
#include "judge/diagnosis/diagnose.h"

#include <stdlib.h>
#include <string.h>

#include "judge/diagnosis/survey.h"

enum {
    SMALL_SIZE = 6, /* models are quick on boards up to this size */
    MAX_PAIRS = 16384,
    MAX_ROUNDS = 24,
    CHALLENGE_BOARDS = 24,
    SEPARATING_BOARDS = 4,
    FRUITLESS_TRIES = 8,

    /* A model must predict ENOUGH_HITS failures. It may be wrong about a 1x1 board, or one with no
     * move. It may also miss up to MAX_MISSES other boards, if it predicts HITS_FOR_A_MISS more
     * failures for each miss. */
    ENOUGH_HITS = 8,
    HITS_FOR_A_MISS = 16,
    MAX_MISSES = 4,

    MAX_EFFORT = 300 << 20 /* once models have moved this many cells, no new hypothesis is tried */
};

/* The hypothesis that the program has this mistake, or these two. */
typedef struct {
    const Suspect *first;
    const Suspect *second;
    int checked; /* how many attempts it has been held against */
    int hits;    /* failures that it predicted, on boards that are not derived */
    int misses;  /* answers that it did not predict, but for the excused ones */
    int excused; /* misses on a 1x1 board or one with no move, which programs often treat apart */
    bool challenged;
    bool dropped;
    bool inseparable; /* no board was found on which it differs from the leader */
} Hypothesis;

typedef struct {
    Evidence *evidence;
    Rng rng;
    uint64_t effort;
    int *order; /* in which to check the first `ordered` attempts, so that most models fail soon */
    int ordered;
    int small_failures;
    int singles; /* this many hypotheses have one mistake, and the pairs follow them */
    int count;
    Hypothesis hypotheses[MAX_SUSPECTS + MAX_PAIRS];
} Inquiry;

/* How well a hypothesis has to fit. The standards go from strict to lenient, and only the first
 * one that some hypothesis meets is used. */
typedef struct {
    bool pairs;
    bool excuses;
    int misses;
} Standard;

static const Standard standards[] = {
    {false, false, 0}, {true, false, 0}, {false, true, 0}, {true, true, 0},
    {false, true, 1},  {false, true, 2}, {false, true, 3}, {false, true, MAX_MISSES},
};

static Model model_of(const Hypothesis *hypothesis)
{
    Model model = hypothesis->first->model;
    if (hypothesis->second)
        suspects_combine(hypothesis->first, hypothesis->second, &model);
    return model;
}

static int predict(Inquiry *inquiry, const Model *model, const Square *square)
{
    return model_answer(model, square, inquiry->evidence->reference->moves, &inquiry->effort);
}

static bool agrees(int rank, const Attempt *attempt)
{
    /* A program that scores nothing prints whatever its maximum started at, which is 2 at the most,
     * or fails for want of a maximum. */
    if (rank == MODEL_NO_SCORE)
        return attempt_has_answer(attempt) ? attempt->got <= 2
                                           : attempt->verdict != VERDICT_TIME_LIMIT;
    return rank > 0 && attempt_has_answer(attempt) && attempt->got == (int64_t)rank_to_tile(rank);
}

/* Searches that lose most paths give much the same answers, so only an exact fit tells them apart.
 */
static bool may_miss(Mistake mistake)
{
    return mistake < MISTAKE_TOO_FEW_MOVES || mistake > MISTAKE_GREEDY;
}

/* Running a model is costly, so a hypothesis is checked against further attempts only for as long
 * as it meets the standard. */
static bool meets(Inquiry *inquiry, Hypothesis *hypothesis, const Standard *standard)
{
    const Evidence *evidence = inquiry->evidence;
    if (hypothesis->dropped || (hypothesis->checked == 0 && inquiry->effort > MAX_EFFORT))
        return false;
    int most_misses = may_miss(hypothesis->first->mistake) ? standard->misses : 0;
    while (hypothesis->misses <= most_misses && (standard->excuses || !hypothesis->excused)) {
        if (hypothesis->checked == evidence->count)
            return hypothesis->hits > hypothesis->excused;
        if (evidence_is_late(evidence))
            return false;
        int index = hypothesis->checked++;
        const Attempt *attempt =
            &evidence->attempts[index < inquiry->ordered ? inquiry->order[index] : index];
        Model model = model_of(hypothesis);
        int rank = predict(inquiry, &model, &attempt->square);
        if (agrees(rank, attempt))
            hypothesis->hits += attempt->verdict != VERDICT_ACCEPTED && !attempt->is_derived;
        else if (attempt->square.size == 1 ||
                 (rank == attempt->solution.rank && square_is_stuck(&attempt->square)))
            hypothesis->excused++;
        else
            hypothesis->misses++;
    }
    return false;
}

/* The first hypothesis after `after`, or from the start, that meets the standard. */
static Hypothesis *find_next(Inquiry *inquiry, const Standard *standard, Hypothesis *after)
{
    Hypothesis *pairs = inquiry->hypotheses + inquiry->singles;
    Hypothesis *end = standard->pairs ? inquiry->hypotheses + inquiry->count : pairs;
    Hypothesis *next = after ? after + 1 : standard->pairs ? pairs : inquiry->hypotheses;
    for (; next < end; next++)
        if (meets(inquiry, next, standard))
            return next;
    return NULL;
}

static Hypothesis *find_leader(Inquiry *inquiry, const Standard **standard)
{
    Hypothesis *leader = NULL;
    for (size_t i = 0; i < sizeof standards / sizeof *standards && !leader; i++) {
        *standard = &standards[i];
        if (standards[i].misses * HITS_FOR_A_MISS <= inquiry->small_failures)
            leader = find_next(inquiry, *standard, NULL);
    }
    return leader;
}

/* ---- Asking about further boards ---- */

typedef struct {
    Inquiry *inquiry;
    Model model;
    Model other;
} ModelPair;

static bool separates(void *context, const Square *square)
{
    ModelPair *pair = context;
    if (evidence_is_late(pair->inquiry->evidence))
        return false;
    int rank = predict(pair->inquiry, &pair->model, square);
    return rank != MODEL_GAVE_UP && rank != predict(pair->inquiry, &pair->other, square);
}

/* Runs up to `count` boards on which the models disagree. Returns whether any turned up. */
static bool ask_apart(Inquiry *inquiry, Model model, Model other, int count)
{
    Evidence *evidence = inquiry->evidence;
    ModelPair pair = {inquiry, model, other};
    Square boards[CHALLENGE_BOARDS];
    int found = 0;
    /* It takes boards made for the model's budget, and for one move more, to show that the program
     * plays just that many. */
    for (int tries = 0; found < count && tries < 3 * found + FRUITLESS_TRIES; tries++) {
        if (evidence_is_late(evidence))
            return false;
        int extra_moves = model.extra_moves ? model.extra_moves + tries % 2 : 0;
        int moves = evidence->reference->moves + extra_moves;
        ClimbGoal goal = {.accepts = separates,
                          .context = &pair,
                          .extra_moves = moves > 0 && moves <= MAX_PATH ? extra_moves : 0};
        found += survey_climb(evidence->reference, &goal, &inquiry->rng, &boards[found]);
    }
    int known = evidence->count;
    evidence->ask(evidence, boards, found);
    return evidence->count > known;
}

static void challenge(Inquiry *inquiry, Hypothesis *leader)
{
    leader->challenged = true;
    if (!leader->second) {
        ask_apart(inquiry, model_of(leader), (Model){0}, CHALLENGE_BOARDS);
        return;
    }
    ask_apart(inquiry, model_of(leader), leader->first->model, CHALLENGE_BOARDS / 2);
    ask_apart(inquiry, model_of(leader), leader->second->model, CHALLENGE_BOARDS / 2);
}

static int count_misses(Inquiry *inquiry, const Model *model)
{
    const Evidence *evidence = inquiry->evidence;
    int misses = 0;
    for (int i = 0; i < evidence->count; i++)
        misses +=
            !agrees(predict(inquiry, model, &evidence->attempts[i].square), &evidence->attempts[i]);
    return misses;
}

/* Whether the leader has predicted enough failures. If it has two mistakes, then each alone must
 * leave enough answers unexplained, or the other would be named without need. */
static bool is_supported(Inquiry *inquiry, const Hypothesis *leader)
{
    int needed = leader->excused + ENOUGH_HITS;
    return leader->hits >= ENOUGH_HITS + leader->misses * HITS_FOR_A_MISS &&
           (!leader->second || (count_misses(inquiry, &leader->first->model) >= needed &&
                                count_misses(inquiry, &leader->second->model) >= needed));
}

static bool have_same_mistakes(const Hypothesis *a, const Hypothesis *b)
{
    return a->first->mistake == b->first->mistake &&
           (!a->second || a->second->mistake == b->second->mistake);
}

static bool have_same_words(const Hypothesis *a, const Hypothesis *b)
{
    return have_same_mistakes(a, b) && strcmp(a->first->detail, b->first->detail) == 0 &&
           (!a->second || strcmp(a->second->detail, b->second->detail) == 0);
}

/* Another hypothesis that fits as well but tells a different story, or NULL. One with another
 * mistake comes before one that differs in detail only. */
static Hypothesis *find_rival(Inquiry *inquiry, const Standard *standard, Hypothesis *leader,
                              bool only_separable)
{
    Hypothesis *rival = NULL;
    for (Hypothesis *next = leader; (next = find_next(inquiry, standard, next));) {
        if (have_same_words(next, leader) || (only_separable && next->inseparable))
            continue;
        if (!have_same_mistakes(next, leader))
            return next;
        rival = rival ? rival : next;
    }
    return rival;
}

static Diagnosis conclude(Inquiry *inquiry, const Hypothesis *leader, const Hypothesis *rival)
{
    Diagnosis diagnosis = {0};
    if (rival && !have_same_mistakes(rival, leader))
        return diagnosis;
    diagnosis.model = model_of(leader);
    diagnosis.unexplained = leader->misses + leader->excused;
    /* The mistake that accounts for the board in the report comes first. */
    const Attempt *failure = &inquiry->evidence->failure;
    const Suspect *suspects[] = {leader->first, leader->second};
    if (suspects[1] && agrees(predict(inquiry, &suspects[1]->model, &failure->square), failure)) {
        suspects[0] = leader->second;
        suspects[1] = leader->first;
    }
    for (int i = 0; i < 2 && suspects[i]; i++) {
        const Suspect *suspect = suspects[i];
        diagnosis.findings[i].mistake = suspect->mistake;
        if (!rival)
            memcpy(diagnosis.findings[i].detail, suspect->detail, DETAIL_SIZE);
    }
    return diagnosis;
}

static Diagnosis inquire(Inquiry *inquiry)
{
    const Standard *standard = NULL;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        Hypothesis *leader = find_leader(inquiry, &standard);
        if (!leader)
            break;
        if (!leader->challenged) {
            challenge(inquiry, leader);
            continue;
        }
        leader->dropped = !is_supported(inquiry, leader);
        if (leader->dropped)
            continue;
        Hypothesis *rival = find_rival(inquiry, standard, leader, true);
        if (!rival || round + 1 == MAX_ROUNDS)
            return conclude(inquiry, leader, find_rival(inquiry, standard, leader, false));
        rival->inseparable =
            !ask_apart(inquiry, model_of(leader), model_of(rival), SEPARATING_BOARDS);
    }
    return (Diagnosis){0};
}

/* ---- Setting up ---- */

/* The next attempt of this kind from *cursor on, or -1. Failures are taken newest first. The oldest
 * come from shrinking one board and are all alike, so a model that fits one fits the rest, and
 * checking those first would take long to rule it out. */
static int next_attempt(const Evidence *evidence, int *cursor, bool small, bool failed)
{
    while (*cursor < evidence->count) {
        int index = failed ? evidence->count - 1 - *cursor : *cursor;
        ++*cursor;
        const Attempt *attempt = &evidence->attempts[index];
        if ((attempt->square.size <= SMALL_SIZE) == small &&
            (attempt->verdict != VERDICT_ACCEPTED) == failed)
            return index;
    }
    return -1;
}

/* Adds the attempts on small boards to the order, or those on large ones. Successes and failures
 * take turns, as a wrong model may trip on either. Returns how many are failures. */
static int order_attempts(Inquiry *inquiry, bool small)
{
    const Evidence *evidence = inquiry->evidence;
    int failures = 0;
    int cursors[2] = {0};
    for (bool failed = false; cursors[0] + cursors[1] < 2 * evidence->count; failed = !failed) {
        int index = next_attempt(evidence, &cursors[failed], small, failed);
        if (index >= 0) {
            inquiry->order[inquiry->ordered++] = index;
            failures += failed;
        }
    }
    return failures;
}

/* Pairs each suspect with each common one. Rare suspects are too many for that. They are paired
 * only with mistakes in scoring, which a 1x1 board rules out at no cost. */
static void add_pairs(Inquiry *inquiry, const Suspects *suspects)
{
    const Suspect *end = suspects->all + suspects->count;
    for (const Suspect *second = suspects->all; second < end; second++)
        for (const Suspect *first = suspects->all; first < end && second->common; first++) {
            Model both;
            if ((!first->rare || second->model.scoring) && !(first->common && first < second) &&
                suspects_combine(first, second, &both) && inquiry->count < MAX_SUSPECTS + MAX_PAIRS)
                inquiry->hypotheses[inquiry->count++] =
                    (Hypothesis){.first = first, .second = second};
        }
}

bool diagnose(Evidence *evidence, Diagnosis *diagnosis)
{
    Suspects *suspects = suspects_new(evidence->reference->moves);
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    int *order = calloc((size_t)evidence->count, sizeof *order);
    bool ready = suspects && inquiry && order;
    if (ready) {
        inquiry->evidence = evidence;
        inquiry->rng = rng_new(evidence->seed, UINT64_MAX);
        inquiry->order = order;
        for (; inquiry->count < suspects->count; inquiry->count++)
            inquiry->hypotheses[inquiry->count].first = &suspects->all[inquiry->count];
        inquiry->singles = inquiry->count;
        inquiry->small_failures = order_attempts(inquiry, true);
        order_attempts(inquiry, false);
        if (inquiry->small_failures >= ENOUGH_HITS)
            add_pairs(inquiry, suspects);
        *diagnosis = inquire(inquiry);
    }
    free(order);
    free(inquiry);
    free(suspects);
    return ready;
}
