"""Wrong: takes the first tile of a line, even if it has none."""
import itertools

n = int(input())
data = [list(map(int, input().split())) for _ in range(n)]


def combine(line):
    blocks = [b for b in line if b != 0]
    done, current = [], blocks[0]
    for b in blocks[1:]:
        if b == current:
            done.append(b * 2)
            current = 0
        else:
            done += [current] if current else []
            current = b
    return (done + [current] + [0] * n)[:n]


top = 0
for turns in itertools.product(range(4), repeat=5):
    state = data
    for turn in turns:
        for _ in range(turn):
            state = list(zip(*state[::-1]))
        state = [combine(line) for line in state]
    top = max(top, max(map(max, state)))
print(top)
