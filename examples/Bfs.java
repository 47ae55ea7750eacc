import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

/**
 * Breadth-first search through a maze that is read from standard input.
 *
 * <p>The input is the height and the width; the start's row and column; the
 * goal's; and then the rows, with # for a wall. Rows and columns count from 0.
 * The answer is the number of moves to the goal, or -1 with no path.
 */
public class Bfs {
    private static final int[] ROW_CHANGE = {-1, 1, 0, 0};
    private static final int[] COL_CHANGE = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        int width = in.nextInt();
        int[] start = {in.nextInt(), in.nextInt()};
        int[] goal = {in.nextInt(), in.nextInt()};
        String[] grid = new String[height];
        int[][] distance = new int[height][width];
        for (int row = 0; row < height; row++) {
            grid[row] = in.next();
            Arrays.fill(distance[row], -1);
        }

        Queue<int[]> queue = new ArrayDeque<>();
        distance[start[0]][start[1]] = 0;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            System.out.println("@ " + row + " " + col); // Shows this step in Mazescope.
            if (Arrays.equals(cell, goal)) {
                break;
            }
            for (int way = 0; way < 4; way++) {
                int nr = row + ROW_CHANGE[way];
                int nc = col + COL_CHANGE[way];
                boolean isInside = 0 <= nr && nr < height && 0 <= nc && nc < width;
                if (isInside && grid[nr].charAt(nc) != '#' && distance[nr][nc] == -1) {
                    distance[nr][nc] = distance[row][col] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        System.out.println(distance[goal[0]][goal[1]]);
    }
}
