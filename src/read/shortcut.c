#include "read/shortcut.h"

#include "read/json_scan.h"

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

static inline bool take_row(Span *rest, Grid *grid)
{
    if (grid->rows == MAXTILE_MAX_SIDE || !take(rest, '['))
        return false;
    uint8_t *ranks = grid->ranks[grid->rows];
    int cells = 0;
    do {
        uint64_t tile = 0;
        if (cells == MAXTILE_MAX_SIDE || !take_integer(rest, &tile) || (tile & (tile - 1)))
            return false;
        grid->sum += tile;
        ranks[cells++] = grid_rank_of(tile);
    } while (take(rest, ','));
    if (grid->rows++ == 0)
        grid->columns = cells;
    return cells == grid->columns && grid->sum <= MAXTILE_MAX_SUM && take(rest, ']');
}

/* Gives the span that the rows cover. */
static bool read_rows(Span text, Grid *grid, Span *rows)
{
    rows->start = text.start;
    if (!take(&text, '['))
        return false;
    do {
        if (!take_row(&text, grid))
            return false;
    } while (take(&text, ','));
    bool closed = take(&text, ']');
    rows->end = text.start;
    return closed;
}

static bool is_board_name(Span token)
{
    return span_length(token) == strlen("\"board\"") && span_starts_with(token, "\"board\"");
}

/* Takes an object's members and its closing brace. None but the board may nest. */
static bool take_members(Span *rest, Grid *grid, Span *rows)
{
    do {
        Span name = json_take_token(rest);
        if (!take(rest, ':'))
            return false;
        if (!rows->end && is_board_name(name)) {
            if (!read_rows(*rest, grid, rows))
                return false;
            rest->start = rows->end;
        } else if (is_one_of(span_first(json_take_token(rest)), "[{")) {
            return false;
        }
    } while (take(rest, ','));
    return rows->end && take(rest, '}');
}

bool shortcut_read(Span text, Grid *grid, Shortcut *shortcut)
{
    Span rest = text;
    Span rows = {NULL, NULL};
    bool is_object = take(&rest, '{');
    if (is_object ? !take_members(&rest, grid, &rows) : !read_rows(text, grid, &rows))
        return false;
    shortcut->end = is_object ? rest.start : rows.end;

    size_t before = (size_t)(rows.start - text.start);
    size_t after = (size_t)(shortcut->end - rows.end);
    shortcut->remainder_length = before + 2 + after;
    if (shortcut->remainder_length > sizeof shortcut->remainder)
        return false;
    memcpy(shortcut->remainder, text.start, before);
    shortcut->remainder[before] = '[';
    shortcut->remainder[before + 1] = ']';
    memcpy(shortcut->remainder + before + 2, rows.end, after);
    return true;
}
