"""Wrong: board[:] copies the list of rows, but not the rows."""
from collections import deque

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
ans = 0


def move(b, k):
    for i in range(n):
        spots = [(i, j) if k >= 2 else (j, i) for j in range(n)]
        if k % 2:
            spots.reverse()
        q = deque(b[y][x] for y, x in spots if b[y][x])
        for y, x in spots:
            b[y][x] = q.popleft() if q else 0
            if q and q[0] == b[y][x]:
                b[y][x] += q.popleft()
    return b


def solve(b, count):
    global ans
    if count == 5:
        ans = max(ans, max(max(row) for row in b))
        return
    for k in range(4):
        solve(move(b[:], k), count + 1)


solve(board, 0)
print(ans)
