/* Written directly, because cJSON prints numbers slowly and large ones as 1e+15. */
#include "format/write/reply.h"

enum { MAX_CELLS = MAXTILE_MAX_SIDE * MAXTILE_MAX_SIDE };

static void add_number_after(Buffer *out, const char *prefix, uint64_t number)
{
    buffer_add(out, prefix);
    buffer_add_number(out, number);
}

/* For our own words, which need no escaping. */
static void add_word_after(Buffer *out, const char *prefix, const char *word)
{
    buffer_add(out, prefix);
    buffer_add(out, "\"");
    buffer_add(out, word);
    buffer_add(out, "\"");
}

void reply_add_board(Buffer *out, const maxtile_board *board)
{
    int rows = maxtile_board_rows(board);
    int columns = maxtile_board_columns(board);
    for (int row = 0; row < rows; row++) {
        buffer_add(out, row ? "],[" : "[[");
        for (int column = 0; column < columns; column++)
            add_number_after(out, column ? "," : "", maxtile_board_tile(board, row, column));
    }
    buffer_add(out, "]]");
}

void reply_add_path(Buffer *out, const uint8_t *path, size_t length)
{
    buffer_add(out, "[");
    for (size_t i = 0; i < length; i++)
        add_word_after(out, i ? "," : "", maxtile_direction_name(path[i]));
    buffer_add(out, "]");
}

void reply_add_moves(Buffer *out, int max_moves)
{
    if (max_moves == MAXTILE_UNLIMITED)
        buffer_add(out, "\"unlimited\"");
    else
        buffer_add_number(out, (uint64_t)max_moves);
}

/* Opens an object with the members that a result shares with its first moves. */
static void open_outcome(Buffer *out, const maxtile_result *result)
{
    add_number_after(out, "{\"max_tile\":", result->max_tile);
    buffer_add(out, ",\"path\":");
    reply_add_path(out, result->path, result->path_length);
    add_word_after(out, ",\"status\":", maxtile_status_name(result->status));
}

static void add_first_moves(Buffer *out, const maxtile_result *result)
{
    for (int move = 0; move < MAXTILE_DIRECTIONS; move++) {
        add_word_after(out, move ? "," : ",\"first_moves\":{", maxtile_direction_name(move));
        buffer_add(out, ":");
        if (result->first_moves[move]) {
            open_outcome(out, result->first_moves[move]);
            buffer_add(out, "}");
        } else {
            buffer_add(out, "null");
        }
    }
    buffer_add(out, "}");
}

/* Closes an object. */
static void close_with_id(Buffer *out, const char *id, bool is_number)
{
    if (id) {
        buffer_add(out, ",\"id\":");
        (is_number ? buffer_add : buffer_add_json_string)(out, id);
    }
    buffer_add(out, "}");
}

static void add_warning(Buffer *out, WarningKind kind, const Warning *warning)
{
    add_word_after(out, "{\"code\":", warning_code(kind));
    buffer_add(out, ",\"detail\":");
    buffer_add_json_string(out, warning_detail(warning).text);
    add_number_after(out, ",\"line\":", warning->line);
    add_number_after(out, ",\"column\":", warning->column);
    add_number_after(out, ",\"rows\":", (uint64_t)warning->rows);
    add_number_after(out, ",\"columns\":", (uint64_t)warning->columns);
    if (warning_reason(warning))
        add_word_after(out, ",\"reason\":", warning_reason(warning));
    if (warning->quoted.text[0]) {
        buffer_add(out, ",\"text\":");
        buffer_add_json_string(out, warning->quoted.text);
    }
    buffer_add(out, "}");
}

/* Adds no member if there are none. */
static void add_warnings(Buffer *out, const Warnings *warnings)
{
    int count = 0;
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++) {
        if (!warnings->of[kind].line)
            continue;
        buffer_add(out, count++ ? "," : ",\"warnings\":[");
        add_warning(out, kind, &warnings->of[kind]);
    }
    if (count > 0)
        buffer_add(out, "]");
}

void reply_add_solve(Buffer *out, const SolveRequest *request, const maxtile_result *result,
                     Timing timing)
{
    open_outcome(out, result);
    add_number_after(out, ",\"upper_bound\":", result->upper_bound);
    buffer_add(out, result->shortest ? ",\"shortest\":true" : ",\"shortest\":false");
    if (request->options.first_moves)
        add_first_moves(out, result);
    add_warnings(out, &request->warnings);
    add_number_after(out, ",\"timing\":{\"queue_us\":", timing.queue_us);
    add_number_after(out, ",\"solve_us\":", result->solve_us);
    add_number_after(out, ",\"total_us\":", timing.total_us);
    add_number_after(out, "},\"stats\":{\"nodes\":", result->nodes);
    add_number_after(out, ",\"threads\":", (uint64_t)result->threads);
    add_word_after(out, ",\"kernel\":", result->kernel);
    add_number_after(out, ",\"depth\":", (uint64_t)result->depth);
    if (result->remaining_nodes) {
        add_number_after(out, ",\"remaining_nodes\":", result->remaining_nodes);
        add_number_after(out, ",\"remaining_ms\":", (result->remaining_us + 999) / 1000);
    }
    buffer_add(out, "}");
    if (request->id) { /* a flag may have replaced the budget, and `merge` must know */
        buffer_add(out, ",\"max_moves\":");
        reply_add_moves(out, request->options.max_moves);
    }
    close_with_id(out, request->id, request->id_is_number);
}

void reply_add_problem(Buffer *out, const Problem *problem)
{
    add_word_after(out, "{\"type\":\"about:blank\",\"title\":", problem_title(problem->kind));
    add_number_after(out, ",\"status\":", (uint64_t)problem_status(problem->kind));
    add_word_after(out, ",\"code\":", problem_code(problem->kind));
    buffer_add(out, ",\"detail\":");
    buffer_add_json_string(out, problem->detail);
    if (problem->pointer[0]) {
        buffer_add(out, ",\"pointer\":");
        buffer_add_json_string(out, problem->pointer);
    }
    if (problem->line) {
        add_number_after(out, ",\"line\":", problem->line);
        add_number_after(out, ",\"column\":", problem->column);
    }
    if (problem->limit)
        add_number_after(out, ",\"limit\":", problem->limit);
    if (problem->reason)
        add_word_after(out, ",\"reason\":", problem->reason);
    if (problem->found || problem->expected)
        add_number_after(out, ",\"found\":", (uint64_t)problem->found);
    if (problem->expected)
        add_number_after(out, ",\"expected\":", (uint64_t)problem->expected);
    if (problem->quoted.text[0]) {
        buffer_add(out, ",\"text\":");
        buffer_add_json_string(out, problem->quoted.text);
    }
    close_with_id(out, problem->has_id ? problem->id : NULL, problem->id_is_number);
}

static void add_place_after(Buffer *out, const char *prefix, int cell, int columns)
{
    buffer_add(out, prefix);
    add_number_after(out, "[", (uint64_t)(cell / columns));
    add_number_after(out, ",", (uint64_t)(cell % columns));
    buffer_add(out, "]");
}

/* `board` stands after the move. Two tiles that share a destination merged, and were half of it. */
static void add_tiles(Buffer *out, const maxtile_board *board, const int *destinations)
{
    int columns = maxtile_board_columns(board);
    int cells = maxtile_board_rows(board) * columns;
    uint8_t arrivals[MAX_CELLS];
    memset(arrivals, 0, (size_t)cells);
    for (int from = 0; from < cells; from++)
        if (destinations[from] >= 0)
            arrivals[destinations[from]]++;

    const char *separator = "";
    for (int from = 0; from < cells; from++) {
        int to = destinations[from];
        if (to < 0)
            continue;
        bool merged = arrivals[to] > 1;
        uint64_t tile = maxtile_board_tile(board, to / columns, to % columns);
        buffer_add(out, separator);
        add_place_after(out, "{\"from\":", from, columns);
        add_place_after(out, ",\"to\":", to, columns);
        add_number_after(out, ",\"value\":", merged ? tile / 2 : tile);
        buffer_add(out, merged ? ",\"merged\":true}" : ",\"merged\":false}");
        separator = ",";
    }
}

static void add_step(Buffer *out, maxtile_board *board, maxtile_direction move, uint64_t *score)
{
    int destinations[MAX_CELLS];
    bool changed = maxtile_board_move(board, move, score, destinations);
    add_word_after(out, "{\"move\":", maxtile_direction_name(move));
    buffer_add(out, ",\"board\":");
    reply_add_board(out, board);
    buffer_add(out, changed ? ",\"changed\":true" : ",\"changed\":false");
    add_number_after(out, ",\"score\":", *score);
    buffer_add(out, ",\"tiles\":[");
    add_tiles(out, board, destinations);
    buffer_add(out, "]}");
}

/* Writes where the path has ended, and goes back to its start. */
static void add_outcome(ReplayWriter *writer, Buffer *out)
{
    buffer_add(out, "{\"board\":");
    reply_add_board(out, writer->board);
    add_number_after(out, ",\"max_tile\":", maxtile_board_max_tile(writer->board));
    add_number_after(out, ",\"score\":", writer->score);
    add_warnings(out, &writer->request->warnings);
    buffer_add(out, ",\"start\":");
    reply_add_board(out, writer->request->board);
    buffer_add(out, ",\"steps\":[");
    replay_writer_free(writer);
    *writer = (ReplayWriter){.request = writer->request, .outcome_written = true};
}

/* Plays the path twice, so that the outcome comes before the steps for someone who reads it. */
bool replay_writer_step(ReplayWriter *writer, Buffer *out)
{
    const ReplayRequest *request = writer->request;
    if (!writer->board && maxtile_board_copy(request->board, &writer->board) != MAXTILE_OK)
        return out->failed = true;
    bool at_end = writer->played == request->path_length;
    if (at_end && writer->outcome_written) {
        buffer_add(out, "]}");
        return true;
    }
    if (at_end) {
        add_outcome(writer, out);
    } else if (writer->outcome_written) {
        buffer_add(out, writer->played ? "," : "");
        add_step(out, writer->board, request->path[writer->played++], &writer->score);
    } else {
        maxtile_board_move(writer->board, request->path[writer->played++], &writer->score, NULL);
    }
    return out->failed;
}

void replay_writer_free(ReplayWriter *writer)
{
    maxtile_board_free(writer->board);
    writer->board = NULL;
}

void reply_add_replay(Buffer *out, const ReplayRequest *request)
{
    ReplayWriter writer = {.request = request};
    while (!replay_writer_step(&writer, out))
        continue;
    replay_writer_free(&writer);
}

size_t reply_replay_bound(const ReplayRequest *request)
{
    enum { STEP_BYTES = 96, EMPTY_CELL_BYTES = 4, TILE_BYTES = 56 }; /* without a tile's digits */
    enum { WARNING_BYTES = 2 * sizeof(WarningDetail) };
    const maxtile_board *board = request->board;
    size_t step = STEP_BYTES;
    for (int row = 0; row < maxtile_board_rows(board); row++) {
        for (int column = 0; column < maxtile_board_columns(board); column++) {
            uint64_t tile = maxtile_board_tile(board, row, column);
            step += EMPTY_CELL_BYTES + (tile ? TILE_BYTES : 0);
            for (; tile; tile /= 10)
                step += 2; /* in the board, and as the value */
        }
    }
    size_t bound = step * (request->path_length + 2);
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++)
        bound += request->warnings.of[kind].line ? WARNING_BYTES : 0;
    return bound;
}
