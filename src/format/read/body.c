/* The bodies of /solve and /replay. */
#include "format/request.h"

#include <limits.h>
#include <stdlib.h>

#include "format/read/reader.h"

bool request_read_solve(const RequestText *text, const RequestLimits *limits, SolveRequest *request,
                        Problem *problem)
{
    Draft draft;
    members_start(&draft.members, limits);
    bool read = members_read_query(&draft.members, text, problem);
    if (read)
        read = read_body(text, &draft, problem);
    else if (!draft.members.has_id) /* the body may have one, for the problem to echo */
        read_body(text, &draft, &(Problem){0});
    return finish_solve(read, &draft, request, problem);
}

void solve_request_free(SolveRequest *request)
{
    maxtile_board_free(request->board);
    free(request->id);
    *request = (SolveRequest){0};
}

void solve_request_identify(const SolveRequest *request, Problem *problem)
{
    problem_identify(problem, request->id);
    problem->id_is_number = request->id_is_number;
}

bool replay_check_length(const ReplayRequest *request, Problem *problem)
{
    size_t cells =
        (size_t)maxtile_board_rows(request->board) * (size_t)maxtile_board_columns(request->board);
    size_t most = REPLAY_MAX_CELL_MOVES / cells;
    return request->path_length <= most ||
           refuse(&(Reading){.problem = problem},
                  (Refusal){PROBLEM_LIMIT_EXCEEDED, "too_many_moves", .pointer = "/path",
                            .limit = most},
                  "a replay of %zu cells takes at most %zu moves; replay the path in parts", cells,
                  most);
}

static bool check_path(const Members *members, Problem *problem)
{
    if (members->path->failed)
        return problem_out_of_memory(problem);
    return members_have_path(members) ||
           refuse(&(Reading){.problem = problem},
                  (Refusal){PROBLEM_MISSING_MEMBER, .pointer = "/path"},
                  "the member 'path' is missing; add one such as \"path\": \"LURD\", or "
                  "?path=LURD to the address");
}

bool request_read_replay(const RequestText *text, ReplayRequest *request, Problem *problem)
{
    Buffer path = {0};
    Draft draft;
    members_start(&draft.members, &(RequestLimits){0, INT_MAX});
    draft.members.path = &path;
    bool read = members_read_query(&draft.members, text, problem) &&
                read_body(text, &draft, problem) && check_path(&draft.members, problem);
    *request = (ReplayRequest){.path = (uint8_t *)path.bytes, .path_length = path.length};
    if (read)
        request->warnings = draft.warnings;
    if (read && cells_to_board(&draft.cells, &request->board, problem) &&
        replay_check_length(request, problem))
        return true;
    replay_request_free(request);
    return false;
}

void replay_request_free(ReplayRequest *request)
{
    maxtile_board_free(request->board);
    free(request->path);
    *request = (ReplayRequest){0};
}
