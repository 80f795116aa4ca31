"""Wrong: the loop over a line breaks after its first merge."""
import sys

read = sys.stdin.readline
n = int(read())


def go(board, turn):
    if turn == 5:
        return max(v for row in board for v in row)
    results = []
    for view in board, list(zip(*board)):
        for sign in 1, -1:
            moved = []
            for row in view:
                nums = [v for v in row[::sign] if v > 0]
                for i in range(1, len(nums)):
                    if nums[i - 1] == nums[i]:
                        nums[i - 1:i + 1] = [nums[i] * 2]
                        break
                moved.append(nums + [0] * (n - len(nums)))
            results.append(go(moved, turn + 1))
    return max(results)


print(go([[int(v) for v in read().split()] for _ in range(n)], 0))
