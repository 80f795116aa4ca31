/* What is wrong or ambiguous is refused with its code, place and cause. */
#include "format/read/reading.h"
#include "support/suite.h"

static const struct {
    const char *text;
    const char *problem;
    const char *cause; /* part of the detail */
} refusals[] = {
    {"", "empty_input", "no board"},
    {" \r\n```\n```\n", "empty_input", "no board"},
    {"PK\3\4\n", "unreadable_board", "CSV"},
    /* Broken JSON, with all that cJSON would let through */
    {"{\"board\":[[2,2]]", "invalid_json 1:17", "cut short"},
    {"{\"board\":[[2,2]]} x", "invalid_json 1:19", "what follows"},
    {"{\"board\":[[2]]}\n{\"board\":[[2]]}", "invalid_json 2:1", "/batch"},
    {"{\"board\":[[2,2],]}", "invalid_json 1:17", "commas"},
    {"{\"board\":[[2 2]]}", "invalid_json 1:14", "commas"},
    {"{\"board\":[[2]}]", "invalid_json 1:14", "brackets"},
    {"{board: [[2]]}", "invalid_json 1:2", "double quotes"},
    {"{'board': [[2]]}", "invalid_json 1:2", "double quotes"},
    {"{\"board\":[[02]]}", "invalid_json 1:12", "'02'"},
    {"{\"board\":[[NaN]]}", "invalid_json 1:12", "'NaN'"},
    {"{\"board\":\1[[2]]}", "invalid_json 1:10", "'?'"},
    {"{\"board\":\"2 2\n4 4\"}", "invalid_json 1:10", "\\n"},
    {"{\"board\":\"2 2", "invalid_json 1:10", "close the string"},
    {"{\"board\\u0000x\":[[2]]}", "invalid_json 1:2", "\\u0000"},
    {"{\"board\":\"2 2\\uZZZZ 4\"}", "invalid_json 1:10", "hexadecimal"},
    {"{\"board\":[[[[[[[[[[[[[[[[2]]]]]]]]]]]]]]]]}", "invalid_json 1:25", "16 deep"},
    /* Members */
    {"{}", "missing_member 1:1 /board", "'board'"},
    {"{\"board\":[[2]],\"depth\":10}", "unknown_option 1:24 /depth", "'depth'"},
    {"{\"a/b~\":1}", "unknown_option 1:9 /a~1b~0", "'a/b~'"},
    {"{\"\xFF\\u001b\":1}", "unknown_option 1:12 /?\033", "'?\?'"},
    {"{\"board\":[[2]],\"path\":\"L\"}", "unknown_option 1:23 /path", "'path'"},
    {"{\"grid\":[[2]]}", "unknown_option 1:9 /grid", "takes a board"},
    {"{\"board\":[[2]],\"score\":0}", "unknown_option 1:24 /score", "'score'"},
    {"{\"board\":[[2]],\"Board\":[[4]]}", "repeated_option 1:24 /Board", "twice"},
    {"{\"max_moves\":1,\"maxMoves\":1}", "repeated_option 1:27 /maxMoves", "'maxMoves'"},
    /* Boards in JSON */
    {"{\"board\":null}", "invalid_board 1:10 /board", "array of rows"},
    {"{\"board\":[]}", "invalid_board 1:10 /board", "0 cells"},
    {"{\"board\":[[]]}", "invalid_board 1:11 /board/0", "one cell"},
    {"{\"board\":\"\"}", "invalid_board /board", "no board"},
    {"{\"board\":[2,2,2]}", "invalid_board 1:10 /board", "no square"},
    {"{\"board\":[[2],4]}", "invalid_board 1:15 /board/1", "not a row"},
    {"{\"board\":[[2,2],\n[4]]}", "ragged_rows 2:1 /board/1", "1 cell and the first has 2"},
    {"{\"board\":[[2,2],[4,3]]}", "invalid_tile 1:20 /board/1/1", "3 is not"},
    {"{\"board\":[2,2,3,4]}", "invalid_tile 1:15 /board/1/0", "3 is not"},
    {"{\"board\":[[2.5]]}", "invalid_tile 1:12 /board/0/0", "2.5 is not"},
    {"{\"board\":[[-2]]}", "invalid_tile 1:12 /board/0/0", "-2 is not"},
    {"{\"board\":[[0.5]]}", "invalid_tile 1:12 /board/0/0", "0.5 is not"},
    {"{\"board\":[[1e999]]}", "invalid_tile 1:12 /board/0/0", "too large"},
    {"{\"board\":[[4294967298]]}", "invalid_tile 1:12 /board/0/0", "4294967298 is not"},
    {"{\"board\":[[18446744073709551618]]}", "invalid_tile 1:12 /board/0/0", "too large"},
    {"{\"board\":[[562949953421312]]}", "invalid_tile 1:12 /board/0/0", "2^48"},
    {"{\"board\":[[281474976710656,1]]}", "limit_exceeded 1:28 /board/0/1", "2^48"},
    {"{\"board\":[[true]]}", "invalid_tile 1:12 /board/0/0", "not a tile"},
    {"{\"board\":[[[2]]]}", "invalid_tile 1:12 /board/0/0", "not a tile"},
    {"{\"board\":[[\"two\"]]}", "invalid_tile 1:12 /board/0/0", "'two'"},
    {"{\"board\":\"2 2\\n4 5\"}", "invalid_tile 2:3 /board/1/1", "5 is not"},
    /* The saved game */
    {"{\"grid\":{}}", "invalid_board 1:9 /board", "'cells'"},
    {"{\"grid\":{\"cells\":[[2]]}}", "invalid_board 1:20 /board/0/0", "plain numbers"},
    {"{\"grid\":{\"size\":2,\"cells\":[[null]]}}", "invalid_board 1:17 /board", "size"},
    {"{\"grid\":{\"cells\":[[null],[]]}}", "invalid_board 1:26 /board", "one length"},
    {"{\"grid\":{\"cells\":[[null],[{\"value\":3}]]}}", "invalid_tile 1:36 /board/0/1", "3 is"},
    {"{\"grid\":{\"cells\":[[{\"value\":2,\"value\":4}]]}}", "repeated_option 1:39", "'value'"},
    {"{\"grid\":{\"cells\":[[null,{\"position\":{\"x\":1,\"y\":0},\"value\":2}]]}}",
     "invalid_board 1:37 /board/1/0", "cells[x][y]"},
    {"{\"grid\":{\"cells\":[[null]]},\"depth\":10}", "unknown_option 1:36 /depth", "'depth'"},
    /* Titles and headers */
    {"2048\n2 2\n4 4\n", "size_mismatch 1:1", "title"},
    {"0,1,2\n2,2,2\n4,4,4\n8,8,8\n", "ambiguous_board 1:1", "column numbers"},
    {",0,1,2\n0,2,2,2\n1,4,4,4\n2,8,8,8\n", "ambiguous_board 1:1", "column numbers"},
    {"0,2,2,2\n1,4,4,4\n2,8,8,8\n", "ambiguous_board 1:1", "row numbers"},
    {"0,1\n2,2\n4,4\n", "ambiguous_board 1:1", "column numbers"},
    {",0,1,2\n0,8,0,2\n1,0,4,0\n", "ambiguous_board 1:1", "labels"},
    {"|1|2|\n|--|--|\n|2|2|\n|4|4|\n", "ambiguous_board 1:1", "column numbers"},
    /* Cells in text */
    {"2;1.025\n", "invalid_tile 1:3 /board/0/1", "1.025 is not"},
    {"2;10.24\n", "invalid_tile 1:3 /board/0/1", "10.24 is not"},
    {"[[1.024]]", "invalid_tile 1:3 /board/0/0", "1.024 is not"},
    {"2 2\n4 x\n", "invalid_tile 2:3 /board/1/1", "'x'"},
    {"2\n2 2\n\uFF14\u00A0\u00A06\n", "invalid_tile 3:4 /board/1/1", "6 is not"},
    {"1 2\n3 4\n", "invalid_tile 2:1 /board/1/0", "exponents"},
    {"2 2^3\n4 4\n", "invalid_tile 1:3 /board/0/1", "exponent"},
    {"2 02 2\n", "invalid_tile 1:3 /board/0/1", "leading zero"},
    {"2 2; 4 4\n", "invalid_tile 1:1 /board/0/0", "one kind of separator"},
    {"2,0;4,0\n", "invalid_tile 1:1 /board/0/0", "one kind of separator"},
    {"2,2,2\n4,1,024\n", "ambiguous_board 2:3 /board/1/1", "'1,024'"},
    {"8,192\n2,2\n", "ambiguous_board 1:1 /board/0/0", "'8,192'"},
    {"[[2, 1,048,576]]", "ambiguous_board 1:6 /board/0/1", "'1,048,576'"},
    /* Shapes in text */
    {"2 2\n\n4 4 4\n", "ragged_rows 3:1 /board/1", "3 cells and"},
    {"3\n2 2\n4 4\n", "size_mismatch 2:1 /board/0", "says 3, but this row has 2"},
    {"3\n2 2 2\n4 4 4\n", "size_mismatch 1:1 /board", "has 2 rows"},
    {"2\n2 2\n4 4\n8 8\n", "size_mismatch 4:1 /board", "a row more"},
    {"2\n2 2\n4 4\n1\n2\n", "size_mismatch 4:1 /board", "/batch"},
    {"4\n", "size_mismatch 1:1 /board", "has 0 rows"},
    {"65\n2 2\n", "size_mismatch 1:1", "1 to 64"},
    {"2\n3\n2 2 2\n4 4 4\n8 8 8\n1\n2\n", "size_mismatch 6:1 /board", "/batch"},
    {"3\n3\n2 2 2\n4 4 4\n8 8 8\n1\n2\n", "ambiguous_board 1:1", "count of boards"},
    {"100\n2\n2 2\n4 4\n", "ambiguous_board 1:1", "count of boards"},
    {"2 2 2 4 4\n", "ambiguous_board 1:1", "size or a tile"},
    {"2\n2\n2\n4\n4\n", "ambiguous_board 1:1", "size or a tile"},
    {"2,\n2,2\n4,4\n", "ambiguous_board 1:1", "size or a tile"},
    {"2 2 2 4 4 4 8 8 8\n", "ambiguous_board 1:1", "one row or a whole square"},
    {"- 2 2\n- 4 4\n", "ambiguous_board 1:1", "bullets"},
    {"2 3\n2 2 2\n4 4 4\n", "ambiguous_board 1:1", "rows and columns"},
    {"+--+\n+--+\n", "unreadable_board 1:1", "no rows"},
    {"|2|2|2|\n|--|--|\n|4|\n|8|8|8|\n", "ragged_rows 3:1 /board/1", "1 cell and"},
    {"2 2\n4 4\n\n8 8\n2 2\n", "ambiguous_board 4:1 /board", "/batch"},
    /* Literals */
    {"[[2,2],[4,4]", "unreadable_board 1:13", "cut short"},
    {"[[2,2],[4,4]] x", "unreadable_board 1:15", "follows the board"},
    {"[[2,2] [4,4]]", "unreadable_board 1:8", "commas"},
    {"[[2,,2]]", "unreadable_board 1:5", "a value"},
    {"[[2,2},[4,4]]", "unreadable_board 1:6", "']'"},
    {"[[[2]]]", "invalid_board 1:3 /board", "a list stands"},
    {"[[2],4]", "invalid_board 1:6 /board/1", "not a row"},
    {"[2,2,2]", "invalid_board 1:1 /board", "no square"},
    {"[[2,2],[4]]", "ragged_rows 1:8 /board/1", "1 cell and"},
    {"[2,2,3,4]", "invalid_tile 1:6 /board/1/0", "3 is not"},
    {"[[2 ... 2]]", "invalid_tile 1:5 /board/0/1", "'...'"},
    {"[2,2,4,4]\n[8,8,2,2]\n", "ambiguous_board 1:1", "flat board each"},
    {"np.transpose([[2,0],[4,4]])", "unreadable_board 1:1", "np.transpose"},
    {"np.array([[2,0],[4,4]]).T", "unreadable_board 1:24", "'.T'"},
    {"max_moves = 10\nboard = [[2]]", "unreadable_board 1:1", "as an option"},
    {"int a[3][3] = {{2,2},{4,4}};", "size_mismatch 1:1", "2 by 2"},
    {"int a[1][4] = {2,2,4,4};", "size_mismatch 1:1", "2 by 2"},
    {"int a[16] = {2,2,4,4};", "size_mismatch 1:1", "2 by 2"},
    {"int a[4][] = {2,2,4,4};", "size_mismatch 1:1", "2 by 2"},
    {"int a[1][4]{2,2,4,4};", "size_mismatch 1:1", "2 by 2"},
    {"[{\"board\":[[2]]}]", "unreadable_board 1:3", "/batch"},
    /* A line that could be a mistyped row is not skipped */
    {"2 2 B\n0 4 16\n32 0 16\n", "invalid_tile 1:5 /board/0/2", "'B'"},
    {"o o o\n4 4 4\n8 8 8\n", "unreadable_board 1:1", "not a row"},
    {"2 NaN NaN\n4 4 4\n8 8 8\n", "unreadable_board 1:1", "not a row"},
    {"2 2 2\n4 4 4\n8 eight 8\n", "invalid_tile 3:3 /board/2/1", "'eight'"},
    {"2 two 2\n2 2 2\n4 4 4\n8 8 8\n", "invalid_tile 1:3 /board/0/1", "'two'"},
    {"2 2\n\nfour 4\n", "invalid_tile 3:1 /board/1/0", "'four'"},
    {"[two, 2]\n[4, 4]\n[8, 8]\n", "invalid_tile 1:2 /board/0/0", "'two'"},
    {"# 2 2 2\n4 4 4\n8 8 8\n", "invalid_tile 1:1 /board/0/0", "'#'"},
    {"2 2\n2 <b=x>\n", "invalid_tile 2:3 /board/1/1", "'<b=x>'"},
    {"board: 2 2\n4 4\n", "invalid_tile 1:1 /board/0/0", "'board:'"},
    {"2 2\n4 4 => 8\n", "invalid_tile 2:5 /board/1/2", "'=>'"},
    {"2 2 2\nand\n4 4 4\n", "ambiguous_board 1:1 /board", "part of one"},
    {"row 0: [2,2,4,4]\nrow 1: [2,2,4,4]\n", "unreadable_board 1:1", "part of one"},
    {"  A B\n1 2 2\n2 4 4\n", "ambiguous_board 2:1", "row numbers"},
    {"| 2   4 |\n|   8 2 |\n| 2 2   |\n", "ambiguous_board 1:1", "hide empty cells"},
    {"2 2 2\n4 4 4\n\n8 8 8\n2 2 2\n4 4 4\n", "ambiguous_board 1:1", "separate boards"},
    {"2 2 2\n4 4 4\n8 8 8\n\n2 2 2\n4 4 4\n", "ambiguous_board 5:1 /board", "part of one"},
    {"2 2\n2 <img/src=x>\n", "invalid_tile 2:3 /board/1/1", "'<img/src=x>'"},
    {"2 2\n4 4\ntwo 64\n", "invalid_tile 3:1 /board/2/0", "'two'"},
    {"two 64\n2 2\n4 4\n", "unreadable_board 1:1", "not a row"},
    {"2 2 2\n4 4 4\n8x8x8\n", "invalid_tile 3:1 /board/2/0", "'8x8x8'"},
    {"2:2:2\n4 4 4\n8 8 8\n", "invalid_tile 1:1 /board/0/0", "'2:2:2'"},
    {"2 2 2\n4 4 4\n8 oo\n", "invalid_tile 3:3 /board/2/1", "'oo'"},
    {"2 2 2\n4 4 4\n> 8 8\n", "invalid_tile 3:1 /board/2/0", "'>'"},
    {"2 2 2\n4 4 4\n\n8 oo 8\n", "invalid_tile 4:3 /board/2/1", "'oo'"},
    {"2 2 2\n4 4 4\n8 8 8\n2 =2 .\n", "invalid_tile 4:3 /board/3/1", "'=2'"},
    {"[\"2 2\", \"four four\"]", "unreadable_board 1:1 /board", "'four four'"},
    {"{\"board\":[[2]]}\n,\"target\":4}\n", "invalid_json 2:1", "check the brackets"},
    {"exponents: true\n1 2\n2 1\n", "unreadable_board 1:1", "as an option"},
    {"import numpy\n# [[4]]\nb = [[3]]\n", "invalid_tile 3:7 /board/0/0", "3 is not"},
    {"b = [[2,2]]\nb[0][0] = 4\n", "unreadable_board 2:1", "could change"},
    {"np.flip(\n[[2,4]]\n)\n", "unreadable_board 3:1", "could change"},
    {"int a[1][4] =\n{2,2,4,4};\n", "size_mismatch 1:1", "2 by 2"},
    {"[\"2 2\\n4 4\", \"2 2\\n8 8\"]", "invalid_board 1:1 /board", "no square"},
    {"[\"2 2\", \"4 x\"]", "invalid_tile 1:1 /board/1/1", "'x'"},
    /* True causes */
    {"      0   1   ...  39\n0     2   4   ...   8\n", "invalid_tile 1:15 /board/0/2", "left out"},
    {"2 2 2\n...\n4 4 4\n", "unreadable_board 2:1", "left out"},
    {"{{2, 2}, {4, 0...}}\n", "invalid_tile 1:14 /board/1/1", "left out"},
    {"[ [Array], [Array] ]\n", "invalid_tile 1:4 /board/0/0", "left out"},
    {"{\"board\":[[2,2], ...]}", "invalid_json 1:18", "left out"},
    {"{\"id\":\"a ... b\",\"board\":[[2,6]]}", "invalid_tile 1:29 /board/0/1", "6 is not"},
    {"2,3,4\n2,2,2\n4,4,4\n8,8,8\n", "invalid_tile 1:3 /board/0/1", "labels"},
    {",,,\n,1,2,\n1,2,2,\n2,4,4,\n3,8,8,\n", "invalid_tile 5:1 /board/4/0", "labels"},
    {"0 [2, 4]\n1 [4, 4]\n", "invalid_tile 1:1 /board/0/0", "board alone"},
    {"{\"n\":3,\"board\":[[2,2],[4,4]]}", "size_mismatch 1:1 /n", "n says 3"},
    {"{\"size\":2,\"board\":[[2,2,2],[4,4,4]]}", "size_mismatch 1:1 /size", "2 by 3"},
    {"{\"n\":1,\"size\":2,\"board\":[[2]]}", "invalid_option 1:15 /size", "agree"},
    {"2\n2 2\n4 4\n\n3\n", "size_mismatch 5:1 /board", "cut short"},
    {"2\n2 2\n4 4\n8\n8\n", "size_mismatch 5:1 /board", "an answer"},
    {"1\n2\n4\n", "size_mismatch 3:1 /board", "an answer"},
    {"2 2\n4 4\n3\n", "invalid_tile 3:1 /board/2", "a move"},
    {"[[2,2]]\n4\n", "unreadable_board 2:1", "an answer"},
    {"0701445100623038\n", "invalid_tile 1:1", "exponents"},
    {"0xa701445100623038ULL", "invalid_tile 1:1", "exponents"},
    {"null\n", "invalid_board 1:1", "saved game"},
    {"undefined", "invalid_board 1:1", "saved game"},
    {"{\"gameState\":null}", "invalid_board 1:14 /board", "saved game"},
    {"1\n3\n2 2 2\n4 4 4\n", "ambiguous_board 1:1", "count of boards"},
    {"[2,2]\n[4,4]\n\n[8,8]\n[2,2]\n", "unreadable_board 4:1", "/batch"},
    {"[2,2][4,4][8,8][2,2]", "line_ends_missing 1:1", "--data-binary"},
    {"hello\n", "unreadable_board 1:1", "not a row"},
    /* Glued by curl -d, even where the result looks like a row */
    {"32 2 24 4 48 8 8", "line_ends_missing 1:1", "--data-binary"},
    {"2 2 4 4 ", "line_ends_missing 1:1", "--data-binary"},
    {"2,,2", "line_ends_missing 1:1", "--data-binary"},
    {"[2,2,4,4] # top[8,8,2,2]", "line_ends_missing 1:1", "--data-binary"},
};

START_TEST(names_the_code_place_and_cause)
{
    RequestText text = http_text(refusals[_i].text, NULL);
    SolveRequest request;
    Problem problem;
    ck_assert_msg(!request_read_solve(&text, &server_limits, &request, &problem), "read %s",
                  text.body);
    ck_assert_ptr_null(request.board);
    ck_assert_str_eq(describe_problem(&problem), refusals[_i].problem);
    ck_assert_msg(strstr(problem.detail, refusals[_i].cause), "%s", problem.detail);
}
END_TEST

static const struct {
    const char *before;
    const char *repeated;
    int count;
    const char *after;
    const char *problem;
} oversized[] = {
    {"{\"board\":[[", "2,", 64, "2]]}", "limit_exceeded 1:140 /board"},
    {"{\"board\":[", "[0],", 64, "[0]]}", "limit_exceeded 1:267 /board"},
    {"{\"board\":[", "0,", 65 * 65 - 1, "0]}", "limit_exceeded 1:10 /board"},
    {"{\"board\":[", "0,", 400000, "0]}", "limit_exceeded"},
    {"{\"board\":", "[", 100000, "", "invalid_json 1:25"},
    {"", "[", 100000, "", "invalid_board 1:3 /board"},
    {"[", "a ", 100000, "]", "limit_exceeded 1:1 /board"},
    {"", "0 ", 65, "\n", "limit_exceeded 1:1 /board"},
    {"", "2 2\n", 65, "", "limit_exceeded 65:1 /board"},
    {"2 ", "2", 1000, "\n", "invalid_tile 1:3 /board/0/1"},
    {"{\"", "x", 1000, "\":1}", "unknown_option 1:1005"},
};

START_TEST(refuses_what_is_past_a_limit)
{
    Buffer body = {0};
    buffer_add(&body, oversized[_i].before);
    add_repeated(&body, oversized[_i].repeated, oversized[_i].count);
    buffer_add(&body, oversized[_i].after);
    ck_assert_str_eq(describe_reading(http_text(text_of(&body), NULL)), oversized[_i].problem);
    buffer_free(&body);
}
END_TEST

START_TEST(refuses_a_zero_byte_instead_of_stopping_there)
{
    static const char json[] = "{\"board\":[[2]]}\0x";
    static const char grid[] = "2 2\n4 4\0x\n";
    ck_assert_str_eq(describe_reading((RequestText){.body = json, .length = sizeof json - 1}),
                     "invalid_json 1:16");
    ck_assert_str_eq(describe_reading((RequestText){.body = grid, .length = sizeof grid - 1}),
                     "invalid_tile 2:3 /board/1/1");
}
END_TEST

START_TEST(refuses_strings_within_strings_without_end)
{
    Buffer text = {0};
    buffer_add(&text, "[[2]]");
    for (int depth = 1; depth <= 3; depth++) {
        Buffer quoted = {0};
        buffer_add_json_string(&quoted, text_of(&text));
        buffer_free(&text);
        text = quoted;
        ck_assert_str_eq(describe_reading(http_text(text_of(&text), NULL)),
                         depth < 3 ? "[[2]]" : "invalid_board /board");
    }
    buffer_free(&text);
}
END_TEST

START_TEST(counts_lines_in_the_file_for_the_command_line)
{
    RequestText text = http_text("{\n\"board\": \"2 2\\n4 5\"}", NULL);
    text.from_http = false;
    ck_assert_str_eq(describe_reading(text), "invalid_tile 2:10 /board/1/1");
}
END_TEST

static const struct {
    const char *text;
    const char *facts;
} facts[] = {
    {"[[2,5]]", "\"reason\":\"exponent\",\"text\":\"5\"}"},
    {"{\"n\":3,\"board\":[[2]],\"id\":7}",
     "\"reason\":\"member\",\"found\":1,\"expected\":3,\"id\":7}"},
    {"{\"depth\":1,\"id\":-12345678901234567890123}", "\"id\":-12345678901234567890123}"},
    {"2 2 2\n4 4\n", "\"found\":2,\"expected\":3}"},
    {"3\n2 2 2\n", "\"reason\":\"rows\",\"found\":1,\"expected\":3}"},
    {"[[281474976710656,1]]", "\"limit\":281474976710656,\"reason\":\"sum_too_large\"}"},
    {"{\"max_moves\":-1,\"id\":\"a\"}", "\"limit\":10000,\"id\":\"a\"}"},
};

START_TEST(gives_the_facts_as_members)
{
    RequestText text = http_text(facts[_i].text, NULL);
    Problem problem;
    ck_assert(!request_read_solve(&text, &server_limits, &(SolveRequest){0}, &problem));
    Buffer out = {0};
    reply_add_problem(&out, &problem);
    ck_assert_msg(strstr(text_of(&out), facts[_i].facts), "%s", out.bytes);
    buffer_free(&out);
}
END_TEST

static const struct {
    const char *text;
    bool offered;
} exponent_advice[] = {
    {"1 2 3\n0 1 5\n2 2 0\n", true},
    {"{\"id\":1,\"board\":\"3 1\\n0 2\"}", true},
    {"3 2 2\n2 4 4\n1 8 8\n", false},       /* row numbers */
    {"2 2 2 1\n4 4 4 2\n8 8 8 3\n", false}, /* those on the right */
    {",0,1,2,3\n0,3,0,5,0\n1,0,4,0,0\n", false},
    {"[[0,1,2,3],[2,2,2,2],[4,4,4,4]]", false},
    {"2 6\n32 4\n", false}, /* a slip among tiles */
    {"2 6\n4\n", false},
};

START_TEST(offers_exponents_only_where_they_give_a_sure_board)
{
    RequestText text = http_text(exponent_advice[_i].text, NULL);
    Problem problem;
    ck_assert(!request_read_solve(&text, &server_limits, &(SolveRequest){0}, &problem));
    ck_assert_int_eq(strstr(problem.detail, "exponents") != NULL, exponent_advice[_i].offered);
    ck_assert_pstr_eq(problem.reason, exponent_advice[_i].offered ? "exponent" : NULL);
}
END_TEST

TEST_SUITE(refusals)
{
    tcase_add_loop_test(tests, offers_exponents_only_where_they_give_a_sure_board, 0,
                        COUNT_OF(exponent_advice));
    tcase_add_loop_test(tests, gives_the_facts_as_members, 0, COUNT_OF(facts));
    tcase_add_loop_test(tests, names_the_code_place_and_cause, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, refuses_what_is_past_a_limit, 0, COUNT_OF(oversized));
    tcase_add_test(tests, refuses_a_zero_byte_instead_of_stopping_there);
    tcase_add_test(tests, refuses_strings_within_strings_without_end);
    tcase_add_test(tests, counts_lines_in_the_file_for_the_command_line);
}
