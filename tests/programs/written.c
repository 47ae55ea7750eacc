/* 广度优先搜索：迷宫写在程序里，1 是墙。 */
#include <stdio.h>

int maze[6][6] = {
    {0, 0, 1, 0, 0, 0},
    {1, 0, 1, 0, 1, 0},
    {0, 0, 0, 0, 1, 0},
    {0, 1, 1, 0, 0, 0},
    {0, 0, 0, 1, 1, 0},
    {1, 1, 0, 0, 0, 0},
};
int dist[6][6], queue[36][2];
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main(void) {
    int front = 0, rear = 1;
    dist[0][0] = 1;
    while (front < rear) {
        int r = queue[front][0], c = queue[front][1];
        front++;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= 6 || nc < 0 || nc >= 6) continue;
            if (maze[nr][nc] == 1 || dist[nr][nc] > 0) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue[rear][0] = nr;
            queue[rear][1] = nc;
            rear++;
        }
    }
    if (dist[5][5] > 0) printf("最短路径的长度为 %d\n", dist[5][5] - 1);
    else printf("没有通路\n");
    return 0;
}
