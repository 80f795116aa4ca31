"""Wrong: max(max(board)) takes the largest of the row that sorts last."""
n = int(input())
grid = [[int(x) for x in input().split()] for _ in range(n)]


def push(row):
    row = [x for x in row if x]
    out = []
    while row:
        x = row.pop(0)
        out.append(x + row.pop(0) if row and row[0] == x else x)
    return out + [0] * (n - len(out))


def transpose(g):
    return [list(column) for column in zip(*g)]


def left(g):
    return [push(row) for row in g]


def right(g):
    return [push(row[::-1])[::-1] for row in g]


def best(g, k):
    if k == 0:
        return max(max(g))
    t = transpose(g)
    options = [left(g), right(g), transpose(left(t)), transpose(right(t))]
    return max(best(option, k - 1) for option in options)


print(best(grid, 5))
