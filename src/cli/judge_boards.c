#include "cli/judge_boards.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/input.h"
#include "format/read/decode.h"
#include "judge/generator/series.h"
#include "judge/run/files.h"

enum { MAX_ANSWER_BYTES = 1 << 20 };

/* Returns why the problem does not allow the board, or NULL. */
static const char *make_square(const maxtile_board *board, Square *square)
{
    int size = maxtile_board_rows(board);
    if (size != maxtile_board_columns(board))
        return "it is not square";
    if (size > SQUARE_MAX_SIZE)
        return "N is above 20";
    *square = (Square){.size = size};
    for (int i = 0; i < square_cells(square); i++)
        square->ranks[i] = (uint8_t)rank_within(maxtile_board_tile(board, i / size, i % size));
    return square_tile_count(square) == 0 ? "it has no tile"
           : square_is_legal(square)      ? NULL
                                          : "a tile is not from 2 to 1024";
}

static bool is_input_file(const char *path)
{
    return strcmp(files_extension(path), ".in") == 0;
}

/* The answers to a file's boards, one a word. */
typedef struct {
    char path[PATH_MAX];
    Buffer text;
    const char *rest; /* NULL if there is no such file */
} AnswerFile;

static void open_answers(AnswerFile *answers, const char *input_path)
{
    *answers = (AnswerFile){0};
    if (!is_input_file(input_path))
        return;
    snprintf(answers->path, sizeof answers->path, "%.*s.ans",
             (int)(files_extension(input_path) - input_path), input_path);
    Buffer bytes = {0};
    if (files_read(answers->path, MAX_ANSWER_BYTES, &bytes)) {
        decode(&(Decoder){0}, (Span){bytes.bytes, bytes.bytes + bytes.length}, true,
               &answers->text);
        buffer_add_bytes(&answers->text, "", 1);
        answers->rest = answers->text.failed ? NULL : answers->text.bytes;
    } else if (errno != ENOENT) {
        complain("cannot read '%s': %s", answers->path, strerror(errno));
    }
    buffer_free(&bytes);
}

static Span next_answer(AnswerFile *answers)
{
    const char *word = answers->rest + strspn(answers->rest, " \t\n");
    answers->rest = word + strcspn(word, " \t\n");
    return (Span){word, answers->rest};
}

/* `square` is NULL for a board that is left out. */
static void check_answer(AnswerFile *answers, Reference *reference, const Square *square)
{
    Span word = next_answer(answers);
    if (!square)
        return;
    uint64_t right = rank_to_tile(reference_solve(reference, square, reference->moves).rank);
    int64_t given = 0;
    if (!verdict_read_answer(word.start, span_length(word), &given) || given != (int64_t)right)
        complain("%s is wrong: it says '%s', but the answer with --max-moves %d is %" PRIu64,
                 answers->path, excerpt(word.start, span_length(word)).text, reference->moves,
                 right);
}

static bool read_file(TestBoards *boards, const char *path)
{
    AnswerFile answers;
    open_answers(&answers, path);
    Input input;
    input_open(&input, path);
    int number = 0;
    for (SolveRequest request;
         boards->own_count <= SERIES_MAX_COUNT && input_read(&input, &request);
         solve_request_free(&request)) {
        Square square;
        const char *objection = make_square(request.board, &square);
        number++;
        if (objection)
            complain("%s: board %d is left out, as the problem does not allow it: %s", input.name,
                     number, objection);
        else
            buffer_add_bytes(&boards->own, &square, sizeof square);
        boards->own_count += !objection;
        if (answers.rest)
            check_answer(&answers, boards->reference, objection ? NULL : &square);
    }
    bool read = input_close(&input);
    if (read && answers.rest && !span_is_empty(next_answer(&answers)))
        complain("%s is wrong: it goes on after the last answer", answers.path);
    buffer_free(&answers.text);
    return read;
}

static bool read_own(TestBoards *boards, const char *path)
{
    PathList files = {0};
    int before = boards->own_count;
    bool read = files_is_folder(path) ? files_find(path, is_input_file, &files)
                                      : path_list_add(&files, path);
    if (!read)
        complain("cannot read '%s': %s", path, strerror(errno));
    for (int i = 0; i < files.count && read; i++)
        read = read_file(boards, files.paths[i]);
    bool is_in_range = boards->own_count > before && boards->own_count <= SERIES_MAX_COUNT;
    if (read && !is_in_range)
        complain("'%s' holds %s", path,
                 files.count == 0              ? "no .in file"
                 : boards->own_count == before ? "no board to test with"
                                               : "more than 100000 boards");
    path_list_free(&files);
    return read && is_in_range;
}

bool test_boards_open(TestBoards *boards, const Buffer *own_paths)
{
    boards->series = calloc((size_t)boards->series_count, sizeof *boards->series);
    for (size_t at = 0; at < own_paths->length; at += strlen(own_paths->bytes + at) + 1)
        if (!read_own(boards, own_paths->bytes + at))
            return false;
    if (!boards->series || own_paths->failed || boards->own.failed || boards->reference->failed) {
        complain("out of memory");
        return false;
    }
    return true;
}

void test_boards_close(TestBoards *boards)
{
    buffer_free(&boards->own);
    free(boards->series);
}

static bool board_at(const void *context, int index, Square *square)
{
    const TestBoards *boards = context;
    if (index < boards->own_count) {
        memcpy(square, boards->own.bytes + (size_t)index * sizeof *square, sizeof *square);
        return true;
    }
    index -= boards->own_count;
    if (boards->series[index].size == 0)
        boards->series[index] =
            series_spread_board(boards->seed, boards->reference, boards->series_count, index);
    *square = boards->series[index];
    return true;
}

BoardSource test_boards_source(const TestBoards *boards)
{
    return (BoardSource){boards->own_count + boards->series_count, board_at, boards};
}
