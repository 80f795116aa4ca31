#include <stdio.h>

#include "service/harness.h"
#include "support/suite.h"

static void occupy_worker(Call *call)
{
    call_post(call, "/solve", hard_request(FOREVER_MS));
    AWAIT(metric("busy_workers") == 1);
}

static void occupy_queue(Call *call)
{
    call_post(call, "/solve", hard_request(FOREVER_MS));
    AWAIT(call->exchange->job.admitted && metric("queue_depth") == 1);
}

/* The least budget that makes a search long. The service must be idle. */
static int medium_moves(void)
{
    enum { NODES = 30000 };
    int moves = 5;
    while (number_after(post("/solve", request_for(moves, FOREVER_MS)).body, "nodes\":") < NODES)
        moves++;
    AWAIT(metric("busy_workers") == 0);
    return moves;
}

static void assert_proven(const char *body)
{
    assert_contains(body, "\"status\":\"optimal\"");
    assert_contains(body, "\"shortest\":true");
}

START_TEST(a_medium_search_overtakes_long_ones)
{
    ServiceOptions options = small_service();
    options.scheduler.queue = 2;
    harness_start(options);
    int moves = medium_moves();
    Call running;
    Call queued;
    occupy_worker(&running);
    occupy_queue(&queued);
    assert_proven(post("/solve", request_for(moves, FOREVER_MS)).body);
    ck_assert(!running.answered && !queued.answered);
    call_abandon(&queued);
    call_abandon(&running);
}
END_TEST

START_TEST(a_queued_search_gets_the_next_free_worker)
{
    harness_start(small_service());
    Call running;
    Call queued;
    occupy_worker(&running);
    occupy_queue(&queued);
    call_abandon(&running);
    AWAIT(metric("queue_depth") == 0 && metric("busy_workers") == 1);
    call_abandon(&queued);
}
END_TEST

START_TEST(a_full_queue_refuses_only_long_searches)
{
    harness_start(small_service());
    Call running;
    Call queued;
    occupy_worker(&running);
    occupy_queue(&queued);
    assert_problem(post("/solve", hard_request(FOREVER_MS)), 503, "overloaded");
    assert_problem(post("/batch", array_of(hard_request(FOREVER_MS), 3)), 503, "overloaded");

    ck_assert_int_eq(get("/health").status, 200);
    assert_contains(post("/solve", EASY_REQUEST).body, EASY_ANSWER);
    assert_contains(post("/solve", request_for(5, FOREVER_MS)).body, "\"optimal\"");
    const char *batch = array_of("{\"board\":[[2,2]],\"time_limit_ms\":600000}", 1000);
    ck_assert_int_eq(count_of(post("/batch", batch).body, "{\"max_tile\":4,"), 1000);
    ck_assert_int_eq(post("/replay", "{\"board\":[[2]],\"path\":\"L\"}").status, 200);
    call_abandon(&queued);
    call_abandon(&running);
}
END_TEST

START_TEST(a_deadline_is_kept_in_the_queue)
{
    harness_start(small_service());
    Call running;
    occupy_worker(&running);
    const char *body = post("/solve", hard_request(100)).body;
    ck_assert_uint_ge(number_after(body, "total_us\":"), 99000);
    assert_contains(body, "\"status\":\"time_limit\"");
    ck_assert(!running.answered);
    call_abandon(&running);
}
END_TEST

START_TEST(a_client_that_leaves_frees_its_place)
{
    harness_start(small_service());
    Call running;
    Call queued;
    occupy_worker(&running);
    for (int i = 0; i < 2; i++) {
        occupy_queue(&queued);
        call_abandon(&queued);
    }
    call_abandon(&running);
    AWAIT(metric("busy_workers") == 0);
    ck_assert_uint_eq(metric("requests_total{route=\"/solve\",status=\"499\"}"), 3);
}
END_TEST

START_TEST(hurrying_answers_everyone)
{
    Service *service = harness_start(small_service());
    Call running;
    Call queued;
    occupy_worker(&running);
    occupy_queue(&queued);
    service_hurry(service);
    assert_best_so_far(call_finish(&running).body);
    assert_best_so_far(call_finish(&queued).body);
    assert_best_so_far(post("/solve", hard_request(FOREVER_MS)).body);
}
END_TEST

START_TEST(a_search_borrows_idle_workers_and_gives_them_up)
{
    ServiceOptions options = small_service();
    options.scheduler.threads = 2;
    options.scheduler.queue = 0;
    harness_start(options);
    int moves = medium_moves();
    Call spread;
    call_post(&spread, "/solve", hard_request(FOREVER_MS));
    AWAIT(metric("busy_workers") == 2);
    assert_proven(post("/solve", request_for(moves, FOREVER_MS)).body);
    service_hang_up(spread.exchange);
    assert_contains(call_finish(&spread).body, "\"threads\":2");
}
END_TEST

START_TEST(a_batch_keeps_its_order_and_its_good_items)
{
    ServiceOptions options = small_service();
    options.scheduler.threads = 3;
    harness_start(options);
    Buffer batch = {0};
    for (int i = 0; i < 40; i++)
        buffer_printf(&batch, "%c{\"board\":[[%llu]]}", i ? ',' : '[', i == 7 ? 3 : 1ULL << i);
    buffer_add_bytes(&batch, "]", 2);
    const char *item = post("/batch", batch.bytes).body;
    for (int i = 0; i < 40; i++) {
        char expected[64] = "\"pointer\":\"/7/board/0/0\"";
        if (i != 7)
            snprintf(expected, sizeof expected, "{\"max_tile\":%llu,", 1ULL << i);
        assert_contains(item, expected);
        item = strstr(item, expected);
    }
    buffer_free(&batch);
    ck_assert_str_eq(post("/batch", "[]").body, "[]\n");
    assert_problem(post("/batch", array_of(EASY_REQUEST, 1001)), 422, "limit_exceeded");
}
END_TEST

START_TEST(a_batch_gives_way_to_single_requests)
{
    ServiceOptions options = small_service();
    options.scheduler.threads = 2;
    harness_start(options);
    int moves = medium_moves();
    Call batch;
    call_post(&batch, "/batch", array_of(hard_request(FOREVER_MS), _i));
    AWAIT(metric("busy_workers") == 2);
    assert_proven(post("/solve", request_for(moves, FOREVER_MS)).body);
    service_hang_up(batch.exchange);
    ck_assert_int_eq(count_of(call_finish(&batch).body, "max_tile"), _i);
}
END_TEST

START_TEST(a_hard_item_does_not_starve_the_rest)
{
    harness_start(small_service());
    int moves = medium_moves();
    uint64_t proven = metric("results_total{status=\"optimal\"}");
    Buffer items = {0};
    buffer_printf(&items, "[%s,", hard_request(FOREVER_MS));
    buffer_printf(&items, "%s]%c", request_for(moves, FOREVER_MS), '\0');
    Call batch;
    call_post(&batch, "/batch", items.bytes);
    AWAIT(metric("results_total{status=\"optimal\"}") == proven + 1);
    call_abandon(&batch);
    buffer_free(&items);
}
END_TEST

START_TEST(the_time_cap_covers_a_whole_batch)
{
    ServiceOptions options = small_service();
    options.max_time_limit_ms = 300; /* for each item in turn, it would outlast the test */
    harness_start(options);
    const char *body = post("/batch", array_of(hard_request(300), 600)).body;
    ck_assert_int_eq(count_of(body, "max_tile"), 600);
}
END_TEST

START_TEST(a_stopped_batch_soon_stops_searching)
{
    service_hurry(harness_start(small_service()));
    const char *body = post("/batch", array_of(hard_request(FOREVER_MS), 600)).body;
    ck_assert_int_eq(count_of(body, "\"status\":\"time_limit\""), 600);
    ck_assert_uint_gt(number_after(body, "\"nodes\":"), 0);
    ck_assert_uint_le(metric("nodes_total"), 151000);
}
END_TEST

START_TEST(a_stopped_batch_of_easy_boards_is_solved_in_full)
{
    service_hurry(harness_start(small_service()));
    ck_assert_int_eq(count_of(post("/batch", array_of(EASY_REQUEST, 1000)).body, EASY_ANSWER),
                     1000);
}
END_TEST

START_TEST(an_easy_board_is_solved_even_past_its_deadline)
{
    harness_start(small_service());
    Call late;
    Exchange *exchange =
        call_open(&late, (Request){.method = "POST", .path = "/solve"}, EASY_REQUEST);
    ck_assert(!service_answer_at_once(exchange));
    exchange->arrival_us -= 3000000;
    call_submit(&late);
    assert_contains(call_finish(&late).body, EASY_ANSWER);
}
END_TEST

START_TEST(hard_items_of_a_late_batch_do_not_cost_an_easy_one_its_proof)
{
    harness_start(small_service());
    const char *hard = array_of(hard_request(1), 600);
    Buffer items = {0};
    buffer_add_bytes(&items, hard, strlen(hard) - 1);
    buffer_printf(&items, ",%s]%c", EASY_REQUEST, '\0');
    Call late;
    Exchange *exchange =
        call_open(&late, (Request){.method = "POST", .path = "/batch"}, items.bytes);
    ck_assert(!service_answer_at_once(exchange));
    exchange->arrival_us -= 3000000;
    call_submit(&late);
    ck_assert_int_eq(count_of(call_finish(&late).body, EASY_ANSWER), 1);
    buffer_free(&items);
}
END_TEST

static Request from(const char *client)
{
    return (Request){.method = "POST", .path = "/solve", .client_header = client};
}

START_TEST(a_displaced_search_answers_with_its_best)
{
    harness_start(small_service());
    int moves = medium_moves();
    Call held[2];
    occupy_worker(&held[0]);
    occupy_queue(&held[1]);
    assert_proven(ask(from("another"), request_for(moves, FOREVER_MS)).body);
    AWAIT(held[0].answered || held[1].answered);
    int displaced = held[1].answered;
    Answer answer = call_finish(&held[displaced]);
    ck_assert_int_eq(answer.status, 200);
    assert_best_so_far(answer.body);
    ck_assert_uint_eq(metric("displaced_total"), 1);
    ck_assert(!held[!displaced].answered);
    call_abandon(&held[!displaced]);
}
END_TEST

START_TEST(one_search_gets_its_clients_whole_share)
{
    ServiceOptions options = small_service();
    options.scheduler.threads = 4;
    harness_start(options);
    Call rival;
    call_post(&rival, "/batch", array_of(hard_request(FOREVER_MS), 10));
    AWAIT(metric("queue_depth") >= 6);
    int limit_ms = 25; /* on a busy machine, the search needs longer to get as far as borrowing */
    AWAIT(number_after(ask(from("another"), hard_request(limit_ms *= 2)).body, "threads\":") == 2);
    call_abandon(&rival);
}
END_TEST

static const char *without_timing(const char *body)
{
    static char text[1000];
    snprintf(text, sizeof text, "%.*s", (int)(strstr(body, "\"timing\"") - body), body);
    return text;
}

START_TEST(pausing_changes_no_answer)
{
    harness_start(small_service());
    const char *request = request_for(medium_moves() + 1, FOREVER_MS);
    char body[4096];
    char alone[1000];
    snprintf(body, sizeof body, "%s", request);
    snprintf(alone, sizeof alone, "%s", without_timing(post("/solve", body).body));
    assert_proven(alone);
    Call rival;
    occupy_worker(&rival);
    ck_assert_str_eq(without_timing(ask(from("another"), body).body), alone);
    call_abandon(&rival);
}
END_TEST

START_TEST(a_refusal_echoes_the_id)
{
    ServiceOptions options = small_service();
    options.scheduler.queue = 0;
    harness_start(options);
    Call running;
    occupy_worker(&running);
    Request request = from(NULL);
    request.query[request.query_count++] = (QueryOption){"id", 2, "mine", 4};
    Answer answer = ask(request, hard_request(FOREVER_MS));
    assert_problem(answer, 503, "overloaded");
    assert_contains(answer.body, "\"id\":\"mine\"");
    call_abandon(&running);
}
END_TEST

START_TEST(each_item_has_its_own_search_limit)
{
    harness_start(small_service());
    Request request = {.method = "POST", .path = "/batch"};
    request.query[request.query_count++] = (QueryOption){"search_limit_ms", 15, "30", 2};
    const char *item = ask(request, array_of(hard_request(FOREVER_MS), 4)).body;
    ck_assert_int_eq(count_of(item, "max_tile"), 4);
    for (; (item = strstr(item, "solve_us\":")); item++)
        ck_assert_uint_ge(number_after(item, "solve_us\":"), 29000);
}
END_TEST

START_TEST(a_long_replay_is_cut_short_by_a_stop)
{
    Service *service = harness_start(small_service());
    char body[32 << 10];
    snprintf(body, sizeof body, "{\"board\":[[2,4],[8,0]],\"path\":%s}", array_of("\"up\"", 5000));
    service_hurry(service);
    assert_problem(post("/replay", body), 503, "draining");
    ck_assert_int_eq(post("/replay", "{\"board\":[[2]],\"path\":\"L\"}").status, 200);
    assert_contains(post("/solve", EASY_REQUEST).body, EASY_ANSWER);
}
END_TEST

TEST_SUITE(scheduling)
{
    tcase_add_checked_fixture(tests, NULL, harness_stop);
    tcase_add_test(tests, a_medium_search_overtakes_long_ones);
    tcase_add_test(tests, a_queued_search_gets_the_next_free_worker);
    tcase_add_test(tests, a_full_queue_refuses_only_long_searches);
    tcase_add_test(tests, a_deadline_is_kept_in_the_queue);
    tcase_add_test(tests, a_client_that_leaves_frees_its_place);
    tcase_add_test(tests, hurrying_answers_everyone);
    tcase_add_test(tests, a_search_borrows_idle_workers_and_gives_them_up);
    tcase_add_test(tests, a_batch_keeps_its_order_and_its_good_items);
    tcase_add_loop_test(tests, a_batch_gives_way_to_single_requests, 1, 5);
    tcase_add_test(tests, a_hard_item_does_not_starve_the_rest);
    tcase_add_test(tests, the_time_cap_covers_a_whole_batch);
    tcase_add_test(tests, a_stopped_batch_soon_stops_searching);
    tcase_add_test(tests, a_stopped_batch_of_easy_boards_is_solved_in_full);
    tcase_add_test(tests, an_easy_board_is_solved_even_past_its_deadline);
    tcase_add_test(tests, hard_items_of_a_late_batch_do_not_cost_an_easy_one_its_proof);
    tcase_add_test(tests, a_displaced_search_answers_with_its_best);
    tcase_add_test(tests, one_search_gets_its_clients_whole_share);
    tcase_add_test(tests, pausing_changes_no_answer);
    tcase_add_test(tests, a_refusal_echoes_the_id);
    tcase_add_test(tests, each_item_has_its_own_search_limit);
    tcase_add_test(tests, a_long_replay_is_cut_short_by_a_stop);
}
