/* Wrong: neighbours are merged first, and gaps closed afterwards. */
#include "../input.h"

struct game {
    int a[20][20];
};
static int n;

static struct game rotate(struct game g)
{
    struct game r = g;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            r.a[j][n - 1 - i] = g.a[i][j];
    return r;
}

static struct game left(struct game g)
{
    struct game r = {0};
    for (int i = 0; i < n; i++) {
        for (int j = 0; j + 1 < n; j++)
            if (g.a[i][j] == g.a[i][j + 1]) {
                g.a[i][j] *= 2;
                g.a[i][j + 1] = 0;
            }
        for (int j = 0, k = 0; j < n; j++)
            if (g.a[i][j])
                r.a[i][k++] = g.a[i][j];
    }
    return r;
}

static int solve(struct game g, int depth)
{
    int best = 0;
    for (int i = 0; i < n * n; i++)
        if (g.a[i / n][i % n] > best)
            best = g.a[i / n][i % n];
    for (int turn = 0; turn < 4 && depth < 5; turn++, g = rotate(g)) {
        int sub = solve(left(g), depth + 1);
        if (sub > best)
            best = sub;
    }
    return best;
}

int main(void)
{
    struct game g = {0};
    n = read_board(g.a);
    printf("%d\n", solve(g, 0));
}
