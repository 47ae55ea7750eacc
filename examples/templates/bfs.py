"""Breadth-first search. In the maze, 1 is a wall and 0 is open."""
from collections import deque

Cell = tuple[int, int]


def bfs(maze: list[list[int]], start: Cell, goal: Cell) -> int:
    queue = deque([start])
    dist = {start: 0}
    while queue:
        r, c = queue.popleft()
        if (r, c) == goal:
            return dist[goal]
        for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
                if maze[nr][nc] == 0 and (nr, nc) not in dist:
                    dist[nr, nc] = dist[r, c] + 1
                    queue.append((nr, nc))
    return -1
