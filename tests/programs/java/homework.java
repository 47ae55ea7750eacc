package course.mazes;

import java.util.ArrayDeque;
import java.util.Scanner;

/** Its constructor has the same signature as a main method, and its name comes first. */
class Board {
    final String[] rows;

    Board(String[] rows) {
        this.rows = rows;
    }

    boolean isOpen(int row, int col) {
        return row >= 0 && row < rows.length && col >= 0 && col < rows[0].length() && rows[row].charAt(col) == '.';
    }
}

/** A right search in a package, which needs a class from another file. */
class Search {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        String[] rows = new String[in.nextInt()];
        boolean[][] seen = new boolean[rows.length][in.nextInt()];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {in.nextInt(), in.nextInt(), 0});
        int goalRow = in.nextInt(), goalCol = in.nextInt();
        for (int row = 0; row < rows.length; row++) rows[row] = in.next();
        Board board = new Board(rows);
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (!board.isOpen(at[0], at[1]) || seen[at[0]][at[1]]) continue;
            seen[at[0]][at[1]] = true;
            if (at[0] == goalRow && at[1] == goalCol) {
                System.out.println(at[2]);
                return;
            }
            for (int[] move : Moves.ALL) queue.add(new int[] {at[0] + move[0], at[1] + move[1], at[2] + 1});
        }
        System.out.println(-1);
    }
}
