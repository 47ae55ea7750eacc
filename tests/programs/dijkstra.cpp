// A right search that reads its rows from index 1, which C++20 refuses.
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

using Entry = tuple<int, int, int>;
char grid[50][50];
bool done[50][50];

int main() {
    int height, width, sr, sc, gr, gc;
    cin >> height >> width >> sr >> sc >> gr >> gc;
    for (int row = 1; row <= height; row++) cin >> (grid[row] + 1);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    heap.push({0, sr + 1, sc + 1});
    while (!heap.empty()) {
        auto [distance, row, col] = heap.top();
        heap.pop();
        if (done[row][col]) continue;
        done[row][col] = true;
        cout << "@ " << row << " " << col << "\n";
        if (row == gr + 1 && col == gc + 1) {
            cout << "最短距离：" << distance << "\n";
            return 0;
        }
        const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (grid[r][c] == 0 || grid[r][c] == '#' || done[r][c]) continue;
            heap.push({distance + (grid[r][c] == '.' ? 1 : grid[r][c] - '0'), r, c});
        }
    }
    cout << "无路可走\n";
}
