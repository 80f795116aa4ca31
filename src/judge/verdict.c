#include "judge/verdict.h"

#include "format/text/text.h"

enum { MAX_DIGITS = 18 };

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {"accepted",      "wrong_answer", "time_limit",
                                        "runtime_error", "bad_output",   "compile_error",
                                        "memory_limit"};
    return names[verdict];
}

static bool is_blank(char c)
{
    return is_one_of(c, " \t\n\v\f\r");
}

bool verdict_read_answer(const char *bytes, size_t length, int64_t *answer)
{
    const char *end = bytes + length;
    while (bytes < end && is_blank(*bytes))
        bytes++;
    while (bytes < end && is_blank(end[-1]))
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

static Verdict verdict_of_text(const Execution *execution, Span text, uint64_t expected,
                               int64_t *got)
{
    switch (execution->ending) {
    case ENDING_TIMEOUT:
    case ENDING_CPU_LIMIT: return VERDICT_TIME_LIMIT;
    case ENDING_MEMORY_LIMIT: return VERDICT_MEMORY_LIMIT;
    case ENDING_FLOOD: return VERDICT_BAD_OUTPUT;
    default: break;
    }
    if (execution->code != 0)
        return VERDICT_RUNTIME_ERROR;
    if (!verdict_read_answer(text.start, span_length(text), got))
        return VERDICT_BAD_OUTPUT;
    return *got == (int64_t)expected ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
}

Verdict verdict_of(const Execution *execution, uint64_t expected, int64_t *got)
{
    const Recording *output = &execution->output;
    size_t length = output->total > output->length ? 0 : output->length;
    return verdict_of_text(execution, (Span){output->bytes, output->bytes + length}, expected, got);
}

Verdict verdict_of_last_line(const Execution *execution, uint64_t expected, int64_t *got)
{
    const Recording *output = &execution->output;
    const char *end = output->bytes + output->length;
    while (end > output->bytes && is_blank(end[-1]))
        end--;
    const char *start = end;
    while (start > output->bytes && start[-1] != '\n')
        start--;
    /* The middle of a long output is not kept, and a line that reaches back to it is not whole. */
    if (output->total > output->length && start <= output->bytes + RECORDING_SIZE / 2)
        start = end;
    return verdict_of_text(execution, (Span){start, end}, expected, got);
}
