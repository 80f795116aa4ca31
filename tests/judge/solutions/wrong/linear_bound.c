/* Wrong: the pruning multiplies by twice the moves left, where it should double for each. */
#include "../input.h"

static int N, ans;

static int step(int from[20][20], int to[20][20], int turn)
{
    int big = 0;
    memset(to, 0, 20 * sizeof *to);
    for (int r = 0; r < N; r++) {
        int len = 0, fresh = 0;
        for (int c = 0; c < N; c++) {
            int k = turn & 1 ? N - 1 - c : c;
            int v = turn & 2 ? from[r][k] : from[k][r];
            if (v == 0)
                continue;
            fresh = !(fresh && to[r][len - 1] == v);
            len += fresh;
            to[r][len - 1] += v;
            if (to[r][len - 1] > big)
                big = to[r][len - 1];
        }
    }
    return big;
}

/* The board comes out turned or mirrored, which changes no answer. */
static void solve(int map[20][20], int remain)
{
    for (int turn = 0; turn < 4; turn++) {
        int next[20][20];
        int big = step(map, next, turn);
        if (big > ans)
            ans = big;
        if (big * 2 * (remain - 1) > ans)
            solve(next, remain - 1);
    }
}

int main(int argc, char **argv)
{
    int map[20][20];
    N = read_board(map);
    solve(map, argc > 1 ? atoi(argv[1]) : 5);
    printf("%d\n", ans);
}
