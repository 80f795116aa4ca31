"""Wrong: gives up on a path as soon as a move merges nothing."""


def slide(rows):
    result, merges = [], 0
    for row in rows:
        new, hold = [], None
        for x in filter(None, row):
            if x == hold:
                new[-1], hold, merges = 2 * x, None, merges + 1
            else:
                new.append(x)
                hold = x
        result.append(new + [0] * (len(row) - len(new)))
    return result, merges


def main():
    size = int(input())
    stack = [([list(map(int, input().split())) for _ in range(size)], 0)]
    best = 0
    while stack:
        rows, used = stack.pop()
        best = max(best, *map(max, rows))
        for _ in range(4 if used < 5 else 0):
            rows = list(zip(*rows))[::-1]
            after, merges = slide(rows)
            if merges:
                stack.append((after, used + 1))
    print(best)


main()
