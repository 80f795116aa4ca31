#include "format/read/prose.h"

#include <stdio.h>

#include "format/read/lines.h"
#include "format/read/source.h"
#include "format/read/word.h"

/* ---- A line by itself ---- */

static bool is_label(Span token)
{
    return !span_is_empty(token) && is_one_of(token.end[-1], ":=>");
}

/* A label, such as "answer:" or "->", ends its token. */
static Span take_token(Span *rest)
{
    static const char separators[] = " \t,;|\"'[](){}";
    span_take_all(rest, separators);
    Span token = {rest->start, rest->start};
    while (token.end < rest->end && !is_one_of(*token.end, separators) && !is_label(token))
        token.end++;
    rest->start = token.end;
    return token;
}

static bool is_any_letter(char c)
{
    return is_letter(c) || c == '?' || (c & 0x80); /* '?' stands for an undecodable one */
}

/* A single letter may be a mistyped cell, so a word needs two. */
static bool is_word(Span token)
{
    int letters = 0;
    for (const char *c = token.start; c < token.end; c++)
        letters += is_any_letter(*c);
    return is_label(token) ||
           (letters > 1 && !is_digit(*token.start) && !span_equals_ignoring_case(token, "NaN"));
}

/* The numbers in "a[4][4]" and in "64 (2 moves)" are not cells side by side. */
static bool separates_cells(Span between)
{
    return !span_equals_ignoring_case(between, "][") && !span_equals_ignoring_case(between, " (");
}

static bool reads_as_prose(Span line)
{
    bool words = false;
    bool cells = false;
    bool after_tile = false;
    Span previous = span_of("");
    for (Span token; !span_is_empty(token = take_token(&line)); previous = token) {
        double number = -1;
        bool numeric = is_digit(*token.start);
        bool cell = word_read_cell(token, &number);
        bool tile = numeric && cell && (number == 0 || is_tile(number));
        if (tile && after_tile && separates_cells((Span){previous.end, token.start}))
            return false;
        after_tile = tile;
        cell |= (numeric || *token.start == '_') && span_has_only(token, "0123456789.^*_");
        cells |= cell;
        words |= !cell && is_word(token);
    }
    return words || (!cells && !span_is_empty(previous));
}

static bool is_item_number(Span line)
{
    return !span_is_empty(span_take_all(&line, "0123456789")) &&
           span_equals_ignoring_case(line, ")");
}

bool is_prose(Span line)
{
    line = span_trim(line);
    if (is_digit(span_first(line)) && is_digit(line.end[-1]) && span_has_only(line, "0123456789 "))
        return false; /* the usual line, quickly */
    /* A quotation or a bullet is as good as a comment. */
    bool quoted = span_starts_with(line, "> ") || span_starts_with(line, "* ");
    bool closes = is_one_of(span_first(line), ")]}") && span_has_only(line, ")]};, ");
    return quoted || closes || is_item_number(line) ||
           take_comment(&(Span){line.start, line.end}) || reads_as_prose(line);
}

/* ---- A line beside a board ---- */

/* A typing slip may join two cells or split one. So this counts runs of digits and of letters, and
 * ignores the separators. */
typedef struct {
    int cells;
    int words;
    int slips;    /* runs that are neither, such as "o" or "02" */
    bool caption; /* a word shows that the line is a title or a note */
    bool answer;  /* that word is such as "Output" */
} Runs;

static const char *const answer_words[] = {"answer", "ans", "output", "expected", "result", NULL};
/* Beside rows of two cells, "case 2" is a title but "two 64" is a mistyped row. Only the word can
 * tell them apart. */
static const char *const caption_words[] = {
    "case",   "test",    "testcase", "tc",   "example", "counterexample",
    "sample", "input",   "board",    "grid", "puzzle",  "problem",
    "game",   "level",   "round",    "step", "move",    "moves",
    "turn",   "score",   "size",     "max",  "got",     "seed",
    "best",   "correct", "column",   "boj",  NULL};

bool names_empty_cell(Span word)
{
    return span_is_among(word, (const char *const[]){"null", "none", "nan", "nil", "empty", NULL});
}

static void count_letters(Runs *runs, Span letters, Span *rest)
{
    size_t length = span_length(letters);
    bool label =
        runs->cells == 0 &&
        (length > 2 || span_equals_ignoring_case(letters, "n") || span_starts_with(*rest, ": ")) &&
        is_one_of(span_first(span_skip_space(*rest)), ":=");
    bool numbered = is_digit(span_first(*rest));
    if (names_empty_cell(letters)) {
        runs->cells++;
    } else if (span_has_only(letters, "oOlIxX") || (length == 1 && !label && !numbered)) {
        runs->slips++;
    } else {
        bool foreign =
            length > strlen("답") && ((*letters.start & 0x80) || span_has_only(letters, "?"));
        runs->words++;
        /* The Korean words mean output and answer, and head Baekjoon's samples. */
        runs->answer |= span_is_among(letters, answer_words) || span_has(letters, "출력") ||
                        span_has(letters, "답");
        runs->caption |= runs->answer || label || foreign || span_is_among(letters, caption_words);
        span_take_all(rest, "0123456789"); /* of a name, such as col1 */
    }
}

static Runs runs_of(Span line)
{
    Runs runs = {.caption = span_starts_with(line, "→") || is_item_number(line)};
    Span rest = line;
    if (!span_is_empty(span_take_all(&rest, "-=")) && span_first(rest) == '>') { /* an arrow */
        runs.caption = true;
        line = rest;
    }
    while (!span_is_empty(line)) {
        Span run = {line.start, line.start};
        while (is_any_letter(span_first(line)))
            run.end = ++line.start;
        if (!span_is_empty(run)) {
            count_letters(&runs, run, &line);
        } else if (is_one_of(*line.start, "0123456789._-")) {
            run = span_take_all(&line, is_digit(*line.start) ? "0123456789" : "._-");
            bool slip = span_length(run) > 1 && is_one_of(*run.start, "0-");
            runs.slips += slip;
            runs.cells += !slip;
        } else {
            line.start++;
            continue;
        }
        span_take_all(&line, "._-");
    }
    return runs;
}

bool could_be_row(Span line, int columns, bool whole)
{
    Runs runs = runs_of(line);
    if (runs.caption)
        return !whole && runs.cells > 1 && runs.cells >= columns;
    char size[24];
    snprintf(size, sizeof size, "%dx%d", columns, columns);
    if (whole && span_has(line, size))
        return false;
    if (runs.cells > 0 && runs.cells >= columns - 1 && runs.cells >= runs.words)
        return !whole || runs.cells >= columns || !take_comment(&line); /* as in "#2" */
    bool column_letters =
        span_equals_ignoring_case(take_token(&(Span){line.start, line.end}), "a") &&
        runs.cells == 0;
    if (whole || column_letters)
        return false;
    return runs.words == 0
               ? runs.cells + runs.slips > 0
               : runs.cells > 0 && (runs.cells > runs.words || row_of(line).fields == columns);
}

bool is_caption(Span line)
{
    return runs_of(line).caption;
}

bool announces_answer(Span line)
{
    bool gives_it = (span_has(line, ":") || span_has(line, "=") || span_has(line, ">")) &&
                    is_digit(line.end[-1]);
    return !gives_it && runs_of(line).answer;
}
