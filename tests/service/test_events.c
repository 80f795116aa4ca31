#include <stdio.h>
#include <unistd.h>

#include "service/harness.h"
#include "support/suite.h"

static void call_for_events(Call *call, const char *path, const char *body)
{
    call_start(call, (Request){.method = "POST", .path = path, .wants_events = true}, body);
}

static Answer post_for_events(const char *path, const char *body)
{
    return ask((Request){.method = "POST", .path = path, .wants_events = true}, body);
}

START_TEST(a_quick_search_sends_its_result)
{
    harness_start(small_service());
    Answer answer = post_for_events("/solve", "{\"board\":[[2,2]],\"id\":\"a\\n\\nevent: b\"}");
    assert_contains(answer.headers, "Content-Type: text/event-stream\n");
    assert_contains(answer.headers, "Cache-Control: no-cache\n");
    assert_contains(answer.body, "event: result\ndata: {\"max_tile\":4,");
    assert_contains(answer.body, "\"id\":\"a\\n\\nevent: b\"");
    ck_assert_str_eq(strrchr(answer.body, '}'), "}\n\n");
}
END_TEST

START_TEST(a_refusal_at_the_start_keeps_its_status)
{
    harness_start(small_service());
    assert_problem(post_for_events("/solve", "[[3]]"), 422, "invalid_tile");
    assert_problem(post_for_events("/batch", "[["), 400, "invalid_json");
    assert_contains(post_for_events("/replay", "{\"board\":[[2]],\"path\":\"L\"}").headers,
                    "Content-Type: application/json\n");
}
END_TEST

START_TEST(progress_only_improves_and_is_paced)
{
    harness_start(small_service());
    const char *text = post_for_events("/solve", hard_request(600)).body;
    ck_assert_int_eq(count_of(text, "event: result\n"), 1);
    ck_assert_ptr_null(strstr(strstr(text, "event: result\n"), "event: progress"));
    ck_assert_int_le(count_of(text, "event: progress\n"), 7);
    uint64_t tile = 0;
    uint64_t bound = UINT64_MAX;
    for (; (text = strstr(text, "\ndata: ")); text++) {
        ck_assert_uint_ge(number_after(text, "\"max_tile\":"), tile);
        ck_assert_uint_le(number_after(text, "\"upper_bound\":"), bound);
        tile = number_after(text, "\"max_tile\":");
        bound = number_after(text, "\"upper_bound\":");
    }
    ck_assert(tile > 1024 && tile <= bound);
}
END_TEST

START_TEST(progress_carries_the_forecast)
{
    harness_start(small_service());
    Call watched;
    call_for_events(&watched, "/solve", hard_request(FOREVER_MS));
    AWAIT(strstr(call_take_events(&watched), "\"remaining_ms\":"));
    const char *text = call_take_events(&watched);
    ck_assert_ptr_null(strstr(text, "event: result"));
    ck_assert_uint_gt(number_after(text, "\"remaining_nodes\":"), 0);
    ck_assert_uint_gt(number_after(text, "\"remaining_ms\":"), 0);
    call_abandon(&watched);
}
END_TEST

/* The rival takes the only worker, so the watched search has nothing new to report. */
START_TEST(progress_goes_on_in_the_queue)
{
    harness_start(small_service());
    Call watched;
    Call rival;
    call_for_events(&watched, "/solve", hard_request(FOREVER_MS));
    AWAIT(count_of(call_take_events(&watched), "event: progress\n") >= 2);
    call_post(&rival, "/solve", hard_request(FOREVER_MS));
    AWAIT(count_of(call_take_events(&watched), "event: progress\n") >= 4);
    call_abandon(&rival);
    call_abandon(&watched);
}
END_TEST

START_TEST(a_slow_reader_misses_progress_but_not_its_result)
{
    harness_start(small_service());
    Call unread;
    call_for_events(&unread, "/solve", hard_request(500));
    AWAIT(!service_is_working(unread.exchange));
    const char *text = call_finish(&unread).body;
    ck_assert_int_le(count_of(text, "event: progress\n"), 1);
    ck_assert_int_eq(count_of(text, "event: result\n"), 1);
}
END_TEST

START_TEST(a_batch_sends_each_item_as_it_ends)
{
    harness_start(small_service());
    char items[8192];
    snprintf(items, sizeof items, "[%s,[[3]],%s]", hard_request(FOREVER_MS), EASY_REQUEST);
    Call batch;
    call_for_events(&batch, "/batch", items);
    AWAIT(strstr(call_take_events(&batch), "event: result\nid: 2\ndata: " EASY_ANSWER));
    assert_contains(call_take_events(&batch), "event: problem\nid: 1\ndata: {\"type\"");
    ck_assert_ptr_null(strstr(call_take_events(&batch), "id: 0"));
    service_hang_up(batch.exchange);
    const char *text = call_finish(&batch).body;
    assert_best_so_far(strstr(text, "event: result\nid: 0\n"));
    ck_assert_str_eq(strstr(text, "event: done"), "event: done\ndata: {\"items\":3}\n\n");
    ck_assert_str_eq(post_for_events("/batch", "[]").body, "event: done\ndata: {\"items\":0}\n\n");
}
END_TEST

/* The buffer runs out only after many items have gone. */
START_TEST(a_batch_that_fails_late_answers_every_item)
{
    ServiceOptions options = small_service();
    options.buffer_bytes = 450000;
    harness_start(options);
    char id[600];
    memset(id, 'x', sizeof id);
    Call batch;
    Request request = {"POST", "/batch", {{"id", 2, id, sizeof id}}, 1, .wants_events = true};
    Exchange *exchange = call_open(&batch, request, array_of("[[2]]", 500));
    ck_assert(!service_answer_at_once(exchange));
    usleep(EVENTS_HOLD_US);
    call_submit(&batch);
    Answer answer = call_finish(&batch);
    ck_assert_int_eq(answer.status, 200);
    int results = count_of(answer.body, "event: result\n");
    ck_assert(results > 0 && results < 500);
    ck_assert_int_eq(count_of(answer.body, "limit_exceeded"), 500 - results);
    ck_assert_int_eq(count_of(answer.body, "\"id\":\"x"), 500);
    ck_assert_int_eq(count_of(answer.body, "event: done\n"), 1);
}
END_TEST

START_TEST(the_transport_may_leave_first)
{
    harness_start(small_service());
    Call left;
    call_for_events(&left, _i ? "/batch" : "/solve",
                    _i ? array_of(hard_request(FOREVER_MS), 3) : hard_request(FOREVER_MS));
    call_take_events(&left);
    service_close(left.exchange, STATUS_CLIENT_LEFT);
    AWAIT(metric("busy_workers") == 0 && metric("queue_depth") == 0);
}
END_TEST

TEST_SUITE(events)
{
    tcase_add_checked_fixture(tests, NULL, harness_stop);
    tcase_add_test(tests, a_quick_search_sends_its_result);
    tcase_add_test(tests, a_refusal_at_the_start_keeps_its_status);
    tcase_add_test(tests, progress_only_improves_and_is_paced);
    tcase_add_test(tests, progress_carries_the_forecast);
    tcase_add_test(tests, progress_goes_on_in_the_queue);
    tcase_add_test(tests, a_slow_reader_misses_progress_but_not_its_result);
    tcase_add_test(tests, a_batch_sends_each_item_as_it_ends);
    tcase_add_test(tests, a_batch_that_fails_late_answers_every_item);
    tcase_add_loop_test(tests, the_transport_may_leave_first, 0, 2);
}
