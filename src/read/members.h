/* The members of a request, and the values that its options take. */
#ifndef READ_MEMBERS_H
#define READ_MEMBERS_H

#include "maxtile.h"
#include "text/text.h"

typedef enum {
    MEMBER_MAX_MOVES,
    MEMBER_TIME_LIMIT_MS,
    MEMBER_TARGET,
    MEMBER_MIN_TILE,
    MEMBER_SEARCH_LIMIT_MS,
    MEMBER_ID,
    MEMBER_EXPONENTS,
    MEMBER_SHORTEST,
    MEMBER_FIRST_MOVES,
    MEMBER_PATH,
    MEMBER_BOARD,
    MEMBER_GAME_STATE, /* a saved game, under its key in the browser's storage */
    MEMBER_GRID,       /* of a saved game */
    MEMBER_GAME_DATA,  /* what else a saved game holds */
    MEMBER_UNKNOWN
} Member;

Member member_named(Span name);

/* Whether the member is one of maxtile_options. */
static inline bool is_solve_option(Member member)
{
    return member <= MEMBER_FIRST_MOVES;
}

/* From a query or from JSON: a number, or else a word. */
typedef struct {
    bool is_number;
    double number;
    Span word;
} OptionValue;

bool store_switch(const char *name, Span word, bool *value, Problem *problem);
bool option_store(Member option, OptionValue value, int max_time_limit_ms, maxtile_options *options,
                  Problem *problem);

#endif
