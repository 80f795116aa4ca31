/* Puts the replies to a split's pieces together. A tile counts only if its path replays, and a
 * piece keeps the bound that it had at the split until a sound reply lowers it. */
#ifndef SPLIT_MERGE_H
#define SPLIT_MERGE_H

#include "format/text/text.h"
#include "split/pieces.h"

typedef struct Merger Merger;

/* Borrows a verified set. NULL if memory ran out. */
Merger *merger_new(const PieceSet *set);
void merger_free(Merger *merger);

typedef enum {
    MERGE_TAKEN,
    MERGE_IGNORED, /* it is cut off, failed, foreign or false; the problem says which */
    MERGE_FAILED   /* it contradicts another reply, or memory ran out; take no result */
} MergeStep;

MergeStep merger_add_line(Merger *merger, Span line, Problem *problem);

/* Whether the piece may still hold a larger tile than the best so far. */
bool merger_needs(const Merger *merger, size_t index);

/* The result for the whole board, which lasts until the next call on the merger. */
const maxtile_result *merger_result(Merger *merger);

#endif
