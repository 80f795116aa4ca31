#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "cli/command.h"

enum { READ_SIZE = 65536 };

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

/* Not through stdio, which would wait to fill its buffer. */
static void read_more(Input *input)
{
    char bytes[READ_SIZE];
    ssize_t count = read(input->descriptor, bytes, sizeof bytes);
    if (count >= 0)
        splitter_feed(&input->splitter, bytes, (size_t)count);
    else if (errno != EINTR)
        fail_to_read(input);
}

bool input_next(Input *input, RequestText *text)
{
    while (!input->failed) {
        Problem problem;
        switch (splitter_next(&input->splitter, text, &problem)) {
        case SPLIT_BOARD: text->exponents = input->exponents; return true;
        case SPLIT_END: return false;
        case SPLIT_WANTS_MORE: read_more(input); break;
        case SPLIT_FAILED: input_refuse(input, &problem); break;
        }
    }
    return false;
}

bool input_read(Input *input, SolveRequest *request)
{
    const RequestLimits limits = {.default_time_limit_ms = 0, .max_time_limit_ms = INT_MAX};
    RequestText text;
    Problem problem;
    *request = (SolveRequest){0};
    if (input_next(input, &text) && !request_read_solve(&text, &limits, request, &problem))
        input_refuse(input, &problem);
    return request->board != NULL;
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
    Splitter *splitter = &input->splitter;
    while (!input->failed) {
        Buffer *text = &splitter->text;
        Span rest = text->bytes ? (Span){text->bytes + splitter->start, text->bytes + text->length}
                                : span_of("");
        if (span_has(rest, "\n") || (splitter->ended && !span_is_empty(rest))) {
            *line = span_take_line(&rest);
            splitter->scanned = splitter->start += (size_t)(rest.start - line->start);
            return true;
        }
        if (splitter->ended)
            break;
        read_more(input);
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
    splitter_free(&input->splitter);
    return !input->failed;
}
