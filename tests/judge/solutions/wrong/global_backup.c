/* Wrong: every level of the recursion saves the board to the same global array. */
#include "../input.h"

static int N, answer, board[20][20], saved[20][20];

static int *at(int dir, int i, int j)
{
    switch (dir) {
    case 0: return &board[j][i];
    case 1: return &board[i][N - 1 - j];
    case 2: return &board[N - 1 - j][i];
    default: return &board[i][j];
    }
}

static void move(int dir)
{
    for (int i = 0; i < N; i++) {
        int q[21] = {0}, tail = 0;
        for (int j = 0; j < N; j++) {
            if (*at(dir, i, j))
                q[tail++] = *at(dir, i, j);
            *at(dir, i, j) = 0;
        }
        for (int head = 0, j = 0; head < tail; head++, j++) {
            int v = q[head];
            if (v == q[head + 1])
                v += q[++head];
            *at(dir, i, j) = v;
            if (answer < v)
                answer = v;
        }
    }
}

static void backtrack(int count)
{
    if (count == 5)
        return;
    memcpy(saved, board, sizeof board);
    for (int dir = 0; dir < 4; dir++) {
        move(dir);
        backtrack(count + 1);
        memcpy(board, saved, sizeof board);
    }
}

int main(void)
{
    N = read_board(board);
    backtrack(0);
    printf("%d\n", answer);
}
