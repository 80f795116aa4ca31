#include <signal.h>
#include <unistd.h>

#include "service/log.h"
#include "support/serving.h"
#include "support/suite.h"

static int ends[2];

static Log *log_to_pipe(void)
{
    ck_assert_int_eq(pipe(ends), 0);
    Log *log = log_start(ends[1]);
    ck_assert_ptr_nonnull(log);
    return log;
}

static void write_lines(Log *log, const char *text, int count)
{
    for (int i = 0; i < count; i++) {
        Buffer line = log_begin("info", "test");
        log_add_text(&line, "text", text);
        log_add_number(&line, "number", 7);
        log_end(log, &line);
    }
}

static const char *read_pipe(void)
{
    static char text[1 << 20];
    ck_assert_int_gt(read(ends[0], text, sizeof text - 1), 0);
    return text;
}

START_TEST(text_stays_text)
{
    Log *log = log_to_pipe();
    write_lines(log, "a\"\n\x1b\xff", 1);
    log_stop(log);
    const char *text = read_pipe();
    ck_assert_int_eq(strncmp(text, "{\"time\":\"2", 10), 0);
    ck_assert_str_eq(strchr(text, 'Z'), "Z\",\"level\":\"info\",\"event\":\"test\","
                                        "\"text\":\"a\\\"\\n\\u001b\\ufffd\",\"number\":7}\n");
}
END_TEST

START_TEST(an_unread_log_drops_whole_lines_and_still_stops)
{
    Log *log = log_to_pipe();
    write_lines(log, array_of("long", 1000), 10000);
    ck_assert_uint_gt(log_dropped(log), 0);
    log_stop(log);
    const char *text = read_pipe();
    ck_assert_int_gt(count_of(text, "{\"time\""), 0);
    ck_assert_int_eq(count_of(text, "{\"time\""), count_of(text, "7}\n"));
}
END_TEST

START_TEST(a_closed_log_counts_what_it_loses)
{
    signal(SIGPIPE, SIG_IGN);
    Log *log = log_to_pipe();
    close(ends[0]);
    write_lines(log, "lost", 3);
    AWAIT(log_dropped(log) == 3);
    log_stop(log);
}
END_TEST

TEST_SUITE(log)
{
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, an_unread_log_drops_whole_lines_and_still_stops);
    tcase_add_test(tests, a_closed_log_counts_what_it_loses);
}
