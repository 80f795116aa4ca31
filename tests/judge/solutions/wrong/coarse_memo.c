/* Wrong: boards count as seen when their depth, direction and number of tiles match. */
#include "../input.h"

static int n, top;
static char seen[6][4][401];

static int drop(int b[20][20], int d)
{
    int tiles = 0;
    for (int c = 0; c < n; c++) {
        int *slot = NULL, placed = 0;
        for (int r = 0; r < n; r++) {
            int from = d % 2 ? n - 1 - r : r, to = d % 2 ? n - 1 - placed : placed;
            int *p = d / 2 ? &b[c][from] : &b[from][c], v = *p;
            if (!v)
                continue;
            *p = 0;
            if (slot && *slot == v) {
                *slot = v *= 2;
                slot = NULL;
            } else {
                slot = d / 2 ? &b[c][to] : &b[to][c];
                *slot = v;
                placed++;
            }
            if (v > top)
                top = v;
        }
        tiles += placed;
    }
    return tiles;
}

static void walk(int b[20][20], int depth)
{
    for (int d = 0; depth < 5 && d < 4; d++) {
        int copy[20][20];
        memcpy(copy, b, sizeof copy);
        char *mark = &seen[depth][d][drop(copy, d)];
        if (!*mark) {
            *mark = 1;
            walk(copy, depth + 1);
        }
    }
}

int main(void)
{
    static int b[20][20];
    n = read_board(b);
    walk(b, 0);
    printf("%d\n", top);
}
