/* Wrong: merged flags are cleared for each list of moves, not for each move. */
#include "../input.h"

static int n, origin[20][20], map[20][20], merged[20][20], order[5], answer;
static const int dr[4] = {0, 0, -1, 1}, dc[4] = {-1, 1, 0, 0};

static int inside(int r, int c)
{
    return r >= 0 && c >= 0 && r < n && c < n;
}

static void move_block(int r, int c, int d)
{
    int value = map[r][c];
    map[r][c] = 0;
    while (inside(r + dr[d], c + dc[d]) && map[r + dr[d]][c + dc[d]] == 0)
        r += dr[d], c += dc[d];
    int nr = r + dr[d], nc = c + dc[d];
    if (inside(nr, nc) && map[nr][nc] == value && !merged[nr][nc]) {
        map[nr][nc] = value *= 2;
        merged[nr][nc] = 1;
    } else {
        map[r][c] = value;
    }
    if (value > answer)
        answer = value;
}

static void choose(int index)
{
    if (index < 5) {
        for (order[index] = 0; order[index] < 4; order[index]++)
            choose(index + 1);
        return;
    }
    memcpy(map, origin, sizeof map);
    memset(merged, 0, sizeof merged);
    for (int i = 0; i < 5; i++)
        for (int k = 0; k < n * n; k++) {
            int cell = order[i] % 2 ? n * n - 1 - k : k;
            if (map[cell / n][cell % n])
                move_block(cell / n, cell % n, order[i]);
        }
}

int main(void)
{
    n = read_board(origin);
    choose(0);
    printf("%d\n", answer);
}
