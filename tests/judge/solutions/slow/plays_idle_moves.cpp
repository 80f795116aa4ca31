// Slow for ten moves: it has the bound, but searches on after a move that changed nothing.
#include <algorithm>
#include <iostream>

using namespace std;

int n, ans;

struct Game {
    int a[20][20];

    void rotate()
    {
        Game old = *this;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                a[i][j] = old.a[n - 1 - j][i];
    }

    int push()
    {
        int biggest = 0;
        for (int i = 0; i < n; i++) {
            int idx = 0;
            for (int j = 1; j < n; j++) {
                int now = a[i][j];
                if (now == 0)
                    continue;
                a[i][j] = 0;
                if (a[i][idx] == now)
                    a[i][idx++] *= 2;
                else
                    a[i][a[i][idx] ? ++idx : idx] = now;
            }
            biggest = max(biggest, *max_element(a[i], a[i] + n));
        }
        return biggest;
    }
};

void dfs(Game cur, int cnt)
{
    for (int dir = 0; dir < 4; dir++) {
        Game next = cur;
        int biggest = next.push();
        ans = max(ans, biggest);
        if (biggest << (9 - cnt) > ans)
            dfs(next, cnt + 1);
        cur.rotate();
    }
}

int main()
{
    Game start{};
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> start.a[i][j];
    dfs(start, 0);
    cout << ans << '\n';
}
