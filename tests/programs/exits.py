"""A right search that echoes its maze, and exits with a message."""

import sys
from collections import deque

height, width = map(int, input().split())
start = tuple(map(int, input().split()))
goal = tuple(map(int, input().split()))
grid = [input() for _ in range(height)]
print("\n".join(grid).replace(".", "0").replace("#", "1"))
MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

routes: dict[tuple[int, ...], list[str]] = {start: []}
queue = deque([start])
while queue and goal not in routes:
    row, col = queue.popleft()
    print("@", row, col)
    for name, (down, right) in MOVES.items():
        r, c = row + down, col + right
        is_open = 0 <= r < height and 0 <= c < width and grid[r][c] == "."
        if is_open and (r, c) not in routes:
            routes[r, c] = routes[row, col] + [name]
            queue.append((r, c))
if goal not in routes:
    sys.exit("No path")
print(routes[goal])
