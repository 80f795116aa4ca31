/* The parts of the benchmark. Each prints its rows of the table of targets. */
#ifndef BENCH_PARTS_H
#define BENCH_PARTS_H

#include "bench/contender.h"
#include "bench/families.h"

#define RELEASE "1.1.0"

typedef struct {
    const Family *families;
    uint64_t seed; /* of the other boards */
    const char *baseline;
    const Library *release;
    char **peers;
    int peer_count;
} Bench;

/* Against other programs. Each follows its rows with a table of times. */
void bench_speed(const Bench *bench);
void bench_peers(const Bench *bench);

/* Against the last release. */
void bench_agreement(const Bench *bench);
void bench_release(const Bench *bench);
void bench_shapes(const Bench *bench);
void bench_deep(const Bench *bench);
void bench_proofs(const Bench *bench);

void bench_compilers(const Bench *bench);
void bench_forecast(const Bench *bench);
void bench_threads(const Bench *bench);
void bench_small(const Bench *bench);
void bench_limits(const Bench *bench);

#endif
