#include "support/command.h"

#include <fnmatch.h>

#include "format/text/buffer.h"

void assert_matches(const char *text, const char *pattern)
{
    Buffer escaped = {0};
    for (const char *c = pattern; *c; c++)
        buffer_printf(&escaped, *c == '*' ? "%c" : "\\%c", *c);
    buffer_add_bytes(&escaped, "", 1);
    ck_assert_msg(fnmatch(escaped.bytes, text, 0) == 0, "wanted:\n%s\ngot:\n%.1500s", pattern,
                  text);
    buffer_free(&escaped);
}

void assert_example(const Example *example)
{
    Process run = process_run(example->arguments, example->input);
    assert_matches(run.err.text, example->err);
    assert_matches(run.out.text, example->out);
    ck_assert_int_eq(run.status, example->status);
    process_free(&run);
}
