/* The readers of a board in parsed JSON. Each fills an empty grid, or sets a problem. */
#ifndef READ_JSON_BOARD_H
#define READ_JSON_BOARD_H

#include "read/grid.h"
#include "read/json.h"

/* Nested rows, or a flat array of square length. */
bool json_read_rows(const Json *json, const cJSON *array, Grid *grid, Problem *problem);

/* The `grid` member of the original game's saved state. */
bool json_read_saved_grid(const Json *json, const cJSON *saved, Grid *grid, Problem *problem);

#endif
