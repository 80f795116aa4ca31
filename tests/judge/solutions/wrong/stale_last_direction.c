/* Wrong: it skips the direction of the last idle move, which a global keeps from other branches. */
#include "../input.h"

static int n, best, useless = -1;

static void dfs(int board[20][20], int depth)
{
    for (int dir = 0; dir < 4 && depth < 5; dir++) {
        if (dir == useless)
            continue;
        int next[20][20] = {0};
        for (int line = 0; line < n; line++) {
            int out[20] = {0}, idx = 0;
            for (int i = 0; i < n; i++) {
                int k = dir % 2 ? n - 1 - i : i;
                int block = dir < 2 ? board[line][k] : board[k][line];
                if (block != 0 && out[idx] == block)
                    out[idx++] *= 2;
                else if (block != 0)
                    out[out[idx] ? ++idx : idx] = block;
            }
            for (int i = 0; i < n; i++) {
                int k = dir % 2 ? n - 1 - i : i;
                *(dir < 2 ? &next[line][k] : &next[k][line]) = out[i];
                best = out[i] > best ? out[i] : best;
            }
        }
        if (memcmp(next, board, sizeof next) == 0)
            useless = dir;
        else
            dfs(next, depth + 1);
    }
}

int main(void)
{
    int board[20][20] = {0};
    n = read_board(board);
    dfs(board, 0);
    printf("%d\n", best);
    return 0;
}
