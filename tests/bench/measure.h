/* Timing, checking and reporting, for every part of the benchmark. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "support/boards.h"

/* Contenders take turns, and each counts at its fastest of about this many rounds. */
enum { ROUNDS = 5 };

/* Ends the benchmark unless the condition holds: a wrong answer has no speed. */
#define require(condition, ...) ((condition) ? (void)0 : give_up(__VA_ARGS__))
__attribute__((format(printf, 1, 2))) _Noreturn void give_up(const char *format, ...);

double now_ms(void);
double least(const double rounds[ROUNDS]);
double geometric_mean(const double *values, int count);

/* Cores can differ in speed. False frees the thread again. Its children inherit this. */
void pin_to_one_core(bool pinned);

/* Runs a program on boards in the judge's format, and adds the time taken to `ms`. `tiles`
 * receives one answer a board. */
void timed_run(const char *const *arguments, const OracleBoard *const *boards, int count,
               uint64_t *tiles, double *ms);

/* Prints a row of the table of targets. */
__attribute__((format(printf, 4, 5))) void report(const char *work, const char *target, bool met,
                                                  const char *format, ...);

#endif
