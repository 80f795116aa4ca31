/* The command line's splitter, held against the reader of a whole body. */
#include "fuzz/fuzz.h"
#include "read/splitter.h"
#include "write/reply.h"

static bool add_board(Buffer *boards, const RequestText *text)
{
    SolveRequest request;
    if (!request_read_solve(text, &(RequestLimits){2000, 60000}, &request, &(Problem){0}))
        return false;
    reply_add_board(boards, request.board);
    maxtile_board_free(request.board);
    return true;
}

static bool add_streamed_boards(Buffer *boards, Span input, size_t piece)
{
    Splitter splitter = {0};
    SplitOutcome outcome = SPLIT_WANTS_MORE;
    while (outcome != SPLIT_END && outcome != SPLIT_FAILED) {
        RequestText text;
        outcome = splitter_next(&splitter, &text, &(Problem){0});
        if (outcome == SPLIT_BOARD && !add_board(boards, &text))
            outcome = SPLIT_FAILED;
        if (outcome == SPLIT_WANTS_MORE) {
            size_t length = piece < span_length(input) ? piece : span_length(input);
            splitter_feed(&splitter, input.start, length);
            input.start += length;
        }
    }
    splitter_free(&splitter);
    return outcome == SPLIT_END;
}

static bool are_equal(const Buffer *a, const Buffer *b)
{
    return a->length == b->length && (a->length == 0 || memcmp(a->bytes, b->bytes, a->length) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span input = span_of_input(data, size);
    Buffer whole = {0};
    Buffer at_once = {0};
    Buffer dripped = {0};
    bool read_whole = add_board(&whole, &(RequestText){.body = input.start, .length = size});
    bool read_at_once = add_streamed_boards(&at_once, input, size);
    bool read_dripped = add_streamed_boards(&dripped, input, 1 + size % 7);
    require(!read_at_once || !read_dripped || are_equal(&at_once, &dripped),
            "how bytes arrive changes no board");
    require(!read_whole || !read_at_once || are_equal(&whole, &at_once),
            "a file and a body give the same board");
    buffer_free(&whole);
    buffer_free(&at_once);
    buffer_free(&dripped);
    return 0;
}
