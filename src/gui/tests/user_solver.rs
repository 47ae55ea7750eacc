//! The user's program in a pane.

use std::fs::File;

use egui::Key;

use super::window::Window;
use crate::process::testing::{SOLVER, SOURCE};

/// The only way to the goal is through the first row.
const MAZE: &str = ".....\n.###.\nS.#.G";

impl Window {
    fn open_pane_menu(&mut self) {
        self.click("Solver of pane 1");
    }

    /// Types the test solver's command into the first pane's dialog, and presses Enter.
    fn type_solver(&mut self, arguments: &[&str]) {
        let words = [&[SOLVER.to_str().unwrap()], arguments].concat();
        self.open_pane_menu();
        self.click("Your program…");
        self.command(Key::A);
        self.event(egui::Event::Text(shlex::try_join(words).unwrap()));
        self.harness.key_press(Key::Enter);
        self.harness.step();
    }

    fn run_solver(&mut self, arguments: &[&str]) {
        self.type_solver(arguments);
        self.settle();
    }

    pub fn user_panes(&self) -> usize {
        self.panes().iter().filter(|pane| pane.user_solver().is_some()).count()
    }
}

#[test]
fn a_right_program_is_called_right_and_runs_again_after_an_edit() {
    let mut window = Window::with(MAZE);
    window.run_solver(&[]);
    assert!(window.shows("Right on this maze") && window.shows("It prints the row first"));
    let taken =
        |window: &Window| window.workspace().compare.inspected().unwrap().recording.last_step();
    assert_eq!(taken(&window), 10);

    window.tap([2, 0]);
    assert_eq!(taken(&window), 5);
    window.click("Input");
    assert!(window.shows("..#..") && window.shows("3 5"));
    window.click("Output");
    assert!(window.shows("@ 0 1") && window.shows("-1"));
}

#[test]
fn one_click_on_the_verdict_goes_to_the_wrong_step() {
    let mut window = Window::with(MAZE);
    window.run_solver(&["first-row"]);
    assert!(window.shows("It should have taken column 0, row 0"));
    window.wait_for("Hint: It never enters the first row");
    window.choose("Solver of pane 2", "Dijkstra");
    window.keys(&[Key::Escape, Key::Home]);
    window.click("Wrong at step 3: gave up");
    assert_eq!((window.step(), window.workspace().compare.selected()), (3, 0));
}

#[test]
fn the_breaking_maze_is_small_and_the_users_maze_comes_back() {
    let mut window = Window::with("#####\nS...G");
    window.run_solver(&["first-row"]);
    assert!(window.shows("Right on this maze"));
    window.click("Find a maze that breaks it");
    window.wait_for("Hint: ");
    assert!(window.maze().size().cell_count() <= 12, "{}", window.text());
    assert_eq!(Some(window.step()), window.workspace().compare.fault(0).unwrap().step);

    window.click("Back to my maze");
    assert_eq!(window.text(), "#####\nS...G");
    assert!(window.shows("Right on this maze"));
}

#[test]
fn a_program_that_gives_no_answer_is_played_but_not_called_right() {
    let mut window = Window::with(MAZE);
    window.run_solver(&["no-answer"]);
    assert!(window.shows("Right steps, but no answer") && !window.shows("Right on this maze"));
    assert_eq!(window.workspace().compare.inspected().unwrap().recording.last_step(), 10);
}

#[test]
fn no_maze_breaks_a_right_program() {
    let mut window = Window::with(MAZE);
    window.run_solver(&[]);
    window.click("Find a maze that breaks it");
    assert!(window.shows("it was right on all 200"));
    assert_eq!(window.text(), MAZE);
}

#[test]
fn a_dropped_source_file_runs_only_once_asked_and_again_when_it_is_saved() {
    let mut window = Window::with(MAZE);
    window.drop_file("my bfs.rs", SOURCE);
    assert!(window.shows("It runs with your rights"));
    assert_eq!((window.user_panes(), window.text().as_str()), (0, MAZE));
    window.click("Run");
    assert!(window.shows("Right on this maze"));

    window.change_file("my bfs.rs", "FIRST_ROW: i32 = 0;", "FIRST_ROW: i32 = 1;");
    window.wait_for("Wrong at step 3");
    window.change_file("my bfs.rs", "FIRST_ROW: i32 = 1;", "FIRST_ROW: i32 = unknown;");
    window.wait_for("my bfs.rs does not compile");
    window.click("Errors");
    assert!(window.shows("not found in this scope"));
}

#[test]
fn a_source_file_that_holds_a_maze_opens_it_and_offers_to_run() {
    let mut window = Window::with(MAZE);
    window
        .drop_file("level.py", "grid = [\n  [0, 1, 0],\n  [0, 1, 0],\n  [0, 0, 0],\n]\nprint(3)\n");
    assert_eq!((window.text().as_str(), window.user_panes()), ("S#.\n.#.\n..G", 0));
    window.click("Run it too…");
    assert!(window.shows("It runs with your rights"));
}

#[test]
fn a_table_of_directions_is_no_maze_unless_the_user_says_so() {
    let mut window = Window::with(MAZE);
    window.drop_file("solver.py", "MOVES = [[0, 1], [1, 0], [0, 0], [1, 0]]\n");
    assert!(window.shows("It runs with your rights") && window.text() == MAZE);
    window.click("Open as a maze");
    assert_eq!(window.maze().size().cell_count(), 8);
}

#[test]
fn a_crash_and_a_missing_program_are_said_plainly() {
    let mut window = Window::with(MAZE);
    window.run_solver(&["crash"]);
    assert!(window.shows("Cannot tell") && window.shows("exited with code"));
    window.click("Errors");
    assert!(window.shows("the queue is on fire"));
    window.click("Close");

    window.click("Settings…");
    window.enter("no-such-solver");
    assert!(window.shows("cannot start no-such-solver: it is not installed"));
}

#[test]
fn closing_the_pane_ends_a_hanging_program_and_its_child() {
    let mut window = Window::with(MAZE);
    let lock = window.path("lock");
    window.type_solver(&["hang-with-child", lock.to_str().unwrap()]);
    window.wait(|window| window.path("lock.held").exists());
    assert!(window.shows("Running…"));
    window.click("Close pane 1");
    window.wait(|_| File::open(&lock).unwrap().try_lock().is_ok());
}

#[test]
fn a_command_is_never_saved_with_the_maze_nor_run_at_the_next_start() {
    let mut window = Window::with("S..\n...\n..G");
    window.run_solver(&["stack"]);
    window.command(Key::S);
    window.enter_path("saved.maze.json");
    assert!(!window.read("saved.maze.json").contains("solver"));

    let mut window = window.restart();
    assert_eq!(window.user_panes(), 0);
    window.open_pane_menu();
    window.click("Your program…");
    window.click("Run");
    assert!(window.shows("out of order"));
}
