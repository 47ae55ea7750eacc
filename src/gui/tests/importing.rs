use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Key};

use super::window::Window;

#[test]
fn unknown_symbols_open_the_preview_in_which_their_roles_are_chosen() {
    let mut window = Window::with("S.G");
    window.drop_file("pond.txt", "S~~~\n.??~\n...G");
    window.wait_for("4 × 3 cells");
    assert!(window.shows("Role of ~: Wall") && window.text() == "S.G");
    window.click("Role of ~");
    window.click("Floor");
    window.click("Role of ?");
    window.click("Wall");
    window.click_when_enabled("Open");
    assert_eq!(window.text(), "S...\n.##.\n...G");
}

#[test]
fn a_guess_is_stated_and_can_be_corrected() {
    let mut window = Window::with("S.G");
    window.paste("1 1 0\n0 1 1\n0 0 1");
    assert!(window.shows("1 was read as the wall"));
    window.click("Read differently…");
    window.wait_for("Role of 1: Wall");
    for (symbol, role) in [("Role of 0", "Wall"), ("Role of 1", "Floor")] {
        window.click(symbol);
        window.click(role);
    }
    window.click_when_enabled("Open");
    assert_eq!(window.text(), "S.#\n#..\n##G");
}

#[test]
fn a_pasted_picture_becomes_cells_and_can_be_inverted() {
    let rows = ["#.#####", "#.#...#", "#...#.#", "#####.#"];
    let pixels = (0..70 * 40).map(|at| {
        if rows[at / 700].as_bytes()[at % 70 / 10] == b'#' {
            Color32::BLACK
        } else {
            Color32::WHITE
        }
    });
    let mut window = Window::with("S.G");
    window.event(Event::PasteImage(Arc::new(ColorImage::new([70, 40], pixels.collect()))));
    window.settle();
    assert_eq!(window.text(), "#S#####\n#.#...#\n#...#.#\n#####G#");
    window.click("Read differently…");
    window.wait_for("Threshold");
    window.click("Light walls");
    window.click_when_enabled("Open");
    assert!(window.text().starts_with("S#....."), "{}", window.text());
}

#[test]
fn a_copy_in_another_format_says_what_it_loses_before_it_is_written() {
    let mut window = Window::with("S5\n#G");
    window.click("File");
    window.click("Save a copy as");
    window.click("Python list");
    window.key(Key::Enter);
    assert!(window.shows("The costs are left out") && !window.path("given.py").exists());
    window.click("Save anyway");
    assert!(
        std::fs::read_to_string(window.path("given.py"))
            .unwrap()
            .ends_with("maze = [\n    [0, 0],\n    [1, 0],\n]\n")
    );
}
