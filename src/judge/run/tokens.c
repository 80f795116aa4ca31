#include "judge/run/tokens.h"

static bool is_name_part(char c)
{
    return is_letter(c) || is_digit(c) || is_one_of(c, "_$.") || (unsigned char)c >= 0x80;
}

static const char *past(const char *text, const char *closing)
{
    const char *found = strstr(text, closing);
    return found ? found + strlen(closing) : text + strlen(text);
}

/* Only triple quotes reach past the end of the line. That limits the harm of a quote that opens no
 * literal, as in C++'s 1'000 or Rust's 'static. */
static const char *past_literal(const char *text)
{
    size_t quotes = strncmp(text, "\"\"\"", 3) == 0 ? 3 : 1;
    const char *at = text + quotes;
    while (*at && strncmp(at, text, quotes) != 0 && (quotes == 3 || *at != '\n'))
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + quotes : at;
}

Span token_next(const char *at)
{
    for (;;) {
        if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\r\n");
        else if (strncmp(at, "/*", 2) == 0)
            at = past(at + 2, "*/");
        else if (is_one_of(*at, "\"'"))
            at = past_literal(at);
        else if (is_one_of(*at, " \t\r\n\f"))
            at++;
        else
            break;
    }
    const char *end = at;
    while (is_name_part(*end))
        end++;
    return (Span){at, end == at && *at ? at + 1 : end};
}

bool token_is(Span token, const char *word)
{
    return span_length(token) == strlen(word) && span_starts_with(token, word);
}

bool token_is_name(Span token)
{
    return is_name_part(span_first(token));
}

bool tokens_have_main(const char *source)
{
    for (Span token = token_next(source); !span_is_empty(token); token = token_next(token.end))
        if (token_is(token, "main") && token_is(token_next(token.end), "("))
            return true;
    return false;
}

Span tokens_next_include(const char *at)
{
    while ((at = strstr(at, "include"))) {
        at += strlen("include");
        at += strspn(at, " \t");
        size_t length = *at == '"' ? strcspn(at + 1, "\"\n") : 0;
        if (length > 0 && at[length + 1] == '"')
            return (Span){at + 1, at + 1 + length};
    }
    return span_of("");
}

static bool is_word_part(char c)
{
    return is_letter(c) || is_digit(c) || c == '_';
}

bool tokens_have_word(Span text, Span word)
{
    size_t length = span_length(word);
    for (const char *at = text.start;
         length > 0 && (at = memmem(at, (size_t)(text.end - at), word.start, length)); at += length)
        if ((at == text.start || !is_word_part(at[-1])) &&
            (at + length == text.end || !is_word_part(at[length])))
            return true;
    return false;
}

bool tokens_import(Span source, Span module)
{
    if (!tokens_have_word(source, module))
        return false;
    while (!span_is_empty(source)) {
        Span line = span_skip_space(span_take_line(&source));
        bool is_import = span_starts_with(line, "import ") || span_starts_with(line, "from ") ||
                         (span_has(line, "./") && span_has(line, "require(")) ||
                         span_starts_with(line, "} from ");
        if (is_import && tokens_have_word(line, module))
            return true;
    }
    return false;
}
