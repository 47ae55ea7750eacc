"""Builds its maze with loops, so that no other can be put in its place."""
walls = {(r, 3) for r in range(6)}
queue, dist = [(0, 0)], {(0, 0): 0}
while queue:
    r, c = queue.pop(0)
    for cell in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
        if 0 <= min(cell) and max(cell) < 7:
            if cell not in walls and cell not in dist:
                dist[cell] = dist[r, c] + 1
                queue.append(cell)
print(dist[0, 6])
