/* Wrong: the buffer for a line has 8 cells, where N goes up to 20. */
#include "../input.h"

static int n;
static volatile struct {
    int line[8], best, spare[11];
} s;

static void search(int from[20][20], int moves)
{
    for (int d = 0; d < 4 && moves > 0; d++) {
        int to[20][20] = {0};
        for (int r = 0; r < n; r++) {
            int count = 0;
            for (int c = 0; c < n; c++) {
                int k = d % 2 ? n - 1 - c : c;
                if (d < 2 ? from[r][k] : from[k][r])
                    s.line[count++] = d < 2 ? from[r][k] : from[k][r];
            }
            for (int i = 0, c = 0; i < count && c < n; i++, c++) {
                to[r][c] =
                    i + 1 < count && s.line[i] == s.line[i + 1] ? 2 * s.line[i++] : s.line[i];
                s.best = to[r][c] > s.best ? to[r][c] : s.best;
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
    printf("%d\n", s.best);
}
