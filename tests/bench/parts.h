/* The parts of the benchmark. Each prints its rows of the table of targets. */
#ifndef BENCH_PARTS_H
#define BENCH_PARTS_H

#include "bench/families.h"

typedef struct {
    const Family *families;
    const char *baseline;
    char **peers;
    int peer_count;
} Bench;

/* Against other programs. Each follows its rows with a table of times. */
void bench_speed(const Bench *bench);
void bench_peers(const Bench *bench);

void bench_threads(const Bench *bench);
void bench_small(const Bench *bench);
void bench_wide(const Bench *bench);
void bench_limits(const Bench *bench);

#endif
