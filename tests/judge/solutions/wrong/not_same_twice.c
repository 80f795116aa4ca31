/* Wrong: takes a second move in one direction to be useless. */
#include "../input.h"

enum dir { NONE, NORTH, SOUTH, WEST, EAST };
static int n;

static long tilt(long *g, enum dir d)
{
    long high = 0;
    int step = d == NORTH ? n : d == SOUTH ? -n : d == WEST ? 1 : -1;
    for (int k = 0; k < n; k++) {
        int edge = d == NORTH ? k : d == SOUTH ? n * n - n + k : d == WEST ? k * n : k * n + n - 1;
        int fill = edge;
        long waiting = 0;
        for (int i = 0, p = edge; i < n; i++, p += step) {
            long v = g[p];
            g[p] = 0;
            if (v && v == waiting)
                g[fill - step] = v *= 2, waiting = 0;
            else if (v)
                g[fill] = waiting = v, fill += step;
            if (v > high)
                high = v;
        }
    }
    return high;
}

static long best_from(const long *g, enum dir last, int turns)
{
    long best = 0;
    for (enum dir d = NORTH; d <= EAST && turns > 0; d++) {
        if (d == last)
            continue;
        long h[400];
        memcpy(h, g, sizeof h);
        long now = tilt(h, d), later = best_from(h, d, turns - 1);
        best = now > best ? now : best;
        best = later > best ? later : best;
    }
    return best;
}

int main(void)
{
    static long g[400];
    n = read_int();
    for (int i = 0; i < n * n; i++)
        g[i] = read_int();
    printf("%ld\n", best_from(g, NONE, 5));
}
