/* Boards in the shapes that people have them, from inputs.jsonl, whose examples are model-written.
 * Each gives its boards and their largest tiles, or a word that its refusal must hold. One
 * with `or_says` may instead draw a warning or a refusal with those words. */
#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "support/command.h"

enum { MAX_ARGUMENTS = 8, EXAMPLES = 44 };

static Process run_on(const cJSON *example, const char *command, const char *operand)
{
    const char *arguments[MAX_ARGUMENTS] = {MAXTILE_BINARY, command, "--json", operand};
    const cJSON *flag = cJSON_GetArrayItem(cJSON_GetObjectItem(example, "flags"), 0);
    for (int i = 4; flag; flag = flag->next)
        arguments[i++] = flag->valuestring;
    return process_run(arguments, cJSON_GetObjectItem(example, "input")->valuestring);
}

/* The command prints a reply for each of the wanted values, with that value as its member. */
static void assert_replies(Process run, const char *member, const cJSON *wanted)
{
    ck_assert_msg(run.status == 0, "%s", run.err.text);
    const char *rest = run.out.text;
    for (const cJSON *value = wanted->child; value; value = value->next) {
        cJSON *reply = cJSON_ParseWithOpts(rest, &rest, false);
        ck_assert_msg(cJSON_Compare(cJSON_GetObjectItem(reply, member), value, true), "%s",
                      run.out.text);
        cJSON_Delete(reply);
    }
    ck_assert_str_eq(rest, "\n");
    process_free(&run);
}

START_TEST(reads_or_refuses_each_example)
{
    char line[1024];
    FILE *file = fopen("tests/format/inputs.jsonl", "r");
    ck_assert_ptr_nonnull(file);
    for (int i = 0; i <= _i; i++)
        ck_assert_ptr_nonnull(fgets(line, sizeof line, file));
    ck_assert_int_eq(getc(file) == EOF, _i == EXAMPLES - 1);
    fclose(file);

    cJSON *example = cJSON_Parse(line);
    const char *cause = cJSON_GetStringValue(cJSON_GetObjectItem(example, "refusal_names"));
    const char *or_says = cJSON_GetStringValue(cJSON_GetObjectItem(example, "or_says"));
    const char *never_says = cJSON_GetStringValue(cJSON_GetObjectItem(example, "never_says"));
    Process solve = run_on(example, "solve", "-");
    ck_assert_msg(!never_says || !strstr(solve.err.text, never_says), "%s", solve.err.text);
    if (cause) {
        ck_assert_int_eq(solve.status, 1);
        ck_assert_str_eq(solve.out.text, "");
        ck_assert_msg(strstr(solve.err.text, cause), "%s", solve.err.text);
        process_free(&solve);
    } else if (or_says && solve.err.length > 0) {
        ck_assert_msg(strstr(solve.err.text, or_says), "%s", solve.err.text);
        process_free(&solve);
    } else {
        ck_assert_str_eq(solve.err.text, "");
        assert_replies(solve, "max_tile", cJSON_GetObjectItem(example, "max_tiles"));
        assert_replies(run_on(example, "replay", ""), "start",
                       cJSON_GetObjectItem(example, "boards"));
    }
    cJSON_Delete(example);
}
END_TEST

TEST_SUITE(inputs)
{
    tcase_add_loop_test(tests, reads_or_refuses_each_example, 0, EXAMPLES);
}
