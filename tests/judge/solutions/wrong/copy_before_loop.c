/* Wrong: the copy is made once, before the loop over directions. */
#include "../input.h"

static int n, answer;
static const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

static void gravity(int g[20][20], int d)
{
    int done[20][20] = {{0}};
    for (int k = 0; k < n * n; k++) {
        int id = d < 2 ? n * n - 1 - k : k, x = id / n, y = id % n;
        for (int p = x + dx[d], q = y + dy[d]; g[x][y] && p >= 0 && q >= 0 && p < n && q < n;
             p += dx[d], q += dy[d]) {
            if (g[p][q] && (g[p][q] != g[x][y] || done[p][q] || done[x][y]))
                break;
            done[p][q] = g[p][q] || done[x][y];
            g[p][q] += g[x][y];
            g[x][y] = done[x][y] = 0;
            x = p, y = q;
        }
        if (g[x][y] > answer)
            answer = g[x][y];
    }
}

static void dfs(int g[20][20], int cnt)
{
    if (cnt >= 5)
        return;
    int tmp[20][20];
    memcpy(tmp, g, sizeof tmp);
    for (int d = 0; d < 4; d++) {
        gravity(tmp, d);
        dfs(tmp, cnt + 1);
    }
}

int main(void)
{
    static int g[20][20];
    n = read_board(g);
    dfs(g, 0);
    printf("%d\n", answer);
}
