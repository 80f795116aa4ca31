/* Shows that reading costs no more than linear time. Each sort of input is one piece of text,
 * repeated to 25 KB and to 250 KB. The second may cost about twelve times the first. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "format/bench/processor_time.h"
#include "format/read/reader.h"

enum { SMALL_BYTES = 25000, FACTOR = 10, TRIALS = 5, MOST_RATIO = 12 };

typedef struct {
    const char *name;
    const char *before;
    const char *repeated;
    const char *after;
} Sort;

static const Sort sorts[] = {
    {"comments within a line", "", "a/**/", "\n2 2\n4 4\n"},
    {"comments in a program", "import sys\nx = input()\n", "a/**/ ", "\n# 2 2\n# 4 4\n"},
    {"comments alone", "", "/**/", "\n[[2]]\n"},
    {"one long comment", "/*\n", "2 2 2 2\n", "*/ [[2]]\n"},
    {"comments in a list", "[[2, 2],\n", "# a note\n", "[4, 4]]\n"},
    {"log lines", "", "12:00:01 INFO worker 3 has started\n", "2\n2 2\n4 4\n"},
    {"log lines after a board", "2\n2 2\n4 4\n", "12:00:01 INFO worker 3 has started\n", ""},
    {"Korean prose", "", "예제 입력입니다 – 안녕\r\n", "2\r\n2 2\r\n4 4\r\n"},
    {"a program's lines", "#include <stdio.h>\n", "    if (a[i] == b) scanf(x);\n", "// 1\n// 2\n"},
    {"blank lines", "2 2\n", "\n", "4 4\n"},
    {"rules", "2 2\n", "-----\n", "4 4\n"},
    {"spaces in a row", "2", " ", "2\n4 4\n"},
    {"one long row", "", "2,", "\n"},
    {"too many rows", "",
     "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 "
     "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2\n",
     ""},
    {"quotes", "", "\"é", "\n"},
    {"unclosed brackets", "", "class (a {\n", ""},
    {"JSON, a value on each line", "{\"board\": [\n", "0,\n", "0]}\n"},
    {"a board in a string", "{\"board\": \"", "a note\\n", "2 2\\n4 4\"}\n"},
    {"a list of lines", "[", "\"a note\",\n", "\"2 2\", \"4 4\"]\n"},
    {"JSON requests", "", "{\"board\":[[2,2],[4,4]],\"id\":\"a\"}\n", ""},
    {"JSON requests cut short", "", "{\"board\":[[2,\n", ""},
    {"sized boards and answers", "", "2\n2 2\n4 4\n8\n", ""},
    {"a count above sized boards", "7\n", "2\n2 2\n4 4\n", ""},
    {"grids under titles", "", "case 1\n2 2\n4 4\n\n", ""},
};

typedef enum { AS_BODY, AS_FILE, BY_LINES, BY_BYTES, KEEP_GOING, WAYS } Way;
static const char *const way_names[WAYS] = {"as a body", "as a file", "by lines", "by bytes",
                                            "--keep-going"};

static void read_as_body(Span text)
{
    const RequestText body = {text.start, span_length(text), .from_http = true};
    SolveRequest request;
    if (request_read_solve(&body, &(RequestLimits){0, 1}, &request, &(Problem){0}))
        solve_request_free(&request);
}

static void read_as_stream(Span text, Way way)
{
    Reader reader = {.keep_going = way == KEEP_GOING};
    for (ReadOutcome outcome = READ_DONE; outcome != READ_END && outcome != READ_FAILED;) {
        SolveRequest request;
        Problem problem;
        outcome = reader_next(&reader, false, &request, &problem);
        solve_request_free(&request);
        if (outcome != READ_WANTS_MORE)
            continue;
        const char *start = text.start;
        if (way == AS_FILE)
            text.start = text.end;
        else if (way == BY_BYTES)
            text.start += !span_is_empty(text);
        else
            span_take_line(&text);
        reader_feed(&reader, start, (size_t)(text.start - start));
    }
    reader_free(&reader);
}

static Buffer text_of_sort(const Sort *sort, size_t bytes)
{
    Buffer text = {0};
    buffer_add(&text, sort->before);
    while (text.length < bytes && !text.failed)
        buffer_add(&text, sort->repeated);
    buffer_add(&text, sort->after);
    return text;
}

static double seconds_to_read(const Buffer *text, Way way, int times)
{
    double start = processor_seconds();
    for (int i = 0; i < times; i++) {
        if (way == AS_BODY)
            read_as_body(buffer_from(text, 0));
        else
            read_as_stream(buffer_from(text, 0), way);
    }
    return (processor_seconds() - start) / times;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints a row of the table, and returns its largest ratio. The two sizes take turns and run for
 * equally long, so that a busy machine slows them alike. Each ratio is the median of the turns. */
static double measure(const Sort *sort)
{
    Buffer small = text_of_sort(sort, SMALL_BYTES);
    Buffer large = text_of_sort(sort, (size_t)FACTOR * SMALL_BYTES);
    double worst = 0;
    printf("%-28s", sort->name);
    for (Way way = 0; way < WAYS; way++) {
        double ratios[TRIALS];
        double least_seconds = INFINITY;
        for (int trial = 0; trial < TRIALS; trial++) {
            double seconds = seconds_to_read(&large, way, 1);
            ratios[trial] = seconds / seconds_to_read(&small, way, FACTOR);
            least_seconds = fmin(least_seconds, seconds);
        }
        qsort(ratios, TRIALS, sizeof *ratios, compare_doubles);
        printf(" %5.1f ms %4.1fx", least_seconds * 1000, ratios[TRIALS / 2]);
        worst = fmax(worst, ratios[TRIALS / 2]);
    }
    printf("\n");
    buffer_free(&small);
    buffer_free(&large);
    return worst;
}

int main(void)
{
    printf("Processor time to read 250 KB, and its ratio to the time for 25 KB\n%-28s", "");
    for (Way way = 0; way < WAYS; way++)
        printf(" %14s", way_names[way]);
    printf("\n");
    double worst = 0;
    for (size_t i = 0; i < sizeof sorts / sizeof *sorts; i++)
        worst = fmax(worst, measure(&sorts[i]));
    printf("The largest ratio is %.1f; the target is about %d.\n", worst, MOST_RATIO);
    return EXIT_SUCCESS;
}
