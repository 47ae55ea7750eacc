"""Depth-first search. In the maze, 1 is a wall and 0 is open."""
Cell = tuple[int, int]


def dfs(maze: list[list[int]], start: Cell, goal: Cell) -> list[Cell]:
    stack = [start]
    visited = set()
    parent: dict[Cell, Cell] = {}
    while stack:
        r, c = stack.pop()
        if (r, c) == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        if (r, c) in visited:
            continue
        visited.add((r, c))
        for dr, dc in [(0, -1), (1, 0), (0, 1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
                if maze[nr][nc] == 0 and (nr, nc) not in visited:
                    parent[nr, nc] = (r, c)
                    stack.append((nr, nc))
    return []
