/* Wrong: rows are read into 80 bytes, which long rows outgrow. */
#include "../input.h"

static int n, most;

static void tip(int g[20][20], int h[20][20], int d)
{
    memset(h, 0, 20 * sizeof *h);
    for (int i = 0; i < n; i++) {
        int fresh = 0, k = -1;
        for (int j = 0; j < n; j++) {
            int v = d == 0   ? g[i][j]
                    : d == 1 ? g[i][n - 1 - j]
                    : d == 2 ? g[j][i]
                             : g[n - 1 - j][i];
            if (v == 0)
                continue;
            fresh = !(fresh && h[i][k] == v);
            h[i][k += fresh] += v;
            if (h[i][k] > most)
                most = h[i][k];
        }
    }
}

static void descend(int g[20][20], int moves)
{
    int h[20][20];
    for (int d = 0; d < 4 && moves < 5; d++) {
        tip(g, h, d);
        descend(h, moves + 1);
    }
}

int main(void)
{
    static int g[20][20];
    char line[80];
    n = fgets(line, sizeof line, stdin) ? atoi(line) : 0;
    for (int i = 0; i < n && fgets(line, sizeof line, stdin); i++) {
        char *rest = line;
        for (int j = 0; j < n; j++)
            g[i][j] = (int)strtol(rest, &rest, 10);
    }
    descend(g, 0);
    printf("%d\n", most);
}
