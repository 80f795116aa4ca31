"""Wrong: the answer is updated only when tiles merge."""
import sys

n, *cells = map(int, sys.stdin.read().split())
answer = 0


def fold(row):
    global answer
    row = [x for x in row if x]
    i = 0
    while i + 1 < len(row):
        if row[i] == row[i + 1]:
            row[i] += row.pop(i + 1)
            answer = max(answer, row[i])
        i += 1
    return row + [0] * (n - len(row))


boards = [[cells[i * n:i * n + n] for i in range(n)]]
for _ in range(5):
    later = []
    for board in boards:
        for _ in range(4):
            board = list(zip(*board[::-1]))
            later.append([fold(row) for row in board])
    boards = later
print(answer)
