"""Wrong: each level keeps only the 20 most promising boards."""
import heapq


def squash(line):
    out = [0]
    for x in line:
        if x and out[-1] == x:
            out[-1:] = [2 * x, 0]
        elif x:
            out.append(x)
    out = [x for x in out if x]
    return tuple(out) + (0,) * (n - len(out))


def promise(b):
    return sorted(sum(b, ()), reverse=True), b


n = int(input())
beam = [tuple(tuple(map(int, input().split())) for _ in range(n))]
for _ in range(5):
    found = set()
    for b in beam:
        for _ in range(4):
            b = tuple(zip(*b))[::-1]
            found.add(tuple(map(squash, b)))
    beam = heapq.nlargest(20, found, key=promise)
print(promise(beam[0])[0][0])
