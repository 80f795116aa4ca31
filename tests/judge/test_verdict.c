#include <string.h>

#include "judge/verdict.h"
#include "support/suite.h"

static const struct {
    const char *output;
    int64_t answer;
} answers[] = {
    {"16", 16},
    {"16\n", 16},
    {"16\r\n", 16},
    {"\n \t16 \n\n", 16},
    {"0\n", 0},
    {"-1\n", -1},
    {"999999999999999999", 999999999999999999},
};

START_TEST(reads_a_number_among_white_space)
{
    int64_t answer = 7;
    ck_assert(verdict_read_answer(answers[_i].output, strlen(answers[_i].output), &answer));
    ck_assert_int_eq(answer, answers[_i].answer);
}
END_TEST

static const char *const not_answers[] = {
    "",    " \n",  "-",    "-0",     "016",        "+16",    "16.0",
    "1e3", "0x10", "16 8", "16\n16", "answer: 16", "16\x1a", "9223372036854775808",
};

START_TEST(refuses_anything_else)
{
    int64_t answer = 0;
    ck_assert(!verdict_read_answer(not_answers[_i], strlen(not_answers[_i]), &answer));
}
END_TEST

static const struct {
    Execution execution;
    const char *verdict;
} runs[] = {
    {{ENDING_EXIT, 0, .output = {"16\n", 3, 3}}, "accepted"},
    {{ENDING_EXIT, 0, .output = {"16\n", 3, 3}, .errors = {"debug", 5, 5}}, "accepted"},
    {{ENDING_EXIT, 0, .output = {"32\n", 3, 3}}, "wrong_answer"},
    {{ENDING_EXIT, 0, .output = {"16\0", 3, 3}}, "bad_output"},
    {{ENDING_EXIT, 0, .output = {"16\n", 3, 9999}}, "bad_output"},
    {{ENDING_FLOOD, 0, .output = {"16\n", 3, FLOOD_BYTES + 1}}, "bad_output"},
    {{ENDING_EXIT, 1, .output = {"16\n", 3, 3}}, "runtime_error"},
    {{ENDING_SIGNAL, 11, .output = {"16\n", 3, 3}}, "runtime_error"},
    {{ENDING_TIMEOUT, 100, .output = {"16\n", 3, 3}}, "time_limit"},
    {{ENDING_CPU_LIMIT, 100, .output = {"16\n", 3, 3}}, "time_limit"},
    {{ENDING_MEMORY_LIMIT, 64, .output = {"16\n", 3, 3}}, "memory_limit"},
};

START_TEST(judges_the_ending_before_the_output)
{
    int64_t got = 0;
    ck_assert_str_eq(verdict_name(verdict_of(&runs[_i].execution, 16, &got)), runs[_i].verdict);
}
END_TEST

static const struct {
    const char *output;
    const char *verdict;
} last_lines[] = {
    {"16", "accepted"},
    {"depth 1\n32\n16\n", "accepted"},
    {"depth 1\r\n 16 \r\n\r\n", "accepted"},
    {"16\n32\n", "wrong_answer"},
    {"16\ndone\n", "bad_output"},
    {"2 4\n8 16\n", "bad_output"},
    {"\n\n", "bad_output"},
};

START_TEST(judges_the_last_line_alone)
{
    Execution run = {0};
    run.output.length = run.output.total = strlen(last_lines[_i].output);
    memcpy(run.output.bytes, last_lines[_i].output, run.output.length);
    int64_t got = 0;
    ck_assert_str_eq(verdict_name(verdict_of_last_line(&run, 16, &got)), last_lines[_i].verdict);
}
END_TEST

START_TEST(a_last_line_counts_only_if_all_of_it_was_kept)
{
    Execution run = {.output = {.length = RECORDING_SIZE, .total = 99999}};
    memset(run.output.bytes, ' ', RECORDING_SIZE);
    run.output.bytes[RECORDING_SIZE - 1] = '8';
    int64_t got = 0;
    ck_assert_int_eq(verdict_of_last_line(&run, 8, &got), VERDICT_BAD_OUTPUT);
    run.output.bytes[RECORDING_SIZE / 2] = '\n';
    ck_assert_int_eq(verdict_of_last_line(&run, 8, &got), VERDICT_ACCEPTED);
}
END_TEST

TEST_SUITE(verdict)
{
    tcase_add_loop_test(tests, reads_a_number_among_white_space, 0,
                        sizeof answers / sizeof *answers);
    tcase_add_loop_test(tests, refuses_anything_else, 0, sizeof not_answers / sizeof *not_answers);
    tcase_add_loop_test(tests, judges_the_ending_before_the_output, 0, sizeof runs / sizeof *runs);
    tcase_add_loop_test(tests, judges_the_last_line_alone, 0,
                        sizeof last_lines / sizeof *last_lines);
    tcase_add_test(tests, a_last_line_counts_only_if_all_of_it_was_kept);
}
