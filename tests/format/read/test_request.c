/* Options, paths and batches. */
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

#include "format/read/plain.h"
#include "format/read/reading.h"
#include "support/allocation.h"
#include "support/suite.h"

static const struct {
    const char *members;
    const char *query;
    const char *outcome; /* max_moves, time_limit_ms, target, shortest and first_moves */
} options[] = {
    {"", "", "5 2000 0 1 0"},
    {",\"max_moves\":10,\"time_limit_ms\":60000,\"target\":2048,\"shortest\":false,"
     "\"first_moves\":true",
     "", "10 60000 2048 0 1"},
    {",\"MaxMoves\":\"unlimited\",\"TIME_LIMIT_MS\":1", "", "-1 1 0 1 0"},
    {",\"max_moves\":0.0,\"target\":null", "", "0 2000 0 1 0"},
    {",\"max_moves\":\"10000\",\"target\":281474976710656", "", "10000 2000 281474976710656 1 0"},
    {",\"target\":8", "max-moves=unlimited&&shortest=false&firstMoves", "-1 2000 8 0 1"},
    {",\"max_moves\":10001", "", "invalid_option 1:28 /max_moves"},
    {",\"max_moves\":-1", "", "invalid_option 1:28 /max_moves"},
    {",\"max_moves\":2.5", "", "invalid_option 1:28 /max_moves"},
    {",\"max_moves\":4294967301", "", "invalid_option 1:28 /max_moves"},
    {",\"max_moves\":1e999", "", "invalid_option 1:28 /max_moves"},
    {",\"max_moves\":true", "", "invalid_option 1:28 /max_moves"},
    {",\"max_moves\":[5]", "", "invalid_option 1:28 /max_moves"},
    {",\"time_limit_ms\":0", "", "invalid_option 1:32 /time_limit_ms"},
    {",\"time_limit_ms\":60001", "", "invalid_option 1:32 /time_limit_ms"},
    {",\"target\":100", "", "invalid_option 1:25 /target"},
    {",\"shortest\":\"maybe\"", "", "invalid_option 1:27 /shortest"},
    {",\"min_tile\":3", "", "invalid_option 1:27 /min_tile"},
    {",\"search_limit_ms\":60001", "", "invalid_option 1:34 /search_limit_ms"},
    {",\"id\":7.5", "", "invalid_option 1:21 /id"},
    {",\"n\":1,\"size\":1", "", "5 2000 0 1 0"},
    {",\"n\":0", "", "invalid_option 1:20 /n"},
    {"", "n=2", "size_mismatch 1:1 /n"},
    {"", "max_moves=", "invalid_option"},
    {"", "max_moves", "invalid_option"},
    {"", "max_moves=5x", "invalid_option"},
    {"", "depth=10", "unknown_option"},
    {"", "board=2", "unknown_option"},
    {"", "max_moves=1&maxMoves=1", "repeated_option"},
    {",\"max_moves\":1", "max_moves=1", "repeated_option 1:28 /max_moves"},
};

START_TEST(reads_options_from_the_body_and_the_query)
{
    char words[256];
    snprintf(words, sizeof words, "{\"board\":[[2]]%s}", options[_i].members);
    RequestText text = http_text(words, options[_i].query);
    SolveRequest request;
    Problem problem;
    if (!request_read_solve(&text, &server_limits, &request, &problem)) {
        ck_assert_str_eq(describe_problem(&problem), options[_i].outcome);
        return;
    }
    const maxtile_options *got = &request.options;
    snprintf(words, sizeof words, "%d %d %" PRIu64 " %d %d", got->max_moves, got->time_limit_ms,
             got->target, got->shortest, got->first_moves);
    ck_assert_str_eq(words, options[_i].outcome);
    solve_request_free(&request);
}
END_TEST

START_TEST(reads_min_tile_and_the_search_limit)
{
    RequestText text = http_text("{\"board\":[[2]],\"minTile\":64}", "search_limit_ms=7");
    SolveRequest request;
    ck_assert(request_read_solve(&text, &server_limits, &request, &(Problem){0}));
    ck_assert_uint_eq(request.options.min_tile, 64);
    ck_assert_int_eq(request.options.search_limit_ms, 7);
    solve_request_free(&request);
}
END_TEST

static const struct {
    const char *body;
    const char *query;
    const char *outcome;
} exponents[] = {
    {"[[1,0],[3,47]]", "exponents", "[[2,0],[8,140737488355328]]"},
    {"{\"board\":[[1,2]],\"exponents\":true}", "", "[[2,4]]"},
    {"{\"exponents\":true,\"board\":\"2\\n1 2\\n0 4\"}", "", "[[2,4],[0,16]]"},
    {"{\"board\":[[1,2]],\"exponents\":false}", "", "[[1,2]]"},
    {"1\n3\n", "exponents", "[[8]]"},
    {",0,1,2,3\n0,8,0,2,0\n1,0,4,0,0\n", "exponents", "ambiguous_board 1:1"},
    {"3\n1\n", "exponents", "[[8],[2]]"},
    {"[[1,64]]", "exponents", "invalid_tile 1:5 /board/0/1"},
    {"[[48,1]]", "exponents", "limit_exceeded 1:6 /board/0/1"},
};

START_TEST(reads_exponents_when_asked)
{
    ck_assert_str_eq(describe_reading(http_text(exponents[_i].body, exponents[_i].query)),
                     exponents[_i].outcome);
}
END_TEST

static const struct {
    const char *body;
    const char *query;
    const char *id;
} ids[] = {
    {"{\"board\":[[2]],\"id\":\"\"}", "", ""},
    {"{\"board\":\"２\",\"id\": \"a – ２ 😀\"}", "", "a – ２ 😀"},
    {"{\"board\":[[2]],\"id\":\n\"a–b\u2028\uFEFF\"}", "", "a–b\u2028\uFEFF"},
    {"{\"board\":[[2]],\"\\u0069d\":\"a–b\"}", "", "a–b"},
    {"\"{\\\"board\\\":[[2]],\\\"id\\\":\\\"a–b\\\"}\"", "", "a–b"},
    {"{\"board\":[[2]],\"id\":7}", "", "7"},
    {"{\"board\":[[2]],\"id\":9007199254740993}", "", "9007199254740993"},
    {"[[2]]", "id=a", "a"},
    {"{\"board\":[[3]],\"id\":\"a\"}", "", "a"},
    {"{\"depth\":1,\"id\":\"a\"}", "", "a"},
    {"{\"board\":[[2]],\"id\":\"a\"}", "depth=1", "a"},
    {"{", "depth=1&id=a", "a"},
};

START_TEST(keeps_the_id_as_it_came_for_the_result_or_the_problem)
{
    RequestText text = http_text(ids[_i].body, ids[_i].query);
    SolveRequest request;
    Problem problem;
    bool read = request_read_solve(&text, &server_limits, &request, &problem);
    ck_assert_pstr_eq(read ? request.id : problem.has_id ? problem.id : NULL, ids[_i].id);
    solve_request_free(&request);
}
END_TEST

START_TEST(keeps_an_emoji_in_utf16)
{
    static const uint16_t body[] = u"\uFEFF{\"board\":[[2]],\"id\":\"😀\"}";
    const RequestText text = {(const char *)body, .length = sizeof body - sizeof *body};
    SolveRequest request;
    ck_assert(request_read_solve(&text, &server_limits, &request, &(Problem){0}));
    ck_assert_str_eq(request.id, "😀");
    solve_request_free(&request);
}
END_TEST

START_TEST(limits_an_id)
{
    Buffer body = {0};
    buffer_printf(&body, "{\"board\":[[2]],\"id\":\"%*s\"}", ID_MAX_BYTES + _i, "");
    ck_assert_str_eq(describe_reading(http_text(text_of(&body), NULL)),
                     _i ? "invalid_option 1:21 /id" : "[[2]]");
    buffer_free(&body);
}
END_TEST

START_TEST(keeps_the_options_of_a_pasted_request_and_the_servers_cap)
{
    RequestText text = http_text("{\"board\":\"{\\\"board\\\":[[2]],\\\"max_moves\\\":9}\"}", NULL);
    SolveRequest request;
    ck_assert(request_read_solve(&text, &(RequestLimits){2000, 50}, &request, &(Problem){0}));
    ck_assert_int_eq(request.options.max_moves, 9);
    ck_assert_int_eq(request.options.time_limit_ms, 50);
    solve_request_free(&request);
}
END_TEST

static const char *describe_replay(RequestText text)
{
    static char letters[16];
    ReplayRequest request;
    Problem problem;
    if (!request_read_replay(&text, &request, &problem))
        return describe_problem(&problem);
    memset(letters, 0, sizeof letters);
    for (size_t i = 0; i < request.path_length && i < sizeof letters - 1; i++)
        letters[i] = "LRUD"[request.path[i]];
    replay_request_free(&request);
    return letters;
}

static const struct {
    const char *body;
    const char *query;
    const char *outcome;
} replays[] = {
    {"{\"board\":[[2]],\"path\":[\"left\",\"UP\",\"Right\",\"d\"]}", "", "LURD"},
    {"{\"board\":[[2]],\"Path\":\"LurD\"}", "", "LURD"},
    {"{\"board\":[[2]],\"path\":\"down, left L\"}", "", "DLL"},
    {"{\"path\":\"LU\",\"board\":[[2]]}", "", "LU"},
    {"{\"board\":[[2]],\"path\":[]}", "", ""},
    {"{\"board\":\"{\\\"board\\\":[[2]],\\\"max_moves\\\":9}\",\"path\":\"\"}", "", ""},
    {"2 2\n4 4\n", "path=RD", "RD"},
    {"{\"board\":[[2]]}", "", "missing_member /path"},
    {"{\"path\":\"L\"}", "", "missing_member 1:1 /board"},
    {"{\"board\":[[2]],\"path\":[\"up\",\"north\"]}", "", "invalid_path 1:29 /path/1"},
    {"{\"board\":[[2]],\"path\":[0]}", "", "invalid_path 1:24 /path/0"},
    {"{\"board\":[[2]],\"path\":\"LUX\"}", "", "invalid_path 1:23 /path"},
    {"{\"board\":[[2]],\"path\":null}", "", "invalid_path 1:23 /path"},
    {"{\"board\":[[2]],\"path\":\"L\"}", "path=L", "repeated_option 1:23 /path"},
    {"{\"board\":[[2]],\"max_moves\":1}", "", "unknown_option 1:28 /max_moves"},
    {"[[2]]", "max_moves=1", "unknown_option"},
};

START_TEST(reads_a_path)
{
    ck_assert_str_eq(describe_replay(http_text(replays[_i].body, replays[_i].query)),
                     replays[_i].outcome);
}
END_TEST

START_TEST(limits_a_replay_to_its_cells_times_moves)
{
    Buffer body = {0};
    buffer_add(&body, "{\"board\":[[2,2],[4,4]],\"path\":[\"up\"");
    add_repeated(&body, ",\"up\"", REPLAY_MAX_CELL_MOVES / 4 - 1 + _i);
    buffer_add(&body, "]}");
    ck_assert_str_eq(describe_replay(http_text(text_of(&body), NULL)),
                     _i ? "limit_exceeded /path" : "UUUUUUUUUUUUUUU");
    buffer_free(&body);
}
END_TEST

static void assert_batch_gives(RequestText text, const char *wanted)
{
    Batch *batch = NULL;
    Problem problem;
    Buffer words = {0};
    if (!batch_read(&text, &server_limits, &batch, &problem))
        buffer_add(&words, describe_problem(&problem));
    for (size_t i = 0; batch && i < batch_count(batch); i++) {
        SolveRequest request;
        if (batch_read_item(batch, i, &request, &problem))
            buffer_printf(&words, "%s in %d; ", describe_board(request.board),
                          request.options.max_moves);
        else
            buffer_printf(&words, "%s; ", describe_problem(&problem));
        solve_request_free(&request);
    }
    ck_assert_str_eq(text_of(&words), wanted);
    buffer_free(&words);
    batch_free(batch);
}

static const struct {
    const char *body;
    const char *query;
    const char *outcome;
} batches[] = {
    {" [ ] ", "", ""},
    {"\uFEFF[{\"board\":[[2]]},\r\n {\"board\":[[3]]}, 7, [[4]], \"8 8\", {\"x\":\"]\"}]", "",
     "[[2]] in 5; invalid_tile 2:13 /1/board/0/0; invalid_board 2:19 /2/board; [[4]] in 5; "
     "[[8,8]] in 5; unknown_option 2:41 /5/x; "},
    {"[[[2]],{\"board\":[[2]],\"max_moves\":1}]", "max_moves=9", "[[2]] in 9; [[2]] in 1; "},
    {"[[[1]],{\"board\":[[1]],\"exponents\":false},[\"2 3\"]]", "exponents",
     "[[2]] in 5; [[1]] in 5; [[4,8]] in 5; "},
    {"[[[2]]]", "depth=9", "unknown_option"},
    {"", "", "empty_input"},
    {"{\"board\":[[2]]}", "", "invalid_batch"},
    {"2 2\n4 4\n", "", "invalid_json 1:3"},
    {"[[[2]],", "", "invalid_json 1:8"},
    {"[[[2]],]", "", "invalid_json 1:8"},
    {"[,[[2]]]", "", "invalid_json 1:2"},
    {"[[[2]] [[2]]]", "", "invalid_json 1:8"},
    {"[{\"board\":}]", "", "invalid_json 1:11"},
    {"[{\"board\":[[2]],max_moves:1}]", "", "invalid_json 1:17"},
    {"[[[2]]] x", "", "invalid_json 1:9"},
};

START_TEST(reads_a_batch_item_by_item)
{
    assert_batch_gives(http_text(batches[_i].body, batches[_i].query), batches[_i].outcome);
}
END_TEST

START_TEST(an_item_that_is_too_large_spoils_nothing_else)
{
    Buffer body = {0};
    buffer_add(&body, "[[");
    add_repeated(&body, "0,", 100000);
    buffer_add(&body, "0],[[2]]]");
    assert_batch_gives(http_text(text_of(&body), NULL),
                       "limit_exceeded 1:2 /0/board; [[2]] in 5; ");
    buffer_free(&body);
}
END_TEST

static void *read_every_item(void *batch)
{
    for (size_t i = 0; i < batch_count(batch); i++) {
        SolveRequest request;
        if (!batch_read_item(batch, i, &request, &(Problem){0}))
            return NULL;
        solve_request_free(&request);
    }
    return batch;
}

START_TEST(threads_read_the_largest_batch_at_once)
{
    Buffer body = {0};
    buffer_add(&body, "[");
    add_repeated(&body, "{\"board\":[[2,2],[4,4]]},", BATCH_MAX_ITEMS - 1);
    buffer_add(&body, "[[2]]]");
    RequestText text = http_text(text_of(&body), NULL);
    Batch *batch = NULL;
    ck_assert(batch_read(&text, &server_limits, &batch, &(Problem){0}));
    ck_assert_uint_eq(batch_count(batch), BATCH_MAX_ITEMS);
    pthread_t other;
    void *outcome = NULL;
    ck_assert_int_eq(pthread_create(&other, NULL, read_every_item, batch), 0);
    ck_assert_ptr_nonnull(read_every_item(batch));
    pthread_join(other, &outcome);
    ck_assert_ptr_nonnull(outcome);
    batch_free(batch);

    body.length--;
    buffer_add(&body, ",[[2]]]");
    assert_batch_gives(http_text(text_of(&body), NULL), "limit_exceeded");
    buffer_free(&body);
}
END_TEST

static bool read_a_replay(Problem *problem)
{
    RequestText text =
        http_text("\uFEFF{\"board\":\"2 2\\r\\n4 "
                  "4\",\"path\":[\"l\",\"u\",\"r\",\"d\",\"l\",\"u\",\"r\",\"d\",\"l\"]}",
                  NULL);
    ReplayRequest request;
    bool read = request_read_replay(&text, &request, problem);
    replay_request_free(&request);
    return read;
}

static bool read_a_batch(Problem *problem)
{
    RequestText text = http_text("\uFEFF[{\"board\":\"2 2\"}]", NULL);
    Batch *batch = NULL;
    SolveRequest request = {0};
    bool read = batch_read(&text, &server_limits, &batch, problem) &&
                batch_read_item(batch, 0, &request, problem);
    solve_request_free(&request);
    batch_free(batch);
    return read;
}

START_TEST(takes_the_fast_path_for_the_usual_requests)
{
    static const char *const usual[] = {
        "[[2,0],[1,1024]]",
        "{\"board\":[[2,0],[1,1024]]}",
        " {\n\"max_moves\": 9, \"board\": [\n [2, 0],\n [1, 1024]\n], \"id\": \"a\"}",
    };
    Span rest = span_of(usual[_i]);
    Cells cells;
    Members members;
    members_start(&members, &server_limits);
    ck_assert(plain_take(&rest, true, &members, &cells));
    ck_assert(span_is_empty(rest));
    maxtile_board *board = NULL;
    ck_assert(cells_to_board(&cells, &board, &(Problem){0}));
    ck_assert_str_eq(describe_board(board), "[[2,0],[1,1024]]");
    maxtile_board_free(board);
}
END_TEST

START_TEST(any_failed_allocation_fails_just_that_request)
{
    for (int count = 0;; count++) {
        Problem problem;
        allocation_fail_after(count);
        bool read = _i ? read_a_batch(&problem) : read_a_replay(&problem);
        ck_assert(read != allocation_did_fail());
        if (read) {
            ck_assert_int_gt(count, 3);
            break;
        }
        ck_assert_int_eq(problem.kind, PROBLEM_OUT_OF_MEMORY);
    }
}
END_TEST

TEST_SUITE(request)
{
    tcase_add_test(tests, keeps_an_emoji_in_utf16);
    tcase_add_test(tests, reads_min_tile_and_the_search_limit);
    tcase_add_loop_test(tests, reads_exponents_when_asked, 0, COUNT_OF(exponents));
    tcase_add_loop_test(tests, keeps_the_id_as_it_came_for_the_result_or_the_problem, 0,
                        COUNT_OF(ids));
    tcase_add_loop_test(tests, limits_an_id, 0, 2);
    tcase_add_loop_test(tests, reads_options_from_the_body_and_the_query, 0, COUNT_OF(options));
    tcase_add_test(tests, keeps_the_options_of_a_pasted_request_and_the_servers_cap);
    tcase_add_loop_test(tests, reads_a_path, 0, COUNT_OF(replays));
    tcase_add_loop_test(tests, limits_a_replay_to_its_cells_times_moves, 0, 2);
    tcase_add_loop_test(tests, reads_a_batch_item_by_item, 0, COUNT_OF(batches));
    tcase_add_test(tests, an_item_that_is_too_large_spoils_nothing_else);
    tcase_add_test(tests, threads_read_the_largest_batch_at_once);
    tcase_add_loop_test(tests, takes_the_fast_path_for_the_usual_requests, 0, 3);
    tcase_add_loop_test(tests, any_failed_allocation_fails_just_that_request, 0, 2);
}
