#include "bench/measure.h"

#include <inttypes.h>
#include <math.h>
#include <sched.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

void give_up(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    exit(EXIT_FAILURE);
}

double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double least(const double rounds[ROUNDS])
{
    double value = rounds[0];
    for (int round = 1; round < ROUNDS; round++)
        value = fmin(value, rounds[round]);
    return value;
}

double geometric_mean(const double *values, int count)
{
    double logs = 0;
    for (int i = 0; i < count; i++)
        logs += log(values[i]);
    return exp(logs / count);
}

void pin_to_one_core(bool pinned)
{
    static cpu_set_t all;
    if (CPU_COUNT(&all) == 0)
        sched_getaffinity(0, sizeof all, &all);
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    require(sched_setaffinity(0, sizeof all, pinned ? &one : &all) == 0, "cannot choose a core");
}

static void write_board(FILE *file, const OracleBoard *board)
{
    fprintf(file, "%d\n", board->rows);
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        fprintf(file, "%" PRIu64 "%c", board->cells[cell],
                (cell + 1) % board->columns ? ' ' : '\n');
}

static bool run_between(const char *const *arguments, FILE *input, FILE *output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(output), STDOUT_FILENO);
    pid_t child = 0;
    int status = -1;
    if (posix_spawnp(&child, arguments[0], &files, NULL, (char *const *)arguments, environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&files);
    return status == 0;
}

void timed_run(const char *const *arguments, const OracleBoard *const *boards, int count,
               uint64_t *tiles, double *ms)
{
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    require(input && output, "cannot make a temporary file");
    for (int i = 0; i < count; i++)
        write_board(input, boards[i]);
    fseek(input, 0, SEEK_SET);

    double started = now_ms();
    require(run_between(arguments, input, output), "%s did not start, or failed", arguments[0]);
    *ms += now_ms() - started;

    fseek(output, 0, SEEK_SET);
    for (int i = 0; i < count; i++) {
        char word[24];
        require(fscanf(output, "%23s", word) == 1, "%s gave no answer", arguments[0]);
        tiles[i] = strtoull(word, NULL, 10);
    }
    fclose(input);
    fclose(output);
}

void report(const char *work, const char *target, bool met, const char *format, ...)
{
    printf("| %s | %s | ", work, target);
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    printf(" | %s |\n", met ? "yes" : "NO");
    fflush(stdout);
}
