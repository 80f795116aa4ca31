/* Wrong: the five moves are a permutation of the four directions and one more. */
#include "../input.h"

static int n, start[20][20], picked[5], used[4], maximum;

static void simulate(void)
{
    int m[20][20];
    memcpy(m, start, sizeof m);
    for (int t = 0; t < 5 * n; t++) {
        int d = picked[t / n], k = t % n, a[21] = {0}, *ref[20], len = 0;
        for (int i = 0; i < n; i++) {
            ref[i] = d == 0   ? &m[k][i]
                     : d == 1 ? &m[i][k]
                     : d == 2 ? &m[k][n - i - 1]
                              : &m[n - i - 1][k];
            if (*ref[i])
                a[len++] = *ref[i];
        }
        for (int i = 0, j = 0; i < n; i++) {
            int twin = j < len && a[j] == a[j + 1];
            *ref[i] = j < len ? a[j] << twin : 0;
            j += 1 + twin;
            if (maximum < *ref[i])
                maximum = *ref[i];
        }
    }
}

static void pick(int k)
{
    if (k == 5)
        simulate();
    for (int d = 0; d < 4 && k < 5; d++) {
        if (k < 4 && used[d])
            continue;
        picked[k] = d;
        used[d]++;
        pick(k + 1);
        used[d]--;
    }
}

int main(void)
{
    n = read_board(start);
    pick(0);
    printf("%d\n", maximum);
}
