/* The judge's reader of what a program printed. */
#include <inttypes.h>

#include "fuzz/fuzz.h"
#include "judge/verdict.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int64_t answer = 0;
    if (!verdict_read_answer((const char *)data, size, &answer))
        return 0;
    char printed[32];
    snprintf(printed, sizeof printed, "%" PRId64, answer);
    size_t visible = 0;
    for (size_t i = 0; i < size; i++)
        visible += !is_one_of((char)data[i], " \t\n\v\f\r");
    require(span_has(span_of_input(data, size), printed) && visible == strlen(printed),
            "an answer is its number, printed plainly, and white space");
    return 0;
}
