/* Where the reader chooses between two readings it says so, and otherwise it says nothing. */
#include "format/read/reading.h"
#include "support/command.h"

#define SQUARE "4 4 0\n0 8 0\n2 0 16\n"
#define SHEET "8,8,0,,16\n2,0,0,,\n0,4,0,,\n"

static const struct {
    const char *text;
    const char *warnings;
} cases[] = {
    /* Clean */
    {"[[2,2,4]]", ""},
    {"{\"board\":[[0,1,2],[2,2,2]]}", ""},
    {"[[2 2 4]\n [4 4 8]]\n", ""},
    {"3\n" SQUARE "32\n", ""},
    {"1\n3\n" SQUARE, ""},
    {SQUARE "answer: 32\n", ""},
    {"반례 2\n2 2\n4 4\n답 8\n=> 8\n", ""},
    {"   4    4\n1024    8\n", ""},
    {"4    4\n1024 8\n", ""},
    {"Level 4\n" SQUARE, ""},
    {"BOJ 12100 2048 (Easy)\n" SQUARE, ""},
    {"Test 2 (3x3, 8 moves)\n" SQUARE, ""},
    {"Score: 128  Best: 2048  Moves: 16\n" SQUARE, ""},
    {"N = 3\n" SQUARE, ""},
    {"Board 2,,\n4,4,0\n0,8,0\n2,0,16\n", ""},
    {"[2]\n3\n" SQUARE, ""},
    {",0,1,2,3\n0,4,4,0,0\n1,0,8,0,0\n2,0,0,16,0\n3,2,0,0,0\n", ""},
    {SQUARE "\n[3 rows x 3 columns]\n", ""},
    {"8,8,2\n2,,\n4,,\n", ""},
    {"8,,0\n2,0,\n4,2,2\n", ""},
    /* No square */
    {SHEET, "not_square 1:1;"},
    {"title\n 2 2 4 4\n", "not_square 2:2;"},
    {"[2, 2]\n[4, 4]\n[8, 8]\n", "not_square 1:1;"},
    {"{\"board\":\n\"\\n\\n2 2 4\"}", "not_square 3:1;"},
    {"2 2 4\n4 8 8\nanswer: 16\n", "not_square 1:1;"},
    /* Skipped lines */
    {"32、0、32\n2 4 0\n0 8 2\n", "not_square 2:1;skipped_line/row 1:1;"},
    {"32、0、32\n" SQUARE, "skipped_line/row 1:1;"},
    {",,#N/A\n4,4,0\n0,8,0\n2,0,16\n", "skipped_line/row 1:1;"},
    {SQUARE "…\n", "skipped_line/row 4:1;"},
    {"int dx[4] = {0,1,0,1};\n// 2 2\n// 4 0\n", "skipped_line/row 2:1;"},
    {"N = 4\n" SQUARE, "skipped_line/size 1:1;"},
    {SQUARE "\n[4 rows x 3 columns]\n", "skipped_line/size 5:1;"},
    {"a 4 by 4 board\n[[2,2],[4,4]]\n", "skipped_line/size 1:1;"},
    {"3\n" SQUARE "moves: 10\n", "skipped_line/option 5:1;"},
    {"3\n" SQUARE "&max_moves=unlimited", "skipped_line/option 5:1;"},
    {SQUARE "&max_moves=9&target=16", "skipped_line/option 4:1;"},
    {"3\n" SQUARE "&exponents=true", "skipped_line/option 5:1;"},
    {"--target 16\n" SQUARE, "skipped_line/option 1:1;"},
    /* Layouts */
    {"0,1,2\n8,0,2\n0,0,4\n", "ambiguous_layout/labels 1:1;"},
    {"0,8,0\n1,0,4\n2,2,2\n", "ambiguous_layout/labels 1:1;"},
    {"    8    2\n         4    2\n", "ambiguous_layout/blank_cells 1:5;"},
    {"8,8,0,\n2,0,0,\n0,4,0,\n,,,16\n", "ambiguous_layout/blank_cells 1:1;"},
    {"8,8,0,16\n2,0,0,\n0,4,0,\n,,,\n", "ambiguous_layout/blank_cells 1:1;"},
    {"8,8,0,\n2,0,0,\n0,4,0,\n16,,,\n", "ambiguous_layout/blank_cells 1:1;"},
};

START_TEST(warns_only_where_it_had_to_choose)
{
    RequestText text = http_text(cases[_i].text, NULL);
    SolveRequest request;
    Problem problem;
    ck_assert_msg(request_read_solve(&text, &server_limits, &request, &problem), "%s",
                  problem.detail);
    ck_assert_str_eq(describe_warnings(&request.warnings), cases[_i].warnings);
    solve_request_free(&request);
}
END_TEST

START_TEST(warns_in_a_replay_and_in_an_item_of_a_batch)
{
    RequestText text = http_text("N = 4\n" SHEET, "path=");
    ReplayRequest replay;
    ck_assert(request_read_replay(&text, &replay, &(Problem){0}));
    Buffer out = {0};
    reply_add_replay(&out, &replay);
    ck_assert_uint_le(out.length, reply_replay_bound(&replay));
    ck_assert_ptr_nonnull(strstr(text_of(&out), "\"line\":1,\"column\":1,\"rows\":3,\"columns\":5,"
                                                "\"reason\":\"size\",\"text\":\"N = 4\"}]"));
    buffer_free(&out);
    replay_request_free(&replay);

    text = http_text("[\"2 2 4\", [[2,2,4]]]", NULL);
    Batch *batch = NULL;
    ck_assert(batch_read(&text, &server_limits, &batch, &(Problem){0}));
    for (size_t i = 0; i < 2; i++) {
        SolveRequest request;
        ck_assert(batch_read_item(batch, i, &request, &(Problem){0}));
        ck_assert_str_eq(describe_warnings(&request.warnings), i ? "" : "not_square 1:1;");
        solve_request_free(&request);
    }
    batch_free(batch);
}
END_TEST

#define SHEET_WARNING "maxtile: standard input, line 1: warning: *3 rows of 5 cells*as JSON*\n"

static const Example examples[] = {
    {MAXTILE("solve"), SHEET, 0, "32\n", SHEET_WARNING},
    {MAXTILE("solve", "--json"), SHEET, 0, "{*\"warnings\":[{\"code\":\"not_square\",*}\n",
     SHEET_WARNING},
    {MAXTILE("replay", ""), SHEET, 0, "start\n*", SHEET_WARNING},
    {MAXTILE("split"), SHEET, 0, "{*", SHEET_WARNING "*"},
    {MAXTILE("solve"), "[[2]]\nmoves: 10\n", 0, "2\n", "*line 2: warning: *'moves: 10'*\n"},
    {MAXTILE("solve"), SQUARE "N = 2\n2 2\n4 4\n", 0, "32\n8\n", ""},
    {SHELL("$0 solve 2>&1 | grep -c warning"), "{\"board\":\"2 2\"}\n{\"board\":\"4 4\"}\n", 0,
     "1\n", ""},
};

START_TEST(the_command_prints_each_kind_once)
{
    assert_example(&examples[_i]);
}
END_TEST

TEST_SUITE(warnings)
{
    tcase_add_loop_test(tests, warns_only_where_it_had_to_choose, 0, COUNT_OF(cases));
    tcase_add_test(tests, warns_in_a_replay_and_in_an_item_of_a_batch);
    tcase_add_loop_test(tests, the_command_prints_each_kind_once, 0, COUNT_OF(examples));
}
