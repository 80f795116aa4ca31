/* Wrong: the rotation in place leaves out the middle row and column of an odd board. */
#include "../input.h"

static int n, ans;

static void rotate(int a[20][20])
{
    for (int i = 0; i < n / 2; i++)
        for (int j = 0; j < n / 2; j++) {
            int t = a[i][j];
            a[i][j] = a[n - 1 - j][i];
            a[n - 1 - j][i] = a[n - 1 - i][n - 1 - j];
            a[n - 1 - i][n - 1 - j] = a[j][n - 1 - i];
            a[j][n - 1 - i] = t;
        }
}

static void solve(int a[20][20], int remaining)
{
    for (int r = 0; r < 4 && remaining; r++) {
        int b[20][20] = {{0}};
        for (int i = 0; i < n; i++)
            for (int j = 0, idx = 0; j < n; j++) {
                if (a[i][j] == 0)
                    continue;
                if (b[i][idx] && b[i][idx] != a[i][j])
                    idx++;
                b[i][idx] += a[i][j];
                if (b[i][idx] > ans)
                    ans = b[i][idx];
                if (b[i][idx] != a[i][j])
                    idx++;
            }
        solve(b, remaining - 1);
        rotate(a);
    }
}

int main(void)
{
    static int a[20][20];
    n = read_board(a);
    solve(a, 5);
    printf("%d\n", ans);
}
