/* The best line of play found so far. */
#ifndef SEARCH_LINE_H
#define SEARCH_LINE_H

#include <stdbool.h>
#include <stdint.h>

/* No search looks further, even with unlimited moves. */
enum { LINE_MAX_MOVES = 65535 };

typedef struct {
    uint8_t *path; /* room for LINE_MAX_MOVES directions */
    int length;
    int rank;       /* of the largest tile after the path */
    bool canonical; /* proven the shortest path to that rank, and the first of its length */
} Line;

#endif
