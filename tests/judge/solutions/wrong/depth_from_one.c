/* Wrong: the depth starts at 1 and stops at 5. */
#include "../input.h"

static int n, mx, arr[7][400];

static void tilt(const int *src, int *dst, int first, int next_line, int next_cell)
{
    for (int l = 0; l < n; l++) {
        int base = first + l * next_line, w = 0;
        for (int i = 0; i < n; i++)
            dst[base + i * next_cell] = 0;
        for (int i = 0; i < n; i++) {
            int v = src[base + i * next_cell];
            int *slot = &dst[base + w * next_cell];
            if (!v)
                continue;
            if (*slot == 0)
                *slot = v;
            else if (*slot == v)
                *slot *= 2, w++;
            else
                dst[base + ++w * next_cell] = v;
        }
    }
}

static void dfs(int depth)
{
    if (depth == 5) {
        for (int i = 0; i < n * n; i++)
            mx = arr[depth][i] > mx ? arr[depth][i] : mx;
        return;
    }
    const int how[4][3] = {{0, n, 1}, {n - 1, n, -1}, {0, 1, n}, {n * (n - 1), 1, -n}};
    for (int d = 0; d < 4; d++) {
        tilt(arr[depth], arr[depth + 1], how[d][0], how[d][1], how[d][2]);
        dfs(depth + 1);
    }
}

int main(void)
{
    n = read_int();
    for (int i = 0; i < n * n; i++)
        arr[1][i] = read_int();
    dfs(1);
    printf("%d", mx);
}
