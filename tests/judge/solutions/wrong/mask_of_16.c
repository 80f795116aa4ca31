/* Wrong: merged cells are marked in a 16-bit mask, so marks past cell 15 are lost. */
#include "../input.h"

static int n, high;

static void fall(int *cells, int start, int stride)
{
    unsigned short merged = 0;
    int count = 0;
    for (int i = 0; i < n; i++) {
        int v = cells[start + i * stride];
        cells[start + i * stride] = 0;
        if (v && count && cells[start + (count - 1) * stride] == v && !(merged >> (i - 1) & 1)) {
            v *= 2;
            count--;
            merged |= (unsigned short)(1U << i);
        } else if (!v && i && merged >> (i - 1) & 1) {
            merged |= (unsigned short)(1U << i);
        }
        if (v)
            cells[start + count++ * stride] = v;
        if (v > high)
            high = v;
    }
}

static void tree(const int *cells, int depth)
{
    for (int d = 0; d < 4 && depth; d++) {
        int next[400];
        memcpy(next, cells, sizeof next);
        for (int k = 0; k < n; k++)
            fall(next, (d & 2 ? k : 20 * k) + (d & 1) * (n - 1) * (d & 2 ? 20 : 1),
                 (d & 2 ? 20 : 1) * (d & 1 ? -1 : 1));
        tree(next, depth - 1);
    }
}

int main(void)
{
    static int cells[400];
    n = read_int();
    for (int i = 0; i < n * n; i++)
        cells[i / n * 20 + i % n] = read_int();
    tree(cells, 5);
    printf("%d\n", high);
}
