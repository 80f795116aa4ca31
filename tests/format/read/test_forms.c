/* Every form that a board comes in gives the same board, by every way in. */
#include "format/read/reading.h"
#include "format/write/draw.h"
#include "support/random.h"
#include "support/suite.h"

/* No mirror image or transpose of it is the same. */
static const char clean[] = "[[2,0,4],[0,8,1024],[16,2,0]]";

#define SAVED_GRID                                                                                 \
    "\"grid\":{\"size\":3,\"cells\":["                                                             \
    "[{\"position\":{\"x\":0,\"y\":0},\"value\":2},null,"                                          \
    "{\"position\":{\"x\":0,\"y\":2},\"value\":16}],"                                              \
    "[null,{\"position\":{\"x\":1,\"y\":1},\"value\":8},"                                          \
    "{\"position\":{\"x\":1,\"y\":2},\"value\":2}],"                                               \
    "[{\"position\":{\"x\":2,\"y\":0},\"value\":4},"                                               \
    "{\"position\":{\"x\":2,\"y\":1},\"value\":1024},null]]}"

static const char *const forms[] = {
    /* JSON */
    "{\"board\":[[2,0,4],[0,8,1024],[16,2,0]]}",
    "{\n \"Board\": [\n [2.0, null, \"4\"],\n [-0, 8e0, 1.024e3],\n [16, 2, \"\"]\n]\n}\n",
    "{\"board\":[2,0,4,0,8,1024,16,2,0]}",
    "{\"board\":\"3\\n2 0 4\\n0 8 1024\\n16 2 0\"}",
    "[[2,0,4],[0,8,1024],[16,2,0]]",
    "[[2.0,null,\"4\"],[0,8,1024],[16,2,0]]",
    "[2,0,4,0,8,1024,16,2,0]",
    "\"2 0 4\\n0 8 1024\\n16 2 0\"",
    "'[[2,0,4],[0,8,1024],[16,2,0]]'",
    /* The saved game */
    "{" SAVED_GRID ",\"score\":20,\"over\":false,\"won\":false,\"keepPlaying\":false}",
    "'{" SAVED_GRID "}'",
    "{\"board\":{" SAVED_GRID ",\"undo\":[1,2]}}",
    "{\"bestScore\":\"4\",\"gameState\":{" SAVED_GRID "}}",
    "\"{" SAVED_GRID "}\"",
    "gameState\t{" SAVED_GRID "}",
    "gameState:\"{" SAVED_GRID "}\"",
    /* The judge's text */
    "3\n2 0 4\n0 8 1024\n16 2 0\n",
    "\n 3 \n\n 2 0    4 \n\n 0 8 1024 \n\n16 2    0 \n\n",
    "3\n2\t0\t\t4\t\n0\t8\t1024\n\t16\t2\t0",
    "3\n2,,4,\n,8,1024,\n16,2,,\n",
    "3,,\n2,0,4\n0,8,1024\n16,2,0\n",
    "3\n2 0 4 0 8 1024 16 2 0\n",
    "3 2 0 4 0 8 1024 16 2 0\n",
    "3\n2\n0\n4\n0\n8\n1024\n16\n2\n0\n",
    /* Grids and spreadsheets */
    "2 0 4\n0 8 1024\n16 2 0",
    "2 . 4\n- 8 1024\n16 2 .\n",
    "\t2 0 4\n\t0 8 1024\n\t16 2 0\n",
    "2,,4\n,8,1024\n16,2,\n",
    "2, 0, 4\n0,\t8,\t1024\n16 , 2 , 0\n",
    "2;;4\n;8;1,024\n16;2;\n",
    "sep=;\n2;0;4\n0;8;1024\n16;2;0\n",
    "2\t\t4\n\t8\t1,024\n16\t2\t\n",
    "2 0 4\n0 8 1,024\n16 2 0\n",
    "2,0,4,\n0,8,1024,\n16,2,0,\n",
    "2\t0\t4\t\n0\t8\t1024\t\n16\t2\t0\t\n",
    "\"2\",\"\",\"4\"\n\"0\",\"8\",\"1,024\"\n\"16\",\"2\",\"0\"\n",
    "2.000000000000000000e+00 0.0 4.00\n0 8 1.024000000000000000e+03\n16 2 0\n",
    "2,0,4\n0,8,1024\n16,2,0\n,,\n,,\n",
    "\t\t\t\n\t2\t0\t4\n\t0\t8\t1024\n\t16\t2\t0\n\t\t\t\n",
    "2;0;4\n0;8;1.024\n16;2;0\n",
    "2\t0\t4\n0\t8\t1\u202F024\n16\t2\t0\n",
    "2 _ 4\n_ 8 1'024\n16 2 _\n",
    "\"２\",\"–\",\"4\"\n\"0\",\"8\",\"1\u202F024\"\n\"16\",\"2\",\"0\"\n",
    /* Labels that cannot be tiles */
    "    0  1     2\n0   2  0     4\n1   0  8  1024\n2  16  2     0\n",
    ",1,2,3\n1,2,0,4\n2,0,8,1024\n3,16,2,0\n",
    "row,0,1,2\n0,2,0,4\n1,0,8,1024\n2,16,2,0\n",
    "|1|2|3|\n|--|--|--|\n|2|0|4|\n|0|8|1024|\n|16|2|0|\n",
    "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",2,0,4\n\"2\",0,8,1024\n\"3\",16,2,0\n",
    /* Drawn tables */
    "| 2 |   | 4 |\n|---|:-:|--:|\n|   | 8 | 1,024 |\n| 16 | 2 | |\n",
    "| | | |\n| --- | --- | --- |\n| 2 | | 4 |\n| | 8 | 1024 |\n| 16 | 2 | |\n",
    "2|0|4\n-|8|1024\n16|2|0\n",
    "3\n+--+-+----+\n| 2|0|   4|\n+--+-+----+\n| 0|8|1024|\n|16|2|   0|\n+--+-+----+\n",
    "┌─┬─┬─┐\n│2│ │4│\n├─┼─┼─┤\n│ │8│1024│\n║16║2║ ║\n╚═╩═╩═╝\n",
    /* Source code */
    "board = [\n    [2, None, 4],  # top\n    [0, 8, 1024],\n    [16, 2, 0],\n]\n",
    "((2, 0, 4), (0, 8, 1024), (16, 2, 0))",
    "[['2', '.', '4'], ['0', '8', '1024'], ['16', '2', '0']]",
    "[2, 0, 4]\n[0, 8, 1024]\n[16, 2, 0]\n",
    "[[   2    0    4]\n [   0    8 1024]\n [  16    2    0]]",
    "[[2.000e+00 0. 4.]\n [0. 8. 1.024e+03]\n [16. 2.e+00 0.]]",
    "array([[2, 0, 4],\n       [0, 8, 1024],\n       [16, 2, 0]], dtype=int32)",
    "b = np.array([[2, 0, 4], [0, 8, 1024], [16, 2, 0]], dtype=np.int64)",
    "[[np.int64(2), 0, 4], [0, 8, np.uint16(1024)], [16, 2, 0]]",
    "{{2,0,4},{0,8,1024},{16,2,0}}",
    "{2, 0, 4},\n{0, 8, 1024},\n{16, 2, 0},\n",
    "// level 1\nstatic const int a[3][3] =\n{{2, 0, 4}, /* [ */ {0, 8, 1024}, {16, 2, 0}};\n",
    "int a[9] = {2, 0, 4, 0, 8, 1024, 16, 2, 0};",
    "std::vector<std::vector<int>> b{{2, 0, 4}, {0, 8, 1024}, {16, 2, 0}};",
    "long[][] b = new long[][] {{2L, 0L, 4L}, new long[]{0, 8, 1024}, {16, 2, 0}};",
    "List.of(List.of(2, 0, 4), Arrays.asList(0, 8, 1024), List.of(16, 2, 0))",
    "std::array<std::array<int, 3>, 3> b = {{{2, 0, 4}, {0, 8, 1024}, {16, 2, 0}}};",
    "std::array<std::array<int, 3>, 3> b{{{2, 0, 4}, {0, 8, 1024}, {16, 2, 0}}};",
    "int b[9] = {2, 0, 4, 0, 8, 1024, 16, 2, 0};",
    "vector<int> b[3] = {{2, 0, 4}, {0, 8, 1024}, {16, 2, 0}};",
    "np.array([[2, 0, 4], [0, 8, 1024], [16, 2, 0]], np.int32)",
    "$board = @(@(2, 0, 4), @(0, 8, 1024), @(16, 2, 0))",
    "let b = vec![vec![2, 0, 4], vec![0, 8, 1024], vec![16, 2, 0]];",
    "\"\"\"\n3\n2 0 4\n0 8 1024\n16 2 0\n\"\"\"",
    /* Prose around it */
    "My board\n2 0 4\n0 8 1024\n16 2 0\n",
    "Level 3\n\n2 0 4\n0 8 1024\n16 2 0\n=> 32\n",
    "BOJ 12100 2048 (Easy)\n3\n2 0 4\n0 8 1024\n16 2 0\nanswer: 64\nthe end\n",
    "Test 1 (3x3, 5 moves)\n2 0 4\n0 8 1024\n16 2 0\nexpected 8, got 4\n",
    "A,B,C\n2,,4\n,8,1024\n16,2,\n",
    "|a|b|c|\n|--|--|--|\n|2||4|\n||8|1024|\n|16|2||\n",
    "3\nA B C\n2 0 4\n0 8 1024\n16 2 0\n",
    "예제 입력 1\n3\n2 0 4\n0 8 1024\n16 2 0\n예제 출력 1\n16\n",
    "[Case 1]\n1)\n2 0 4\n0 8 1024\n16 2 0\nleft, up\n",
    "Input: board = [[2,0,4],[0,8,1024],[16,2,0]]\nOutput: 8\n",
    "[[2,0,4],[0,8,1024],[16,2,0]] => 32",
    "N = 3\nboard = [[2,0,4],[0,8,1024],[16,2,0]]\nprint(solve(board))\n",
    "In [1]: b\nOut[1]:\narray([[2,0,4],[0,8,1024],[16,2,0]])\n",
    "// mine\n{\"board\":[[2,0,4],[0,8,1024],[16,2,0]]}\n/* 5\n5 */\n",
    "# 8 8\n# 8 8\n\n2 0 4\n0 8 1024\n16 2 0\n",
    "[3]\n3\n2 0 4\n0 8 1024\n16 2 0\n",
    "[ #3 ] (see below\n2 0 4\n0 8 1024\n16 2 0\n",
    /* In a comment */
    "class Demo {\n  void run(int[] a) {\n    // 2 0 4\n    // 0 8 1024\n    // 16 2 0\n  }\n}\n",
    "# 3\n# 2 0 4\n# 0 8 1024\n# 16 2 0\n",
    "  // 2 0 4\n  // 0 8 1024\n  // 16 2 0\n  // answer: 4\n",
    "/* 2 0 4\n0 8 1024\n16 2 0 */\n",
    "/**\n * Test:\n * 3\n * 2 0 4\n * 0 8 1024\n * 16 2 0\n */\nint main() {\n}\n",
    "// const grid = [[2,0,4],[0,8,1024],[16,2,0]];\n",
    "# b = [\n#  [2,0,4],\n#  [0,8,1024],\n#  [16,2,0]\n# ]\n",
    "> 3\n> 2 0 4\n> 0 8 1024\n> 16 2 0\n",
    "text = `3\n2 0 4\n0 8 1024\n16 2 0`;\n",
    /* More drawings */
    "---------\n| 2 | | 4 |\n---------\n| | 8 | 1024 |\n---------\n| 16 | 2 | |\n---------\n",
    "== == ====\n2 0 4\n0 8 1024\n16 2 0\n== == ====\n",
    "+---+\n|   |\n| 2 . 4 |\n|   |\n| . 8 1024 |\n| 16 2 . |\n+---+\n",
    "#####\n# 2 0 4 #\n# 0 8 1024 #\n# 16 2 0 #\n#####\n",
    "2_ __ 4\n__ _8 1024\n16 _2_ ____\n",
    " ______\n|__2|___|__4|\n|___|__8|1024|\n|_16|__2|___|\n",
    /* Lists of strings */
    "[\"2 0 4\",\"0 8 1024\",\"16 2 0\"]",
    "{\"board\":[\"3\",\"2,,4\",\",8,1024\",\"16,2,\"]}",
    "['3\\n', '2\\t0\\t4\\n', '0 8 1024\\n', '16 2 0\\n', '']",
    "String[] rows = {\"2 0 4\", \"0 8 1024\", \"16 2 0\"};",
    "String[] rows = {\"2\u00A00\u00A04\", \"0\u30008\u30001024\", \"16\u00A02\u00A00\"};",
    "text = \"[[2,\u00A00,4],[0,8,1024],[16,2,0]]\"",
    "const text = \"3\\n2 0 4\\n0 8 1024\\n16 2 0\";",
    "[[\"\\u0032\",0,4],[0,8,1024],[16,2,0]]",
    /* A program that reads its input, with lists of its own */
    ("#include <cstdio>\nint dx[4] = {0, 1, 0, 1};\nint main() {\n  scanf(\"%d\", &n);\n} /*\n3\n"
     "2 0 4\n0 8 1024\n16 2 0\n*/\n"),
    "# 2 0 4\n# 0 8 1024\n# 16 2 0\nn = int(input())\nfor i in range(0, 4):\n  b = [[0] * n]\n",
    ("import sys\nd = [(0, 1), (1, 0)]\nread = sys.stdin.readline\n'''\n3\n2 0 4\n0 8 1024\n16 2 "
     "0\n'''\n"),
    /* What editors and chat add */
    "\uFEFF3\r\n2 0 4\r\n0 8 1024\r\n16 2 0\r\n\x1A",
    "2\u00A00\u00A04\r\u2013\u30008 1024\r16\u200B \uFF12 0\r",
    "```text\n3\n2 0 4\n0 8 1024\n16 2 0\n```\n",
    "```json\n{\"board\":[[2,0,4],[0,8,1024],[16,2,0]]}\n```",
    "`[[2,0,4],[0,8,1024],[16,2,0]]`",
};

START_TEST(reads_each_form_as_a_body)
{
    ck_assert_str_eq(describe_reading(http_text(forms[_i], NULL)), clean);
}
END_TEST

START_TEST(reads_each_form_as_a_string)
{
    Buffer body = {0};
    buffer_add(&body, "{\"board\":");
    buffer_add_json_string(&body, forms[_i]);
    buffer_add(&body, "}");
    ck_assert_str_eq(describe_reading(http_text(text_of(&body), NULL)), clean);
    buffer_free(&body);
}
END_TEST

/* As `curl -d @FILE` sends it. */
static void add_glued(Buffer *out, const char *text)
{
    for (; *text; text++)
        if (*text != '\n' && *text != '\r')
            buffer_add_bytes(out, text, 1);
}

START_TEST(never_misreads_a_form_that_was_glued)
{
    Buffer body = {0};
    add_glued(&body, forms[_i]);
    const char *reading = describe_reading(http_text(text_of(&body), NULL));
    if (!strpbrk(forms[_i], "[{(") && !strstr(forms[_i], "\\n"))
        ck_assert_ptr_nonnull(strstr(reading, "line_ends_missing 1:"));
    else if (reading[0] == '[')
        ck_assert_str_eq(reading, clean);
    buffer_free(&body);
}
END_TEST

START_TEST(reads_utf16_in_both_orders_with_and_without_a_mark)
{
    bool big_endian = _i & 1;
    Buffer body = {0};
    buffer_add(&body, _i & 2 ? (big_endian ? "\xFE\xFF" : "\xFF\xFE") : "");
    for (const char *c = "3\r\n2\xA0"
                         "0 4\r\n0 8 1024\r\n16 2 0\r\n";
         *c; c++)
        buffer_add_bytes(&body, big_endian ? (char[]){0, *c} : (char[]){*c, 0}, 2);
    ck_assert_str_eq(describe_reading((RequestText){.body = body.bytes, .length = body.length}),
                     clean);
    buffer_free(&body);
}
END_TEST

static const struct {
    const char *text;
    const char *board;
} shapes[] = {
    {"[[2]]", "[[2]]"},
    {"0,1,2,3\n8,0,2,0\n0,4,0,0\n", "[[8,0,2,0],[0,4,0,0]]"},
    {"0,2,2\n1,4,4\n2,8,8\n3,2,0\n", "[[2,2],[4,4],[8,8],[2,0]]"},
    {",0,1,2,3\n5,8,0,2,0\nb,0,4,0,0\n", "[[8,0,2,0],[0,4,0,0]]"},
    {"[2]", "[[2]]"},
    {"1\n2\n", "[[2]]"},
    {"1\n0\n", "[[0]]"},
    {"128\n", "[[128]]"},
    {"2 2 4 4\n", "[[2,2,4,4]]"},
    {"2,128,256\n", "[[2,128,256]]"},
    {"2\xA0"
     "4\n",
     "[[2,4]]"},
    {"2\n2\n4\n", "[[2],[2],[4]]"},
    {"0\n2\n", "[[0],[2]]"},
    {"2 2\n4 4\n8 8\n", "[[2,2],[4,4],[8,8]]"},
    {"2 2\n\n4 4\n\n8 8\n\n2 2\n", "[[2,2],[4,4],[8,8],[2,2]]"},
    {"[2, 2]\n[4, 4]\n[8, 8]\n", "[[2,2],[4,4],[8,8]]"},
    {"2,,4,\n,8,2,\n", "[[2,0,4,0],[0,8,2,0]]"},
    {"2\u20284\v8\n\f", "[[2],[4],[8]]"},
    {"2,2,,\n", "[[2,2,0,0]]"},
    {",2,2\n,4,4\n", "[[0,2,2],[0,4,4]]"},
    {"2,2,2,\n4,4,4,\n8,8,8,\n,,,\n", "[[2,2,2,0],[4,4,4,0],[8,8,8,0],[0,0,0,0]]"},
    {"2,,2\n4,4,4\n8,8,8\n,,\n", "[[2,0,2],[4,4,4],[8,8,8],[0,0,0]]"},
    {"| | |\n|--|--|\n|2|4|\n", "[[0,0],[2,4]]"},
    {"| - | - |\n| 2 | 4 |\n", "[[0,0],[2,4]]"},
    {"- 2\n- 4\n", "[[0,2],[0,4]]"},
    {"1 2\n2 1\n", "[[1,2],[2,1]]"},
    {"My test board\n2 2 4\n4 8 8\nanswer: 16\n", "[[2,2,4],[4,8,8]]"},
    {"A B C\n2 2 4\n4 8 8\n", "[[2,2,4],[4,8,8]]"},
    {"2 2\n4 4\n8 8\n\n2 2\n", "[[2,2],[4,4],[8,8],[2,2]]"},
    {"2 2\n4 4\n\n8 8\n", "[[2,2],[4,4],[8,8]]"},
    {"[2, 2]\n[4, 4]\n\n[8, 8]\n", "[[2,2],[4,4],[8,8]]"},
    {"2 2 2\n4 4 4\n8 8 8\n\n2 2 2\n", "[[2,2,2],[4,4,4],[8,8,8],[2,2,2]]"},
    {"2 2 2\n4 4 4\n\n8 8 8\n2 2 2\n", "[[2,2,2],[4,4,4],[8,8,8],[2,2,2]]"},
    {"3;;\n2;0;2\n4;4;4\n\n8;8;8\n", "[[2,0,2],[4,4,4],[8,8,8]]"},
    {"|2|2|4|2|1|\n|--|--|\n", "[[2,2,4,2,1]]"},
    {"# rows 2 4\n[2, 2]\n[4, 4]\n[8, 8]\n", "[[2,2],[4,4],[8,8]]"},
    {"c0,c1\n2,2\n4,4\nmy: 8\n", "[[2,2],[4,4]]"},
    {"col1 col2 col3\n2 2 4\n4 8 8\n--> 16\n", "[[2,2,4],[4,8,8]]"},
    {"case 2\n2 2\n4 4\n8 8\n=> 16\n", "[[2,2],[4,4],[8,8]]"},
    {"반례 2\n2 2\n4 4\n답 8\n", "[[2,2],[4,4]]"},
    {"2x2\n2 2\n4 4\n8 (answer)\n", "[[2,2],[4,4]]"},
    {"## Board 2\n2 2 4\n4 8 8\nAnswer is 16\n", "[[2,2,4],[4,8,8]]"},
    {"64\n\n32\n\n0\n", "[[64],[32],[0]]"},
    {"[2,2],[4,4],[8,8],[2,2]", "[[2,2],[4,4],[8,8],[2,2]]"},
    {"np.array([4], dtype=int)", "[[4]]"},
    {"// [[4]]\n[[2]]\n", "[[2]]"},
    {"[None, np.int64(2)]\n[None, None]\n", "[[0,2],[0,0]]"},
    {"2,\n4,\n", "[[2,0],[4,0]]"},
    {",\n,\n", "[[0,0],[0,0]]"},
    {"\t\t\n2\t4\t\n\t\t\n", "[[0,0,0],[2,4,0],[0,0,0]]"},
    {"2\n\t\n2\t4\n", "[[0,0],[2,4]]"},
    {"2 2\n\t\n4 4\n", "[[2,2],[4,4]]"},
    {"[[1,1],[140737488355328,0]]", "[[1,1],[140737488355328,0]]"},
    {"{\"board\":[[281474976710656]]}", "[[281474976710656]]"},
    {"{\"grid\":{\"size\":\"1\",\"cells\":[[null]]}}", "[[0]]"},
    {"{\"grid\":{\"cells\":[[{\"value\":2}],[null]]}}", "[[2,0]]"},
};

START_TEST(reads_rectangles_lines_and_single_cells)
{
    ck_assert_str_eq(describe_reading(http_text(shapes[_i].text, NULL)), shapes[_i].board);
}
END_TEST

static maxtile_board *random_board(uint64_t *seed, int rows, int columns)
{
    static uint64_t cells[MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE];
    for (int i = 0; i < rows * columns; i++)
        cells[i] = (UINT64_C(1) << random_between(seed, 0, i % 2 ? 30 : 4)) & ~UINT64_C(1);
    maxtile_board *board = NULL;
    ck_assert_int_eq(maxtile_board_new(rows, columns, cells, &board), MAXTILE_OK);
    return board;
}

static void assert_reads_back(Buffer *written, const maxtile_board *board)
{
    Buffer wanted = {0};
    reply_add_board(&wanted, board);
    const char *reading = describe_reading(http_text(text_of(written), NULL));
    ck_assert_msg(strcmp(reading, text_of(&wanted)) == 0, "%.500s gave %.500s", written->bytes,
                  reading);
    buffer_free(&wanted);
    written->length = 0;
}

START_TEST(reads_back_what_it_writes_at_every_size)
{
    uint64_t seed = 1;
    Buffer written = {0};
    for (int side = 1; side <= MAXTILE_MAX_SIDE; side++) {
        maxtile_board *square = random_board(&seed, side, side);
        draw_judge_text(&written, square);
        assert_reads_back(&written, square);
        maxtile_board_free(square);

        maxtile_board *board =
            random_board(&seed, side, side == 1 ? 63 : random_between(&seed, 2, 64));
        draw_path(&written, board, NULL, 0, false);

        assert_reads_back(&written, board);
        reply_add_board(&written, board);
        assert_reads_back(&written, board);
        buffer_add(&written, "{\"board\":");
        reply_add_board(&written, board);
        buffer_add(&written, "}");
        assert_reads_back(&written, board);
        maxtile_board_free(board);
    }
    buffer_free(&written);
}
END_TEST

START_TEST(reads_the_largest_saved_game)
{
    Buffer body = {0};
    buffer_add(&body, "{\"grid\":{\"size\":64,\"cells\":[");
    for (int x = 0; x < 64; x++) {
        for (int y = 0; y < 64; y++)
            buffer_printf(&body, "%s{\"position\":{\"x\":%d,\"y\":%d},\"value\":%d}", y ? "," : "[",
                          x, y, x == 1 && y == 0 ? 4 : 2);
        buffer_add(&body, x < 63 ? "]," : "]]}}");
    }
    ck_assert_mem_eq(describe_reading(http_text(text_of(&body), NULL)), "[[2,4,2,", 8);
    buffer_free(&body);
}
END_TEST

TEST_SUITE(forms)
{
    tcase_add_loop_test(tests, reads_each_form_as_a_body, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, reads_each_form_as_a_string, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, never_misreads_a_form_that_was_glued, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, reads_utf16_in_both_orders_with_and_without_a_mark, 0, 4);
    tcase_add_loop_test(tests, reads_rectangles_lines_and_single_cells, 0, COUNT_OF(shapes));
    tcase_add_test(tests, reads_back_what_it_writes_at_every_size);
    tcase_add_test(tests, reads_the_largest_saved_game);
}
