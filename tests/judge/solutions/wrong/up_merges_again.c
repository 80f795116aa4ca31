/* Wrong: only the code for up forgets that a tile has merged. */
#include "../input.h"

static int n, res;

static void compact(int m[20][20], int d, int k)
{
    int line[20] = {0}, len = 0, floor = 0;
    for (int i = 0; i < n; i++) {
        int v = d == 0 ? m[i][k] : d == 1 ? m[n - 1 - i][k] : d == 2 ? m[k][i] : m[k][n - 1 - i];
        if (v && len > floor && line[len - 1] == v) {
            line[len - 1] *= 2;
            if (d)
                floor = len;
        } else if (v) {
            line[len++] = v;
        }
    }
    for (int i = 0; i < n; i++) {
        *(d == 0   ? &m[i][k]
          : d == 1 ? &m[n - 1 - i][k]
          : d == 2 ? &m[k][i]
                   : &m[k][n - 1 - i]) = line[i];
        res = line[i] > res ? line[i] : res;
    }
}

int main(void)
{
    static int first[20][20], work[20][20];
    n = read_board(first);
    for (int mask = 0; mask < 1 << 10; mask++) {
        memcpy(work, first, sizeof work);
        for (int rest = mask, t = 0; t < 5; t++, rest /= 4)
            for (int k = 0; k < n; k++)
                compact(work, rest % 4, k);
    }
    printf("%d\n", res);
}
