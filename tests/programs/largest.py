"""Prints the size of the largest group of @ cells."""
rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
largest = 0
for row in range(rows):
    for col in range(cols):
        stack, size = [(row, col)], 0
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "@":
                grid[r][c] = "."
                size += 1
                stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        largest = max(largest, size)
print(largest)
