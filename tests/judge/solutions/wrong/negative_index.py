"""Wrong: a tile at the wall looks at index -1, which is the far end."""
n = int(input())
first = [list(map(int, input().split())) for _ in range(n)]


def to_left(row):
    row, joined = list(row), set()
    for j in range(n):
        while j > 0 and row[j] and not row[j - 1]:
            row[j - 1], row[j] = row[j], 0
            j -= 1
        if n > 1 and row[j] and row[j - 1] == row[j] and j - 1 not in joined:
            row[j - 1], row[j] = 2 * row[j], 0
            joined.add(j - 1)
    return row


def largest(board, moves):
    if not moves:
        return max(max(row) for row in board)
    turned = [board]
    while len(turned) < 4:
        turned.append(list(zip(*turned[-1][::-1])))
    return max(largest(list(map(to_left, t)), moves - 1) for t in turned)


print(largest(first, 5))
