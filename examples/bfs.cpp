// Breadth-first search through a maze that is read from standard input.
//
// The input is the height and the width; the start's row and column; the
// goal's; and then the rows, with # for a wall. Rows and columns count from 0.
// The answer is the number of moves to the goal, or -1 with no path.

#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    int height, width, start_row, start_col, goal_row, goal_col;
    std::cin >> height >> width >> start_row >> start_col >> goal_row >> goal_col;
    std::vector<std::string> grid(height);
    for (std::string& line : grid) {
        std::cin >> line;
    }

    const int row_change[] = {-1, 1, 0, 0};
    const int col_change[] = {0, 0, -1, 1};
    std::vector<std::vector<int>> distance(height, std::vector<int>(width, -1));
    std::queue<std::pair<int, int>> queue;
    distance[start_row][start_col] = 0;
    queue.push({start_row, start_col});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        std::cout << "@ " << row << ' ' << col << std::endl;  // Shows this step in Mazescope.
        if (row == goal_row && col == goal_col) {
            break;
        }
        for (int way = 0; way < 4; way++) {
            const int nr = row + row_change[way];
            const int nc = col + col_change[way];
            const bool is_inside = 0 <= nr && nr < height && 0 <= nc && nc < width;
            if (is_inside && grid[nr][nc] != '#' && distance[nr][nc] == -1) {
                distance[nr][nc] = distance[row][col] + 1;
                queue.push({nr, nc});
            }
        }
    }
    std::cout << distance[goal_row][goal_col] << '\n';
}
