//! What a new user meets: the room for the mazes, the course, and clicks that change nothing.

use egui::{Key, Pos2, pos2};

use super::window::Window;
use crate::cli::Launch;
use crate::gui::course::LESSONS;
use crate::maze::Cell;

fn first_start(size: [f32; 2]) -> Window {
    let mut window = Window::untouched(size, Launch::File(None));
    window.key(Key::Home);
    window
}

fn middle_of(window: &Window, pane: usize, [x, y]: [u32; 2]) -> Pos2 {
    let centre = window.viewport().canvases[pane].cell_rect(Cell::new(x, y)).center();
    pos2(centre.x as f32, centre.y as f32)
}

#[test]
fn the_mazes_take_45_percent_of_the_first_screen() {
    let window = first_start([1440.0, 860.0]);
    // Slim outer walls stand a third of a cell inside the floor's rectangle.
    let drawn =
        |canvas: &crate::scene::Projection| canvas.floor_rect(0).inset(-canvas.scale / 3.0).area();
    let area: f64 = window.viewport().canvases.iter().map(drawn).sum();
    assert!(area >= 0.45 * 1440.0 * 860.0, "{area}");
    assert!(window.shows("starts from G") && window.shows("Frontier:") && window.shows("Expand:"));
    assert!(!window.shows("μs") && !window.shows("Whole run"));
}

#[test]
fn the_table_and_the_larger_chart_are_one_click_away() {
    let mut window = first_start([1440.0, 860.0]);
    window.click("Table");
    window.wait_for("Whole run");
    assert!(!window.shows("Frontier size by step"));
    window.click("Larger chart");
    assert!(window.shows("Frontier size by step"));
}

#[test]
fn no_click_or_drag_changes_the_maze_until_a_tool_is_chosen() {
    let mut window = first_start([1440.0, 860.0]);
    let before = window.text();
    window.click_at(middle_of(&window, 1, [4, 4]));
    assert!(window.shows("Stack of calls") && !window.shows("drawing tool"));
    window.click_at(middle_of(&window, 1, [4, 4]));
    window.drag([1, 1], [5, 9]);
    assert_eq!((window.text(), window.step()), (before.clone(), 0));

    window.click("Draw walls");
    window.tap([4, 4]);
    assert_ne!(window.text(), before);
    window.command(Key::Z);
    window.key(Key::F6);
    let lesson = window.text();
    window.tap([3, 3]);
    assert_eq!(window.text(), lesson);
}

#[test]
fn a_stroke_leaves_slim_walls_slim_and_clearing_does_not() {
    let mut window = first_start([1440.0, 860.0]);
    let (lattice, rect) =
        (window.document().lattice(), window.viewport().canvases[0].floor_rect(0));
    assert!(lattice.is_some());
    window.key(Key::Num1);
    for y in [3, 5, 7, 9, 11, 13] {
        window.drag([1, y], [19, y]);
        assert_eq!(window.document().lattice(), lattice);
        assert_eq!(window.viewport().canvases[0].floor_rect(0), rect);
    }
    window.choose("Maze", "Clear");
    assert_eq!(window.document().lattice(), None);
    window.command(Key::Z);
    assert_eq!(window.document().lattice(), lattice);
}

/// Calls `check` on each lesson, going through the course with its own buttons.
fn take_the_course(size: [f32; 2], check: impl Fn(&Window, &str)) {
    let mut window = first_start(size);
    window.click("New here? Start lesson 1");
    for (at, lesson) in LESSONS.iter().enumerate() {
        if at > 0 {
            window.click("Next");
        }
        assert!(window.shows(&format!("Lesson {} of", at + 1)) && window.shows(lesson.task.text()));
        check(&window, lesson.title.text());
    }
    assert!(!window.restart().shows("New here?"));
}

#[test]
fn every_lesson_shows_its_whole_pseudocode_on_a_small_laptop() {
    take_the_course([1366.0, 700.0], |window, title| {
        if window.shows("Pseudocode") {
            let below = if window.shows("My code") { "My code" } else { "Timeline" };
            assert!(
                window.rect_of("Pseudocode").bottom() < window.rect_of(below).top() - 4.0,
                "{title}"
            );
        }
    });
}

#[test]
fn a_lesson_that_speaks_of_numbers_has_room_for_them() {
    take_the_course([1366.0, 650.0], |window, title| {
        let speaks_of = |words: &[&str]| words.iter().any(|word| window.note().contains(word));
        // These are the scales from which a cell shows its number, and its count in the corner.
        assert!(
            window.scale() >= 20.0 || !speaks_of(&["number", "share", "distance", "is 0"]),
            "{title}"
        );
        assert!(window.scale() >= 30.0 || !speaks_of(&["corner"]), "{title}");
    });
}

#[test]
fn a_longer_legend_does_not_move_the_maze() {
    let mut window = Window::with("S....\n.....\n....G");
    window.resize(900.0, 600.0);
    window.click("Distances");
    let before = window.viewport().canvases[0].rect;
    window.tap([2, 1]);
    assert!(window.shows("Invalidated"));
    assert_eq!(window.viewport().canvases[0].rect, before);
}

#[test]
fn a_step_asks_for_frames_only_while_it_is_animated() {
    let frames_after_a_step = |window: &mut Window| {
        window.harness.run_steps(40);
        window.harness.key_press(Key::ArrowRight);
        window.harness.try_run().unwrap_or_else(|_| 4 + window.harness.run())
    };
    let mut window = first_start([1440.0, 860.0]);
    let animated = frames_after_a_step(&mut window);
    window.choose("View", "Animation");
    assert!(frames_after_a_step(&mut window) < animated);
}

#[test]
fn export_remembers_its_choices_over_a_restart() {
    let mut window = Window::with("S....\n.....\n....G");
    window.command(Key::E);
    for choice in ["GIF", "Slide", "Light", "Cancel"] {
        window.click(choice);
    }
    let mut window = window.restart();
    window.command(Key::E);
    assert!(window.shows("Length in seconds") && window.shows("1080 × 608 pixels"));
}
