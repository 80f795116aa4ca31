/* The boards at one depth of a beam search, stored compactly and in order of arrival. */
#ifndef SEARCH_FRONTIER_H
#define SEARCH_FRONTIER_H

#include <stddef.h>

#include "search/pose.h"

typedef struct {
    uint32_t step; /* the beam's record of how it got here */
    Pose pose;
    uint8_t rows;
    uint8_t lanes;
    uint64_t words[];
} Candidate;

typedef struct {
    uint8_t *candidates;
    size_t candidate_bytes;
    size_t count;
} Frontier;

/* Enough for any grid that comes from this one. */
size_t candidate_bytes_for(const Grid *root);

void candidate_pack(Candidate *candidate, const Grid *grid);
void candidate_unpack(const Candidate *candidate, Grid *grid);

static inline Candidate *frontier_at(const Frontier *frontier, size_t index)
{
    return (Candidate *)(frontier->candidates + index * frontier->candidate_bytes);
}

/* Fills `to` with the `width` candidates that score highest, in their order; the earlier win ties.
 * `scratch` has room for a copy of the scores. */
void frontier_select(const Frontier *from, const double *scores, double *scratch, size_t width,
                     Frontier *to);

#endif
