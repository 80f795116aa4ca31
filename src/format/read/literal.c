#include "format/read/literal.h"

#include "format/read/fold.h"
#include "format/read/json.h"
#include "format/read/prose.h"
#include "format/read/source.h"

/* For what is tried at every word or row, so that a long line costs no more than its length. */
enum { MAX_LOOK_AHEAD = 200 };

/* Functions that take a list, and functions whose arguments are the list. */
static const char *const wrappers[] = {"array", "asarray", "matrix", "tensor", NULL};
static const char *const makers[] = {"of",      "asList",     "listOf", "mutableListOf",
                                     "arrayOf", "intArrayOf", NULL};

/* ---- Scanning ---- */

char literal_peek(Literal *literal)
{
    do
        literal->rest = span_skip_space(literal->rest);
    while (is_one_of(span_first(literal->rest), "#/") && take_comment(&literal->rest));
    if (span_is_empty(literal->rest))
        reading_runs_out(literal->reading);
    return span_first(literal->rest);
}

bool literal_take(Literal *literal, char c)
{
    if (literal_peek(literal) != c)
        return false;
    literal->rest.start++;
    return true;
}

/* Takes "np.array", and returns "array". */
static Span take_name(Literal *literal)
{
    Span name = span_take_word(&literal->rest, "._");
    const char *dot = memrchr(name.start, '.', span_length(name));
    return (Span){dot ? dot + 1 : name.start, name.end};
}

bool literal_expect(Literal *literal, const char *what)
{
    literal_peek(literal);
    Span line = span_take_line(&(Span){literal->rest.start, literal->rest.end});
    Refusal refusal = {PROBLEM_UNREADABLE_BOARD, .quoted = line};
    const Reading *reading = literal->reading;
    if (span_is_empty(line))
        return refuse(reading, refusal, "the text ends where %s should follow; is it cut short?",
                      what);
    return refuse(reading, refusal, "expected %s, not '%s'; " GIVE_IT_ALONE, what,
                  span_excerpt(line).text);
}

/* ---- Lists ---- */

static bool open_bracket(Literal *literal, List *list)
{
    list->closer = literal_take(literal, '[')   ? ']'
                   : literal->json              ? 0
                   : literal_take(literal, '{') ? '}'
                   : literal_take(literal, '(') ? ')'
                                                : 0;
    return list->closer != 0;
}

static bool open_named_list(Literal *literal, List *list)
{
    Span type = literal->rest;
    Span name = take_name(literal);
    list->wrapped = span_is_among(name, wrappers) && literal_take(literal, '(');
    if (list->wrapped || (span_is_among(name, makers) && literal_peek(literal) == '('))
        return open_bracket(literal, list);

    /* A type before a brace: `new int[][] {` or `vector<int>{`.  */
    if (span_length(type) > MAX_LOOK_AHEAD)
        type.end = type.start + MAX_LOOK_AHEAD;
    literal->rest.start = span_take_word(&type, "_:<>[] ").end;
    bool brace_follows =
        (span_equals_ignoring_case(name, "new") ? literal_peek(literal)
                                                : span_first(literal->rest)) == '{';
    return brace_follows && open_bracket(literal, list);
}

bool literal_open(Literal *literal, List *list)
{
    literal_peek(literal);
    *list = (List){.start = literal->rest.start};
    if (span_starts_with(literal->rest, "@(")) /* PowerShell */
        literal->rest.start++;
    else if (span_starts_with(literal->rest, "vec![")) /* Rust */
        literal->rest.start += strlen("vec!");
    if ((is_letter(span_first(literal->rest)) ? open_named_list : open_bracket)(literal, list))
        return true;
    literal->rest.start = list->start;
    return false;
}

bool literal_is_at_list(Literal literal)
{
    return !is_digit(literal_peek(&literal)) && literal_open(&literal, &(List){0});
}

static bool close_wrapper(Literal *literal)
{
    if (literal_take(literal, ',') && literal_peek(literal) &&
        (span_starts_with(literal->rest, "dtype") || span_starts_with(literal->rest, "np.") ||
         span_starts_with(literal->rest, "int")))
        span_take_word(&literal->rest, "=._'\" ");
    return literal_take(literal, ')') || literal_expect(literal, "')'");
}

bool literal_next_item(Literal *literal, List *list, bool *more)
{
    bool comma = list->items > 0 && literal_take(literal, ',');
    *more = !literal_take(literal, list->closer);
    if (!*more)
        return !list->wrapped || close_wrapper(literal);
    if (is_one_of(literal_peek(literal), ",;]})") || span_is_empty(literal->rest))
        return literal_expect(literal, comma || !list->items ? "a value"
                                       : list->closer == ']' ? "',' or ']'"
                                       : list->closer == '}' ? "',' or '}'"
                                                             : "',' or ')'");
    if (list->items++ == 0)
        return true;
    if (literal->commas == COMMAS_UNKNOWN)
        literal->commas = comma ? COMMAS_USED : COMMAS_UNUSED;
    return comma == (literal->commas == COMMAS_USED) ||
           literal_expect(literal, "commas between all values or between none");
}

/* ---- Values ---- */

/* NumPy 2 shows a list's numbers as np.int64(2). */
static bool take_typed_number(Literal *literal, Span *word)
{
    Literal ahead = *literal;
    Span type = take_name(&ahead);
    type.start += span_first(type) == 'u';
    if (!(span_starts_with(type, "int") || span_starts_with(type, "float")) ||
        !literal_take(&ahead, '('))
        return false;
    *word = span_take_word(&ahead.rest, ".+-");
    if (span_is_empty(*word) || !literal_take(&ahead, ')'))
        return false;
    *literal = ahead;
    return true;
}

bool literal_take_cell(Literal *literal, Span *word)
{
    char first = literal_peek(literal);
    if (is_letter(first) && take_typed_number(literal, word))
        return true;
    if (first == '"' || first == '\'') {
        const char *end = end_of_string(literal->rest);
        if (!end)
            return literal_expect(literal, "a value with both its quotes");
        *word = (Span){literal->rest.start, end};
        literal->rest.start = end;
        return true;
    }
    *word =
        literal->json ? json_take_value(&literal->rest) : span_take_word(&literal->rest, ".+-^*_");
    return !span_is_empty(*word) || literal_expect(literal, "a tile");
}

/* ---- Telling a list from prose ---- */

bool starts_list(Span line)
{
    if (span_length(line) > MAX_LOOK_AHEAD)
        line.end = line.start + MAX_LOOK_AHEAD;
    FoldedWord folded; /* its strings may hold rows */
    line = fold_word(line, &folded);
    Literal literal = {&(Reading){.ran_out = NULL}, .rest = line};
    List list;
    if (!literal_open(&literal, &list))
        return list.wrapped && !literal_peek(&literal);
    Span items = {literal.rest.start - 1, literal.rest.start};
    Span inside = span_skip_space(literal.rest);
    const char *close = memchr(inside.start, list.closer, span_length(inside));
    if (close && !memchr(inside.start, *items.start, (size_t)(close - inside.start)) &&
        take_comment(&inside) && inside.start > close)
        return false; /* "[#3]" is a note, and no list with a comment in it */
    if (list.wrapped || !literal_peek(&literal) || literal_is_at_list(literal))
        return true;
    bool commas = false;
    bool digits = false;
    for (; items.end < line.end && !is_one_of(*items.end, commas ? "#/)]}" : "#/"); items.end++) {
        commas |= *items.end == ',';
        digits |= is_digit(*items.end);
    }
    bool goes_on = items.end == line.end && !memchr(items.start, list.closer, span_length(items));
    return goes_on || (list.closer == ']' && commas && digits) || span_has(items, "np.") ||
           !is_prose(items);
}

bool opens_block(Literal literal)
{
    if (!literal_take(&literal, '{') && !literal_take(&literal, '('))
        return false;
    Span word;
    char first = literal_peek(&literal);
    return first == '}' ||
           (is_letter(first) && !literal_is_at_list(literal) &&
            !take_typed_number(&literal, &word) &&
            !names_empty_cell(span_take_word(&literal.rest, "")) && literal_peek(&literal) != ',');
}
