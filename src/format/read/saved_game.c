/* Reads the original game's saved state, which holds cells[x][y], column first. */
#include "format/read/forms.h"

#include "format/read/word.h"

static bool refuse_value(const Json *json, Cells *board, const cJSON *value, const char *detail)
{
    Refusal refusal = {PROBLEM_INVALID_BOARD, "saved_game", json_place(json, value),
                       .pointer = "/board"};
    return refuse(&board->reading, refusal, "%s", detail);
}

/* Gives NULL for a member that is absent, and fails on one that is repeated. */
static bool find(const Json *json, Cells *board, const cJSON *object, const char *name,
                 const cJSON **found)
{
    *found = NULL;
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member;
         member = member->next) {
        if (!span_names(span_of(member->string), name))
            continue;
        if (*found)
            return refuse_quoting(&board->reading,
                                  (Refusal){PROBLEM_REPEATED_OPTION, .at = json_place(json, member),
                                            .quoted = span_of(name)},
                                  "is given twice; keep one");
        *found = member;
    }
    return true;
}

static bool equals(const cJSON *value, int number)
{
    double stated = 0;
    if (cJSON_IsString(value))
        return word_read_number(span_of(value->valuestring), &stated) && stated == number;
    return cJSON_IsNumber(value) && value->valuedouble == number;
}

/* Finding a place in the text walks the tree, so it is done only after a failure. */
static bool set_cell(const Json *json, Cells *board, const cJSON *value, int x, int y)
{
    Span word = span_of(cJSON_IsString(value) ? value->valuestring
                        : cJSON_IsNull(value) ? ""
                                              : "value");
    const char *at = json->span.start;
    return (cJSON_IsNumber(value) ? cells_set_number(board, y, x, value->valuedouble, at)
                                  : cells_set_word(board, y, x, span_trim(word), at)) ||
           json_blame(json, value, board->reading.problem);
}

static bool read_saved_tile(const Json *json, Cells *board, const cJSON *tile, int x, int y)
{
    const cJSON *value = NULL;
    const cJSON *position = NULL;
    const cJSON *stated_x = NULL;
    const cJSON *stated_y = NULL;
    if (!find(json, board, tile, "value", &value) ||
        !find(json, board, tile, "position", &position) ||
        !find(json, board, position, "x", &stated_x) ||
        !find(json, board, position, "y", &stated_y))
        return false;
    if (!value)
        refuse_value(json, board, tile,
                     "a saved game's cell is null, or an object with a position and a value; give "
                     "plain numbers as rows, in the member 'board'");
    else if (position && !(equals(stated_x, x) && equals(stated_y, y)))
        refuse_value(
            json, board, position,
            "this position disagrees with the tile's place in the saved game's cells[x][y]");
    else
        return set_cell(json, board, value, x, y);
    return blame_cell(board, y, x);
}

bool saved_game_read(const Json *json, const cJSON *saved, Cells *board)
{
    const cJSON *cells = NULL;
    const cJSON *size = NULL;
    if (!find(json, board, saved, "cells", &cells) || !find(json, board, saved, "size", &size))
        return false;
    if (!cells || !cJSON_IsArray(cells) || !cJSON_IsArray(cells->child))
        return refuse_value(json, board, saved,
                            "a saved game's 'grid' holds 'cells', an array of columns");
    int width = cJSON_GetArraySize(cells);
    int height = cJSON_GetArraySize(cells->child);
    if (size && !(equals(size, width) && equals(size, height)))
        return refuse_value(json, board, size, "the saved game's size disagrees with its cells");
    for (int y = 0; y < height; y++)
        if (!cells_end_row(board, width, json->span.start))
            return json_blame(json, cells, board->reading.problem);

    int x = 0;
    for (const cJSON *column = cells->child; column; column = column->next, x++) {
        if (height == 0 || !cJSON_IsArray(column) || cJSON_GetArraySize(column) != height)
            return refuse_value(json, board, column,
                                "a saved game's columns are arrays of one length");
        int y = 0;
        for (const cJSON *tile = column->child; tile; tile = tile->next, y++)
            if (!cJSON_IsNull(tile) && !read_saved_tile(json, board, tile, x, y))
                return false;
    }
    return true;
}
