//! Drawing a puzzle, looking at its states, and playing it.

use egui::Key;

use super::window::Window;
use crate::cli::Launch;
use crate::format::write_link;
use crate::maze::{Cell, Item};
use crate::mode::Mode;

fn items(window: &Window) -> Vec<(Cell, Item)> {
    window.maze().items().collect()
}

#[test]
fn one_tool_places_keys_doors_and_portals_and_each_is_an_undo_step() {
    let mut window = Window::with("..S...G");
    window.click("Keys, doors and portals");
    window.tap([0, 0]);
    window.click("Door");
    window.tap([4, 0]);
    assert!(window.shows("8 moves, shortest") && window.panes()[2].refusal().is_some());
    window.click("Portal");
    for x in [3, 5, 1] {
        window.tap([x, 0]);
    }
    assert!(window.shows("2 moves, shortest") && window.shows("would stand three times"));
    window.tap([5, 0]);
    window.click("Erase");
    window.tap([4, 0]);
    assert_eq!(
        items(&window),
        [(Cell::new(0, 0), Item::Key(0)), (Cell::new(3, 0), Item::Portal(0))]
    );
    for _ in 0..6 {
        window.command(Key::Z);
    }
    assert!(!window.maze().is_puzzle() && !window.workspace().is_unsaved());
}

#[test]
fn one_button_shows_where_marking_only_cells_goes_wrong() {
    let mut window = Window::with("...S..G");
    assert!(!window.shows("Why not mark only cells?"));
    window.key(Key::X);
    window.tap([1, 0]);
    window.click("Door");
    window.tap([5, 0]);
    window.click("Why not mark only cells?");
    window.key(Key::End);
    assert!(window.panes().iter().all(|pane| pane.refusal().is_none()));
    assert!(window.shows("7 moves, shortest") && window.shows("Found no path, but there is one"));
    // The start, both its neighbours, and then the key.
    assert!(window.shows("In step 4 it first skipped a new state, (2, 0){a},"));
    window.keys(&[Key::Home, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight]);
    assert!(!window.shows("Skipped") && !window.shows("Why not mark only cells?"));
    window.key(Key::ArrowRight);
    assert!(window.shows("Skipped (2, 0){a}: a new state"));
}

#[test]
fn items_turn_with_a_selection_and_stay_in_a_link() {
    let mut window = Window::with("a.SA.G");
    window.click("Select");
    window.command(Key::A);
    window.choose("Selection", "Mirror left");
    assert_eq!(items(&window), [(Cell::new(2, 0), Item::Door(0)), (Cell::new(5, 0), Item::Key(0))]);
    let link = write_link(window.maze(), &window.workspace().view()).unwrap();
    assert_eq!(Window::untouched([1440.0, 860.0], Launch::Link(link)).maze(), window.maze());
}

#[test]
fn the_queue_lists_whole_states_and_the_copies_fold_into_one() {
    let mut window = Window::with("a.SA.G");
    window.keys(&[Key::Num0, Key::Home, Key::ArrowRight, Key::ArrowRight]);
    assert!(
        window.shows("In the frontier: (0, 0){a}, new") && window.shows("state ← pop the front")
    );
    let small = window.viewport().canvases[0].rect.area();
    window.click("Fold into one");
    assert!(window.viewport().canvases[0].rect.area() > 1.9 * small);
}

#[test]
fn distances_and_explore_say_that_they_cannot_take_a_puzzle() {
    let mut window = Window::with("S...\n....\n...G");
    window.click("Distances");
    window.choose("4 moves", "Knight");
    assert!(
        window.workspace().mode() == Mode::Compare && window.shows("know only walls and costs")
    );
    window.click("Explore");
    assert!(window.workspace().mode() == Mode::Compare && window.shows("3 moves, shortest"));
}

#[test]
fn a_game_obeys_doors_and_scores_against_the_best_path() {
    let mut window = Window::with("a.SA.G");
    window.click("Game");
    window.key(Key::ArrowRight);
    assert!(window.shows("0 steps") && window.shows("No keys"));
    window.keys(&[Key::ArrowLeft, Key::ArrowLeft]);
    assert!(window.shows("Keys: a"));
    window.keys(&[Key::ArrowRight; 5]);
    assert!(window.shows("100 points"));
}

#[test]
fn a_knight_jumps_to_a_click_and_a_slider_can_get_stuck() {
    let mut window = Window::with("S..\n..G");
    window.choose("4 moves", "Knight");
    window.click("Game");
    window.key(Key::ArrowRight);
    window.tap([2, 1]);
    assert!(window.shows("100 points"));
    assert_eq!(window.workspace().view().game.moves, "2,1");

    let mut window = Window::with("..S..\n..G..\n..#..");
    window.choose("4 moves", "Ice");
    window.click("Game");
    window.key(Key::ArrowRight);
    assert!(window.shows("No path is left from here") && window.shows("1 step"));
    window.command(Key::Z);
    window.key(Key::ArrowDown);
    assert!(window.shows("100 points"));
}

#[test]
fn no_path_says_which_wall_to_open() {
    let mut window = Window::with("S###G\n.###.\n.###.\n..#..");
    let advice = "Opening 1 wall gives a path: (2, 3).";
    assert!(window.shows(advice) && window.shows("Open this for a path"));
    window.click("Distances");
    assert!(window.shows(advice));
    window.tap([2, 3]);
    assert!(!window.shows(advice));
}

#[test]
fn the_import_preview_takes_pairs_of_letters_as_portals() {
    let mut window = Window::fresh();
    window.paste("S.K#L\n#L#KG\n");
    window.wait_for("A path of 3 moves");
    window.choose("Letters", "Neither");
    window.wait_for("No path");
    window.choose("Letters", "Portals");
    window.wait_for("A path of 3 moves");
    window.click_when_enabled("Open");
    assert_eq!(items(&window).len(), 4);
}
