#include "read/plain.h"

#include "read/json.h"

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
    if (!take(rest, '['))
        return false;
    do {
        if (!take_row(rest, cells))
            return false;
    } while (take(rest, ','));
    return take(rest, ']');
}

bool plain_rows_take(Span *rest, Cells *cells)
{
    Span ahead = *rest;
    if (cells->exponents || !take_rows(&ahead, cells)) {
        cells_clear(cells);
        return false;
    }
    *rest = ahead;
    return true;
}

static bool is_board_name(Span token)
{
    return span_equals(token, span_of("\"board\""));
}

/* Takes an object, and gives the span of its rows. No other member may nest. */
static bool take_object(Span *rest, Cells *cells, Span *rows, int *members)
{
    if (!take(rest, '{'))
        return false;
    do {
        Span name = json_take_token(rest);
        ++*members;
        if (!take(rest, ':'))
            return false;
        if (!rows->end && is_board_name(name)) {
            rows->start = rest->start;
            if (!plain_rows_take(rest, cells))
                return false;
            rows->end = rest->start;
        } else if (is_one_of(span_first(json_take_token(rest)), "[{")) {
            return false;
        }
    } while (take(rest, ','));
    return rows->end && take(rest, '}');
}

bool plain_request_take(Span *rest, Cells *cells, Remainder *remainder)
{
    const char *start = rest->start;
    Span rows = {NULL, NULL};
    int members = 0;
    if (!take_object(rest, cells, &rows, &members))
        return false;
    remainder->has_options = members > 1;
    size_t before = (size_t)(rows.start - start);
    size_t after = (size_t)(rest->start - rows.end);
    if (before + 2 + after > sizeof remainder->bytes)
        return false;
    char *end =
        mempcpy(mempcpy(mempcpy(remainder->bytes, start, before), "[]", 2), rows.end, after);
    remainder->text = (Text){{remainder->bytes, end}, 1, 1};
    return true;
}
