//! Another program changes the file that is open.

use egui::{Key, Modifiers};

use super::documents::saved;
use super::window::Window;

const MINE: &str = "mine.maze.json";

/// With a wall that is unsaved here, and another note on disk.
fn in_conflict() -> Window {
    let mut window = saved("First.");
    window.tap([1, 0]);
    window.change_file(MINE, "First.", "Theirs.");
    window.command(Key::S);
    assert!(window.shows("mine.maze.json was changed by another program"));
    window
}

#[test]
fn saving_over_a_changed_file_is_asked_about_each_time() {
    let mut window = in_conflict();
    window.click("Cancel");
    window.command(Key::S);
    window.change_file(MINE, "Theirs.", "Theirs, again.");
    window.click("Replace");
    assert!(window.read(MINE).contains("Theirs, again.") && window.shows("unsaved"));
    window.click("Replace");
    assert!(window.read(MINE).contains("First.") && window.read(MINE).contains(".#..."));
}

#[test]
fn the_usual_answer_to_a_conflict_keeps_both_versions() {
    let mut window = in_conflict();
    window.key(Key::Enter);
    window.enter_path("other.maze.json");
    assert!(window.read(MINE).contains("Theirs."));
    assert!(window.read("other.maze.json").contains(".#..."));
}

#[test]
fn a_file_that_was_deleted_or_only_touched_is_saved_with_no_question() {
    let mut window = saved("First.");
    window.change_file(MINE, "First.", "First.");
    window.tap([1, 0]);
    window.command(Key::S);
    std::fs::remove_file(window.path(MINE)).unwrap();
    window.command(Key::S);
    assert!(window.read(MINE).contains(".#..."));
}

#[test]
fn losing_an_unknown_key_or_a_note_is_announced() {
    let mut window = saved("First.");
    let json = window.read(MINE).replace("\"width\"", "\"author\": \"A\", \"width\"");
    window.drop_file("theirs.maze.json", json);
    window.command(Key::S);
    assert!(window.shows("author") && window.read("theirs.maze.json").contains("author"));
    window.click("Save anyway");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.enter_path("plain.txt");
    assert!(window.shows("The note is left out.") && !window.shows("author"));
}
