#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "cli/command.h"

enum {
    READ_SIZE = 65536,
    PAUSE_MS = 1000 /* of silence, after which the writer may be waiting for an answer */
};

static void fail_to_read(Input *input)
{
    complain("cannot read %s: %s", input->name, strerror(errno));
    input->failed = true;
}

void input_open(Input *input, const char *path)
{
    if (strcmp(path, "-") == 0) {
        *input = (Input){.name = "standard input", .descriptor = STDIN_FILENO};
        if (isatty(STDIN_FILENO))
            complain("type or paste a board; Ctrl-D ends the input");
        return;
    }
    *input = (Input){.name = path, .descriptor = open(path, O_RDONLY | O_CLOEXEC)};
    if (input->descriptor < 0)
        fail_to_read(input);
}

static bool is_ready(int descriptor, int within_ms)
{
    return poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, within_ms) > 0;
}

/* Not through stdio, which would wait to fill its buffer. The reader starts an unfinished board
 * over each time, so while bytes are ready this doubles what it has. */
static void read_more(Input *input)
{
    Reader *reader = &input->reader;
    ssize_t wanted = (ssize_t)span_length(reader->text.span);
    if (wanted > 0 && !reader->paused && !is_ready(input->descriptor, PAUSE_MS)) {
        reader->paused = true;
        return;
    }
    char bytes[READ_SIZE];
    ssize_t count = 0;
    do {
        size_t room = reader_room(reader);
        count = read(input->descriptor, bytes, room < sizeof bytes ? room : sizeof bytes);
        if (count >= 0)
            reader_feed(reader, bytes, (size_t)count);
        else if (errno != EINTR)
            fail_to_read(input);
    } while (count > 0 && (wanted -= count) > 0 && reader_room(reader) > 0 &&
             is_ready(input->descriptor, 0));
}

/* Returns whether to ask the reader again. */
static bool must_retry(Input *input, ReadOutcome outcome)
{
    if (outcome == READ_WANTS_MORE)
        read_more(input);
    if (outcome == READ_FAILED || outcome == READ_SKIPPED)
        input_refuse(input, &input->problem);
    input->failed &= outcome != READ_SKIPPED;
    return outcome == READ_WANTS_MORE;
}

static void print_warnings(Input *input, const Warnings *warnings)
{
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++) {
        const Warning *warning = &warnings->of[kind];
        if (!warning->line || input->warned[kind])
            continue;
        input->warned[kind] = true;
        complain("%s, line %zu: warning: %s", input->name, warning->line,
                 warning_detail(warning).text);
    }
}

bool input_read(Input *input, SolveRequest *request)
{
    *request = (SolveRequest){0};
    while (!input->failed) {
        ReadOutcome outcome =
            reader_next(&input->reader, input->exponents, request, &input->problem);
        print_warnings(input, &request->warnings);
        if (!must_retry(input, outcome))
            return outcome == READ_DONE || outcome == READ_SKIPPED;
    }
    return false;
}

bool input_read_one(Input *input, SolveRequest *request)
{
    SolveRequest second;
    if (input_read(input, request) && input_read(input, &second)) {
        complain("%s holds several boards; give one", input->name);
        input->failed = true;
        solve_request_free(&second);
    }
    if (input->failed)
        solve_request_free(request);
    return !input->failed;
}

bool input_read_line(Input *input, Span *line)
{
    while (!input->failed) {
        ReadOutcome outcome = reader_next_line(&input->reader, line, &input->problem);
        if (!must_retry(input, outcome))
            return outcome == READ_DONE;
    }
    return false;
}

void input_refuse(Input *input, const Problem *problem)
{
    if (problem->line)
        complain("%s, line %zu, column %zu: %s", input->name, problem->line, problem->column,
                 problem->detail);
    else
        complain("%s: %s", input->name, problem->detail);
    input->failed = true;
}

bool input_close(Input *input)
{
    if (input->descriptor > STDIN_FILENO)
        close(input->descriptor);
    reader_free(&input->reader);
    return !input->failed;
}
