/* Reads a reply of /solve back, for `maxtile merge`. Members that it does not know are skipped. */
#ifndef FORMAT_READ_RESULT_H
#define FORMAT_READ_RESULT_H

#include "format/text/text.h"
#include "maxtile.h"

typedef struct {
    char *id;              /* a string, or a number's digits; NULL for none */
    int max_moves;         /* the budget that it is for; MAXTILE_UNLIMITED if it does not say */
    maxtile_result result; /* the tile, path, status, bound and statistics; owns its path */
} SolveReply;

/* Fails on a problem object too, and passes on its detail. A failure leaves nothing to free. */
bool result_read(Span json, SolveReply *reply, Problem *problem);
void solve_reply_free(SolveReply *reply);

#endif
