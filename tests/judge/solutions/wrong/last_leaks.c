/* Wrong: the last tile seen is not forgotten between lines. */
#include "../input.h"

typedef struct {
    int t[20][20];
} Map;
static int N, best;

static Map step(const Map *m, int vertical, int reverse)
{
    Map r = {0};
    int last = 0, *last_at = NULL;
    for (int i = 0; i < N; i++)
        for (int j = 0, put = 0; j < N; j++) {
            int s = reverse ? N - 1 - j : j, v = vertical ? m->t[s][i] : m->t[i][s];
            if (!v)
                continue;
            if (v == last) {
                *last_at *= 2;
                last = 0;
            } else {
                int e = reverse ? N - 1 - put : put;
                last_at = vertical ? &r.t[e][i] : &r.t[i][e];
                *last_at = last = v;
                put++;
            }
            if (*last_at > best)
                best = *last_at;
        }
    return r;
}

static void all(Map m, int level)
{
    for (int d = 0; d < 4 && level != 5; d++)
        all(step(&m, d / 2, d % 2), level + 1);
}

int main(void)
{
    Map m = {0};
    N = read_board(m.t);
    all(m, 0);
    printf("%d\n", best);
}
