#include "service/result_copy.h"

#include <stdlib.h>
#include <string.h>

/* Returns the end of the path's copy. */
static uint8_t *copy_one(maxtile_result *copy, const maxtile_result *result, uint8_t *path)
{
    *copy = *result;
    copy->path = path;
    if (result->path_length)
        memcpy(path, result->path, result->path_length);
    return path + result->path_length;
}

maxtile_result *result_copy(const maxtile_result *result)
{
    size_t count = 1;
    size_t moves = result->path_length;
    for (int direction = 0; direction < MAXTILE_DIRECTIONS; direction++) {
        if (result->first_moves[direction]) {
            count++;
            moves += result->first_moves[direction]->path_length;
        }
    }
    maxtile_result *copy = malloc(count * sizeof *copy + moves);
    if (!copy)
        return NULL;
    uint8_t *paths = copy_one(copy, result, (uint8_t *)(copy + count));
    maxtile_result *opening = copy + 1;
    for (int direction = 0; direction < MAXTILE_DIRECTIONS; direction++) {
        if (result->first_moves[direction]) {
            paths = copy_one(opening, result->first_moves[direction], paths);
            copy->first_moves[direction] = opening++;
        }
    }
    return copy;
}
