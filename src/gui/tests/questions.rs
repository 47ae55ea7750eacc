//! The Find menu, the bucket, and each pane's queue or stack.

use egui::{Event, Key};

use super::window::Window;
use crate::cli::Launch;
use crate::format::write_link;
use crate::maze::Cell;
use crate::search::Question;

const ROOMS: &str = "S.#..\n..#.G\n#####\n...#.";

fn finding(maze: &str, question: &str) -> Window {
    let mut window = Window::with(maze);
    window.choose("a shortest path", question);
    window.key(Key::End);
    window
}

#[test]
fn every_path_is_counted_and_any_one_can_be_reached() {
    let mut window = finding("S..\n...\n..G", "every path");
    assert!(window.shows("12 paths in all"));
    window.key(Key::Home);
    window.click("Next path");
    assert!(window.shows("Paths so far: 1 of 12") && window.step() == 9);
    window.click("Go to path");
    window.enter("7");
    assert!(window.shows("Paths so far: 7 of 12"));
    let recording = &window.panes()[0].latest().unwrap().recording;
    assert_eq!(recording.current(window.step()), Some(Cell::new(2, 2)));
    window.click("Previous path");
    assert!(window.shows("Paths so far: 6 of 12"));
}

#[test]
fn three_fills_count_the_regions_and_the_old_panes_come_back() {
    let mut window = Window::with(ROOMS);
    window.click("Add a pane");
    let before = window.workspace().compare.solvers();
    window.choose("a shortest path", "the regions");
    window.key(Key::End);
    for words in ["Queue fill", "Recursive fill", "Scanline fill", "4 regions", "Region 3: 3 cells"]
    {
        assert!(window.shows(words), "{words}");
    }
    window.choose("floor", "walls");
    window.key(Key::End);
    assert!(window.shows("Region 1: 8 cells"));
    window.choose("the regions", "a shortest path");
    assert_eq!(window.workspace().compare.solvers(), before);
}

#[test]
fn the_islands_are_the_ones_of_a_matrix_whichever_way_it_was_read() {
    // In the second, only the ones join the corners, so they are read as floor.
    for (matrix, has_open_ones, islands) in [
        ("1 0 0 1\n0 0 0 0\n1 1 0 0\n", false, "3 regions"),
        ("1 1 0 1\n0 1 0 0\n0 1 1 0\n0 0 1 1\n1 0 0 1\n", true, "3 regions"),
    ] {
        let mut window = Window::fresh();
        window.paste(matrix);
        window.wait_for("Pasted maze");
        let mut window = window.restart();
        assert_eq!(window.maze().is_open(Cell::new(0, 0)), has_open_ones);
        window.choose("a shortest path", "the islands");
        assert!(window.shows(islands) && window.panes().len() == 1, "{matrix}");
        let first = if has_open_ones { "Region 1: 8 cells" } else { "Region 1: 1 cell" };
        assert!(window.shows(first), "{matrix}");
    }
}

#[test]
fn the_bucket_fills_from_a_click_and_changes_no_cell() {
    let mut window = finding(ROOMS, "the regions");
    let before = window.text();
    window.click("Bucket");
    window.tap([1, 3]);
    window.key(Key::End);
    assert!(window.shows("A region of 3 cells") && window.shows("Only from (1, 3)"));
    window.tap([2, 0]);
    window.key(Key::End);
    assert!(window.shows("A region of 8 cells") && window.text() == before);
    window.click("Fill every region");
    assert!(!window.shows("Only from"));
}

#[test]
fn a_link_keeps_the_question_and_its_options() {
    let mut window = finding(ROOMS, "the regions");
    window.choose("4 neighbours", "8 neighbours");
    window.key(Key::Num9);
    window.tap([3, 0]);
    let link = write_link(window.maze(), &window.workspace().view()).unwrap();
    let student = Window::untouched([1440.0, 860.0], Launch::Link(link));
    assert_eq!(student.workspace().compare.question(), Question::Regions);
    assert_eq!(student.workspace().compare.solvers(), window.workspace().compare.solvers());
    assert!(student.shows("Only from (3, 0)") && student.shows("8 neighbours"));
}

#[test]
fn pointing_at_an_entry_of_any_pane_finds_its_cell_also_while_presenting() {
    let mut window = Window::with("S..\n...\n..G");
    window.keys(&[Key::Home, Key::ArrowRight]);
    for _ in 0..2 {
        // The third pane floods from the goal, and is not the selected one.
        let rect = window.rect_of("Frontier of pane 3");
        let mut pointed_at = Vec::new();
        for share in (0..40).map(|at| at as f32 / 40.0) {
            let at = if rect.width() > rect.height() {
                rect.lerp_inside([share, 0.5]) + egui::vec2(0.0, 6.0)
            } else {
                rect.lerp_inside([0.5, share])
            };
            window.event(Event::PointerMoved(at));
            let cells = ["(2, 2)", "(2, 1)", "(1, 2)", "(0, 0)"].into_iter();
            pointed_at.extend(cells.filter(|cell| window.shows(&format!("pointing at {cell}"))));
        }
        pointed_at.dedup();
        assert_eq!(pointed_at, ["(2, 2)", "(2, 1)", "(1, 2)"]);
        window.key(Key::F5);
    }
}
