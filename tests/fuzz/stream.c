/* An input has one reading and one error: for the command however its bytes arrive, for /solve, and
 * as an item of /batch. */
#include <limits.h>

#include "format/read/reader.h"
#include "format/write/reply.h"
#include "fuzz/fuzz.h"

static const RequestLimits limits = {0, INT_MAX}; /* the command's */

typedef struct {
    int boards;
    Buffer requests;   /* those boards, with their options */
    Buffer transcript; /* all that the command would print about them */
    bool refused;
    Problem problem;
} Outcome;

static void note(Outcome *outcome, bool read, SolveRequest *request)
{
    outcome->refused |= !read;
    if (!read)
        return;
    const maxtile_options *options = &request->options;
    outcome->boards++;
    reply_add_board(&outcome->requests, request->board);
    buffer_printf(&outcome->requests, "%d %d %d %lu %lu %d %d %s\n", options->max_moves,
                  options->time_limit_ms, options->search_limit_ms, (unsigned long)options->target,
                  (unsigned long)options->min_tile, options->shortest, options->first_moves,
                  request->id ? request->id : "");
    solve_request_free(request);
}

static void add_to_transcript(Buffer *transcript, ReadOutcome step, const SolveRequest *request,
                              const Problem *problem)
{
    if (step == READ_DONE)
        reply_add_replay(transcript,
                         &(ReplayRequest){request->board, .warnings = request->warnings});
    else
        reply_add_problem(transcript, problem);
}

static Outcome read_as_command(Reader reader, Span input, size_t piece)
{
    Outcome outcome = {0};
    for (ReadOutcome step = READ_DONE; step != READ_END && step != READ_FAILED;) {
        SolveRequest request;
        Problem problem;
        step = reader_next(&reader, false, &request, &problem);
        size_t length = piece < span_length(input) ? piece : span_length(input);
        if (step == READ_WANTS_MORE) {
            reader_feed(&reader, input.start, length);
            input.start += length;
        } else if (step != READ_END) {
            add_to_transcript(&outcome.transcript, step, &request, &problem);
            note(&outcome, step == READ_DONE, &request);
            outcome.problem = step == READ_DONE ? outcome.problem : problem;
        }
    }
    reader_free(&reader);
    return outcome;
}

static Outcome read_as_solve(Span input)
{
    Outcome outcome = {0};
    SolveRequest request;
    const RequestText text = {input.start, span_length(input), .from_http = true};
    note(&outcome, request_read_solve(&text, &limits, &request, &outcome.problem), &request);
    return outcome;
}

/* False unless the JSON makes a batch of one item. */
static bool read_as_batch(Span json, Outcome *outcome)
{
    Buffer body = {0};
    buffer_add(&body, "[");
    buffer_add_bytes(&body, json.start, span_length(json));
    buffer_add(&body, "]");
    Batch *batch = NULL;
    const RequestText text = {body.bytes, body.length, .from_http = true};
    bool one = batch_read(&text, &limits, &batch, &outcome->problem) && batch_count(batch) == 1;
    SolveRequest request;
    if (one)
        note(outcome, batch_read_item(batch, 0, &request, &outcome->problem), &request);
    batch_free(batch);
    buffer_free(&body);
    return one;
}

/* Frees the second. */
static void require_same(const Outcome *a, Outcome *b, const char *promise)
{
    Span requests = buffer_from(&a->requests, 0);
    require(a->refused == b->refused, promise);
    require(a->refused ? a->problem.kind == b->problem.kind &&
                             strcmp(a->problem.detail, b->problem.detail) == 0
                       : span_equals(requests, buffer_from(&b->requests, 0)),
            promise);
    buffer_free(&b->requests);
    buffer_free(&b->transcript);
}

/* Returns the outcome of reading the input all at once. */
static Outcome compare_cuttings(Reader reader, Span input)
{
    const char *promise = "how the bytes arrive changes nothing";
    Outcome whole = read_as_command(reader, input, span_length(input));
    Outcome dripped = read_as_command(reader, input, 1 + span_length(input) % 7);
    require(span_equals(buffer_from(&whole.transcript, 0), buffer_from(&dripped.transcript, 0)),
            promise);
    require_same(&whole, &dripped, promise);
    buffer_free(&whole.transcript);
    return whole;
}

static void compare_solve(const Outcome *command, Span input)
{
    Outcome solve = read_as_solve(input);
    const char *reason = solve.refused && solve.problem.reason ? solve.problem.reason : "";
    if (strcmp(reason, "several_boards") == 0)
        require(command->refused || command->boards > 1,
                "/solve sees several boards only if the command does");
    else if (!solve.refused ||
             solve.problem.kind != PROBLEM_LINE_ENDS_MISSING) /* curl's fault alone */
        require_same(command, &solve, "the command and /solve agree");
}

/* A bare number in a batch is no board: [2,2,4,4] is not four of them. */
static void compare_batch(const Outcome *command, Span input)
{
    Outcome batch = {0};
    if (is_one_of(span_first(input), "[{\"") && read_as_batch(input, &batch))
        require_same(command, &batch, "the command and /batch agree");
}

/* The fast path takes no object whose board's name is spelt otherwise. */
static void compare_without_fast_path(const Outcome *command, Span input)
{
    if (command->refused || !span_starts_with(input, "{\"board\""))
        return;
    Buffer respelt = {0};
    buffer_add_bytes(&respelt, input.start, span_length(input));
    respelt.bytes[2] = 'B';
    Outcome slow = read_as_command((Reader){0}, buffer_from(&respelt, 0), respelt.length);
    require_same(command, &slow, "the fast path reads as the full readers do");
    buffer_free(&respelt);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span input = span_of_input(data, size);
    Outcome command = compare_cuttings((Reader){0}, input);
    compare_solve(&command, input);
    compare_batch(&command, input);
    compare_without_fast_path(&command, input);
    buffer_free(&command.requests);

    Outcome other = compare_cuttings((Reader){(int)(size % 4), .keep_going = size % 8 < 4}, input);
    buffer_free(&other.requests);
    return 0;
}
