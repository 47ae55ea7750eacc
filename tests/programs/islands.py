"""Counts the groups of 1s, as LeetCode 200 asks."""


class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if grid[r][c] == "1":
                    grid[r][c] = "0"
                    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                        sink(r + dr, c + dc)

        count = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == "1":
                    count += 1
                    sink(r, c)
        return count
