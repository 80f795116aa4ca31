#include "bench/families.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/measure.h"

static FILE *open_data(const char *name, const char *extension)
{
    char path[64];
    snprintf(path, sizeof path, "tests/bench/boards/%s.%s", name, extension);
    FILE *file = fopen(path, "r");
    require(file != NULL, "cannot read %s", path);
    return file;
}

static uint64_t read_number(FILE *file)
{
    char word[24];
    require(fscanf(file, "%23s", word) == 1, "a board is cut short");
    return strtoull(word, NULL, 10);
}

static void read_boards(Family *family)
{
    FILE *file = open_data(family->name, "txt");
    for (int index = 0; index < FAMILY_BOARDS; index++) {
        OracleBoard *board = &family->boards[index];
        board->rows = board->columns = (int)read_number(file);
        for (int cell = 0; cell < board->rows * board->columns; cell++)
            board->cells[cell] = read_number(file);
    }
    fclose(file);
}

static double number_at(const cJSON *row, const char *name)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(row, name));
}

static void take_answer(Family *family, const cJSON *row)
{
    KnownAnswer *answer = &family->answers[(int)number_at(row, "index")];
    answer->max_tile = (uint64_t)number_at(row, "max_tile");
    for (const cJSON *move = cJSON_GetObjectItem(row, "path")->child; move; move = move->next)
        for (maxtile_direction direction = 0; direction < MAXTILE_DIRECTIONS; direction++)
            if (strcmp(move->valuestring, maxtile_direction_name(direction)) == 0)
                answer->path[answer->path_length++] = (uint8_t)direction;
}

static void read_answers(Family *family)
{
    FILE *file = open_data("answers", "jsonl");
    for (char line[512]; fgets(line, sizeof line, file);) {
        cJSON *row = cJSON_Parse(line);
        require(row != NULL, "not JSON: %s", line);
        if (number_at(row, "max_moves") == KNOWN_MOVES &&
            strcmp(cJSON_GetObjectItem(row, "family")->valuestring, family->name) == 0)
            take_answer(family, row);
        cJSON_Delete(row);
    }
    fclose(file);
}

static Family families[FAMILIES] = {
    [FULL] = {.name = "full", .empty_percent = 0, .highest_exponent = 10},
    [HALF] = {.name = "half", .empty_percent = 50, .highest_exponent = 10},
    [SPARSE] = {.name = "sparse", .empty_percent = 85, .highest_exponent = 10},
    [LOW] = {.name = "low", .empty_percent = 20, .highest_exponent = 4},
    [TWOS] = {.name = "twos", .empty_percent = 30, .highest_exponent = 2},
};

const Family *families_draw(uint64_t seed, const Library *release)
{
    Contender released = contender_new(release, NULL, 1);
    maxtile_options options = untimed_options(KNOWN_MOVES);
    for (Family *family = families; family < families + FAMILIES; family++)
        for (int i = 0; i < FAMILY_BOARDS; i++) {
            family_draw(family, &seed, 20, 20, &family->boards[i]);
            double ms = 0;
            const maxtile_result *result =
                timed_solve(&released, &family->boards[i], &options, &ms);
            family->answers[i] =
                (KnownAnswer){.max_tile = result->max_tile, .path_length = result->path_length};
            memcpy(family->answers[i].path, result->path, result->path_length);
        }
    contender_free(&released);
    return families;
}

const Family *families_load(void)
{
    for (int family = 0; family < FAMILIES; family++) {
        read_boards(&families[family]);
        read_answers(&families[family]);
    }
    return families;
}

void family_draw(const Family *family, uint64_t *seed, int rows, int columns, OracleBoard *board)
{
    board->rows = rows;
    board->columns = columns;
    board_fill(board, seed, family->empty_percent, 1, family->highest_exponent);
}
