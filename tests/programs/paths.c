/* Counts the paths. Its input lists the walls, as Luogu P1605 does. */
#include <stdio.h>

int rows, cols, goal_row, goal_col, count;
int blocked[8][8];

void walk(int r, int c) {
    if (r < 1 || r > rows || c < 1 || c > cols || blocked[r][c]) return;
    if (r == goal_row && c == goal_col) {
        count++;
        return;
    }
    blocked[r][c] = 1;
    walk(r - 1, c);
    walk(r + 1, c);
    walk(r, c - 1);
    walk(r, c + 1);
    blocked[r][c] = 0; /* undo */
}

int main(void) {
    int walls, r, c;
    scanf("%d %d %d %d %d %d %d", &rows, &cols, &walls, &r, &c, &goal_row, &goal_col);
    for (int i = 0; i < walls; i++) {
        int wall_row, wall_col;
        scanf("%d %d", &wall_row, &wall_col);
        blocked[wall_row][wall_col] = 1;
    }
    walk(r, c);
    printf("%d\n", count);
    return 0;
}
