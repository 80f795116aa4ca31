/* Wrong: moving down, the loop ends at i > 0, so the top row stays put. */
#include "../input.h"

static int n, best;

static void put(int **slot, int step, int *from)
{
    int v = *from;
    if (v == 0 || from == *slot)
        return;
    *from = 0;
    if (**slot == 0) {
        **slot = v;
    } else if (**slot == v) {
        **slot = 2 * v;
        *slot += step;
    } else {
        *slot += step;
        **slot = v;
    }
}

static void run(const int *cur, int k)
{
    for (int i = 0; i < n * n; i++)
        if (cur[i] > best)
            best = cur[i];
    for (int d = 0; d < 4 && k < 5; d++) {
        int b[400];
        memcpy(b, cur, sizeof b);
        for (int l = 0; l < n; l++) {
            int *left = b + l * n, *right = left + n - 1, *up = b + l, *down = up + (n - 1) * n;
            for (int i = 0; d == 0 && i < n; i++)
                put(&left, 1, b + l * n + i);
            for (int i = n - 1; d == 1 && i >= 0; i--)
                put(&right, -1, b + l * n + i);
            for (int i = 0; d == 2 && i < n; i++)
                put(&up, n, b + i * n + l);
            for (int i = n - 1; d == 3 && i > 0; i--)
                put(&down, -n, b + i * n + l);
        }
        run(b, k + 1);
    }
}

int main(void)
{
    static int input[400];
    n = read_int();
    for (int i = 0; i < n * n; i++)
        input[i] = read_int();
    run(input, 0);
    printf("%d\n", best);
}
