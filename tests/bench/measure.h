/* Timing, checking and reporting, for every part of the benchmark. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "support/boards.h"

/* Contenders take turns, and each figure is the median of this many rounds. */
enum { ROUNDS = 5 };

/* Ends the benchmark unless the condition holds: a wrong answer has no speed. */
#define require(condition, ...) ((condition) ? (void)0 : give_up(__VA_ARGS__))
__attribute__((format(printf, 1, 2))) _Noreturn void give_up(const char *format, ...);

double now_ms(void);
double median(double rounds[ROUNDS]);
double geometric_mean(const double *values, int count);

maxtile_solver *solver_with(const char *kernel, int threads);

/* Adds the time taken to `ms`, then has the oracle replay the path. */
const maxtile_result *timed_solve(maxtile_solver *solver, const OracleBoard *board,
                                  const maxtile_options *options, double *ms);

/* Runs a program on boards in the judge's format, and adds the time taken to `ms`. `tiles`
 * receives one answer a board. */
void timed_run(const char *const *arguments, const OracleBoard *const *boards, int count,
               uint64_t *tiles, double *ms);

/* Prints a row of the table of targets. */
__attribute__((format(printf, 4, 5))) void report(const char *work, const char *target, bool met,
                                                  const char *format, ...);

#endif
