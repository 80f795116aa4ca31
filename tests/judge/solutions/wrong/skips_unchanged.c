/* Wrong: moves that change nothing are skipped, and only depth 5 is scored. */
#include "../input.h"

static int n, best;

static int squeeze(int *line[20])
{
    int out[20] = {0}, k = 0, changed = 0;
    for (int i = 0; i < n; i++) {
        if (*line[i] == 0)
            continue;
        if (out[k] == *line[i])
            out[k++] *= 2;
        else if (out[k] == 0)
            out[k] = *line[i];
        else
            out[++k] = *line[i];
    }
    for (int i = 0; i < n; i++) {
        changed |= *line[i] != out[i];
        *line[i] = out[i];
    }
    return changed;
}

static void dfs(int b[20][20], int depth)
{
    for (int i = 0; depth == 5 && i < n * n; i++)
        if (b[i / n][i % n] > best)
            best = b[i / n][i % n];
    for (int dir = 0; depth < 5 && dir < 4; dir++) {
        int c[20][20], *line[20], changed = 0;
        memcpy(c, b, sizeof c);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++)
                line[dir < 2 ? j : n - 1 - j] = dir % 2 ? &c[i][j] : &c[j][i];
            changed |= squeeze(line);
        }
        if (changed)
            dfs(c, depth + 1);
    }
}

int main(void)
{
    static int b[20][20];
    n = read_board(b);
    dfs(b, 0);
    printf("%d\n", best);
}
