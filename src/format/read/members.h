/* What a request says besides its board, in its query or in the members of its object. */
#ifndef FORMAT_READ_MEMBERS_H
#define FORMAT_READ_MEMBERS_H

#include "format/read/cells.h"
#include "format/read/json.h"
#include "format/request.h"

typedef struct {
    maxtile_options options;
    int max_time_limit_ms;
    bool exponents;
    int size;              /* the side that the request states; 0 for none */
    const char *size_name; /* "n" or "size" */
    bool has_id;
    bool id_is_number;
    char id[ID_MAX_BYTES + 1];
    Buffer *path;   /* receives a replay's moves; NULL for a solve request */
    unsigned given; /* a bit for each member */
    bool nested;    /* now inside the member `board` */
} Members;

/* An option's value, from a query or from JSON. */
typedef struct {
    Span word;     /* a string, or a number as the JSON spells it */
    double number; /* -1 if it is no number; no option takes that */
    bool is_text;
    const char *name; /* these two are set when it is stored */
    Problem *problem;
} OptionValue;

OptionValue value_of_word(Span word);

void members_start(Members *members, const RequestLimits *limits);

bool members_have_path(const Members *members);

/* Refuses a board that is not the square that `n` or `size` states. `at` is the place to blame. */
bool members_check_size(const Members *members, const Cells *cells, const char *at);

/* Has the problem echo the id, if there is one. Returns false. */
bool members_identify(const Members *members, Problem *problem);

/* Whether the name is that of a solve request's option, such as max_moves. */
bool names_solve_option(Span name);

bool members_read_option(Members *members, Span name, OptionValue value, Problem *problem);

/* After a fault, this and the next still look for the id, so that the problem can echo it. */
bool members_read_query(Members *members, const RequestText *request, Problem *problem);

/* Reads every member but the board. If there is a board, points *board at it. */
bool members_read_object(Members *members, const Json *json, const cJSON *object,
                         const cJSON **board, Problem *problem);

/* Whether the board's member is a saved game's `grid`. */
bool is_saved_grid(const cJSON *board);

#endif
