#include "judge/verdict.h"

enum { MAX_DIGITS = 18 };

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {"accepted",      "wrong_answer", "time_limit",
                                        "runtime_error", "bad_output",   "compile_error",
                                        "memory_limit"};
    return names[verdict];
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool verdict_read_answer(const char *bytes, size_t length, int64_t *answer)
{
    const char *end = bytes + length;
    while (bytes < end && is_space(*bytes))
        bytes++;
    while (bytes < end && is_space(end[-1]))
        end--;
    bool negative = bytes < end && *bytes == '-';
    bytes += negative;
    if (bytes == end || end - bytes > MAX_DIGITS ||
        (*bytes == '0' && (negative || end - bytes > 1)))
        return false;

    int64_t number = 0;
    for (; bytes < end; bytes++) {
        if (*bytes < '0' || *bytes > '9')
            return false;
        number = number * 10 + (*bytes - '0');
    }
    *answer = negative ? -number : number;
    return true;
}

Verdict verdict_of(const Execution *execution, uint64_t expected, int64_t *got)
{
    const Recording *output = &execution->output;
    if (execution->ending == ENDING_TIMEOUT)
        return VERDICT_TIME_LIMIT;
    if (execution->ending != ENDING_FLOOD && execution->code != 0)
        return VERDICT_RUNTIME_ERROR;
    if (output->total > output->length || !verdict_read_answer(output->bytes, output->length, got))
        return VERDICT_BAD_OUTPUT;
    return *got == (int64_t)expected ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
}
