"""Correct for ten moves, with the usual two prunings."""
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0


def push(line):
    result = []
    last = 0
    for x in line:
        if x and x == last:
            result[-1] *= 2
            last = 0
        elif x:
            result.append(x)
            last = x
    return result + [0] * (n - len(result))


def move(board, d):
    lines = board if d < 2 else zip(*board)
    lines = [push(x[::-1])[::-1] if d % 2 else push(x) for x in lines]
    return lines if d < 2 else [list(x) for x in zip(*lines)]


def dfs(board, left):
    global best
    top = max(map(max, board))
    best = max(best, top)
    if top << left <= best:
        return
    for d in range(4):
        after = move(board, d)
        if after != board:
            dfs(after, left - 1)


dfs(start, 10)
print(best)
