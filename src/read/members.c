#include "read/members.h"

#include "read/word.h"

static const struct {
    const char *name;
    Member member;
} names[] = {
    {"board", MEMBER_BOARD},
    {"max_moves", MEMBER_MAX_MOVES},
    {"time_limit_ms", MEMBER_TIME_LIMIT_MS},
    {"target", MEMBER_TARGET},
    {"min_tile", MEMBER_MIN_TILE},
    {"search_limit_ms", MEMBER_SEARCH_LIMIT_MS},
    {"id", MEMBER_ID},
    {"exponents", MEMBER_EXPONENTS},
    {"shortest", MEMBER_SHORTEST},
    {"first_moves", MEMBER_FIRST_MOVES},
    {"path", MEMBER_PATH},
    {"game_state", MEMBER_GAME_STATE},
    {"grid", MEMBER_GRID},
    {"score", MEMBER_GAME_DATA},
    {"best_score", MEMBER_GAME_DATA},
    {"over", MEMBER_GAME_DATA},
    {"won", MEMBER_GAME_DATA},
    {"keep_playing", MEMBER_GAME_DATA},
};

Member member_named(Span name)
{
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (span_names(name, names[i].name))
            return names[i].member;
    return MEMBER_UNKNOWN;
}

bool store_switch(const char *name, Span word, bool *value, Problem *problem)
{
    *value = span_is(word, "true") || span_is(word, "1");
    return *value || span_is(word, "false") || span_is(word, "0") ||
           problem_set(problem, PROBLEM_INVALID_OPTION, "%s takes true or false", name);
}

bool option_store(Member option, OptionValue value, int max_time_limit_ms, maxtile_options *options,
                  Problem *problem)
{
    double number = value.number;
    if (!value.is_number && !word_read_number(value.word, &number))
        number = -1; /* which no option takes */
    switch (option) {
    case MEMBER_MAX_MOVES:
        if (span_is(value.word, "unlimited"))
            options->max_moves = MAXTILE_UNLIMITED;
        else if (is_whole_between(number, 0, MAXTILE_MAX_MOVES))
            options->max_moves = (int)number;
        else
            return problem_set(problem, PROBLEM_INVALID_OPTION,
                               "max_moves takes a whole number from 0 to %d, or \"unlimited\"",
                               MAXTILE_MAX_MOVES);
        return true;
    case MEMBER_TIME_LIMIT_MS:
        if (!is_whole_between(number, 1, (uint64_t)max_time_limit_ms))
            return problem_set(problem, PROBLEM_INVALID_OPTION,
                               "time_limit_ms takes a whole number from 1 to %d",
                               max_time_limit_ms);
        options->time_limit_ms = (int)number;
        return true;
    case MEMBER_TARGET:
        if (!is_tile(number))
            return problem_set(problem, PROBLEM_INVALID_OPTION,
                               "target takes a tile: a power of two from 1 to 2^48");
        options->target = (uint64_t)number;
        return true;
    case MEMBER_MIN_TILE:
        if (!is_tile(number))
            return problem_set(problem, PROBLEM_INVALID_OPTION,
                               "min_tile takes a tile: a power of two from 1 to 2^48");
        options->min_tile = (uint64_t)number;
        return true;
    case MEMBER_SEARCH_LIMIT_MS:
        if (!is_whole_between(number, 1, (uint64_t)max_time_limit_ms))
            return problem_set(problem, PROBLEM_INVALID_OPTION,
                               "search_limit_ms takes a whole number from 1 to %d",
                               max_time_limit_ms);
        options->search_limit_ms = (int)number;
        return true;
    case MEMBER_SHORTEST: return store_switch("shortest", value.word, &options->shortest, problem);
    default: return store_switch("first_moves", value.word, &options->first_moves, problem);
    }
}
