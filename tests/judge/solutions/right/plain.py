"""Correct: plays all 1,024 paths of five moves."""
import copy

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def push(line):
    tiles = [x for x in line if x]
    for i in range(len(tiles) - 1):
        if tiles[i] == tiles[i + 1]:
            tiles[i], tiles[i + 1] = tiles[i] * 2, 0
    tiles = [x for x in tiles if x]
    return tiles + [0] * (n - len(tiles))


def move(board, d):
    for i in range(n):
        line = board[i] if d < 2 else [board[j][i] for j in range(n)]
        line = push(line[::-1])[::-1] if d % 2 else push(line)
        for j in range(n):
            if d < 2:
                board[i][j] = line[j]
            else:
                board[j][i] = line[j]
    return board


def dfs(board, count):
    if count == 5:
        return max(map(max, board))
    return max(dfs(move(copy.deepcopy(board), d), count + 1) for d in range(4))


print(dfs(start, 0))
