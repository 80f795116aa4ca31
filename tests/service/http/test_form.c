/* multipart/form-data, as clients write it and as they get it wrong. */
#include <stdio.h>
#include <unistd.h>

#include "format/text/buffer.h"
#include "support/server.h"
#include "support/suite.h"

#define TYPE(value) "Content-Type: " value "\r\n"
#define FORM TYPE("multipart/form-data; boundary=cut")
#define PART(disposition, value)                                                                   \
    "--cut\r\nContent-Disposition: form-data" disposition "\r\n\r\n" value "\r\n"
#define FIELD(name, value) PART("; name=\"" name "\"", value)
#define UPLOAD(name, value) PART("; name=\"" name "\"; filename=\"b.txt\"", value)
#define END "--cut--\r\n"

/* It reaches 32 in five moves, and 64 in more. */
#define BOARD "3\n16 2 0\n2 4 8\n32 4 0\n"
#define UNLIMITED FIELD("max_moves", "unlimited")

enum { MAX_BODY_BYTES = 100000 };

static void start(void)
{
    server_start(SERVE("--threads=1", "--max-body-bytes=100000"));
}

static const struct {
    const char *headers;
    const char *url;
    const char *body;
    int status;
    const char *part;
} cases[] = {
    /* The board */
    {FORM, "/solve", UPLOAD("board", BOARD) UNLIMITED END, 200, "{\"max_tile\":64,"},
    {FORM, "/solve", UNLIMITED FIELD("Board", BOARD) END, 200, "{\"max_tile\":64,"},
    {FORM, "/solve", UPLOAD("file", BOARD) UNLIMITED END, 200, "{\"max_tile\":64,"},
    {FORM, "/solve?max_moves=unlimited", FIELD("data", BOARD) END, 200, "{\"max_tile\":64,"},
    {FORM, "/solve", UPLOAD("path", BOARD) END, 200, "{\"max_tile\":32,"},
    {FORM, "/solve", FIELD("board", "2 2 4") END, 200, "{\"max_tile\":8,"},
    {FORM, "/solve", FIELD("board", "{\"board\":[[2,2]],\"id\":\"a\"}") END, 200, "\"id\":\"a\""},
    {FORM, "/solve", FIELD("board", "") UPLOAD("file", BOARD) END, 200, "{\"max_tile\":32,"},
    {FORM, "/solve", FIELD("board", BOARD) UPLOAD("file", "") END, 200, "{\"max_tile\":32,"},
    {FORM, "/solve", UPLOAD("board", "") END, 400, "empty_input"},
    {FORM, "/solve", UPLOAD("board", "2 2\n2 3\n") END, 422, "\"line\":2,"},
    {FORM, "/solve", UNLIMITED END, 422, "missing_member"},
    {FORM, "/solve", FIELD("data", BOARD) UNLIMITED END, 422, "missing_member"},
    {FORM, "/solve", END, 422, "missing_member"},
    {FORM, "/solve", UPLOAD("a", BOARD) UPLOAD("b", BOARD) END, 400, "'a' and 'b' could each"},
    {FORM, "/solve", FIELD("board", BOARD) UPLOAD("b", BOARD) END, 400, "ambiguous_board"},
    {FORM, "/solve", UPLOAD("board", BOARD) UPLOAD("board", BOARD) END, 422, "repeated_option"},

    /* Options */
    {FORM, "/solve", UPLOAD("file", BOARD) UPLOAD("maxMoves", "unlimited") END, 200, ":64,"},
    {FORM, "/solve", FIELD("id", "a\r\n--b") FIELD("board", BOARD) END, 200, "\"a\\u000d\\n--b\""},
    {FORM, "/solve", UPLOAD("file", BOARD) FIELD("submit", "Go") UNLIMITED END, 200, ":64,"},
    {FORM, "/solve", FIELD("Submit", "Go") FIELD("data", BOARD) END, 200, "{\"max_tile\":32,"},
    {FORM, "/solve", FIELD("board", BOARD) FIELD("depth", "3") END, 422, "'depth' is not known"},
    {FORM, "/solve", FIELD("board", BOARD) FIELD("depth", "") END, 422, "'depth' is not known"},
    {FORM, "/solve", FIELD("board", BOARD) FIELD("target", "") END, 422, "invalid_option"},
    {FORM, "/solve", FIELD("board", BOARD) FIELD("id", "") FIELD("id", "a") END, 422, "repeated"},
    {FORM, "/solve?max_moves=1", FIELD("board", BOARD) UNLIMITED END, 422, "repeated_option"},

    /* The other routes */
    {FORM, "/batch", UPLOAD("file", "[[[2,2]]]") FIELD("max_moves", "0") END, 200,
     "[{\"max_tile\":2,"},
    {FORM, "/replay", FIELD("board", "[[2,2],[4,0]]") UPLOAD("path", "LU\n") END, 200, ":12,"},
    {FORM, "/replay", FIELD("board", BOARD) FIELD("path", "L") UNLIMITED END, 422, "unknown"},
    {FORM FOR_EVENTS, "/solve", FIELD("board", BOARD) UNLIMITED END, 200, "data: {\"max_tile\":64"},
    {FORM FOR_EVENTS, "/batch", UNLIMITED END, 422, "missing_member"},

    /* Content-Type */
    {TYPE("Multipart/Form-Data;boundary=\"cut\""), "/solve", FIELD("board", BOARD) UNLIMITED END,
     200, ":64,"},
    {TYPE("multipart/form-data; boundary=cut; charset=UTF-8"), "/solve",
     FIELD("board", BOARD) UNLIMITED END, 200, ":64,"},
    {TYPE("multipart/form-data"), "/solve", FIELD("board", BOARD) END, 400, "its boundary"},
    {TYPE("multipart/form-data; boundary=\""), "/solve", FIELD("board", BOARD) END, 400, "its bo"},
    {TYPE("multipart/form-data; boundary=no"), "/solve", FIELD("board", BOARD) END, 400, "its bo"},
    {TYPE("application/json"), "/solve", FIELD("board", BOARD) UNLIMITED END, 400, "its boundary"},
    {TYPE("application/json"), "/solve", FIELD("board", BOARD) END, 200, "{\"max_tile\":32,"},
    {TYPE("text/plain; boundary=cut"), "/solve", /* curl -F -H 'Content-Type: text/plain' */
     FIELD("board", BOARD) "--cut\r\nContent-Disposition: attachment; name=\"n\"\r\n\r\nx\r\n" END,
     400, "its boundary"},
    {TYPE("multipart/form-data"), "/solve", EASY_REQUEST, 200, EASY_ANSWER},
    {FORM, "/solve", EASY_REQUEST, 200, EASY_ANSWER},

    /* Syntax */
    {FORM, "/solve", "preamble\r\n" FIELD("board", BOARD) UNLIMITED END "\r\n", 200, ":64,"},
    {FORM, "/solve", PART("; name=board", BOARD) END, 200, "{\"max_tile\":32,"},
    {FORM, "/solve", FIELD("board", BOARD) PART("", "3") END, 400, "field 2 of the form has no"},
    {FORM, "/solve", FIELD("board", BOARD) END UNLIMITED END, 400, "malformed"},
    {FORM, "/solve", FIELD("board", BOARD UNLIMITED "2") END, 400, "malformed"},
    {FORM, "/solve", PART("; name=\"board\"\r\nContent-Transfer-Encoding: 8bit", BOARD) END, 200,
     "{\"max_tile\":32,"},
    {FORM, "/solve", PART("; name=\"board\"\r\nContent-Transfer-Encoding: base64", "Mgo=") END, 415,
     "'base64'"},
    {FORM, "/solve", PART("; name=\"board\"\r\nContent-Type: multipart/mixed; boundary=in", "") END,
     400, "send one file"},
};

START_TEST(reads_or_refuses_each_form)
{
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *reply =
            round_trip(post_text_with(cases[i].headers, cases[i].url, cases[i].body));
        ck_assert_msg((int)number_after(reply, "HTTP/1.1 ") == cases[i].status &&
                          strstr(reply, cases[i].part),
                      "%s\ngave %s", cases[i].body, reply);
    }
}
END_TEST

START_TEST(refuses_a_form_that_is_cut_off_anywhere)
{
    char body[] = FIELD("board", BOARD) UNLIMITED "--cut--";
    assert_reply(round_trip(post_text_with(FORM, "/solve", body)), 200, "{\"max_tile\":64,");
    for (size_t length = strlen(body) - 1; length >= strlen("--cut"); length--) {
        body[length] = '\0';
        assert_reply(round_trip(post_text_with(FORM, "/solve", body)), 400, "closing boundary");
    }
}
END_TEST

/* The post processor has a buffer of about 2 KiB, whose end falls on each byte of a field here. */
START_TEST(reads_a_field_wherever_it_lies)
{
    int client = client_connect();
    for (int padding = 1800; padding < 2100; padding++) {
        char body[4096];
        snprintf(body, sizeof body, FIELD("board", BOARD "%*s") FIELD("id", "") UNLIMITED END,
                 padding, "");
        client_send(client, post_text_with(FORM, "/solve", body));
        assert_reply(client_receive(client), 200, "\"max_moves\":\"unlimited\",\"id\":\"\"");
    }
    close(client);
}
END_TEST

START_TEST(limits_a_form_as_any_body)
{
    static char body[MAX_BODY_BYTES + 2];
    int room = MAX_BODY_BYTES - (int)strlen(UPLOAD("board", BOARD) END);
    snprintf(body, sizeof body, UPLOAD("board", BOARD "%*s") END, room, "");
    assert_reply(round_trip(post_text_with(FORM, "/solve", body)), 200, "{\"max_tile\":32,");
    snprintf(body, sizeof body, UPLOAD("board", BOARD "%*s") END, room + 1, "");
    assert_reply(round_trip(post_text_with(FORM, "/solve", body)), 413, "body_too_large");
    AWAIT(server_metric("buffered_bytes") == 0);
}
END_TEST

START_TEST(refuses_any_number_of_fields_too_many)
{
    for (int count = 2; count < 40; count++) {
        Buffer body = {0};
        for (int i = 0; i < count; i++)
            buffer_add(&body, UNLIMITED);
        buffer_printf(&body, FIELD("board", BOARD) END "%c", '\0');
        assert_reply(round_trip(post_text_with(FORM, "/solve?id=a&target=4", body.bytes)), 422,
                     count < 16 ? "repeated_option" : "limit_exceeded");
        buffer_free(&body);
    }
}
END_TEST

TEST_SUITE(form)
{
    tcase_add_checked_fixture(tests, start, server_stop);
    tcase_add_test(tests, reads_or_refuses_each_form);
    tcase_add_test(tests, refuses_a_form_that_is_cut_off_anywhere);
    tcase_add_test(tests, reads_a_field_wherever_it_lies);
    tcase_add_test(tests, limits_a_form_as_any_body);
    tcase_add_test(tests, refuses_any_number_of_fields_too_many);
}
