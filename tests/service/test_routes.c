#include <stdio.h>

#include "service/cors.h"
#include "service/harness.h"
#include "support/suite.h"

START_TEST(solves_and_replays)
{
    harness_start(small_service());
    Answer solved = post("/solve", EASY_REQUEST);
    ck_assert_int_eq(solved.status, 200);
    assert_contains(solved.headers, "Content-Type: application/json\n");
    assert_contains(solved.body, EASY_ANSWER);
    ck_assert_uint_ge(number_after(solved.body, "total_us\":"),
                      number_after(solved.body, "queue_us\":") +
                          number_after(solved.body, "solve_us\":"));
    assert_contains(post("/replay", "{\"board\":[[2,2],[4,0]],\"path\":\"LU\"}").body,
                    "{\"board\":[[8,0],[0,0]],\"max_tile\":8,\"score\":12,");
}
END_TEST

START_TEST(answers_probes_and_files)
{
    Service *service = harness_start(small_service());
    assert_contains(get("/openapi.yaml").body, "version: " MAXTILE_VERSION "\n");
    Answer page = get("/");
    assert_contains(page.headers, "Content-Type: text/html");
    assert_contains(page.headers, "Content-Security-Policy: default-src 'none'");
    assert_contains(page.headers, "X-Content-Type-Options: nosniff");
    ck_assert_int_eq(get("/ready").status, 200);

    service_drain(service);
    assert_problem(get("/ready"), 503, "draining");
    assert_contains(get("/health").body, "{\"status\":\"ok\",\"version\":\"" MAXTILE_VERSION "\"}");
    assert_contains(post("/solve", EASY_REQUEST).body, EASY_ANSWER);
}
END_TEST

START_TEST(the_description_lists_every_error_code)
{
    harness_start(small_service());
    const char *description = get("/openapi.yaml").body;
    for (int kind = 0; kind < PROBLEM_KINDS; kind++) {
        char line[64];
        snprintf(line, sizeof line, "- %s\n", problem_code(kind));
        assert_contains(description, line);
    }
}
END_TEST

static const struct {
    const char *method;
    const char *path;
    const char *body;
    int status;
    const char *code;
    const char *header;
} refusals[] = {
    {"GET", "/nowhere", "", 404, "not_found", ""},
    {"GET", "other", "", 404, "not_found", ""},
    {"POST", "/solve/", EASY_REQUEST, 404, "not_found", ""},
    {"GET", "/solve", "", 405, "method_not_allowed", "Allow: POST\n"},
    {"OPTIONS", "/batch", "", 405, "method_not_allowed", "Allow: POST\n"},
    {"POST", "/health", "{}", 405, "method_not_allowed", "Allow: GET, HEAD\n"},
    {"DELETE", "/", "", 405, "method_not_allowed", "Allow: GET, HEAD\n"},
    {"POST", "/solve", "", 400, "empty_input", ""},
    {"POST", "/solve", "{\"board\":[[2]]", 400, "invalid_json", ""},
    {"POST", "/solve", "{\"board\":[[3]]}", 422, "invalid_tile", ""},
    {"POST", "/solve", "{\"board\":[[2]],\"depth\":10}", 422, "unknown_option", ""},
    {"POST", "/solve", "{\"board\":[[2]],\"time_limit_ms\":600001}", 422, "invalid_option", ""},
    {"POST", "/replay", "{\"board\":[[2]],\"path\":\"X\"}", 422, "invalid_path", ""},
    {"POST", "/batch", EASY_REQUEST, 422, "invalid_batch", ""},
};

START_TEST(refuses_and_carries_on)
{
    harness_start(small_service());
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        Request request = {.method = refusals[i].method, .path = refusals[i].path};
        Answer answer = ask(request, refusals[i].body);
        assert_problem(answer, refusals[i].status, refusals[i].code);
        assert_contains(answer.headers, refusals[i].header);
    }
    assert_contains(post("/solve", EASY_REQUEST).body, EASY_ANSWER);
}
END_TEST

START_TEST(a_guessed_probe_is_told_the_real_ones)
{
    harness_start(small_service());
    const char *const guesses[] = {"/healthz", "/readyz", "/livez", "/ping", "/actuator/health"};
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++) {
        Answer answer = get(guesses[i]);
        assert_problem(answer, 404, "not_found");
        assert_contains(answer.body, "/health or /ready");
    }
}
END_TEST

START_TEST(limits_the_body_to_the_byte)
{
    ServiceOptions options = small_service();
    options.max_body_bytes = strlen(EASY_REQUEST);
    harness_start(options);
    assert_contains(post("/solve", EASY_REQUEST).body, EASY_ANSWER);
    assert_problem(post("/solve", EASY_REQUEST " "), 413, "body_too_large");
    Request announced = {.method = "POST", .path = "/solve", .announced_bytes = 1000};
    assert_problem(ask(announced, ""), 413, "body_too_large");
}
END_TEST

static const char *headers_for_id(const char *id)
{
    return ask((Request){.method = "GET", .path = "/health", .offered_id = id}, "").headers;
}

START_TEST(keeps_only_a_harmless_request_id)
{
    harness_start(small_service());
    assert_contains(headers_for_id("trace-7.a"), "X-Request-Id: trace-7.a\n");
    char too_long[REQUEST_ID_MAX + 2] = "";
    memset(too_long, 'z', REQUEST_ID_MAX + 1);
    const char *const replaced[] = {NULL, "", "z z", "z\r\nz: z", "z\"", too_long};
    char last[200] = "";
    for (size_t i = 0; i < sizeof replaced / sizeof *replaced; i++) {
        const char *id = strstr(headers_for_id(replaced[i]), "X-Request-Id: ") + 14;
        ck_assert_uint_eq(strspn(id, "0123456789abcdef"), 16);
        ck_assert_str_eq(id + 16, "\n");
        ck_assert_str_ne(id, last);
        snprintf(last, sizeof last, "%s", id);
    }
}
END_TEST

static const struct {
    const char *configured;
    const char *origin;
    const char *allowed;
} origins[] = {
    {NULL, "https://a.example", NULL},
    {"*", "https://a.example", "*"},
    {"https://a.example, http://b.example:3000", "http://b.example:3000", "http://b.example:3000"},
    {"https://a.example", "https://a.example.org", NULL},
    {"https://a.example", "https://a.ex", NULL},
    {"https://a.example", NULL, NULL},
    {"https://a.example:443", "https://a.example", "https://a.example"},
    {"HTTP://[::1]:80", "http://[::1]", "http://[::1]"},
    {"https://a.example:80", "https://a.example", NULL},
    {"http://a.example:8080", "http://a.example", NULL},
};

START_TEST(allows_only_configured_origins)
{
    ServiceOptions options = small_service();
    options.cors_origins = origins[_i].configured;
    harness_start(options);
    Request request = {.method = "POST", .path = "/solve", .origin = origins[_i].origin};
    const char *headers = ask(request, "bad").headers;
    ck_assert_int_eq(count_of(headers, "Vary: Origin"), origins[_i].configured != NULL);
    request.method = "OPTIONS";
    if (origins[_i].allowed) {
        char header[100];
        snprintf(header, sizeof header, "Access-Control-Allow-Origin: %s\n", origins[_i].allowed);
        assert_contains(headers, header);
        Answer preflight = ask(request, "");
        ck_assert_int_eq(preflight.status, 204);
        assert_contains(preflight.headers, header);
        assert_contains(preflight.headers, "Access-Control-Allow-Methods: POST\n");
        assert_contains(preflight.headers, "traceparent");
    } else {
        ck_assert_ptr_null(strstr(headers, "Access-Control"));
        Answer preflight = ask(request, "");
        assert_problem(preflight, 405, "method_not_allowed");
        ck_assert_int_eq(count_of(preflight.body, "--cors-origins"), request.origin != NULL);
    }
}
END_TEST

START_TEST(spots_origins_that_could_never_match)
{
    harness_start(small_service());
    ck_assert(cors_is_valid("*") && cors_is_valid("http://a:1,https://b.example"));
    const char *const bad[] = {",",         "a.example",  "http://",
                               "http://a/", "http://*.a", "*,http://a"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_msg(!cors_is_valid(bad[i]), "took '%s'", bad[i]);
}
END_TEST

START_TEST(counts_without_client_text)
{
    harness_start(small_service());
    uint64_t nodes = number_after(post("/solve", request_for(3, FOREVER_MS)).body, "\"nodes\":");
    post("/solve", "");
    get("/secret\"}\n");
    get("/main.js");
    const char *text = get("/metrics").body;
    ck_assert_uint_eq(metric_in(text, "requests_total{route=\"/solve\",status=\"200\"}"), 1);
    ck_assert_uint_eq(metric_in(text, "requests_total{route=\"/solve\",status=\"400\"}"), 1);
    ck_assert_uint_ge(metric_in(text, "requests_total{route=\"other\",status=\"404\"}"), 1);
    ck_assert_uint_eq(metric_in(text, "request_duration_seconds_count{route=\"/solve\"}"), 2);
    ck_assert_uint_eq(metric_in(text, "queue_wait_seconds_bucket{le=\"+Inf\"}"), 1);
    ck_assert_uint_eq(metric_in(text, "results_total{status=\"optimal\"}"), 1);
    ck_assert_uint_eq(metric_in(text, "nodes_total"), nodes);
    ck_assert(!strstr(text, "secret") && !strstr(text, "main.js"));
}
END_TEST

START_TEST(the_series_for_alerts_start_at_zero)
{
    harness_start(small_service());
    const char *text = get("/metrics").body;
    assert_contains(text, "\nmaxtile_requests_total{route=\"/solve\",status=\"503\"} 0\n");
    assert_contains(text, "\nmaxtile_requests_total{route=\"/batch\",status=\"200\"} 0\n");
    assert_contains(text, "\nmaxtile_results_total{status=\"unreachable\"} 0\n");
    assert_contains(text, "\nmaxtile_build_info{version=\"" MAXTILE_VERSION "\",kernel=\"");
}
END_TEST

TEST_SUITE(routes)
{
    tcase_add_checked_fixture(tests, NULL, harness_stop);
    tcase_add_test(tests, solves_and_replays);
    tcase_add_test(tests, answers_probes_and_files);
    tcase_add_test(tests, the_description_lists_every_error_code);
    tcase_add_test(tests, refuses_and_carries_on);
    tcase_add_test(tests, a_guessed_probe_is_told_the_real_ones);
    tcase_add_test(tests, limits_the_body_to_the_byte);
    tcase_add_test(tests, keeps_only_a_harmless_request_id);
    tcase_add_loop_test(tests, allows_only_configured_origins, 0, sizeof origins / sizeof *origins);
    tcase_add_test(tests, spots_origins_that_could_never_match);
    tcase_add_test(tests, counts_without_client_text);
    tcase_add_test(tests, the_series_for_alerts_start_at_zero);
}
