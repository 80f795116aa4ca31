#include "format/read/members.h"

#include "format/read/fold.h"
#include "format/read/path.h"
#include "format/read/refusal.h"
#include "format/read/word.h"

typedef enum {
    MEMBER_BOARD,
    MEMBER_PATH,
    MEMBER_EXPONENTS,
    MEMBER_N,
    MEMBER_SIZE,
    MEMBER_ID, /* from here to MEMBER_FIRST_MOVES, the options of a solve request */
    MEMBER_MAX_MOVES,
    MEMBER_TIME_LIMIT_MS,
    MEMBER_SEARCH_LIMIT_MS,
    MEMBER_TARGET,
    MEMBER_MIN_TILE,
    MEMBER_SHORTEST,
    MEMBER_FIRST_MOVES,
    MEMBER_GAME_STATE, /* a saved game, under its key in the browser's storage */
    MEMBER_GRID,       /* of a saved game */
    MEMBER_UNKNOWN
} Member;

/* In that order. */
static const char *const names[MEMBER_UNKNOWN] = {"board",       "path",          "exponents",
                                                  "n",           "size",          "id",
                                                  "max_moves",   "time_limit_ms", "search_limit_ms",
                                                  "target",      "min_tile",      "shortest",
                                                  "first_moves", "game_state",    "grid"};

static Member member_named(Span name)
{
    for (Member member = 0; member < MEMBER_UNKNOWN; member++)
        if (span_names(name, names[member]))
            return member;
    FoldedWord folded;
    Span plain = fold_word(name, &folded);
    return span_equals(plain, name) ? MEMBER_UNKNOWN : member_named(plain);
}

bool request_is_option(const char *name, size_t length)
{
    Member member = member_named((Span){name, name + length});
    return member > MEMBER_BOARD && member <= MEMBER_FIRST_MOVES;
}

bool names_solve_option(Span name)
{
    Member member = member_named(name);
    return member > MEMBER_ID && member <= MEMBER_FIRST_MOVES;
}

/* ---- Values ---- */

OptionValue value_of_word(Span word)
{
    OptionValue value = {.word = word, .is_text = true};
    if (!word_read_number(word, &value.number))
        value.number = -1;
    return value;
}

static bool refuse_value(OptionValue value, const char *wanted)
{
    return problem_set(value.problem, PROBLEM_INVALID_OPTION, "%s takes %s", value.name, wanted);
}

static bool store_switch(OptionValue value, bool *option)
{
    *option =
        span_equals_ignoring_case(value.word, "true") || span_equals_ignoring_case(value.word, "1");
    return *option || span_equals_ignoring_case(value.word, "false") ||
           span_equals_ignoring_case(value.word, "0") || refuse_value(value, "true or false");
}

static bool store_tile(OptionValue value, uint64_t *option)
{
    *option = is_tile(value.number) ? (uint64_t)value.number : 0;
    return *option || refuse_value(value, "a tile: a power of two from 1 to 2^48");
}

static bool store_whole(OptionValue value, int min, int max, const char *other, int *option)
{
    if (is_whole_between(value.number, (uint64_t)min, (uint64_t)max)) {
        *option = (int)value.number;
        return true;
    }
    problem_set(value.problem, PROBLEM_INVALID_OPTION, "%s takes a whole number from %d to %d%s",
                value.name, min, max, other);
    return problem_limit(value.problem, (uint64_t)max);
}

static bool store_id(OptionValue value, Members *members)
{
    size_t length = span_length(value.word);
    Span digits = value.word;
    digits.start += span_first(digits) == '-';
    bool whole = !span_is_empty(span_take_all(&digits, "0123456789")) &&
                 (span_is_empty(digits) || span_equals_ignoring_case(digits, ".0"));
    members->id_is_number = !value.is_text;
    members->has_id = (value.is_text || whole) && length <= ID_MAX_BYTES &&
                      !memchr(value.word.start, '\0', length);
    if (!members->has_id)
        return refuse_value(value, "a string or a whole number, of up to 1024 bytes") ||
               problem_limit(value.problem, ID_MAX_BYTES);
    *(char *)mempcpy(members->id, value.word.start, length) = '\0';
    return true;
}

/* `n` and `size` may both be given, if they agree. */
static bool store_size(OptionValue value, Members *members)
{
    const unsigned both = 1U << MEMBER_N | 1U << MEMBER_SIZE;
    int other = members->size;
    members->size_name = value.name;
    if (!store_whole(value, 1, MAXTILE_MAX_SIDE, "", &members->size))
        return false;
    return (members->given & both) != both || other == 0 || other == members->size ||
           refuse_value(value, "the board's side, on which n and size must agree");
}

static bool store(Members *members, Member member, OptionValue value, Problem *problem)
{
    maxtile_options *options = &members->options;
    int max_ms = members->max_time_limit_ms;
    value.name = names[member];
    value.problem = problem;
    switch (member) {
    case MEMBER_PATH: return path_add_text(members->path, value.word, problem);
    case MEMBER_EXPONENTS: return store_switch(value, &members->exponents);
    case MEMBER_N:
    case MEMBER_SIZE: return store_size(value, members);
    case MEMBER_ID: return store_id(value, members);
    case MEMBER_TIME_LIMIT_MS: return store_whole(value, 1, max_ms, "", &options->time_limit_ms);
    case MEMBER_SEARCH_LIMIT_MS:
        return store_whole(value, 1, max_ms, "", &options->search_limit_ms);
    case MEMBER_TARGET: return store_tile(value, &options->target);
    case MEMBER_MIN_TILE: return store_tile(value, &options->min_tile);
    case MEMBER_SHORTEST: return store_switch(value, &options->shortest);
    case MEMBER_FIRST_MOVES: return store_switch(value, &options->first_moves);
    default:
        options->max_moves = MAXTILE_UNLIMITED;
        return span_equals_ignoring_case(value.word, "unlimited") ||
               store_whole(value, 0, MAXTILE_MAX_MOVES, ", or \"unlimited\"", &options->max_moves);
    }
}

/* ---- Names ---- */

/* A replay may be given a whole solve request for its board. */
static bool is_accepted(const Members *members, Member member)
{
    if (member >= MEMBER_ID && member <= MEMBER_FIRST_MOVES)
        return !members->path || members->nested;
    return member == MEMBER_PATH ? members->path != NULL : member < MEMBER_ID;
}

static bool accept(Members *members, Member member, Span name, Problem *problem)
{
    const Reading reading = {.problem = problem};
    if (!is_accepted(members, member))
        return refuse_quoting(
            &reading, (Refusal){PROBLEM_UNKNOWN_OPTION, .quoted = name},
            members->path
                ? "is not known; a replay takes a board, a path, n and exponents"
                : "is not known; a request takes a board, n, max_moves, time_limit_ms, "
                  "search_limit_ms, target, min_tile, shortest, first_moves, exponents and id");
    bool repeated = members->given & 1U << member;
    members->given |= 1U << member;
    return !repeated || refuse_quoting(&reading, (Refusal){PROBLEM_REPEATED_OPTION, .quoted = name},
                                       "is given twice; keep one");
}

void members_start(Members *members, const RequestLimits *limits)
{
    *members = (Members){MAXTILE_OPTIONS_INIT, .max_time_limit_ms = limits->max_time_limit_ms};
    members->options.time_limit_ms = limits->default_time_limit_ms < limits->max_time_limit_ms
                                         ? limits->default_time_limit_ms
                                         : limits->max_time_limit_ms;
}

bool members_have_path(const Members *members)
{
    return members->given & 1U << MEMBER_PATH;
}

bool members_check_size(const Members *members, const Cells *cells, const char *at)
{
    int size = members->size;
    if (size == 0 || (cells->rows == size && cells->columns == size))
        return true;
    refuse(&cells->reading,
           (Refusal){PROBLEM_SIZE_MISMATCH, "member", at,
                     .found = cells->rows != size ? cells->rows : cells->columns, .expected = size},
           "%s says %d, but the board is %d by %d; correct one of them", members->size_name, size,
           cells->rows, cells->columns);
    return problem_point(cells->reading.problem, "/%s", members->size_name);
}

bool members_identify(const Members *members, Problem *problem)
{
    problem_identify(problem, members->has_id ? members->id : NULL);
    problem->id_is_number = members->has_id && members->id_is_number;
    return false;
}

bool members_read_option(Members *members, Span name, OptionValue value, Problem *problem)
{
    Member member = member_named(name);
    return accept(members, member == MEMBER_BOARD ? MEMBER_UNKNOWN : member, name, problem) &&
           store(members, member, value, problem);
}

/* ---- The query ---- */

static bool read_query_option(Members *members, const QueryOption *option, Problem *problem)
{
    Span name = {option->name, option->name + option->name_length};
    bool is_text = span_names(name, "path") || span_names(name, "id");
    Span word = option->value ? (Span){option->value, option->value + option->value_length}
                              : span_of(is_text ? "" : "true");
    bool stray_ampersand = span_is_empty(name) && !option->value;
    return stray_ampersand || members_read_option(members, name, value_of_word(word), problem);
}

bool members_read_query(Members *members, const RequestText *request, Problem *problem)
{
    Problem later;
    bool read = true;
    for (size_t i = 0; i < request->query_count; i++)
        read &= read_query_option(members, &request->query[i], read ? problem : &later);
    return read;
}

/* ---- An object ---- */

static bool read_moves(Buffer *moves, const Json *json, const cJSON *path, Problem *problem)
{
    const char *advice = "a path is an array of names, such as [\"left\",\"up\"], or a string of "
                         "letters, such as \"LU\"";
    if (!cJSON_IsArray(path))
        return problem_set(problem, PROBLEM_INVALID_PATH, "%s", advice);
    size_t index = 0;
    for (const cJSON *move = path->child; move; move = move->next, index++) {
        if (!cJSON_IsString(move))
            problem_set(problem, PROBLEM_INVALID_PATH, "%s", advice);
        else if (path_add_move(moves, span_of(move->valuestring), problem))
            continue;
        problem_point(problem, "/path/%zu", index);
        return json_blame(json, move, problem);
    }
    return true;
}

static bool read_value(Members *members, Member member, const Json *json, const cJSON *value,
                       Problem *problem)
{
    if (cJSON_IsString(value))
        return store(members, member, value_of_word(span_of(value->valuestring)), problem);
    if (member == MEMBER_PATH)
        return read_moves(members->path, json, value, problem);
    OptionValue other = {.word = span_of(!cJSON_IsBool(value)  ? ""
                                         : cJSON_IsTrue(value) ? "true"
                                                               : "false"),
                         .number = cJSON_IsNumber(value) ? value->valuedouble : -1};
    if (member == MEMBER_ID && cJSON_IsNumber(value)) /* a double would round a long one */
        other.word = json_take_token(&(Span){json_place(json, value), json->span.end});
    return cJSON_IsNull(value) || store(members, member, other, problem);
}

static void point_at_member(const Members *members, const char *name, Problem *problem)
{
    char escaped[sizeof problem->pointer + 2];
    size_t length = 0;
    for (; *name && length < sizeof problem->pointer; name++) {
        bool special = *name == '~' || *name == '/';
        escaped[length++] = special ? '~' : *name;
        if (special)
            escaped[length++] = *name == '~' ? '0' : '1';
    }
    problem_point(problem, "%s/%.*s", members->nested ? "/board" : "", (int)length, escaped);
}

bool is_saved_grid(const cJSON *board)
{
    return span_names(span_of(board->string), "grid") && cJSON_IsObject(board);
}

static bool holds_saved_game(const cJSON *object)
{
    for (const cJSON *value = object->child; value; value = value->next)
        if (is_saved_grid(value) || span_names(span_of(value->string), "game_state"))
            return true;
    return false;
}

/* A saved game's other members are passed over. At the top only the original game's are, so that a
 * mistyped option there is still an error. */
static bool is_game_data(const Members *members, Member member, Span name)
{
    static const char *const known[] = {"score", "best_score", "over", "won", "keep_playing"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (span_names(name, known[i]))
            return true;
    return members->nested &&
           (member == MEMBER_UNKNOWN || (member >= MEMBER_N && member <= MEMBER_ID));
}

bool members_read_object(Members *members, const Json *json, const cJSON *object,
                         const cJSON **board, Problem *problem)
{
    bool saved_game = holds_saved_game(object);
    const cJSON *value = object->child;
    members->given &= ~(1U << MEMBER_BOARD);
    for (; value; value = value->next) {
        Span name = span_of(value->string);
        Member member = member_named(name);
        if (saved_game && is_game_data(members, member, name))
            continue;
        if (saved_game && (member == MEMBER_GRID || member == MEMBER_GAME_STATE))
            member = MEMBER_BOARD;
        if (!accept(members, member, member == MEMBER_BOARD ? span_of("board") : name, problem) ||
            (member != MEMBER_BOARD && !read_value(members, member, json, value, problem)))
            break;
        *board = member == MEMBER_BOARD ? value : *board;
    }
    if (!value)
        return true;
    if (!problem->line) {
        point_at_member(members, value->string, problem);
        json_blame(json, value, problem);
    }
    const cJSON *id = cJSON_GetObjectItem(object, "id");
    if (!members->has_id && is_accepted(members, MEMBER_ID) && id)
        read_value(members, MEMBER_ID, json, id, &(Problem){0});
    return false;
}
