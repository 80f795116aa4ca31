#include "read/reader.h"

#include "read/decode.h"
#include "read/forms.h"
#include "read/json_board.h"
#include "read/members.h"
#include "read/path.h"
#include "read/shortcut.h"

/* A page sends pasted text as a string, and that may be a request whose board is a string. */
enum { MAX_STRING_DEPTH = 2 };

/* One parse. A board that is a string is copied out, and read once the tree is freed. */
typedef struct {
    Reader *reader;
    Json json;
    Buffer string;
    const char *string_place;
    bool rows_are_read; /* by the shortcut */
} Document;

/* ---- Names ---- */

static bool refuse_name(const Reader *reader, Span name, const char *kind)
{
    return problem_set(reader->problem, PROBLEM_UNKNOWN_OPTION, "'%s' is not a known %s; %s",
                       span_excerpt(name).text, kind,
                       reader->path ? "a replay takes a board and a path"
                                    : "a request takes a board, max_moves, time_limit_ms, target, "
                                      "shortest and first_moves");
}

static bool mark_given(Reader *reader, Member member, Span name)
{
    bool repeated = reader->given & 1U << member;
    reader->given |= 1U << member;
    return !repeated || problem_set(reader->problem, PROBLEM_REPEATED_OPTION,
                                    "'%s' is given twice; keep one", span_excerpt(name).text);
}

static bool store(Reader *reader, Member member, OptionValue value)
{
    if (member == MEMBER_EXPONENTS)
        return store_switch("exponents", value.word, &reader->grid.exponents, reader->problem);
    if (member != MEMBER_ID)
        return option_store(member, value, reader->max_time_limit_ms, &reader->options,
                            reader->problem);
    if (value.is_number || span_length(value.word) > ID_MAX_BYTES)
        return problem_set(reader->problem, PROBLEM_INVALID_OPTION,
                           "id takes a string of up to %d bytes", ID_MAX_BYTES);
    memcpy(reader->id, value.word.start, span_length(value.word));
    reader->id[span_length(value.word)] = '\0';
    return reader->has_id = true;
}

static bool read_query_option(Reader *reader, const QueryOption *option)
{
    Span name = {option->name, option->name + option->name_length};
    Member member = member_named(name);
    if (reader->path ? member != MEMBER_PATH && member != MEMBER_EXPONENTS
                     : !is_solve_option(member))
        return refuse_name(reader, name, "query option");
    if (!mark_given(reader, member, name))
        return false;
    Span value = span_of(member == MEMBER_PATH ? "" : "true");
    if (option->value)
        value = (Span){option->value, option->value + option->value_length};
    if (member == MEMBER_PATH)
        return path_add_text(reader->path, value, reader->problem);
    return store(reader, member, (OptionValue){.word = value});
}

bool reader_read_query(Reader *reader, const RequestText *request)
{
    for (size_t i = 0; i < request->query_count; i++) {
        const QueryOption *option = &request->query[i];
        bool stray_ampersand = option->name_length == 0 && !option->value;
        if (!stray_ampersand && !read_query_option(reader, option))
            return false;
    }
    return true;
}

/* ---- JSON ---- */

static bool blame_member(const Document *document, const cJSON *member)
{
    Problem *problem = document->reader->problem;
    char name[sizeof problem->pointer + 2];
    size_t length = 0;
    for (const char *c = member->string; *c && length < sizeof problem->pointer; c++) {
        bool escaped = *c == '~' || *c == '/';
        name[length++] = escaped ? '~' : *c;
        if (escaped)
            name[length++] = *c == '~' ? '0' : '1';
    }
    problem_point(problem, "%s/%.*s", document->reader->nested ? "/board" : "", (int)length, name);
    return json_blame(&document->json, member, problem);
}

static bool read_option(const Document *document, Member option, const cJSON *member)
{
    Reader *reader = document->reader;
    OptionValue value = {cJSON_IsNumber(member), member->valuedouble, span_of("")};
    if (cJSON_IsString(member))
        value.word = span_of(member->valuestring);
    else if (cJSON_IsBool(member))
        value.word = span_of(cJSON_IsTrue(member) ? "true" : "false");
    return cJSON_IsNull(member) || store(reader, option, value) || blame_member(document, member);
}

static bool read_path(const Document *document, const cJSON *path)
{
    Buffer *moves = document->reader->path;
    Problem *problem = document->reader->problem;
    if (cJSON_IsString(path))
        return path_add_text(moves, span_of(path->valuestring), problem) ||
               blame_member(document, path);
    const char *advice = "a path is an array of names, such as [\"left\",\"up\"], or a string of "
                         "letters, such as \"LU\"";
    if (!cJSON_IsArray(path))
        return problem_set(problem, PROBLEM_INVALID_PATH, "%s", advice) ||
               blame_member(document, path);
    size_t index = 0;
    for (const cJSON *move = path->child; move; move = move->next, index++) {
        if (!cJSON_IsString(move))
            problem_set(problem, PROBLEM_INVALID_PATH, "%s", advice);
        else if (path_add_move(moves, span_of(move->valuestring), problem))
            continue;
        problem_point(problem, "/path/%zu", index);
        return json_blame(&document->json, move, problem);
    }
    return true;
}

static bool holds_saved_game(const cJSON *object)
{
    for (const cJSON *value = object->child; value; value = value->next) {
        Member member = member_named(span_of(value->string));
        if (member == MEMBER_GAME_STATE || (member == MEMBER_GRID && cJSON_IsObject(value)))
            return true;
    }
    return false;
}

/* A saved game's other members are passed over. At the top only the original game's are, so that a
 * mistyped option there is still an error. */
static bool is_passed_over(const Reader *reader, Member member, bool saved_game)
{
    return saved_game &&
           (member == MEMBER_GAME_DATA || (reader->nested && member == MEMBER_UNKNOWN));
}

static bool is_accepted(const Reader *reader, Member member)
{
    if (is_solve_option(member)) /* a replay may be given a solve request for its board */
        return member == MEMBER_EXPONENTS || !reader->path || reader->nested || !reader->from_http;
    return member == MEMBER_BOARD || (member == MEMBER_PATH && reader->path);
}

/* Reads all but the board, which it finds. */
static bool read_members(const Document *document, const cJSON *object, const cJSON **board)
{
    Reader *reader = document->reader;
    bool saved_game = holds_saved_game(object);
    reader->given &= ~(1U << MEMBER_BOARD);
    const cJSON *id = cJSON_GetObjectItem(object, "id"); /* first, for any problem to echo */
    if (!reader->nested && cJSON_IsString(id) && !read_option(document, MEMBER_ID, id))
        return false;
    for (const cJSON *value = object->child; value; value = value->next) {
        Span name = span_of(value->string);
        Member member = member_named(name);
        if (is_passed_over(reader, member, saved_game))
            continue;
        if (saved_game && (member == MEMBER_GRID || member == MEMBER_GAME_STATE))
            member = MEMBER_BOARD;
        if (!is_accepted(reader, member))
            return refuse_name(reader, name, "member") || blame_member(document, value);
        if (!mark_given(reader, member, member == MEMBER_BOARD ? span_of("board") : name))
            return blame_member(document, value);
        if (member == MEMBER_BOARD)
            *board = value;
        else if (member == MEMBER_PATH ? !read_path(document, value)
                                       : !read_option(document, member, value))
            return false;
    }
    return true;
}

static bool keep_string(Document *document, const cJSON *string)
{
    Reader *reader = document->reader;
    document->string_place = json_place(&document->json, string);
    /* The space gives even an empty string some bytes to view. */
    buffer_add(&document->string, *string->valuestring ? string->valuestring : " ");
    return !document->string.failed || problem_out_of_memory(reader->problem);
}

static bool read_value(Document *document, const cJSON *value)
{
    Reader *reader = document->reader;
    if (cJSON_IsArray(value))
        return document->rows_are_read ||
               json_read_rows(&document->json, value, &reader->grid, reader->problem);
    if (cJSON_IsString(value))
        return keep_string(document, value);
    const cJSON *board = NULL;
    if (!cJSON_IsObject(value))
        problem_set(reader->problem, PROBLEM_INVALID_BOARD,
                    "a board is an array of rows, such as [[2,0],[4,4]], or a string");
    else if (!read_members(document, value, &board))
        return false;
    else if (!board)
        problem_set(reader->problem, PROBLEM_MISSING_MEMBER,
                    "the member 'board' is missing; write {\"board\": [[2,0],[4,4]]}");
    if (!board) {
        problem_point(reader->problem, "/board");
        return json_blame(&document->json, value, reader->problem);
    }
    if (member_named(span_of(board->string)) == MEMBER_GRID)
        return json_read_saved_grid(&document->json, board, &reader->grid, reader->problem);
    reader->nested = true;
    return read_value(document, board);
}

/* ---- Telling the form ---- */

/* A brace that holds a list or a number opens a C literal. Quotes around less than the whole text
 * belong to a field of a table. */
static bool is_json(Span content)
{
    Span rest = content;
    Span first = json_take_token(&rest);
    if (*first.start == '"')
        return span_is_empty(rest) && !span_has(content, "\n");
    if (*first.start != '{')
        return false;
    char second = span_first(json_take_token(&rest));
    return second == '\0' || second == '}' || second == '"' ||
           (second != '{' && span_first(json_take_token(&rest)) == ':');
}

/* What stands around a board that was copied from somewhere. The first that fits counts. */
static const struct {
    const char *before;
    const char *kept; /* follows `before`, and is part of the board */
    const char *after;
} wrappings[] = {
    {"'", "{", "'"}, /* a browser's console; curl's argument from cmd.exe */
    {"'", "[", "'"},
    {"\"", "{\"", "\""},      /* a console that leaves the inner quotes bare */
    {"gameState\t", "{", ""}, /* a row of the browser's storage panel */
    {"gameState:\"", "{\"", "\""},
    {"\"\"\"", "", "\"\"\""}, /* Python's and Java's text blocks */
    {"'''", "", "'''"},
};

static Text unwrapped(Text text)
{
    Span content = span_trim(text.span);
    for (size_t i = 0; i < sizeof wrappings / sizeof *wrappings; i++) {
        size_t before = strlen(wrappings[i].before);
        size_t after = strlen(wrappings[i].after);
        if (span_length(content) < before + after)
            continue;
        Span inside = {content.start + before, content.end - after};
        if (span_starts_with(content, wrappings[i].before) &&
            span_starts_with(inside, wrappings[i].kept) &&
            memcmp(inside.end, wrappings[i].after, after) == 0) {
            text.span.end = inside.end;
            return text_from(text, inside.start);
        }
    }
    return text;
}

/* Without line ends, brackets still show the rows, unless a comment swallows some. */
static bool check_line_ends(const Reader *reader, Text text, bool bracketed)
{
    if (!reader->from_http || reader->nested || span_has(text.span, "\n") ||
        (bracketed && !span_has(text.span, "#") && !span_has(text.span, "//")))
        return true;
    problem_set(reader->problem, PROBLEM_LINE_ENDS_MISSING,
                "the body is not JSON and has no line end. 'curl -d @FILE' strips line ends and "
                "glues the rows together: use --data-binary @FILE. End a single row with a line "
                "end, or write it as [[2,2,4]]");
    return text_blame(text, text.span.start, reader->problem);
}

bool reader_read_text(Reader *reader, Text text)
{
    Problem *problem = reader->problem;
    text = unwrapped(text);
    Span content = span_trim(text.span);
    if (span_is_empty(content))
        return problem_set(problem, reader->nested ? PROBLEM_INVALID_BOARD : PROBLEM_EMPTY_INPUT,
                           "there is no board; give one such as [[2,0],[4,4]]");
    if (span_starts_with(content, "PK\3\4"))
        return problem_set(problem, PROBLEM_UNREADABLE_BOARD,
                           "this is a workbook or a zip file; save the board as CSV");
    if (is_json(content))
        return reader_read_json(reader, text);
    bool bracketed = is_literal(content);
    return check_line_ends(reader, text, bracketed) &&
           (bracketed ? literal_read : table_read)(text, &reader->grid, problem);
}

static bool read_string(Reader *reader, const Buffer *string)
{
    Buffer copy = {0};
    Text text;
    if (!decode_all((Span){string->bytes, string->bytes + string->length}, &copy, &text))
        return problem_out_of_memory(reader->problem);
    reader->nested = true;
    bool read = ++reader->string_depth <= MAX_STRING_DEPTH
                    ? reader_read_text(reader, text)
                    : problem_set(reader->problem, PROBLEM_INVALID_BOARD,
                                  "the board is a string inside strings; unquote it");
    buffer_free(&copy);
    if (!read && !reader->problem->pointer[0])
        problem_point(reader->problem, "/board");
    return read;
}

bool reader_read_json(Reader *reader, Text text)
{
    Document document = {.reader = reader};
    if (!json_parse(text, &document.json, reader->problem))
        return false;
    bool read = read_value(&document, document.json.root);
    json_free(&document.json);
    if (read && document.string_place) {
        read = read_string(reader, &document.string);
        /* A page shows the string itself, but an editor shows the file around it. */
        if (!read && !reader->from_http)
            text_blame(text, document.string_place, reader->problem);
    }
    buffer_free(&document.string);
    return read;
}

static bool read_remainder(Reader *reader, const Shortcut *shortcut)
{
    Document document = {.reader = reader, .rows_are_read = true};
    if (!json_parse(shortcut_remainder(shortcut), &document.json, reader->problem))
        return false;
    bool read = read_value(&document, document.json.root);
    json_free(&document.json);
    return read;
}

bool reader_take_shortcut(Reader *reader, Text text)
{
    const maxtile_options options = reader->options;
    unsigned given = reader->given;
    size_t moves = reader->path ? reader->path->length : 0;
    bool exponents = reader->grid.exponents;
    Shortcut shortcut;
    if (shortcut_read(text.span, &reader->grid, &shortcut) &&
        span_is_empty(span_skip_space((Span){shortcut.end, text.span.end})) &&
        read_remainder(reader, &shortcut) && !reader->grid.exponents)
        return true;
    reader->options = options;
    reader->given = given;
    reader->nested = false;
    reader->grid = (Grid){.exponents = exponents};
    if (reader->path)
        reader->path->length = moves;
    return false;
}

void reader_start(Reader *reader, bool from_http, const RequestLimits *limits, Problem *problem)
{
    *reader = (Reader){.problem = problem,
                       .from_http = from_http,
                       .max_time_limit_ms = limits->max_time_limit_ms,
                       .options = MAXTILE_OPTIONS_INIT};
    reader->options.time_limit_ms = limits->default_time_limit_ms < limits->max_time_limit_ms
                                        ? limits->default_time_limit_ms
                                        : limits->max_time_limit_ms;
}

bool reader_finish(const Reader *reader, SolveRequest *request)
{
    request->options = reader->options;
    if (!grid_to_board(&reader->grid, &request->board, reader->problem))
        return false;
    if (!reader->has_id || (request->id = strdup(reader->id)))
        return true;
    solve_request_free(request);
    return problem_out_of_memory(reader->problem);
}

bool reader_decode(const RequestText *request, Buffer *copy, Text *text, Problem *problem)
{
    const char *body = request->length > 0 ? request->body : "";
    if (!decode_all((Span){body, body + request->length}, copy, text))
        return problem_out_of_memory(problem);
    text->line += request->lines_before;
    return true;
}
