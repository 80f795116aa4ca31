// Wrong: a move that changes nothing is skipped before the board is rotated back.
#include <algorithm>
#include <array>
#include <iostream>

using Grid = std::array<std::array<int, 20>, 20>;

int n, answer;

void rotate(Grid &grid, int times)
{
    for (; times > 0; times--) {
        Grid old = grid;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                grid[j][n - 1 - i] = old[i][j];
    }
}

Grid push_up(const Grid &grid)
{
    Grid next{};
    for (int x = 0; x < n; x++)
        for (int y = 0, top = 0; y < n; y++) {
            if (!grid[y][x])
                continue;
            if (next[top][x] && next[top][x] != grid[y][x])
                top++;
            next[top][x] += grid[y][x];
            answer = std::max(answer, next[top][x]);
            top += next[top][x] != grid[y][x];
        }
    return next;
}

void dfs(Grid grid, int depth)
{
    for (int turns = 0; turns < 4 && depth < 5; turns++) {
        rotate(grid, turns);
        Grid next = push_up(grid);
        if (next == grid)
            continue;
        rotate(grid, 4 - turns);
        rotate(next, 4 - turns);
        dfs(next, depth + 1);
    }
}

int main()
{
    Grid grid{};
    std::cin >> n;
    for (int i = 0; i < n * n; i++)
        std::cin >> grid[i / n][i % n];
    dfs(grid, 0);
    std::cout << answer << '\n';
}
