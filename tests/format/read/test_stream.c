/* Many boards in one stream, as the command reads them. */
#include <sys/param.h>

#include "format/read/reader.h"
#include "format/read/reading.h"
#include "support/random.h"
#include "support/suite.h"

/* Feeds up to `piece` bytes at a time, and notes each board, warning or problem, until the stream
 * fails. With a seed, the pieces are of random lengths. The caller frees the words. */
static Buffer read_in_pieces(Reader reader, Span stream, size_t piece, uint64_t *seed)
{
    Buffer words = {0};
    for (ReadOutcome outcome = READ_DONE; outcome != READ_END && outcome != READ_FAILED;) {
        SolveRequest request;
        Problem problem;
        outcome = reader_next(&reader, false, &request, &problem);
        if (outcome == READ_WANTS_MORE) {
            size_t length = seed ? (size_t)random_between(seed, 1, (int)piece) : piece;
            length = MIN(length, MIN(span_length(stream), reader_room(&reader)));
            reader_feed(&reader, stream.start, length);
            stream.start += length;
        } else if (outcome != READ_END) {
            buffer_add(&words,
                       request.board ? describe_board(request.board) : describe_problem(&problem));
        }
        if (seed) {
            buffer_add(&words, describe_warnings(&request.warnings));
            buffer_add(&words,
                       outcome == READ_FAILED || outcome == READ_SKIPPED ? problem.detail : "");
        }
        solve_request_free(&request);
    }
    reader_free(&reader);
    return words;
}

static void assert_reader_gives(Reader reader, Span stream, size_t piece, const char *wanted)
{
    Buffer words = read_in_pieces(reader, stream, piece, NULL);
    ck_assert_str_eq(text_of(&words), wanted);
    buffer_free(&words);
}

static void assert_stream_gives(Span stream, size_t piece, const char *wanted)
{
    assert_reader_gives((Reader){0}, stream, piece, wanted);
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
    {"2 2\n4 0\n\n8 8\n0 2\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"2 2\n\n4 0\n\n\n8 8\n\n0 2\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"2 2\n4 0\n-----\n8 8\n0 2", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"[2, 2]\n[4, 0]\n\n[8, 8]\n[0, 2]\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"# a\n[2, 2]\n[4, 0]\n# b\n[8, 8]\n[0, 2]\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"[[2 2]\n [4 0]]\n\n[[8 8]\n [0 2]]\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"int a[2][2] = {{2,2},{4,0}};\nint b[2][2] =\n{{8,8},{0,2}};\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"case 1\n2\n2 2\n4 0\nanswer: 8\n\ncase 2\n2\n8 8\n0 2\nanswer: 16\n",
     "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"Input\n2\n2 2\n4 0\nOutput\n8\nInput\n8 8\n0 2\nOutput\n16\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"+-+-+\n|2|2|\n+-+-+\n|4| |\n+-+-+\n+-+-+\n|8|8|\n+-+-+\n| |2|\n+-+-+\n",
     "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"|a|b|\n|--|--|\n|2|2|\n|4||\n\n| | |\n|--|--|\n|8|8|\n||2|\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"// 2 2\n// 4 0\n//\n// 8 8\n// 0 2\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"[\"2 2\", \"4 0\"]\n[\"8 8\", \"0 2\"]\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"[[2,2],[4,0]] => 8\n/* 2\n2 */ [[8,8],[0,2]] -> 16\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {"2,2,2\n4,,4\n8,8,8\n,,\n2,,2\n4,4,4\n,,8\n",
     "[[2,2,2],[4,0,4],[8,8,8]][[2,0,2],[4,4,4],[0,0,8]]"},
    {"[2,0,0,0,0,0,0,0,4]\n\n[8,0,0,0,0,0,0,0,2]\n",
     "[[2,0,0],[0,0,0],[0,0,4]][[8,0,0],[0,0,0],[0,0,2]]"},
    {"2 2\n4 0\n\n8 8\n", "[[2,2],[4,0],[8,8]]"},
    {"[2, 2]\n[4, 0]\n\n[8, 8]\n", "[[2,2],[4,0],[8,8]]"},
    {"2 2\n4 0\n\n8 8\n0 2\n\n4 4\n", "[[2,2],[4,0]][[8,8],[0,2]]ambiguous_board 7:1 /board"},
    {"import sys\nd = [0, 1, 0, 1]\nn = input()\n# 1\n# 2\n# 1\n# 4\n", "[[2]][[4]]"},
    {"2 2\n\nnext\n4 4\n8 8\n", "ambiguous_board 1:1 /board"},
    {"1\n2\n\n2\n2 2\n4 3\n", "[[2]]invalid_tile 6:3 /board/1/1"},
    {"1\n2\n2\n2 2\n", "[[2]]size_mismatch 3:1 /board"},
    {"1\n2\n4\n2", "[[2]]size_mismatch 3:1 /board"},
    {"2\n2 2\n4 4\n8 8\n", "[[2,2],[4,4]]size_mismatch 4:1 /board"},
    {"b = [[2,2]]\nb[0][0] = 4\n", "unreadable_board 2:1"},
    {"2\n1\n8\n8\n2\n2 2\n4 0\n8\n", "[[8]][[2,2],[4,0]]"},
    {"1\n2\n2 2\n4 0\n", "[[2,2],[4,0]]"},
    {"1\n2\n\n2 2\n4 0\n", "[[2]][[2,2],[4,0]]"},
    {"2\ncase 1\n2\n2 2\n4 0\ncase 2\n1\n4\n", "[[2,2],[4,0]][[4]]"},
    {"[[2]]\n2 2\n", "[[2]]unreadable_board 2:1"},
    {"[[2]]\n{\"board\":\n", "[[2]]invalid_json 3:1"},
};

START_TEST(cuts_alike_however_the_bytes_arrive)
{
    for (size_t piece = 1; piece <= strlen(streams[_i].stream) + 1; piece++)
        assert_stream_gives(span_of(streams[_i].stream), piece, streams[_i].outcome);
}
END_TEST

static const struct {
    int size;
    bool keep_going;
    const char *stream;
    const char *outcome;
} with_options[] = {
    {2, false, "2 2\n4 0\n8 8\n0 2\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {2, false, "[2,2]\n[4,0]\n[8,8]\n[0,2]\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {2, false, "[2,2,4,0]\n[8,8,0,2]\n", "[[2,2],[4,0]][[8,8],[0,2]]"},
    {1, false, "2\n4\n8\n", "[[2]][[4]][[8]]"},
    {2, false, "1\n2\n\n2 2\n4 0\n", "[[2]][[2,2],[4,0]]"},
    {2, false, "2 2\n4 0\n8 8\n", "[[2,2],[4,0]]size_mismatch 3:1"},
    {2, false, "2 2 2\n4 0 4\n", "size_mismatch 1:1"},
    {0, true, "oops\n{\"board\":[[2,\n\n# note\n[[4]]\n[[3]]\n2 2\n{\"board\":[[8]]}",
     "invalid_json 1:1invalid_json 2:14[[4]]invalid_tile 6:3 /board/0/0invalid_json 7:1[[8]]"},
    {0, true, "title\n2 2\n4 0\n", "[[2,2],[4,0]]"},
    {0, true, "{\n \"board\": [[2]]\n}\n[[3]]\n[[4]]\n", "[[2]]invalid_tile 4:3 /board/0/0[[4]]"},
    {0, true, "{\"board\":[\n[2,2],\n[4,4]\n]}\n{\"board\":\n[[8]]}\n", "[[2,2],[4,4]][[8]]"},
    {0, true, "[[2]]\n{\"board\":\n[[4]],\n}\n[[8]]\n", "[[2]]invalid_json 4:1[[8]]"},
    {0, true, "[[2]]\n{\"board\": [\n  [2,2,4,4]\n{\"board\":[[8]]}\n",
     "[[2]]invalid_json 3:12[[8]]"},
    {0, true, "{\"board\":[[2]],\"n\":2}\n[[4]]\n", "size_mismatch 1:1 /n[[4]]"},
    {0, true, "[[2,2],\n [4,4]]\n[[3]]\n[[4]]\n", "[[2,2],[4,4]]invalid_tile 3:3 /board/0/0[[4]]"},
    {0, true, "[[2]]\n {\"board\":[[2]\n {\"board\":[[8]]}\n", "[[2]]invalid_json 2:15[[8]]"},
    {0, true, "2 3\n4 5\n[[4]]\n", "invalid_json 1:1invalid_json 2:1[[4]]"},
};

START_TEST(cuts_by_size_and_goes_on_after_a_bad_line)
{
    const Reader reader = {with_options[_i].size, .keep_going = with_options[_i].keep_going};
    for (size_t piece = 1; piece <= strlen(with_options[_i].stream); piece++)
        assert_reader_gives(reader, span_of(with_options[_i].stream), piece,
                            with_options[_i].outcome);
}
END_TEST

/* A few of the streams above, or parts of them, one after another. */
static Buffer random_stream(uint64_t *seed)
{
    static const char *const notes[] = {"", "", "\n", "N = 3\n", "# 2 2 2\n", "8\n", "a – b\r\n"};
    Buffer stream = {0};
    for (int parts = random_between(seed, 1, 3); parts > 0; parts--) {
        int index = random_between(seed, 0, COUNT_OF(streams) + COUNT_OF(with_options) - 1);
        const char *part = index < COUNT_OF(streams)
                               ? streams[index].stream
                               : with_options[index - COUNT_OF(streams)].stream;
        int length = (int)strlen(part);
        int cut = random_between(seed, 0, 4 * length);
        buffer_add(&stream, notes[random_between(seed, 0, COUNT_OF(notes) - 1)]);
        buffer_add_bytes(&stream, part, (size_t)MIN(length, cut));
    }
    return stream;
}

START_TEST(any_cutting_into_reads_gives_the_same_output)
{
    uint64_t seed = (uint64_t)_i;
    const Reader reader = {_i & 2, .keep_going = _i & 1};
    for (int i = 0; i < 1000; i++) {
        Buffer stream = random_stream(&seed);
        Span bytes = buffer_from(&stream, 0);
        Buffer whole = read_in_pieces(reader, bytes, INT32_MAX, &seed);
        for (size_t piece = 1; piece < 30; piece *= 5) {
            Buffer cut = read_in_pieces(reader, bytes, piece, &seed);
            if (strcmp(text_of(&cut), text_of(&whole)) != 0)
                ck_abort_msg("%.*s\ngave %s\nand %s", (int)stream.length, stream.bytes, whole.bytes,
                             cut.bytes);
            buffer_free(&cut);
        }
        buffer_free(&whole);
        buffer_free(&stream);
    }
}
END_TEST

static const struct {
    const char *stream;
    bool needs_pause; /* a later line could change its meaning */
} conversations[] = {
    {"[[2]]\n", false},       {"{\"board\":\n[[2]]}\n", false},
    {"2\n2 2\n4 4\n", false}, {"a note\n1\n128\n", false},
    {"1\n2\n", true},         {"b = [[2]]\n", true},
};

START_TEST(answers_a_whole_board_without_waiting_for_more)
{
    Reader reader = {0};
    SolveRequest request;
    ReadOutcome outcome = READ_WANTS_MORE;
    for (const char *c = conversations[_i].stream; *c; c++) {
        ck_assert(outcome == READ_WANTS_MORE);
        reader_feed(&reader, c, 1);
        reader.paused = !c[1] && conversations[_i].needs_pause;
        outcome = reader_next(&reader, false, &request, &(Problem){0});
    }
    ck_assert(outcome == READ_DONE);
    solve_request_free(&request);
    reader_free(&reader);
}
END_TEST

static const struct {
    const char *stream;
    ReadOutcome after_pause;
} open_requests[] = {
    {"{\"board\":[[2,2],\n", READ_SKIPPED},
    {"{\"board\":[[2,2],\n[4", READ_WANTS_MORE},
    {"{\"board\":[[2,2],\n[4,4]\n", READ_WANTS_MORE},
};

START_TEST(refuses_one_line_that_is_cut_short_once_the_stream_pauses)
{
    Reader reader = {.keep_going = true};
    SolveRequest request;
    reader_feed(&reader, open_requests[_i].stream, strlen(open_requests[_i].stream));
    ck_assert(reader_next(&reader, false, &request, &(Problem){0}) == READ_WANTS_MORE);
    reader.paused = true;
    ck_assert(reader_next(&reader, false, &request, &(Problem){0}) ==
              open_requests[_i].after_pause);
    reader_free(&reader);
}
END_TEST

static const struct {
    const char *first;
    const char *repeated;
    const char *last;
    int most_passes;
} drips[] = {
    {"log\n", "the worker has started\n", "[[2]]\n", 1},
    {"[[2]\n", "# a note\n", "]\n", 80},
};

START_TEST(does_not_start_over_for_each_line_that_arrives)
{
    Reader reader = {0};
    SolveRequest request;
    for (int i = 0; i < 2000; i++) {
        const char *line = i ? drips[_i].repeated : drips[_i].first;
        reader_feed(&reader, line, strlen(line));
        ck_assert(reader_next(&reader, false, &request, &(Problem){0}) == READ_WANTS_MORE);
    }
    ck_assert_int_le(reader.passes, drips[_i].most_passes);
    reader_feed(&reader, drips[_i].last, strlen(drips[_i].last));
    reader.paused = _i > 0;
    ck_assert(reader_next(&reader, false, &request, &(Problem){0}) == READ_DONE);
    solve_request_free(&request);
    reader_free(&reader);
}
END_TEST

START_TEST(decodes_utf16_across_pieces)
{
    static const char stream[] = {'\xFF', '\xFE', '1', 0, '\r', 0, '\n', 0, '2', 0};
    assert_stream_gives((Span){stream, stream + sizeof stream}, (size_t)_i, "[[2]]");
}
END_TEST

START_TEST(holds_one_board_however_many_pass)
{
    Reader reader = {0};
    for (int i = 0; i < 2000; i++) {
        SolveRequest request;
        reader_feed(&reader, "\n2\n2 2\n4 4\n", 11);
        ck_assert(reader_next(&reader, false, &request, &(Problem){0}) == READ_DONE);
        solve_request_free(&request);
    }
    ck_assert_uint_lt(reader.decoded.capacity + reader.undecoded.capacity, 2000);
    reader_free(&reader);
}
END_TEST

START_TEST(gives_up_on_a_board_without_end)
{
    Buffer stream = {0};
    add_repeated(&stream, "2 2 2 2 2 2 2 2 ", (READER_MAX_BOARD_MIB << 20) / 16 + 1);
    assert_stream_gives(span_of(text_of(&stream)), 65536, "body_too_large 1:1");
    buffer_free(&stream);
}
END_TEST

TEST_SUITE(stream)
{
    tcase_add_loop_test(tests, cuts_by_size_and_goes_on_after_a_bad_line, 0,
                        COUNT_OF(with_options));
    tcase_add_loop_test(tests, cuts_alike_however_the_bytes_arrive, 0, COUNT_OF(streams));
    tcase_add_loop_test(tests, any_cutting_into_reads_gives_the_same_output, 0, 4);
    tcase_add_loop_test(tests, answers_a_whole_board_without_waiting_for_more, 0,
                        COUNT_OF(conversations));
    tcase_add_loop_test(tests, refuses_one_line_that_is_cut_short_once_the_stream_pauses, 0,
                        COUNT_OF(open_requests));
    tcase_add_loop_test(tests, does_not_start_over_for_each_line_that_arrives, 0, COUNT_OF(drips));
    tcase_add_loop_test(tests, decodes_utf16_across_pieces, 1, 4);
    tcase_add_test(tests, holds_one_board_however_many_pass);
    tcase_add_test(tests, gives_up_on_a_board_without_end);
}
