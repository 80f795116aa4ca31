#include "read/json_board.h"

#include "read/word.h"

static bool set_cell(const cJSON *cell, int row, int column, Grid *grid, Problem *problem)
{
    if (cJSON_IsNumber(cell))
        return grid_set_number(grid, row, column, cell->valuedouble, problem);
    if (cJSON_IsString(cell))
        return grid_set_word(grid, row, column, span_trim(span_of(cell->valuestring)), problem);
    if (cJSON_IsNull(cell))
        return true;
    problem_set(problem, PROBLEM_INVALID_TILE,
                "this is not a tile; write a power of two, or 0 for an empty cell");
    return blame_cell(row, column, problem);
}

static bool read_flat(const Json *json, const cJSON *array, Grid *grid, Problem *problem)
{
    if (!grid_make_square(grid, cJSON_GetArraySize(array), problem))
        return json_blame(json, array, problem);
    int index = 0;
    for (const cJSON *cell = array->child; cell; cell = cell->next, index++)
        if (!set_cell(cell, index / grid->columns, index % grid->columns, grid, problem))
            return json_blame(json, cell, problem);
    return true;
}

bool json_read_rows(const Json *json, const cJSON *array, Grid *grid, Problem *problem)
{
    if (!cJSON_IsArray(array->child))
        return read_flat(json, array, grid, problem);
    for (const cJSON *row = array->child; row; row = row->next) {
        if (!cJSON_IsArray(row)) {
            refuse_row(grid, problem);
            return json_blame(json, row, problem);
        }
        int column = 0;
        for (const cJSON *cell = row->child; cell; cell = cell->next, column++)
            if (!set_cell(cell, grid->rows, column, grid, problem))
                return json_blame(json, cell, problem);
        if (!grid_end_row(grid, column, problem))
            return json_blame(json, row, problem);
    }
    return true;
}

/* ---- The saved game: cells[x][y], column first ---- */

typedef struct {
    const Json *json;
    Grid *grid;
    Problem *problem;
} SavedGame;

static bool refuse(const SavedGame *game, const cJSON *value, const char *detail)
{
    problem_set(game->problem, PROBLEM_INVALID_BOARD, "%s", detail);
    problem_point(game->problem, "/board");
    return json_blame(game->json, value, game->problem);
}

/* Gives NULL for a member that is absent, and fails on one that is repeated. */
static bool find(const SavedGame *game, const cJSON *object, const char *name, const cJSON **found)
{
    *found = NULL;
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member;
         member = member->next) {
        if (!span_names(span_of(member->string), name))
            continue;
        if (*found) {
            problem_set(game->problem, PROBLEM_REPEATED_OPTION, "'%s' is given twice; keep one",
                        name);
            return json_blame(game->json, member, game->problem);
        }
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

static bool read_saved_tile(const SavedGame *game, const cJSON *tile, int x, int y)
{
    const cJSON *value = NULL;
    const cJSON *position = NULL;
    const cJSON *stated_x = NULL;
    const cJSON *stated_y = NULL;
    if (!find(game, tile, "value", &value) || !find(game, tile, "position", &position) ||
        !find(game, position, "x", &stated_x) || !find(game, position, "y", &stated_y))
        return false;
    if (!value)
        refuse(game, tile,
               "a saved game's cell is null, or an object with a position and a value; give "
               "plain numbers as rows, in the member 'board'");
    else if (position && !(equals(stated_x, x) && equals(stated_y, y)))
        refuse(game, position,
               "this position disagrees with the tile's place in the saved game's cells[x][y]");
    else
        return set_cell(value, y, x, game->grid, game->problem) ||
               json_blame(game->json, value, game->problem);
    return blame_cell(y, x, game->problem);
}

bool json_read_saved_grid(const Json *json, const cJSON *saved, Grid *grid, Problem *problem)
{
    const SavedGame game = {json, grid, problem};
    const cJSON *cells = NULL;
    const cJSON *size = NULL;
    if (!find(&game, saved, "cells", &cells) || !find(&game, saved, "size", &size))
        return false;
    if (!cells || !cJSON_IsArray(cells) || !cJSON_IsArray(cells->child))
        return refuse(&game, saved, "a saved game's 'grid' holds 'cells', an array of columns");
    int width = cJSON_GetArraySize(cells);
    int height = cJSON_GetArraySize(cells->child);
    if (size && !(equals(size, width) && equals(size, height)))
        return refuse(&game, size, "the saved game's size disagrees with its cells");
    for (int y = 0; y < height; y++)
        if (!grid_end_row(grid, width, problem))
            return json_blame(json, cells, problem);

    int x = 0;
    for (const cJSON *column = cells->child; column; column = column->next, x++) {
        if (height == 0 || !cJSON_IsArray(column) || cJSON_GetArraySize(column) != height)
            return refuse(&game, column, "a saved game's columns are arrays of one length");
        int y = 0;
        for (const cJSON *tile = column->child; tile; tile = tile->next, y++)
            if (!cJSON_IsNull(tile) && !read_saved_tile(&game, tile, x, y))
                return false;
    }
    return true;
}
