/* The definition of maxtile_board, which maxtile.h leaves opaque. */
#ifndef SOLVER_PUBLIC_BOARD_H
#define SOLVER_PUBLIC_BOARD_H

#include "base/board.h"

struct maxtile_board {
    Board board; /* views `ranks` */
    uint8_t ranks[];
};

#endif
