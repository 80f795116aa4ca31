/* Wrong twice: it prints each new best, and a merged block merges again. */
#include "../input.h"

static int n, best;

static void dfs(int board[20][20], int depth)
{
    for (int dir = 0; dir < 4 && depth < 5; dir++) {
        int next[20][20] = {0};
        for (int line = 0; line < n; line++) {
            int stack[20], top = 0;
            for (int i = 0; i < n; i++) {
                int k = dir % 2 ? n - 1 - i : i;
                int block = dir < 2 ? board[line][k] : board[k][line];
                if (top > 0 && stack[top - 1] == block)
                    stack[top - 1] *= 2;
                else if (block != 0)
                    stack[top++] = block;
            }
            for (int i = 0; i < top; i++) {
                int k = dir % 2 ? n - 1 - i : i;
                *(dir < 2 ? &next[line][k] : &next[k][line]) = stack[i];
                if (stack[i] > best) {
                    best = stack[i];
                    printf("depth %d: best = %d\n", depth, best);
                }
            }
        }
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
