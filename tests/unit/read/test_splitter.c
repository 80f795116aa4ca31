#include "read/splitter.h"
#include "support/suite.h"
#include "unit/read/reading.h"

/* Feeds `piece` bytes at a time, and notes each board or problem, up to the first problem. */
static void assert_stream_gives(Span stream, size_t piece, const char *wanted)
{
    Splitter splitter = {0};
    Buffer words = {0};
    for (bool going = true; going;) {
        RequestText text;
        Problem problem;
        SplitOutcome outcome = splitter_next(&splitter, &text, &problem);
        if (outcome == SPLIT_WANTS_MORE) {
            size_t length = piece < span_length(stream) ? piece : span_length(stream);
            splitter_feed(&splitter, stream.start, length);
            stream.start += length;
            continue;
        }
        const char *reading = outcome == SPLIT_BOARD    ? describe_reading(text)
                              : outcome == SPLIT_FAILED ? describe_problem(&problem)
                                                        : "";
        buffer_add(&words, reading);
        going = reading[0] == '[';
    }
    ck_assert_str_eq(text_of(&words), wanted);
    buffer_free(&words);
    splitter_free(&splitter);
}

static const struct {
    const char *stream;
    const char *outcome;
} streams[] = {
    {"", "empty_input"},
    {"2\n2 0\n4 4\n1\n8\n\n\n2\n0 0 0 2", "[[2,0],[4,4]][[8]][[0,0],[0,2]]"},
    {"\uFEFF1\r\n2\r\n\uFEFF1\r4\r", "[[2]][[4]]"},
    {"```\n1\n2\n```\n```text\n1\n4\n```\n", "[[2]][[4]]"},
    {"{\"board\":[[2]]}\n[[4]]\n{\n\"board\":\n\"8 8\"\n}\n# end\n", "[[2]][[4]][[8,8]]"},
    {"2 2\n\n4 4\n8 8", "[[2,2],[4,4],[8,8]]"},
    {"2\n2\n4\n8\n16\n32\n", "[[2],[2],[4],[8],[16],[32]]"},
    {"\t\n2\t4\n", "[[0,0],[2,4]]"},
    {"2\t\t\n\t2\t\n\t\t4\n8\t\t8\n2\t\t\n", "[[2,0,0],[0,2,0],[0,0,4],[8,0,8],[2,0,0]]"},
    {"1\t\t\n\t\t\n\t\t4\n", "[[1,0,0],[0,0,0],[0,0,4]]"},
    {"2\t\r\n2 2\n4\t\r\n2 2\n4 4\n1\t", "[[2,0],[2,2],[4,0],[2,2],[4,4],[1,0]]"},
    {"1\t\n2\n1\t\n4\n", "[[2]][[4]]"},
    {"2\n\t\n2\t4\n", "[[0,0],[2,4]]"},
    {"2\n2\t\n2\t4\n", "[[2,0],[2,4]]"},
    {"2\n+-+-+\n|2|2|\n+-+-+\n|4|4|\n+-+-+\n", "[[2,2],[4,4]]"},
    {"[2, 2]\n[4, 4]\n", "[[2,2],[4,4]]"},
    {"{2, 2},\n{4, 4}\n", "[[2,2],[4,4]]"},
    {"[[2, 2], # ]\n[4, 4]]\n", "[[2,2],[4,4]]"},
    {"1\n2\n\n2\n2 2\n4 3\n", "[[2]]invalid_tile 6:3 /board/1/1"},
    {"1\n2\n2\n2 2\n", "[[2]]size_mismatch 3:1 /board"},
    {"1\n2\n4\n2", "[[2]]size_mismatch 4:1"},
    {"[[2]]\n2 2\n", "[[2]]unreadable_board 2:1"},
    {"[[2]]\n{\"board\":\n", "[[2]]invalid_json 3:1"},
};

START_TEST(cuts_alike_however_the_bytes_arrive)
{
    for (size_t piece = 1; piece <= strlen(streams[_i].stream) + 1; piece++)
        assert_stream_gives(span_of(streams[_i].stream), piece, streams[_i].outcome);
}
END_TEST

START_TEST(decodes_utf16_across_pieces)
{
    static const char stream[] = {'\xFF', '\xFE', '1', 0, '\r', 0, '\n', 0, '2', 0};
    assert_stream_gives((Span){stream, stream + sizeof stream}, (size_t)_i, "[[2]]");
}
END_TEST

START_TEST(a_row_too_many_always_fails_and_withholds_the_answer_if_it_can)
{
    Span stream = span_of("2\n2 2\n4 4\n8 8\n");
    assert_stream_gives(stream, 100, "size_mismatch 4:1 /board");
    assert_stream_gives(stream, 1, "[[2,2],[4,4]]unreadable_board 4:1");
}
END_TEST

START_TEST(holds_one_board_however_many_pass)
{
    Splitter splitter = {0};
    for (int i = 0; i < 2000; i++) {
        RequestText text;
        splitter_feed(&splitter, "\n2\n2 2\n4 4\n", 11);
        ck_assert(splitter_next(&splitter, &text, &(Problem){0}) == SPLIT_BOARD);
    }
    ck_assert_uint_lt(splitter.text.capacity + splitter.undecoded.capacity, 2000);
    splitter_free(&splitter);
}
END_TEST

START_TEST(gives_up_on_a_board_without_end)
{
    Buffer stream = {0};
    add_repeated(&stream, "2 2 2 2 2 2 2 2 ", (SPLITTER_MAX_BOARD_MIB << 20) / 16 + 1);
    assert_stream_gives(span_of(text_of(&stream)), 65536, "body_too_large 1:1");
    buffer_free(&stream);
}
END_TEST

TEST_SUITE(splitter)
{
    tcase_add_loop_test(tests, cuts_alike_however_the_bytes_arrive, 0, COUNT_OF(streams));
    tcase_add_loop_test(tests, decodes_utf16_across_pieces, 1, 4);
    tcase_add_test(tests, a_row_too_many_always_fails_and_withholds_the_answer_if_it_can);
    tcase_add_test(tests, holds_one_board_however_many_pass);
    tcase_add_test(tests, gives_up_on_a_board_without_end);
}
