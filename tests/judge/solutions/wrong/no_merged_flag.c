/* Wrong: tiles step towards the wall, and nothing marks one that has merged. */
#include "../input.h"

static int n, ans;
static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

static void roll(int m[20][20], int y, int x, int d)
{
    while (m[y][x]) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || (m[ny][nx] && m[ny][nx] != m[y][x]))
            break;
        m[ny][nx] += m[y][x];
        m[y][x] = 0;
        y = ny;
        x = nx;
    }
    if (m[y][x] > ans)
        ans = m[y][x];
}

static void go(int m[20][20], int cnt)
{
    for (int d = 0; d < 4 && cnt < 5; d++) {
        int t[20][20];
        memcpy(t, m, sizeof t);
        for (int k = 0; k < n * n; k++) {
            int p = d % 2 ? n * n - 1 - k : k;
            roll(t, p / n, p % n, d);
        }
        go(t, cnt + 1);
    }
}

int main(void)
{
    static int map[20][20];
    n = read_board(map);
    go(map, 0);
    printf("%d\n", ans);
}
