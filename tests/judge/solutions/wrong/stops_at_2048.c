/* Wrong: the search ends at 2048, as the game does. */
#include "../input.h"

static int size, record;

static void turn_and_push(int src[20][20], int dst[20][20], int quarter)
{
    for (int r = 0; r < size; r++) {
        int *out = memset(dst[r], 0, sizeof dst[r]);
        for (int c = 0; c < size; c++) {
            int y = r, x = c;
            for (int q = 0; q < quarter; q++) {
                int t = y;
                y = size - 1 - x;
                x = t;
            }
            int v = src[y][x];
            out += v && *out && *out != v;
            *out += v;
            if (*out > record)
                record = *out;
            out += v && *out != v;
        }
    }
}

static void game(int board[20][20], int moves)
{
    int next[20][20];
    for (int quarter = 0; quarter < 4 && moves < 5 && record < 2048; quarter++) {
        turn_and_push(board, next, quarter);
        game(next, moves + 1);
    }
}

int main(void)
{
    static int board[20][20];
    size = read_board(board);
    game(board, 0);
    printf("%d\n", record);
}
