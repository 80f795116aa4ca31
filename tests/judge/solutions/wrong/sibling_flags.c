/* Wrong: the merged flags are made once for all four directions. */
#include "../input.h"

static int n, best;

static void drop(int a[20][20], int merged[20][20], int y, int x, int d)
{
    static const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    for (int v = y + dy[d], u = x + dx[d]; v >= 0 && v < n && u >= 0 && u < n;
         v += dy[d], u += dx[d]) {
        if (a[v][u] && (a[v][u] != a[y][x] || merged[v][u]))
            return;
        int joins = a[v][u];
        a[v][u] += a[y][x];
        a[y][x] = 0;
        if (joins) {
            merged[v][u] = 1;
            return;
        }
        y = v;
        x = u;
    }
}

static void dfs(int board[20][20], int depth)
{
    int merged[20][20] = {0};
    for (int i = 0; i < n * n; i++)
        if (board[i / n][i % n] > best)
            best = board[i / n][i % n];
    for (int d = 0; d < 4 && depth < 5; d++) {
        int a[20][20];
        memcpy(a, board, sizeof a);
        for (int i = 0; i < n * n; i++) {
            int cell = d == 1 || d == 2 ? n * n - 1 - i : i;
            if (a[cell / n][cell % n])
                drop(a, merged, cell / n, cell % n, d);
        }
        dfs(a, depth + 1);
    }
}

int main(void)
{
    int board[20][20] = {0};
    n = read_board(board);
    dfs(board, 0);
    printf("%d\n", best);
}
