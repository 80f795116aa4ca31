/* Why a request failed: a plain value that owns no memory. */
#ifndef FORMAT_TEXT_PROBLEM_H
#define FORMAT_TEXT_PROBLEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The table in problem.c gives each its code and HTTP status. */
typedef enum {
    PROBLEM_EMPTY_INPUT,
    PROBLEM_INVALID_JSON,
    PROBLEM_UNREADABLE_BOARD,
    PROBLEM_AMBIGUOUS_BOARD,
    PROBLEM_LINE_ENDS_MISSING,
    PROBLEM_BAD_REQUEST,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_URL_TOO_LONG,
    PROBLEM_HEADERS_TOO_LARGE,
    PROBLEM_UNSUPPORTED_ENCODING,
    PROBLEM_MISSING_MEMBER,
    PROBLEM_UNKNOWN_OPTION,
    PROBLEM_REPEATED_OPTION,
    PROBLEM_INVALID_OPTION,
    PROBLEM_INVALID_BOARD,
    PROBLEM_RAGGED_ROWS,
    PROBLEM_SIZE_MISMATCH,
    PROBLEM_INVALID_TILE,
    PROBLEM_INVALID_PATH,
    PROBLEM_INVALID_BATCH,
    PROBLEM_LIMIT_EXCEEDED,
    PROBLEM_OVERLOADED,
    PROBLEM_DRAINING,
    PROBLEM_OUT_OF_MEMORY,
    PROBLEM_KINDS
} ProblemKind;

/* The start of someone's text, as valid UTF-8 without control characters, to quote in a message:
 * problem_set(problem, kind, "'%s' is unknown", excerpt(bytes, length).text). */
typedef struct {
    char text[48];
} Excerpt;

Excerpt excerpt(const char *bytes, size_t length);

enum { ID_MAX_BYTES = 1024 };

typedef struct {
    ProblemKind kind;
    char detail[320];  /* says what to change */
    char pointer[128]; /* RFC 6901; empty for none */
    size_t line;       /* from 1; 0 for none */
    size_t column;     /* in characters, from 1 */

    /* The detail's facts, for a client that words its own message. Each is 0 or empty for none. */
    const char *reason; /* a finer cause than the kind, and as stable */
    uint64_t limit;     /* the bound that was passed */
    int found;          /* a count, and the one that it disagrees with */
    int expected;
    Excerpt quoted;

    bool has_id;
    bool id_is_number;
    char id[ID_MAX_BYTES + 1]; /* the request's */
} Problem;

/* Fills in a problem that has no pointer or line. Returns false, for a failing reader to return. */
bool problem_set(Problem *problem, ProblemKind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool problem_out_of_memory(Problem *problem);

/* Adds a sentence to the detail. */
void problem_advise(Problem *problem, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Sets the pointer, and returns false. */
bool problem_point(Problem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Sets the limit, and returns false. */
bool problem_limit(Problem *problem, uint64_t limit);

/* Has the problem echo a request's id, which may be NULL. Returns false. */
bool problem_identify(Problem *problem, const char *id);

int problem_status(ProblemKind kind);
const char *problem_code(ProblemKind kind);
const char *problem_title(ProblemKind kind);

#endif
