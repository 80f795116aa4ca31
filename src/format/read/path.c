#include "format/read/path.h"

#include "format/read/fold.h"
#include "format/read/refusal.h"
#include "maxtile.h"

static bool add_if_move(Buffer *moves, Span word)
{
    for (int direction = 0; direction < MAXTILE_DIRECTIONS; direction++) {
        const char *name = maxtile_direction_name(direction);
        if (span_equals_ignoring_case(word, name) ||
            span_equals_ignoring_case(word, (char[]){name[0], '\0'})) {
            buffer_add_bytes(moves, &(uint8_t){(uint8_t)direction}, 1);
            return true;
        }
    }
    return false;
}

static bool refuse_move(Span word, Problem *problem)
{
    return refuse_quoting(&(Reading){.problem = problem},
                          (Refusal){PROBLEM_INVALID_PATH, .quoted = word},
                          "is not a move; write left, right, up and down, or letters such as LURD");
}

bool path_add_move(Buffer *moves, Span word, Problem *problem)
{
    return add_if_move(moves, word) || refuse_move(word, problem);
}

static bool add_words(Buffer *moves, Span text, Problem *problem)
{
    while (!span_is_empty(text)) {
        Span word = {text.start, text.start};
        while (word.end < text.end && !is_one_of(*word.end, " \t\r\n,\"'[]"))
            word.end++;
        text.start = word.end + (word.end < text.end);
        if (add_if_move(moves, word))
            continue;
        for (const char *letter = word.start; letter < word.end; letter++)
            if (!add_if_move(moves, (Span){letter, letter + 1}))
                return refuse_move(word, problem);
    }
    return true;
}

bool path_add_text(Buffer *moves, Span text, Problem *problem)
{
    Buffer folded = {0};
    fold_add(&folded, text);
    bool read = add_words(moves, buffer_from(&folded, 0), problem);
    moves->failed |= folded.failed;
    buffer_free(&folded);
    return read;
}
