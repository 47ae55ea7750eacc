//! Running the code in the code panel. These tests need Python: `cargo test -- --ignored`.

use egui::Key;

use super::code_panel::{BFS, MAZE};
use super::window::Window;
use crate::judge::Position;
use crate::mode::{CodePosition, OverlayValue};

impl Window {
    fn running(maze: &str, code: &str) -> Self {
        let mut window = Self::with(maze);
        window.paste(code);
        window.command(Key::Enter);
        window
    }

    fn position(&self) -> &CodePosition {
        self.workspace().code.as_ref().unwrap().position().unwrap()
    }
}

fn with_wrong_bound() -> String {
    BFS.replace("0 <= nr <", "0 < nr <")
}

#[test]
#[ignore = "it needs Python"]
fn a_wrong_bound_is_found_at_its_line_and_mended_there() {
    let mut window = Window::running(MAZE, &with_wrong_bound());
    assert!(window.shows("It never added row 0, column 0") && window.shows("No path its answer"));
    window.click("Go to where it was missed");
    assert_eq!((window.position().line, window.step()), (Some(16), 2));
    assert!(window.shows("nr, nc = (0, 0)") && window.shows("Your code, at line 16"));
    window.replace_code(BFS);
    window.wait_for("Right on this maze");
}

#[test]
#[ignore = "it needs Python"]
fn lines_are_stepped_both_ways_and_the_timeline_follows() {
    let mut window = Window::running(MAZE, BFS);
    window.keys(&[Key::Home, Key::ArrowRight, Key::ArrowRight]);
    assert!(window.position().line == Some(11) && window.shows("r, c = (1, 0)"));
    window.keys(&[Key::Period, Key::Period]);
    assert_eq!((window.position().line, window.step()), (Some(14), 2));
    window.keys(&[Key::Comma, Key::Comma, Key::Comma]);
    assert_eq!((window.position().line, window.step()), (Some(10), 1));
    assert!(window.shows("queue = [(1, 0), (2, 1), (3, 0)]"));

    let value_at = |window: &Window| {
        window.position().overlay.as_ref().unwrap()[&Position { x: 1, y: 2 }].clone()
    };
    assert_eq!(value_at(&window), OverlayValue::Text("1".to_owned()));
    window.click_at(window.rect_of("queue = ").center());
    assert_eq!(value_at(&window), OverlayValue::Marked);
}

#[test]
#[ignore = "it needs Python"]
fn a_bug_that_this_maze_hides_is_reported_and_a_maze_is_found() {
    let mut window = Window::running("#####\nS...G", &with_wrong_bound());
    window.click("Find a maze that breaks it");
    window.wait_for("It never enters the first row");
    window.replace_code(BFS);
    window.command(Key::Z);
    assert_eq!((window.code(), window.text().as_str()), (BFS, "#####\nS...G"));
}

#[test]
#[ignore = "it needs Python"]
fn a_syntax_error_is_named_and_a_program_with_its_own_maze_opens_that() {
    let mut window = Window::running(MAZE, &BFS.replace("while queue:", "while queue: )"));
    assert!(window.shows("SyntaxError"));
    let program = "\
maze = [[0, 1, 0, 0],
        [0, 1, 0, 1],
        [0, 0, 0, 0]]
queue, dist = [(0, 0)], {(0, 0): 0}
while queue:
    r, c = queue.pop(0)
    for nr, nc in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
        if 0 <= nr < 3 and 0 <= nc < 4 and maze[nr][nc] == 0 and (nr, nc) not in dist:
            dist[nr, nc] = dist[r, c] + 1
            queue.append((nr, nc))
print(dist.get((2, 3), -1))
";
    window.replace_code(program);
    window.command(Key::Enter);
    window.wait_for("Right on this maze");
    assert_eq!(window.text(), "S#..\n.#.#\n...G");
    window.replace_code(&program.replace("[0, 1, 0, 1]", "[0, 0, 0, 1]"));
    window.wait(|window| window.text() == "S#..\n...#\n...G");
}
