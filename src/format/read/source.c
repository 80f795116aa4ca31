#include "format/read/source.h"

bool could_change_list(Span line)
{
    line = span_trim(line);
    if (span_starts_with(line, "print") || span_starts_with(line, "console.") ||
        span_ends_with(line, ":"))
        return false;
    Span name = span_take_word(&line, "_");
    bool method = span_first(line) == '.' && span_length(line) > 1 && is_letter(line.start[1]);
    if (method || is_one_of(span_first(line), span_is_empty(name) ? ")]" : "(["))
        return true;
    line = span_skip_space(line);
    bool updates = !span_is_empty(span_take_all(&line, "+-*"));
    return span_first(line) == '=' && !span_is_empty(name) &&
           (updates || is_letter(span_first(span_skip_space((Span){line.start + 1, line.end}))));
}

bool take_comment(Span *rest)
{
    if (span_starts_with(*rest, "/*")) {
        const char *close = memmem(rest->start + 2, span_length(*rest) - 2, "*/", 2);
        rest->start = close ? close + 2 : rest->end;
        return true;
    }
    if (span_first(*rest) != '#' && !span_starts_with(*rest, "//"))
        return false;
    rest->start = span_take_line(&(Span){rest->start, rest->end}).end;
    return true;
}

void erase_comment_marks(Buffer *text)
{
    for (Span rest = buffer_from(text, 0); !span_is_empty(rest);) {
        Span content = span_trim(span_take_line(&rest));
        Span kept = content;
        span_take_all(&kept, "#/*>");
        while (!span_is_empty(kept) && is_one_of(kept.end[-1], "#/*"))
            kept.end--;
        buffer_keep_only(text, content, kept);
    }
}

/* Takes the next line that is outside the comments, or what a comment leaves of it. */
static Span take_code(Span *rest)
{
    do
        *rest = span_skip_space(*rest);
    while (!span_starts_with(*rest, "#include") && take_comment(rest));
    Span line = {rest->start, rest->start};
    while (!span_is_empty(*rest) && *rest->start != '\n' && !span_starts_with(*rest, "/*"))
        line.end = ++rest->start;
    return line;
}

static bool code_has(Span text, const char *const *parts)
{
    while (!span_is_empty(text)) {
        Span line = take_code(&text);
        for (const char *const *part = parts; *part; part++)
            if (span_has(line, *part))
                return true;
    }
    return false;
}

bool is_program(Span opening)
{
    return code_has(opening, (const char *const[]){"#include", "import ", "def ", "main(", "input(",
                                                   "require(", NULL});
}

bool reads_input(Span program)
{
    return code_has(program, (const char *const[]){"input(", "stdin", "cin >>", "cin>>", "scanf(",
                                                   "System.in", NULL});
}

void erase_code(Buffer *text)
{
    for (Span rest = buffer_from(text, 0); !span_is_empty(rest);) {
        Span line = take_code(&rest);
        for (const char *c = line.start; c < line.end; c++)
            if (is_one_of(*c, "()[]{}=<") || (*c == ';' && c + 1 == line.end))
                buffer_keep_only(text, line, (Span){line.end, line.end});
    }
}
