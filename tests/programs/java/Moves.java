package course.mazes;

class Moves {
    static final int[][] ALL = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
}
