"""Wrong: the gaps that merging leaves are not closed."""
N = int(input())
A = [list(map(int, input().split())) for _ in range(N)]


def left(a):
    b = [sorted(row, key=lambda x: x == 0) for row in a]
    for row in b:
        for j in range(N - 1):
            if row[j] == row[j + 1]:
                row[j], row[j + 1] = row[j] * 2, 0
    return b


def rec(a, k):
    best = max(map(max, a))
    for _ in range(4 * (k < 5)):
        best = max(best, rec(left(a), k + 1))
        a = list(zip(*reversed(a)))
    return best


print(rec(A, 0))
