#include "read/request.h"

#include <limits.h>
#include <stdlib.h>

#include "read/members.h"
#include "read/reader.h"

static bool read_request(Reader *reader, const RequestText *request)
{
    Buffer copy = {0};
    Text text;
    reader->grid.exponents = request->exponents;
    bool read = reader_read_query(reader, request) &&
                reader_decode(request, &copy, &text, reader->problem) &&
                (reader_take_shortcut(reader, text) || reader_read_text(reader, text));
    buffer_free(&copy);
    return read;
}

bool request_read_solve(const RequestText *text, const RequestLimits *limits, SolveRequest *request,
                        Problem *problem)
{
    Reader reader;
    reader_start(&reader, text->from_http, limits, problem);
    *request = (SolveRequest){0};
    return (read_request(&reader, text) && reader_finish(&reader, request)) ||
           problem_identify(problem, reader.has_id ? reader.id : NULL);
}

void solve_request_free(SolveRequest *request)
{
    maxtile_board_free(request->board);
    free(request->id);
    *request = (SolveRequest){0};
}

static bool check_path(const Reader *reader)
{
    Problem *problem = reader->problem;
    size_t cells = (size_t)reader->grid.rows * (size_t)reader->grid.columns;
    if (reader->path->failed)
        return problem_out_of_memory(problem);
    if (!(reader->given & 1U << MEMBER_PATH))
        problem_set(problem, PROBLEM_MISSING_MEMBER,
                    "the member 'path' is missing; add one such as \"path\": \"LURD\", or "
                    "?path=LURD to the address");
    else if (reader->path->length > REPLAY_MAX_CELL_MOVES / cells)
        problem_set(problem, PROBLEM_LIMIT_EXCEEDED,
                    "a replay of %zu cells takes at most %zu moves; replay the path in parts",
                    cells, REPLAY_MAX_CELL_MOVES / cells);
    else
        return true;
    return problem_point(problem, "/path");
}

bool request_read_replay(const RequestText *text, ReplayRequest *request, Problem *problem)
{
    Buffer path = {0};
    Reader reader;
    reader_start(&reader, text->from_http, &(RequestLimits){0, INT_MAX}, problem);
    reader.path = &path;
    *request = (ReplayRequest){0};
    if (!read_request(&reader, text) || !check_path(&reader) ||
        !grid_to_board(&reader.grid, &request->board, problem)) {
        buffer_free(&path);
        return false;
    }
    request->path = (uint8_t *)path.bytes;
    request->path_length = path.length;
    return true;
}

void replay_request_free(ReplayRequest *request)
{
    maxtile_board_free(request->board);
    free(request->path);
    *request = (ReplayRequest){0};
}
