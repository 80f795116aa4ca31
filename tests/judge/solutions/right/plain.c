/* Correct: tries every path, with the usual two prunings. An argument sets the move budget. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int cell[20][20];
} Board;

static int n, best;

static int *cell(Board *b, int dir, int line, int i)
{
    int along = dir % 2 ? n - 1 - i : i;
    return dir < 2 ? &b->cell[line][along] : &b->cell[along][line];
}

static int slide(Board *b, int dir)
{
    int top = 0;
    for (int line = 0; line < n; line++) {
        int used = 0, open = 0;
        for (int i = 0; i < n; i++) {
            int tile = *cell(b, dir, line, i);
            if (tile == 0)
                continue;
            *cell(b, dir, line, i) = 0;
            if (tile == open) {
                tile *= 2;
                open = 0;
                used--;
            } else {
                open = tile;
            }
            *cell(b, dir, line, used++) = tile;
            top = tile > top ? tile : top;
        }
    }
    return top;
}

static void search(const Board *b, int left)
{
    for (int dir = 0; dir < 4; dir++) {
        Board next = *b;
        int top = slide(&next, dir);
        best = top > best ? top : best;
        if (top << (left - 1) > best && memcmp(&next, b, sizeof next) != 0)
            search(&next, left - 1);
    }
}

int main(int argc, char **argv)
{
    Board b = {0};
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &b.cell[i / n][i % n]) != 1)
            return 1;
    search(&b, argc > 1 ? atoi(argv[1]) : 5);
    printf("%d\n", best);
    return 0;
}
