"""Too large for ten moves: a breadth-first search that keeps every board."""
from collections import deque

n = int(input())
first = tuple(tuple(map(int, input().split())) for _ in range(n))


def squeeze(line):
    blocks = [x for x in line if x]
    out = []
    while blocks:
        x = blocks.pop(0)
        out.append(x + blocks.pop(0) if blocks and blocks[0] == x else x)
    return tuple(out + [0] * (n - len(out)))


visited = {first}
queue = deque([(first, 0)])
while queue:
    board, count = queue.popleft()
    for _ in range(4 if count < 10 else 0):
        board = tuple(zip(*board[::-1]))
        moved = tuple(map(squeeze, board))
        if moved not in visited:
            visited.add(moved)
            queue.append((moved, count + 1))
print(max(max(map(max, board)) for board in visited))
