#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/program.h"
#include "support/suite.h"

enum { PATIENT_MS = 100000 };

static const Square board = {2, {2, 0, 11, 3}};

static Execution run(char *const *argv, int time_limit_ms)
{
    Execution execution;
    program_run(&(Program){.argv = argv, .time_limit_ms = time_limit_ms}, &board, &execution);
    return execution;
}

static Execution run_script(char *script, int time_limit_ms)
{
    Execution execution = run((char *[]){"sh", "-c", script, NULL}, time_limit_ms);
    ck_assert_int_eq(execution.error, 0);
    return execution;
}

static void assert_recorded(const Recording *recording, const char *text)
{
    ck_assert_uint_eq(recording->length, strlen(text));
    ck_assert_mem_eq(recording->bytes, text, strlen(text));
}

START_TEST(gives_the_board_and_records_both_streams)
{
    Execution execution = run_script("cat; echo oops >&2; exit 3", PATIENT_MS);
    assert_recorded(&execution.output, "2\n2 0\n1024 4\n");
    assert_recorded(&execution.errors, "oops\n");
    ck_assert_int_eq(execution.ending, ENDING_EXIT);
    ck_assert_int_eq(execution.code, 3);
}
END_TEST

START_TEST(no_shell_reads_the_arguments)
{
    Execution execution = run((char *[]){"echo", "$HOME; *", NULL}, PATIENT_MS);
    assert_recorded(&execution.output, "$HOME; *\n");
}
END_TEST

START_TEST(no_shell_stands_in_for_a_missing_interpreter_line)
{
    char path[] = MAXTILE_BINARY "-script-XXXXXX";
    int file = mkstemp(path);
    ck_assert_int_eq(write(file, "echo 2\n", 7), 7);
    close(file);
    char *const argv[] = {path, NULL};
    ck_assert_int_eq(run(argv, PATIENT_MS).error, EACCES);
    chmod(path, S_IRWXU);
    ck_assert_int_eq(run(argv, PATIENT_MS).error, ENOEXEC);
    unlink(path);
    ck_assert_int_eq(run(argv, PATIENT_MS).error, ENOENT);
}
END_TEST

START_TEST(the_program_starts_with_ordinary_signals)
{
    signal(SIGTERM, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    Execution execution = run_script("kill -TERM $$", PATIENT_MS);
    ck_assert_int_eq(execution.ending, ENDING_SIGNAL);
    ck_assert_int_eq(execution.code, SIGTERM);
}
END_TEST

static char *const hangs[] = {"sleep 1000", "exec sleep 1000 >&- 2>&- <&-", "kill -STOP $$",
                              "trap '' TERM INT; sleep 1000", "yes >&2"};

START_TEST(a_hang_times_out)
{
    ck_assert_int_eq(run_script(hangs[_i], 30).ending, ENDING_TIMEOUT);
}
END_TEST

START_TEST(a_flood_is_stopped)
{
    Execution execution = run_script("yes", PATIENT_MS);
    ck_assert_int_eq(execution.ending, ENDING_FLOOD);
    ck_assert_uint_eq(execution.output.length, RECORDING_SIZE);
}
END_TEST

START_TEST(a_long_stream_keeps_both_ends)
{
    Recording errors =
        run_script("{ printf first; yes | head -n 100000; printf last; } >&2", PATIENT_MS).errors;
    ck_assert_uint_eq(errors.total, 200009);
    ck_assert_mem_eq(errors.bytes, "firsty\n", 7);
    ck_assert_mem_eq(errors.bytes + RECORDING_SIZE - 6, "y\nlast", 6);
}
END_TEST

/* Each prints the id of a process that it leaves running. */
static char *const litterers[] = {
    "sleep 1000 & echo $!",
    "setsid sh -c 'echo $$; exec sleep 1000' | { read -r id; echo $id; kill $$; }",
    "setsid sh -c 'setsid sleep 1000 & echo $!; wait' | { read -r id; echo $id; kill $$; }",
};

START_TEST(nothing_is_left_running)
{
    Execution execution = run_script(litterers[_i], PATIENT_MS);
    ck_assert_int_ne(execution.ending, ENDING_TIMEOUT);
    pid_t left = (pid_t)strtol(execution.output.bytes, NULL, 10);
    ck_assert_int_gt(left, 1);
    ck_assert(kill(left, 0) != 0 && errno == ESRCH);
}
END_TEST

/* A shell hands such a child to `maxtile judge ... > >(tee log)`. */
START_TEST(the_callers_own_children_are_left_alone)
{
    pid_t own = fork();
    if (own == 0) {
        pause();
        _exit(0);
    }
    run_script(litterers[1], PATIENT_MS);
    ck_assert_int_eq(waitpid(own, NULL, WNOHANG), 0);
    kill(own, SIGKILL);
    waitpid(own, NULL, 0);
}
END_TEST

START_TEST(notices_whether_the_input_was_read)
{
    ck_assert(run_script("read -r n", PATIENT_MS).read_input);
    ck_assert(run_script("cat /dev/stdin", PATIENT_MS).read_input);
    ck_assert(!run_script("echo 2", PATIENT_MS).read_input);
}
END_TEST

/* ---- Measuring ---- */

enum { MIB = 1024 }; /* in KiB */

#define HOLD_64_MIB "dd if=/dev/zero bs=64M count=1 2>/dev/null"
#define SPIN "sh -c 'while :; do :; done'"

static Execution run_within(char *script, Program limits)
{
    limits.argv = (char *[]){"sh", "-c", script, NULL};
    limits.time_limit_ms = PATIENT_MS;
    Execution execution;
    program_run(&limits, &board, &execution);
    ck_assert_int_eq(execution.error, 0);
    return execution;
}

START_TEST(the_peak_is_a_childs_and_not_the_judges)
{
    enum { BALLAST = 200 << 20 };
    void *ballast = mmap(NULL, BALLAST, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    ck_assert_ptr_ne(ballast, MAP_FAILED);
    uint64_t peak = run_script(HOLD_64_MIB " >/dev/null; true", PATIENT_MS).memory_kib;
    ck_assert_uint_ge(peak, 64 * MIB);
    ck_assert_uint_lt(peak, 128 * MIB);
    munmap(ballast, BALLAST);
}
END_TEST

START_TEST(waiting_takes_no_processor_time)
{
    Execution execution = run_script("sleep 0.3", PATIENT_MS);
    ck_assert_uint_gt(execution.cpu_us, 0);
    ck_assert_uint_lt(execution.cpu_us, 100000);
}
END_TEST

static char *const spinners[] = {"exec " SPIN, SPIN "; true", "(setsid " SPIN " &); sleep 1000"};

START_TEST(processor_time_is_limited_wherever_it_is_spent)
{
    Execution execution = run_within(spinners[_i], (Program){.cpu_limit_ms = 40});
    ck_assert_int_eq(execution.ending, ENDING_CPU_LIMIT);
    ck_assert_int_eq(execution.code, 40);
    ck_assert_uint_gt(execution.cpu_us, 40000);
}
END_TEST

/* In the last, each process stays below the limit, and holds its memory while the pipe is full. */
static char *const hoarders[] = {"exec tail /dev/zero", "(setsid tail /dev/zero &); sleep 1000",
                                 "{ " HOLD_64_MIB " & " HOLD_64_MIB "; } | sleep 1000"};

START_TEST(memory_is_limited_wherever_it_is_held)
{
    Execution execution = run_within(hoarders[_i], (Program){.memory_ceiling_mib = 100});
    ck_assert_int_eq(execution.ending, ENDING_MEMORY_LIMIT);
    ck_assert_int_eq(execution.code, 100);
    ck_assert_uint_gt(execution.memory_kib, 100 * MIB);
}
END_TEST

START_TEST(a_limit_on_memory_replaces_the_ceiling)
{
    Execution execution = run_within(HOLD_64_MIB " >/dev/null",
                                     (Program){.memory_limit_mib = 200, .memory_ceiling_mib = 10});
    ck_assert(execution_succeeded(&execution));
}
END_TEST

/* ---- Queues ---- */

static bool board_of_size(void *context, int index, Square *square)
{
    (void)context;
    *square = (Square){index + 1, {2}};
    return index != 2;
}

static bool note_run(void *context, int index, const Square *square, const Execution *execution)
{
    ck_assert_int_eq(square->size, index + 1);
    strncat(context, execution->output.bytes, execution->output.length);
    return square->size < 5;
}

/* The first board ends last, and those after the fifth would never end. */
START_TEST(a_queue_hands_runs_over_in_order_and_drops_the_rest)
{
    char *argv[] = {"sh", "-c",
                    "read -r n; [ $n != 1 ] || sleep 0.1; [ $n -le 5 ] || sleep 1000; printf $n",
                    NULL};
    char taken[32] = "";
    ck_assert(program_run_queue(&(Program){.argv = argv, .time_limit_ms = 1000 * PATIENT_MS}, _i,
                                &(RunQueue){SQUARE_MAX_SIZE, board_of_size, note_run, taken}));
    ck_assert_str_eq(taken, "1245");
    ck_assert(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}
END_TEST

TEST_SUITE(program)
{
    tcase_add_test(tests, notices_whether_the_input_was_read);
    tcase_add_loop_test(tests, a_queue_hands_runs_over_in_order_and_drops_the_rest, 1, 4);
    tcase_add_test(tests, gives_the_board_and_records_both_streams);
    tcase_add_test(tests, no_shell_reads_the_arguments);
    tcase_add_test(tests, no_shell_stands_in_for_a_missing_interpreter_line);
    tcase_add_test(tests, the_program_starts_with_ordinary_signals);
    tcase_add_loop_test(tests, a_hang_times_out, 0, sizeof hangs / sizeof *hangs);
    tcase_add_test(tests, a_flood_is_stopped);
    tcase_add_test(tests, a_long_stream_keeps_both_ends);
    tcase_add_loop_test(tests, nothing_is_left_running, 0, sizeof litterers / sizeof *litterers);
    tcase_add_test(tests, the_peak_is_a_childs_and_not_the_judges);
    tcase_add_test(tests, waiting_takes_no_processor_time);
    tcase_add_loop_test(tests, processor_time_is_limited_wherever_it_is_spent, 0,
                        sizeof spinners / sizeof *spinners);
    tcase_add_loop_test(tests, memory_is_limited_wherever_it_is_held, 0,
                        sizeof hoarders / sizeof *hoarders);
    tcase_add_test(tests, a_limit_on_memory_replaces_the_ceiling);
    tcase_add_test(tests, the_callers_own_children_are_left_alone);
}
