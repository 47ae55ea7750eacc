"""Breadth-first search through a maze that is read from standard input.

The input is the height and the width; the start's row and column; the
goal's; and then the rows, with # for a wall. Rows and columns count from 0.
"""

from collections import deque

height, width = map(int, input().split())
start_row, start_col = map(int, input().split())
goal_row, goal_col = map(int, input().split())
grid: list[str] = [input() for _ in range(height)]


def shortest_distance() -> int:
    """The number of moves from the start to the goal, or -1 with no path."""
    distance: dict[tuple[int, int], int] = {(start_row, start_col): 0}
    queue: deque[tuple[int, int]] = deque(distance)
    while queue:
        row, col = queue.popleft()
        print("@", row, col)  # Shows this step in Mazescope.
        if (row, col) == (goal_row, goal_col):
            return distance[row, col]
        for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
            nr, nc = row + down, col + right
            is_inside = 0 <= nr < height and 0 <= nc < width
            if is_inside and grid[nr][nc] != "#" and (nr, nc) not in distance:
                distance[nr, nc] = distance[row, col] + 1
                queue.append((nr, nc))
    return -1


print(shortest_distance())
