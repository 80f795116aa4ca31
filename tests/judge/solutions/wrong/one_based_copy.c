/* Wrong: rows count from 1, but the copy takes 20 of them from row 0, which loses row 20. */
#include "../input.h"

static int N, ans;

static void sweep(int g[21][21], int d)
{
    for (int i = 1; i <= N; i++) {
        int *p[21], len = 0, prev = 0;
        for (int j = 1; j <= N; j++) {
            int k = d & 1 ? N + 1 - j : j;
            p[j] = d & 2 ? &g[k][i] : &g[i][k];
            int v = *p[j];
            *p[j] = 0;
            if (v && v == prev)
                *p[len] = 2 * v, prev = 0;
            else if (v)
                *p[++len] = prev = v;
            if (len && *p[len] > ans)
                ans = *p[len];
        }
    }
}

static void rec(int g[21][21], int step)
{
    if (step > 5)
        return;
    for (int d = 0; d < 4; d++) {
        int t[21][21] = {{0}};
        memcpy(t, g, 20 * sizeof g[0]);
        sweep(t, d);
        rec(t, step + 1);
    }
}

int main(void)
{
    static int g[21][21];
    N = read_int();
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            g[i][j] = read_int();
    rec(g, 1);
    printf("%d\n", ans);
}
