/* Wrong: the breadth-first search expands boards of depth 5 too. */
#include "../input.h"

static struct node {
    int depth;
    int cell[400];
} queue[5461];

int main(void)
{
    int n = read_int(), tail = 1, answer = 0;
    for (int i = 0; i < n * n; i++)
        queue[0].cell[i] = read_int();
    for (int head = 0; head < tail && queue[head].depth <= 5; head++)
        for (int d = 0; d < 4; d++) {
            struct node *next = &queue[tail++];
            next->depth = queue[head].depth + 1;
            int inner = d < 2 ? 1 : n, outer = d < 2 ? n : 1, sign = d % 2 ? -1 : 1;
            for (int i = 0; i < n; i++) {
                int from = i * outer + (d % 2) * (n - 1) * inner, to = from;
                for (int j = 0; j < n; j++, from += sign * inner) {
                    int v = queue[head].cell[from];
                    if (v && next->cell[to] && next->cell[to] != v)
                        to += sign * inner;
                    int sum = next->cell[to] += v;
                    if (sum > answer)
                        answer = sum;
                    if (v && sum != v)
                        to += sign * inner;
                }
            }
        }
    printf("%d\n", answer);
}
