"""Wrong: tiles are compared with "is"."""


def merge(line):
    tiles = [t for t in line if t]
    merged = []
    while tiles:
        if len(tiles) > 1 and tiles[0] is tiles[1]:
            merged.append(tiles.pop(0) + tiles.pop(0))
        else:
            merged.append(tiles.pop(0))
    return merged + [0] * (len(line) - len(merged))


def children(rows):
    for lines in rows, list(zip(*rows)):
        yield [merge(line) for line in lines]
        yield [merge(line[::-1]) for line in lines]


layer = [[list(map(int, input().split())) for _ in range(int(input()))]]
for _ in range(5):
    layer = [child for rows in layer for child in children(rows)]
print(max(max(line) for rows in layer for line in rows))
