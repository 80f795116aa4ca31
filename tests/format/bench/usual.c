/* Times the reading of usual requests. It is built twice: with this tree's reader, and with the
 * last release's, whose header is then named by REQUEST_HEADER. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/bench/processor_time.h"

#ifndef REQUEST_HEADER
#define REQUEST_HEADER "format/request.h"
#endif
#include REQUEST_HEADER

enum { TRIALS = 100, READS = 100 };

static const struct {
    int side;
    const char *before;
    const char *between_cells;
    const char *between_rows;
    const char *after;
} forms[] = {
    {4, "{\"max_moves\":5,\"board\":[[", ",", "],[", "]]}"},
    {20, "{\"max_moves\":5,\"board\":[[", ",", "],[", "]]}"},
    {20, "20\n", " ", "\n", "\n"},
    {20, "", ",", "\n", "\n"},
};

static double nanoseconds_to_read(const char *body)
{
    const RequestText text = {body, strlen(body), .from_http = true};
    double least = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        double start = processor_seconds();
        for (int i = 0; i < READS; i++) {
            SolveRequest request;
            Problem problem;
            if (!request_read_solve(&text, &(RequestLimits){0, 1}, &request, &problem))
                return NAN;
            solve_request_free(&request);
        }
        least = fmin(least, processor_seconds() - start);
    }
    return least / READS * 1e9;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        printf("%-10s", argv[1]);
    for (size_t form = 0; form < sizeof forms / sizeof *forms; form++) {
        char body[4096];
        int side = forms[form].side;
        char *end = stpcpy(body, forms[form].before);
        for (int i = 1; i <= side * side; i++)
            end += sprintf(end, "%d%s", i % 3 ? 2 << i % 7 : 0,
                           i == side * side ? forms[form].after
                           : i % side       ? forms[form].between_cells
                                            : forms[form].between_rows);
        printf(" %12.0f ns", nanoseconds_to_read(body));
    }
    printf("\n");
    return EXIT_SUCCESS;
}
