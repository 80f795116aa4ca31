/* The one thing that the sample solutions in C share: reading the input. */
#ifndef SOLUTIONS_INPUT_H
#define SOLUTIONS_INPUT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline int read_int(void)
{
    int value;
    if (scanf("%d", &value) != 1)
        exit(1);
    return value;
}

static inline int read_board(int board[20][20])
{
    int n = read_int();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            board[i][j] = read_int();
    return n;
}

#endif
