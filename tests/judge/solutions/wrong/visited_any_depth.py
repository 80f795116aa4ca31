"""Wrong: a depth-first search skips boards that it first met deeper down."""
from itertools import groupby

N = int(input())
visited = set()


def gravity(line):
    out = []
    for value, group in groupby(filter(None, line)):
        pairs, odd = divmod(len(list(group)), 2)
        out += [2 * value] * pairs + [value] * odd
    return tuple(out + [0] * (N - len(out)))


def neighbours(b):
    yield tuple(zip(*map(gravity, zip(*b))))
    yield tuple(zip(*map(gravity, zip(*b[::-1]))))[::-1]
    yield tuple(map(gravity, b))
    yield tuple(gravity(row[::-1])[::-1] for row in b)


def visit(b, depth):
    if b not in visited and depth <= 5:
        visited.add(b)
        for after in neighbours(b):
            visit(after, depth + 1)


visit(tuple(tuple(map(int, input().split())) for _ in range(N)), 0)
print(max(x for b in visited for row in b for x in row))
