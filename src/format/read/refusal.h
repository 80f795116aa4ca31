/* How a reader says what is wrong with its text, and where. */
#ifndef FORMAT_READ_REFUSAL_H
#define FORMAT_READ_REFUSAL_H

#include "format/text/text.h"

/* The text that is being read, and where its problem goes. */
typedef struct {
    Text text; /* {0} for a query, which has no lines */
    Problem *problem;
    bool *ran_out; /* is set if more text could change the reading; NULL if nobody asks */
} Reading;

/* Only the functions that take the next piece of the text call this, when there is none. */
static inline void reading_runs_out(const Reading *reading)
{
    if (reading->ran_out)
        *reading->ran_out = true;
}

/* The facts of a problem. All but the kind may be left out. */
typedef struct {
    ProblemKind kind;
    const char *reason;
    const char *at; /* in the text; by default, where `quoted` starts */
    Span quoted;
    const char *pointer;
    uint64_t limit;
    int found;
    int expected;
} Refusal;

/* What more than one reader has to say. */
#define LONE_NUMBER                                                                                \
    "stands alone under a board, and could be an answer, a move, or part of a board that is cut "  \
    "short; label it, as in 'answer: 64', or complete the board"
#define GIVE_IT_ALONE "correct it if it is part of the board, and otherwise give the board alone"
#define GAME_IS_GONE                                                                               \
    "The original game deletes its saved game when it is over; copy one that is in play"

/* Sets the problem, and returns false. */
bool refuse(const Reading *reading, Refusal refusal, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* As refuse, with a detail that is the quoted text and then the complaint. */
bool refuse_quoting(const Reading *reading, Refusal refusal, const char *complaint);

#endif
