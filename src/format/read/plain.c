#include "format/read/plain.h"

static inline bool take(Span *rest, char mark)
{
    for (; rest->start < rest->end; rest->start++) {
        if (*rest->start == mark) {
            rest->start++;
            return true;
        }
        if (!is_space(*rest->start))
            break;
    }
    return false;
}

/* Stops after a leading zero or past the largest tile, so that a stray digit is left to follow. */
static inline bool take_integer(Span *rest, uint64_t *number)
{
    const char *at = rest->start;
    while (at < rest->end && is_space(*at))
        at++;
    if (at == rest->end || !is_digit(*at))
        return false;
    uint64_t value = (uint64_t)(*at++ - '0');
    while (at < rest->end && is_digit(*at) && value > 0 && value <= MAXTILE_MAX_SUM)
        value = value * 10 + (uint64_t)(*at++ - '0');
    rest->start = at;
    *number = value;
    return true;
}

static inline bool take_row(Span *rest, Cells *cells)
{
    if (cells->rows == MAXTILE_MAX_SIDE || !take(rest, '['))
        return false;
    uint8_t *ranks = cells->ranks[cells->rows];
    int count = 0;
    do {
        uint64_t tile = 0;
        if (count == MAXTILE_MAX_SIDE || !take_integer(rest, &tile) || (tile & (tile - 1)))
            return false;
        cells->sum += tile;
        ranks[count++] = rank_of_tile(tile);
    } while (take(rest, ','));
    if (cells->rows++ == 0)
        cells->columns = count;
    return count == cells->columns && cells->sum <= MAXTILE_MAX_SUM && take(rest, ']');
}

static inline bool take_rows(Span *rest, Cells *cells)
{
    cells->rows = 0;
    cells->sum = 0;
    if (!take(rest, '['))
        return false;
    do {
        if (!take_row(rest, cells))
            return false;
    } while (take(rest, ','));
    return take(rest, ']');
}

/* Takes a string without escapes, and gives what is between its quotes. */
static bool take_string(Span *rest, Span *inside)
{
    if (!take(rest, '"'))
        return false;
    const char *at = rest->start;
    while (at < rest->end && *at >= ' ' && *at <= '~' && *at != '"' && *at != '\\')
        at++;
    *inside = (Span){rest->start, at};
    rest->start = at + (at < rest->end);
    return at < rest->end && *at == '"';
}

static bool take_option(Span *rest, Span name, Members *members)
{
    uint64_t number = 0;
    OptionValue value = {.word = span_of(""), .number = -1};
    *rest = span_skip_space(*rest);
    const char *start = rest->start;
    if (!members->path && take_integer(rest, &number)) { /* the full reader explains it in a path */
        value = (OptionValue){{start, rest->start}, .number = (double)number};
        if (!span_names(name, "id")) /* or 1 would pass for true */
            value.word.end = start;
    } else if (span_starts_with(*rest, "true") || span_starts_with(*rest, "false")) {
        value.word =
            (Span){rest->start, rest->start + strlen(*rest->start == 't' ? "true" : "false")};
        rest->start = value.word.end;
    } else if (take_string(rest, &value.word)) {
        value = value_of_word(value.word);
    } else {
        return false;
    }
    Problem ignored;
    return members_read_option(members, name, value, &ignored);
}

static bool take_members(Span *rest, Members *members, Cells *cells)
{
    int boards = 0;
    do {
        Span name;
        if (!take_string(rest, &name) || !take(rest, ':'))
            return false;
        bool board = span_length(name) == strlen("board") && span_starts_with(name, "board");
        boards += board;
        if (!(board ? take_rows(rest, cells) : take_option(rest, name, members)))
            return false;
    } while (take(rest, ','));
    return boards == 1 && take(rest, '}');
}

bool plain_take(Span *rest, bool alone, Members *members, Cells *cells)
{
    unsigned given = members->given;
    bool had_id = members->has_id;
    bool exponents = members->exponents;
    int size = members->size;
    size_t moves = members->path ? members->path->length : 0;
    Span ahead = *rest;
    bool taken =
        take(&ahead, '{') ? take_members(&ahead, members, cells) : take_rows(&ahead, cells);
    bool fits = taken && (members->size == 0 ||
                          (cells->rows == members->size && cells->columns == members->size));
    if (fits && !members->exponents && (!alone || span_is_empty(span_skip_space(ahead)))) {
        *rest = ahead;
        return true;
    }
    members->given = given;
    members->has_id = had_id;
    members->exponents = exponents;
    members->size = size;
    if (members->path)
        members->path->length = moves;
    return false;
}
