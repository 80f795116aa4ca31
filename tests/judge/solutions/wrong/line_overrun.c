/* Wrong: the buffer for a line has 8 cells, where N goes up to 20. */
#include "../input.h"

static int n, best;

static int line[8], count;

static void search(int from[20][20], int moves)
{
    for (int d = 0; d < 4 && moves > 0; d++) {
        int to[20][20] = {0};
        for (int r = 0; r < n; r++) {
            count = 0;
            for (int c = 0; c < n; c++) {
                int k = d % 2 ? n - 1 - c : c;
                if ((d < 2 ? from[r][k] : from[k][r]) && count < 20)
                    line[count++] = d < 2 ? from[r][k] : from[k][r];
            }
            for (int i = 0, c = 0; i < count && c < n; i++, c++) {
                to[r][c] = i + 1 < count && line[i] == line[i + 1] ? 2 * line[i++] : line[i];
                best = to[r][c] > best ? to[r][c] : best;
            }
        }
        search(to, moves - 1);
    }
}

int main(void)
{
    int board[20][20] = {0};
    n = read_board(board);
    search(board, 5);
    printf("%d\n", best);
}
