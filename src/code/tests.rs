use super::*;

const PYTHON: &str = "\
maze = [[0, 1, 0],  # 1 is a wall: [1, 1, 1]
        [0, 1, 0],
        [0, 0, 0]]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def search(grid, start, goal):
    queue = [start]
    while queue:
        r, c = queue.pop(0)
        if grid[r][c] == 0:
            return r
print(search(maze, (0, 0), (0, 2)))
";

const C: &str = r#"#include <stdio.h>
char maze[3][4] = {"S#.",
                   ".#.", /* "..." */
                   "..G"};
int seen[12][12];
void main() { seen[0][0] = 1; printf("%s", maze[0]); }
"#;

const JAVA: &str = "class Solution {
    public int shortest(int[][] grid) { while (grid[0][0] == 0) { if (true) return 1; } return -1; }
}";

fn rows(code: &SourceCode) -> Vec<Vec<String>> {
    let grids = code.written_grids();
    grids.iter().map(|grid| grid.rows.iter().map(|row| row.concat()).collect()).collect()
}

#[test]
fn a_written_maze_is_found_and_neither_a_comment_nor_the_moves_are() {
    assert_eq!(rows(&SourceCode::new("a.py", PYTHON)), [["010", "010", "000"]]);
    assert_eq!(rows(&SourceCode::new("a.c", C)), [["S#.", ".#.", "..G"]]);
}

#[test]
fn a_flat_list_is_cut_into_rows_of_the_declared_width() {
    let text = "#define N 3\nint maze[N][N] = {0, 1, 0, 0, 1, 0, 0, 0, 0};";
    assert_eq!(rows(&SourceCode::new("a.c", text)), [["010", "010", "000"]]);
}

#[test]
fn rows_that_c_fills_with_zeros_leave_no_maze_to_replace() {
    let rest = "{0, 1, 0}, {0, 1, 1}, {0, 0, 1}";
    for list in [format!("{{0}}, {rest}"), format!("{rest}, {{0}}")] {
        assert!(rows(&SourceCode::new("a.c", &format!("int m[4][3] = {{{list}}};"))).is_empty());
    }
}

#[test]
fn every_line_of_a_copy_keeps_its_number() {
    for (name, text, last_words) in [("a.py", PYTHON, "print("), ("a.c", C, "printf(")] {
        let code = SourceCode::new(name, text);
        let entry = MazeEntry::WrittenGrid(code.written_grids().remove(0), Vec::new());
        let copy = code.copy(&entry, Logging::Containers).text;
        let line_of = |text: &str| text.lines().position(|line| line.contains(last_words));
        assert!(copy.contains("mazescope_"), "{copy}");
        assert_eq!(line_of(&copy), line_of(text), "{copy}");
    }
}

#[test]
fn a_function_is_found_with_what_it_takes() {
    let search = SourceCode::new("a.py", PYTHON).search_functions().remove(0);
    assert_eq!((search.name.as_str(), search.coordinates()), ("search", 4));
    let method = SourceCode::new("Solution.java", JAVA).search_functions().remove(0);
    assert_eq!(method.class.as_deref(), Some("Solution"));
    assert_eq!(method.arguments, [Argument::Grid(GridType::Numbers)]);
}

#[test]
fn a_function_that_never_looks_at_the_width_gets_squares() {
    for (body, is_square) in [("gridSize", true), ("gridSize + gridColSize[0]", false)] {
        let text = format!(
            "int path(int** grid, int gridSize, int* gridColSize) {{ while (grid[0][0]) {{}} return {body}; }}"
        );
        assert_eq!(SourceCode::new("a.c", &text).search_functions()[0].assumes_a_square, is_square);
    }
}

#[test]
fn the_language_of_pasted_text_is_found() {
    let cpp = "#include <queue>\nusing namespace std;\nint main() { return 0; }";
    let languages = [PYTHON, C, JAVA, cpp].map(Language::of_text);
    assert_eq!(languages, [Language::Python, Language::C, Language::Java, Language::Cpp]);
}

#[test]
fn a_file_in_gbk_is_shown_as_text_and_written_back_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let text = "// 广度优先搜索：从起点到终点\nint main() { puts(\"没有通路\"); }\n";
    let (path, bytes) = (folder.path().join("迷宫.c"), encoding_rs::GBK.encode(text).0);
    std::fs::write(&path, &bytes).unwrap();
    let code = SourceCode::read(&path).unwrap();
    assert_eq!((&*code.text, code.to_bytes()), (text, bytes.to_vec()));
}

#[test]
fn no_part_of_a_program_makes_the_reading_panic() {
    let mut grids = 0;
    for (name, text) in [("a.py", PYTHON), ("a.cpp", C), ("A.java", JAVA)] {
        for cut in 0..text.len() {
            for part in [&text[..cut], &text[cut..], &[&text[..cut], &text[cut + 1..]].concat()] {
                let code = SourceCode::new(name, part);
                let mut entries = vec![MazeEntry::Input];
                entries.extend(code.search_functions().into_iter().map(MazeEntry::Function));
                for grid in code.written_grids() {
                    code.number_runs(std::slice::from_ref(&grid));
                    entries.push(MazeEntry::WrittenGrid(grid, Vec::new()));
                    grids += 1;
                }
                for entry in entries {
                    code.copy(&entry, Logging::Containers);
                }
                let _ = (code.has_a_search(), code.cell_variables(), code.max_side([5, 5]));
            }
        }
    }
    assert!(grids > 500, "most parts should still hold the maze");
}
