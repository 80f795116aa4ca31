#include "solver/search/round.h"

#include <assert.h>

/* Branches differ widely in size, so each thread needs many to come out even. But every thread
 * plays the moves above them, so they should not be small. */
enum { BRANCHES_PER_THREAD = 64, BRANCH_MIN_MOVES = 7, LEAST_BRANCH_DEPTH = 2, NO_BRANCH = -1 };

/* What one thread has claimed of a round. */
typedef struct {
    Round *round;
    int branch; /* the last that it entered */
} Claim;

static int path_count(int depth)
{
    return 1 << 2 * depth;
}

/* Reads a path's first `depth` moves as a number in base 4. A shorter path is filled up with LEFT.
 */
static int path_number(const uint8_t *moves, int length, int depth)
{
    int number = 0;
    for (int i = 0; i < depth; i++)
        number = number * DIRECTIONS + (i < length ? moves[i] : LEFT);
    return number;
}

static int branch_count(const Round *round)
{
    return path_count(round->branch_depth);
}

/* The branch that the cursor lies in, or else the first that starts with its moves. */
static int branch_at(const Round *round, const Cursor *cursor)
{
    return path_number(cursor->moves, cursor->length, round->branch_depth);
}

void round_init(Round *round, Cursor *paused)
{
    /* round_begin sets the rest. */
    round->question = (Question){0};
    round->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    round->paused = paused;
}

void round_begin(Round *round, int threads)
{
    int moves = round->question.moves;
    assert(moves >= 1 && moves <= EXACT_MAX_MOVES);
    round->branch_depth = threads > 1 && moves > LEAST_BRANCH_DEPTH ? LEAST_BRANCH_DEPTH : 0;
    while (round->branch_depth > 0 && branch_count(round) < BRANCHES_PER_THREAD * threads &&
           round->branch_depth + BRANCH_MIN_MOVES < moves)
        round->branch_depth++;
    assert(round->branch_depth < moves);
    round->next_branch = 0;
    atomic_init(&round->cutoff, branch_count(round));
    round->found.length = 0;
    round->paused_count = 0;
}

void round_skip_to(Round *round, const Cursor *path)
{
    assert(round->paused_count == 0 && round->next_branch == 0);
    assert(path->length >= round->question.moves);
    Cursor *cursor = &round->paused[round->paused_count++];
    *cursor = *path;
    cursor->length = (uint8_t)round->question.moves;
    round->next_branch = branch_at(round, cursor) + 1;
}

static bool is_needed(void *context)
{
    const Claim *claim = context;
    return claim->branch < atomic_load_explicit(&claim->round->cutoff, memory_order_relaxed);
}

static BranchChoice claim_branch(void *context, const uint8_t *path)
{
    Claim *claim = context;
    Round *round = claim->round;
    int branch = path_number(path, round->branch_depth, round->branch_depth);
    pthread_mutex_lock(&round->lock);
    /* A paused branch goes first: if it reaches the goal, no later one is needed. */
    BranchChoice choice = round->paused_count > 0 || branch >= round->cutoff ? BRANCH_PAUSE
                          : branch < round->next_branch                      ? BRANCH_SKIP
                                                                             : BRANCH_ENTER;
    if (choice == BRANCH_ENTER) {
        claim->branch = branch;
        round->next_branch = branch + 1;
    }
    pthread_mutex_unlock(&round->lock);
    return choice;
}

/* Finds where to go on: in the first paused branch, or else at the first unclaimed one. */
static bool take_cursor(Claim *claim, Cursor *cursor)
{
    Round *round = claim->round;
    if (round->paused_count > 0) {
        Cursor *first = round->paused;
        for (int i = 1; i < round->paused_count; i++)
            if (branch_at(round, &round->paused[i]) < branch_at(round, first))
                first = &round->paused[i];
        *cursor = *first;
        *first = round->paused[--round->paused_count];
        claim->branch = branch_at(round, cursor);
        return true;
    }
    if (round->next_branch >= round->cutoff)
        return false;
    cursor->length = (uint8_t)round->branch_depth;
    for (int depth = cursor->length, rest = round->next_branch; depth-- > 0; rest /= DIRECTIONS)
        cursor->moves[depth] = rest % DIRECTIONS;
    claim->branch = round->branch_depth > 0 ? NO_BRANCH : round->next_branch++;
    return true;
}

static void cut_off_at(Round *round, const Cursor *found)
{
    assert(found->length == round->question.moves && branch_at(round, found) < round->cutoff);
    round->found = *found;
    atomic_store_explicit(&round->cutoff, branch_at(round, found), memory_order_relaxed);
    int kept = 0;
    for (int i = 0; i < round->paused_count; i++)
        if (branch_at(round, &round->paused[i]) < round->cutoff)
            round->paused[kept++] = round->paused[i];
    round->paused_count = kept;
}

static void put_cursor(Round *round, const Cursor *cursor, Answer answer)
{
    /* The thread has been past every branch before this one. */
    int branch = answer == ANSWER_NO ? branch_count(round) : branch_at(round, cursor);
    if (round->next_branch < branch)
        round->next_branch = branch;
    if (branch >= round->cutoff)
        return;
    if (answer == ANSWER_YES)
        cut_off_at(round, cursor);
    else if (cursor->length > round->branch_depth)
        round->paused[round->paused_count++] = *cursor;
}

void round_work(Round *round, BoardStack *stack, Meter *meter)
{
    Claim claim = {round, NO_BRANCH};
    Branching branching = {round->branch_depth, claim_branch, is_needed, &claim};
    Cursor cursor;
    pthread_mutex_lock(&round->lock);
    while (!meter->stopped && take_cursor(&claim, &cursor)) {
        pthread_mutex_unlock(&round->lock);
        Answer answer = exact_search(&round->question, &branching, &cursor, stack, meter);
        pthread_mutex_lock(&round->lock);
        put_cursor(round, &cursor, answer);
    }
    pthread_mutex_unlock(&round->lock);
}

Answer round_answer(const Round *round)
{
    if (round->paused_count > 0 || round->next_branch < round->cutoff)
        return ANSWER_PAUSED;
    assert((round->found.length > 0) == (round->cutoff < branch_count(round)));
    return round->found.length > 0 ? ANSWER_YES : ANSWER_NO;
}

double round_progress(const Round *round)
{
    enum { TELLING_MOVES = 6 }; /* later moves change it by less than a thousandth */
    double first = (double)round->next_branch / branch_count(round);
    for (int i = 0; i < round->paused_count; i++) {
        double place =
            (double)path_number(round->paused[i].moves, round->paused[i].length, TELLING_MOVES) /
            path_count(TELLING_MOVES);
        first = place < first ? place : first;
    }
    return first;
}
