/* `make bench`: bench BASELINE RELEASE-LIBRARY [PEER...]. bench.mk sets its environment. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/measure.h"
#include "bench/parts.h"

static const struct {
    const char *name;
    void (*run)(const Bench *bench);
    bool one_core;
    bool only_if_named;
} parts[] = {
    {.name = "agreement", .run = bench_agreement},
    {.name = "release", .run = bench_release, .one_core = true},
    {.name = "shapes", .run = bench_shapes, .one_core = true},
    {.name = "compilers", .run = bench_compilers, .one_core = true},
    {.name = "deep", .run = bench_deep, .one_core = true},
    {.name = "proofs", .run = bench_proofs, .one_core = true, .only_if_named = true},
    {.name = "forecast", .run = bench_forecast, .only_if_named = true},
    {.name = "threads", .run = bench_threads},
    {.name = "small", .run = bench_small, .one_core = true},
    {.name = "limits", .run = bench_limits},
    {.name = "speed", .run = bench_speed, .one_core = true},
    {.name = "peers", .run = bench_peers, .one_core = true},
};

int main(int argc, char **argv)
{
    require(argc >= 3, "usage: bench BASELINE RELEASE-LIBRARY [PEER...]");
    const char *only = getenv("ONLY");
    const char *seed_text = getenv("SEED");
    uint64_t seed = seed_text ? strtoull(seed_text, NULL, 10) : 0;
    const Library *release = library_load(argv[2]);
    Bench bench = {seed ? families_draw(seed, release) : families_load(),
                   seed + 1,
                   argv[1],
                   release,
                   argv + 3,
                   argc - 3};
    int ran = 0;
    puts("| work | target | measured | met |\n| --- | --- | --- | --- |");
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++)
        if (only && *only ? strstr(only, parts[i].name) != NULL : !parts[i].only_if_named) {
            pin_to_one_core(parts[i].one_core);
            parts[i].run(&bench);
            ran++;
        }
    require(ran > 0, "ONLY names no part of tests/bench/main.c");
    return EXIT_SUCCESS;
}
