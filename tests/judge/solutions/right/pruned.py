"""Correct, with the usual prunings. An argument sets the move budget."""
import sys

n = int(input())
start = tuple(tuple(map(int, input().split())) for _ in range(n))
best = 0
seen = set()
pushed = {}


def push(line):
    if line in pushed:
        return pushed[line]
    result = []
    last = 0
    for x in line:
        if x and x == last:
            result[-1] *= 2
            last = 0
        elif x:
            result.append(x)
            last = x
    pushed[line] = tuple(result + [0] * (n - len(result)))
    return pushed[line]


def move(board, d):
    lines = board if d < 2 else zip(*board)
    lines = [push(x[::-1])[::-1] if d % 2 else push(x) for x in lines]
    return tuple(lines if d < 2 else zip(*lines))


def dfs(board, left):
    global best
    top = max(map(max, board))
    best = max(best, top)
    if top << left <= best or (board, left) in seen:
        return
    seen.add((board, left))
    for d in range(4):
        after = move(board, d)
        if after != board:
            dfs(after, left - 1)


dfs(start, int(sys.argv[1]) if sys.argv[1:] else 5)
print(best)
