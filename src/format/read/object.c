/* Reads the JSON form: a request, a saved game, or a string that holds a board. */
#include "format/read/forms.h"

static bool refuse_value(const BoardScan *scan, const Json *json, const cJSON *value)
{
    Refusal refusal = {PROBLEM_INVALID_BOARD, .at = json_place(json, value), .pointer = "/board"};
    if (cJSON_IsObject(value)) {
        refusal.kind = PROBLEM_MISSING_MEMBER;
        return refuse(&scan->told.reading, refusal,
                      "the member 'board' is missing; write {\"board\": [[2,0],[4,4]]}");
    }
    refusal.reason = cJSON_IsNull(value) ? "game_over" : NULL;
    return refuse(&scan->told.reading, refusal,
                  "a board is an array of rows, such as [[2,0],[4,4]], or a string%s",
                  cJSON_IsNull(value) ? ". " GAME_IS_GONE : "");
}

static bool read_value(BoardScan *scan, Members *members, const Json *json, const cJSON *value,
                       Cells *cells)
{
    if (cJSON_IsArray(value))
        return list_read_json(scan, json_place(json, value), cells);
    if (cJSON_IsString(value)) { /* read once the tree is freed */
        scan->found.string_at = json_place(json, value);
        buffer_add(&scan->found.string, value->valuestring);
        return true;
    }
    const cJSON *board = NULL;
    if (cJSON_IsObject(value) &&
        !members_read_object(members, json, value, &board, scan->told.reading.problem))
        return false;
    if (!board)
        return refuse_value(scan, json, value);
    cells->exponents = members->exponents;
    if (is_saved_grid(board))
        return saved_game_read(json, board, cells);
    members->nested = true;
    return read_value(scan, members, json, board, cells);
}

bool object_read(BoardScan *scan, Members *members, Cells *cells)
{
    Json json;
    bool read = json_take(&scan->told.reading, scan->rest.start, 0, &json);
    if (read) {
        read = read_value(scan, members, &json, json.root, cells);
        json_free(&json);
    }
    scan->rest.start = json.span.end;
    return read;
}
