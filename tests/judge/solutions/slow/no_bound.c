/* Slow for ten moves: it skips a move that changes nothing, but has no bound. */
#include "../input.h"

static int n, ans;
static int map[11][20][20];

static int *at(int depth, int dir, int line, int i)
{
    int k = dir % 2 ? n - 1 - i : i;
    return dir < 2 ? &map[depth][k][line] : &map[depth][line][k];
}

/* Makes map[depth + 1] from map[depth], and returns its largest block. */
static int move(int depth, int dir)
{
    int biggest = 0;
    for (int line = 0; line < n; line++) {
        int out[20] = {0}, idx = 0;
        for (int i = 0; i < n; i++) {
            int block = *at(depth, dir, line, i);
            if (block != 0 && out[idx] == block)
                out[idx++] *= 2;
            else if (block != 0)
                out[out[idx] ? ++idx : idx] = block;
        }
        for (int i = 0; i < n; i++) {
            *at(depth + 1, dir, line, i) = out[i];
            biggest = out[i] > biggest ? out[i] : biggest;
        }
    }
    return biggest;
}

static void dfs(int depth)
{
    for (int dir = 0; dir < 4 && depth < 10; dir++) {
        int biggest = move(depth, dir);
        if (biggest > ans)
            ans = biggest;
        if (memcmp(map[depth], map[depth + 1], sizeof map[0]) != 0)
            dfs(depth + 1);
    }
}

int main(void)
{
    n = read_board(map[0]);
    dfs(0);
    printf("%d\n", ans);
    return 0;
}
