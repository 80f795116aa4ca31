#include "format/read/reading.h"
#include "format/write/draw.h"
#include "support/allocation.h"
#include "support/suite.h"

static Buffer out;

static void assert_wrote(const char *wanted)
{
    ck_assert_str_eq(text_of(&out), wanted);
    buffer_free(&out);
}

static ReplayRequest replay_of(const char *board, const char *query)
{
    RequestText text = http_text(board, query);
    ReplayRequest request;
    ck_assert(request_read_replay(&text, &request, &(Problem){0}));
    return request;
}

START_TEST(escapes_any_bytes)
{
    static const char bytes[] = "a\"\\\n\0\033\x7F\xC2\x9B\u2028\uD55C\U0001F600"
                                "\xFF\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80\xE2\x82";
    buffer_add_json_bytes(&out, bytes, sizeof bytes - 1);
    assert_wrote("\"a\\\"\\\\\\n\\u0000\\u001b\\u007f\\u009b\\u2028\uD55C\U0001F600\\ufffd\\ufffd"
                 "\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\"");
}
END_TEST

START_TEST(cuts_an_excerpt_between_characters)
{
    add_repeated(&out, "\uD55C", 100);
    Excerpt quoted = excerpt(out.bytes, out.length);
    out.length = 14 * strlen("\uD55C");
    buffer_add(&out, "...");
    assert_wrote(quoted.text);
}
END_TEST

START_TEST(a_buffer_remembers_that_it_failed)
{
    buffer_add(&out, "kept");
    allocation_fail_after(0);
    buffer_printf(&out, "%1000s", "lost");
    ck_assert(allocation_did_fail());
    buffer_add(&out, "lost too");
    ck_assert(out.failed);
    ck_assert_uint_eq(out.length, strlen("kept"));
    buffer_free(&out);
    ck_assert(!buffer_reserve(&out, SIZE_MAX));
    buffer_free(&out);
}
END_TEST

START_TEST(writes_a_result_with_large_tiles_as_integers)
{
    const maxtile_result left = {.max_tile = 4, .path = (uint8_t[]){0}, .path_length = 1};
    const maxtile_result result = {.max_tile = MAXTILE_MAX_SUM / 2,
                                   .upper_bound = MAXTILE_MAX_SUM,
                                   .path = (uint8_t[]){2, 1},
                                   .path_length = 2,
                                   .status = MAXTILE_TIME_LIMIT,
                                   .first_moves = {&left},
                                   .nodes = 1000000000000000,
                                   .solve_us = 3,
                                   .threads = 2,
                                   .kernel = "avx2"};
    reply_add_solve(&out, &(SolveRequest){.options.first_moves = true}, &result, (Timing){9, 21});
    assert_wrote(
        "{\"max_tile\":140737488355328,\"path\":[\"up\",\"right\"],"
        "\"status\":\"time_limit\",\"upper_bound\":281474976710656,\"shortest\":false,"
        "\"first_moves\":{\"left\":{\"max_tile\":4,\"path\":[\"left\"],"
        "\"status\":\"optimal\"},\"right\":null,\"up\":null,\"down\":null},"
        "\"timing\":{\"queue_us\":9,\"solve_us\":3,\"total_us\":21},"
        "\"stats\":{\"nodes\":1000000000000000,\"threads\":2,\"kernel\":\"avx2\",\"depth\":0}}");
}
END_TEST

START_TEST(writes_a_problem)
{
    Problem problem;
    problem_set(&problem, PROBLEM_NOT_FOUND, "no \"%s\"", "x");
    reply_add_problem(&out, &problem);
    assert_wrote("{\"type\":\"about:blank\",\"title\":\"Not Found\",\"status\":404,"
                 "\"code\":\"not_found\",\"detail\":\"no \\\"x\\\"\"}");
    reply_add_problem(
        &out, &(Problem){PROBLEM_INVALID_TILE, "odd", "/board/1/2", .line = 3, .column = 5});
    assert_wrote("{\"type\":\"about:blank\",\"title\":\"Unprocessable Content\",\"status\":422,"
                 "\"code\":\"invalid_tile\",\"detail\":\"odd\",\"pointer\":\"/board/1/2\","
                 "\"line\":3,\"column\":5}");
}
END_TEST

START_TEST(every_problem_has_its_own_code_and_a_title)
{
    for (int kind = 0; kind < PROBLEM_KINDS; kind++) {
        ck_assert_int_ge(problem_status(kind), 400);
        ck_assert((problem_status(kind) == 500) ==
                  (strstr(problem_title(kind), "Internal") != NULL));
        for (int other = 0; other < kind; other++)
            ck_assert_str_ne(problem_code(kind), problem_code(other));
    }
}
END_TEST

START_TEST(writes_where_each_tile_went)
{
    ReplayRequest request = replay_of("[[2,2,2]]", "path=RU");
    reply_add_replay(&out, &request);
    assert_wrote("{\"board\":[[0,2,4]],\"max_tile\":4,\"score\":4,\"start\":[[2,2,2]],\"steps\":["
                 "{\"move\":\"right\",\"board\":[[0,2,4]],\"changed\":true,\"score\":4,\"tiles\":["
                 "{\"from\":[0,0],\"to\":[0,1],\"value\":2,\"merged\":false},"
                 "{\"from\":[0,1],\"to\":[0,2],\"value\":2,\"merged\":true},"
                 "{\"from\":[0,2],\"to\":[0,2],\"value\":2,\"merged\":true}]},"
                 "{\"move\":\"up\",\"board\":[[0,2,4]],\"changed\":false,\"score\":4,\"tiles\":["
                 "{\"from\":[0,1],\"to\":[0,1],\"value\":2,\"merged\":false},"
                 "{\"from\":[0,2],\"to\":[0,2],\"value\":4,\"merged\":false}]}]}");
    replay_request_free(&request);
}
END_TEST

START_TEST(a_replay_stays_within_its_bound)
{
    Buffer board = {0};
    for (int row = 0; row < 64; row++) {
        add_repeated(&board, row % 2 ? "8589934592 17179869184 " : "17179869184 8589934592 ", 32);
        buffer_add(&board, "\n");
    }
    ReplayRequest request = replay_of(_i ? text_of(&board) : "[[0]]", "path=RRRRRRRR");
    reply_add_replay(&out, &request);
    ck_assert_uint_le(out.length, reply_replay_bound(&request));
    ck_assert_uint_gt(out.length, reply_replay_bound(&request) / 2);
    replay_request_free(&request);
    buffer_free(&board);
    buffer_free(&out);
}
END_TEST

START_TEST(a_replay_that_lacks_memory_fails_its_buffer)
{
    ReplayRequest request = replay_of("[[2,2]]", "path=L");
    allocation_fail_after(_i / 2);
    if (_i % 2)
        reply_add_replay(&out, &request);
    else
        draw_path(&out, request.board, request.path, request.path_length, false);
    ck_assert(allocation_did_fail() && out.failed);
    buffer_free(&out);
    replay_request_free(&request);
}
END_TEST

START_TEST(draws_a_path_in_columns_of_one_width)
{
    ReplayRequest request = replay_of("[[8,8],[0,2]]", "path=LU");
    draw_path(&out, request.board, request.path, request.path_length, false);
    assert_wrote("start\n   8   8\n   .   2\n\n"
                 "1. left: largest tile 16, score 16\n  16   .\n   2   .\n\n"
                 "2. up: nothing moves\n  16   .\n   2   .\n");
    replay_request_free(&request);
}
END_TEST

TEST_SUITE(writers)
{
    tcase_add_test(tests, escapes_any_bytes);
    tcase_add_test(tests, cuts_an_excerpt_between_characters);
    tcase_add_test(tests, a_buffer_remembers_that_it_failed);
    tcase_add_test(tests, writes_a_result_with_large_tiles_as_integers);
    tcase_add_test(tests, writes_a_problem);
    tcase_add_test(tests, every_problem_has_its_own_code_and_a_title);
    tcase_add_test(tests, writes_where_each_tile_went);
    tcase_add_loop_test(tests, a_replay_stays_within_its_bound, 0, 2);
    tcase_add_loop_test(tests, a_replay_that_lacks_memory_fails_its_buffer, 0, 6);
    tcase_add_test(tests, draws_a_path_in_columns_of_one_width);
}
