/* `make bench`: bench BASELINE RELEASE-LIBRARY [PEER...]. bench.mk explains ONLY and SEED. */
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
    {"agreement", bench_agreement, false, false}, {"release", bench_release, true, false},
    {"shapes", bench_shapes, true, false},        {"deep", bench_deep, true, false},
    {"proofs", bench_proofs, true, true},         {"threads", bench_threads, false, false},
    {"small", bench_small, true, false},          {"limits", bench_limits, false, false},
    {"speed", bench_speed, true, false},          {"peers", bench_peers, true, false},
};

int main(int argc, char **argv)
{
    require(argc >= 3, "usage: bench BASELINE RELEASE-LIBRARY [PEER...]");
    const char *only = getenv("ONLY");
    const char *seed_text = getenv("SEED");
    uint64_t seed = seed_text ? strtoull(seed_text, NULL, 10) : 0;
    const Library *release = release_load(argv[2]);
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
