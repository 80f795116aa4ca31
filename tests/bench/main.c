/* `make bench`: bench BASELINE [PEER...]. The variable ONLY may name the parts to run. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/measure.h"
#include "bench/parts.h"

static const struct {
    const char *name;
    void (*run)(const Bench *bench);
} parts[] = {{"threads", bench_threads}, {"small", bench_small}, {"wide", bench_wide},
             {"limits", bench_limits},   {"speed", bench_speed}, {"peers", bench_peers}};

int main(int argc, char **argv)
{
    require(argc >= 2, "usage: bench BASELINE [PEER...]");
    Bench bench = {families_load(), argv[1], argv + 2, argc - 2};
    const char *only = getenv("ONLY");
    int ran = 0;
    puts("| work | target | measured | met |\n| --- | --- | --- | --- |");
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++)
        if (!only || !*only || strstr(only, parts[i].name)) {
            parts[i].run(&bench);
            ran++;
        }
    require(ran > 0, "ONLY names no part: try threads, small, wide, limits, speed or peers");
    return EXIT_SUCCESS;
}
