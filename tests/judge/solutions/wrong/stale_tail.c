/* Wrong: after moving right, the cells that were vacated are cleared from column 1 on. */
#include "../input.h"

static int n, ans;

static void move(int a[20][20], int d)
{
    for (int i = 0; i < n; i++) {
        int v[22] = {0}, cnt = 0, w = 0;
        int *p = d == 0 ? &a[i][0] : d == 1 ? &a[i][n - 1] : d == 2 ? &a[0][i] : &a[n - 1][i];
        int s = d == 0 ? 1 : d == 1 ? -1 : d == 2 ? 20 : -20;
        for (int j = 0; j < n; j++)
            if (p[j * s])
                v[cnt++] = p[j * s];
        for (int j = 0; j < cnt; j++) {
            int x = v[j] == v[j + 1] ? 2 * v[j++] : v[j];
            p[w++ * s] = x;
            ans = ans < x ? x : ans;
        }
        for (; w < (d == 1 ? n - 1 : n); w++)
            p[w * s] = 0;
    }
}

static void f(int a[20][20], int k)
{
    int b[20][20];
    for (int d = 0; k && d < 4; d++) {
        memcpy(b, a, sizeof b);
        move(b, d);
        f(b, k - 1);
    }
}

int main(void)
{
    static int a[20][20];
    n = read_board(a);
    f(a, 5);
    printf("%d\n", ans);
}
