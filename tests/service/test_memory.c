#include <stdio.h>

#include "service/harness.h"
#include "support/allocation.h"
#include "support/suite.h"

/* Blank space and then the request. */
static const char *padded(size_t size)
{
    static char body[1 << 20];
    snprintf(body, sizeof body, "%*s", (int)size, EASY_REQUEST);
    return body;
}

static const char *long_replay(void)
{
    static char body[16 << 10];
    snprintf(body, sizeof body, "{\"board\":[[2,4],[8,0]],\"path\":%s}", array_of("\"up\"", 1500));
    return body;
}

START_TEST(large_bodies_and_replies_share_a_budget)
{
    enum { BUDGET = 700000, ALL = BUDGET + EXCHANGE_OWN_BYTES };
    ServiceOptions options = small_service();
    options.buffer_bytes = BUDGET;
    Service *service = harness_start(options);
    Exchange *upload = service_open(service, &(Request){.method = "POST", .path = "/solve"});
    ck_assert(service_receive(upload, padded(ALL), ALL));
    ck_assert_uint_eq(metric("buffered_bytes"), BUDGET);

    assert_problem(post("/solve", padded(100000)), 503, "overloaded");
    assert_problem(post("/replay", long_replay()), 503, "overloaded");
    assert_problem(post("/batch", array_of("[[2]]", 100)), 503, "overloaded");
    assert_contains(post("/solve", EASY_REQUEST).body, EASY_ANSWER);

    service_close(upload, STATUS_CLIENT_LEFT);
    assert_contains(post("/solve", padded(100000)).body, EASY_ANSWER);
    ck_assert_int_eq(count_of(post("/replay", long_replay()).body, "\"move\""), 1500);
    ck_assert_int_eq(post("/batch", array_of("[[2]]", 100)).status, 200);
}
END_TEST

START_TEST(an_unsent_reply_stays_charged)
{
    harness_start(small_service());
    Call unread;
    call_post(&unread, "/replay", long_replay());
    AWAIT(unread.answered);
    size_t json_bytes = unread.exchange->reply.size - strlen("\n");
    ck_assert_uint_eq(metric("buffered_bytes"), json_bytes - EXCHANGE_OWN_BYTES);
    call_finish(&unread);
}
END_TEST

/* Fails each allocation of the request in turn. A leak shows under ASan. */
static void fail_each_allocation(const char *method, const char *path, const char *body, int status)
{
    for (int spared = 1;; spared++) { /* without the first, there is no exchange to answer in */
        allocation_fail_after(spared);
        Answer answer = ask((Request){.method = method, .path = path}, body);
        if (!allocation_did_fail()) {
            ck_assert_int_eq(answer.status, status);
            ck_assert_int_gt(spared, 1);
            return;
        }
        if (status == 200 || answer.status != status) /* a refusal may do without some memory */
            assert_problem(answer, 503, "out_of_memory");
    }
}

START_TEST(a_failed_allocation_fails_one_request)
{
    harness_start(small_service());
    fail_each_allocation("POST", "/solve", EASY_REQUEST, 200);
    fail_each_allocation("POST", "/solve", "2 2\n4 4\n", 200);
    fail_each_allocation("POST", "/solve", hard_request(30), 200);
    fail_each_allocation("POST", "/solve", "{\"board\":[[3]]}", 422);
    fail_each_allocation("POST", "/batch", "[" EASY_REQUEST ",[[3]],\"2 2\\n4 4\"]", 200);
    fail_each_allocation("POST", "/batch", array_of(hard_request(30), 2), 200);
    fail_each_allocation("POST", "/replay", "{\"board\":[[2,2]],\"path\":\"LRLRLRLR\"}", 200);
    fail_each_allocation("GET", "/metrics", "", 200);
    fail_each_allocation("GET", "/nowhere", "", 404);
}
END_TEST

START_TEST(a_failed_allocation_at_start_up_is_reported)
{
    ServiceOptions options = small_service();
    bool failed = true;
    for (int spared = 0; failed; spared++) {
        allocation_fail_after(spared);
        Service *service = service_start(&options);
        failed = allocation_did_fail();
        ck_assert_int_eq(service == NULL, failed);
        service_stop(service);
    }
    harness_start(options);
}
END_TEST

START_TEST(what_can_never_fit_gets_a_final_error)
{
    ServiceOptions options = small_service();
    options.buffer_bytes = 100000;
    Service *service = harness_start(options);
    assert_problem(post("/batch", array_of("[[2]]", 1000)), 422, "limit_exceeded");
    Exchange *upload = service_open(service, &(Request){.method = "POST", .path = "/solve"});
    ck_assert(service_receive(upload, padded(50000), 50000));
    assert_problem(post("/replay", long_replay()), 422, "limit_exceeded");
    service_close(upload, STATUS_CLIENT_LEFT);
}
END_TEST

TEST_SUITE(service_memory)
{
    tcase_add_checked_fixture(tests, NULL, harness_stop);
    tcase_add_test(tests, large_bodies_and_replies_share_a_budget);
    tcase_add_test(tests, an_unsent_reply_stays_charged);
    tcase_add_test(tests, a_failed_allocation_fails_one_request);
    tcase_add_test(tests, a_failed_allocation_at_start_up_is_reported);
    tcase_add_test(tests, what_can_never_fit_gets_a_final_error);
}
