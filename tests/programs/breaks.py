"""A shortest path that may break k walls, as LeetCode 1293 asks."""
from collections import deque


def shortest(grid, k):
    rows, cols = len(grid), len(grid[0])
    queue, seen = deque([(0, 0, k, 0)]), {(0, 0, k)}
    while queue:
        r, c, left, steps = queue.popleft()
        if (r, c) == (rows - 1, cols - 1):
            return steps
        for nr, nc in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            if 0 <= nr < rows and 0 <= nc < cols:
                state = (nr, nc, left - grid[nr][nc])
                if state[2] >= 0 and state not in seen:
                    seen.add(state)
                    queue.append((*state, steps + 1))
    return -1
