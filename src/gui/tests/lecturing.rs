//! What a lecturer needs: room, the keyboard, the search tree, presenting and handouts.

use std::sync::Arc;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::window::Window;
use crate::export::ExportOptions;
use crate::gui::paint::rect_from_scene;
use crate::scene::{Camera, Look};

const OPEN: &str = "S....\n.....\n....G";

#[test]
fn the_first_start_is_already_playing_and_a_later_one_is_not() {
    let window = Window::start(Arc::new(tempfile::tempdir().unwrap()), None);
    assert!(window.step() >= 50 && window.is_playing());
    assert!(!window.restart().is_playing());
}

#[test]
fn folding_maximising_and_presenting_each_make_the_maze_larger() {
    for (width, height) in [(1024.0, 640.0), (1366.0, 700.0), (1920.0, 1080.0)] {
        let mut window = Window::with(OPEN);
        window.resize(width, height);
        let mut scales = vec![window.scale()];
        window.key(Key::F5);
        assert!(window.scale() > scales[0], "{width}");
        window.key(Key::Escape);
        for keys in [&[Key::B][..], &[Key::M], &[Key::C]] {
            window.keys(keys);
            scales.push(window.scale());
        }
        assert!(scales.is_sorted() && scales[3] > 1.1 * scales[0], "{width}: {scales:?}");
        assert!(!window.restart().app().shared.preferences.side_panel);
    }
}

#[test]
fn a_maximised_pane_is_the_one_that_is_drawn_in_and_narrated() {
    let mut window = Window::with(OPEN);
    window.event(Event::PointerMoved(rect_from_scene(window.viewport().canvases[1].rect).center()));
    window.click("Maximise pane 2");
    window.tap([2, 1]);
    assert_eq!((window.viewport().canvases.len(), window.workspace().compare.selected()), (1, 1));
    assert_eq!(window.text(), "S....\n..#..\n....G");
    window.key(Key::M);
    assert_eq!(window.viewport().canvases.len(), 3);
}

#[test]
fn the_results_show_on_a_laptop_and_a_notice_covers_no_pane() {
    let mut window = Window::fresh();
    window.resize(1366.0, 700.0);
    window.click("Table");
    let last_row = window.harness.query_all_by_label("Flood fill").last().unwrap().rect();
    assert!(last_row.left() > 1000.0 && last_row.bottom() < 660.0);
    for keys in [&[][..], &[Key::B]] {
        window.keys(keys);
        window.event(Event::Copy);
        window.settle();
        let notice = window.rect_of("Copied the maze as text");
        assert!(
            window
                .viewport()
                .canvases
                .iter()
                .all(|canvas| !rect_from_scene(canvas.rect).intersects(notice))
        );
    }
}

#[test]
fn a_step_can_be_typed() {
    let mut window = Window::fresh();
    window.click_at(window.rect_of("Step 0 of").center());
    window.enter("37");
    assert_eq!(window.step(), 37);
    window.key(Key::ArrowRight);
    assert_eq!(window.step(), 38);
}

#[test]
fn the_keyboard_draws_with_each_kind_of_tool() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::K, Key::ArrowRight, Key::Enter, Key::ArrowRight, Key::ArrowRight]);
    window.event(Event::ModifiersChanged(Modifiers::SHIFT));
    for key in [Key::ArrowDown, Key::ArrowLeft] {
        window.event(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::SHIFT,
        });
    }
    window.event(Event::ModifiersChanged(Modifiers::NONE));
    assert_eq!(window.text(), "S#.#.\n..##.\n....G");
    window.key(Key::Delete);
    assert_eq!(window.text(), "S#.#.\n...#.\n....G");
    window.command(Key::Z);
    window.command(Key::Z);
    window.keys(&[Key::Num5, Key::Enter]);
    assert_eq!(window.text(), ".#...\n..S..\n....G", "the drag was one undo step");
    window.key(Key::Num2);
    window.chord(Modifiers::SHIFT, Key::ArrowUp);
    assert!(window.maze().has_thin_wall(window.maze().start(), crate::Direction::Up));
    window.keys(&[Key::Escape, Key::Home, Key::ArrowRight]);
    assert_eq!(window.step(), 1);
}

#[test]
fn predict_is_answered_from_the_keyboard() {
    let mut window = Window::with(OPEN);
    window.keys(&[
        Key::Home,
        Key::N,
        Key::K,
        Key::Enter,
        Key::ArrowDown,
        Key::Enter,
        Key::ArrowRight,
        Key::Enter,
    ]);
    assert!(window.shows("Predict: 2 right of 3") && window.text() == OPEN);
}

#[test]
fn the_tree_grows_with_the_timeline_and_hover_goes_both_ways() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::Home, Key::Y]);
    assert!(window.shows("Tree of 1 node"));
    let root = window.rect_of("Tree of").center_top() + egui::vec2(0.0, 30.0);
    window.event(Event::PointerMoved(root));
    assert!(window.shows("1 for (0, 0)"));
    window.keys(&[Key::ArrowRight, Key::ArrowRight]);
    window.hover([1, 1]);
    assert!(window.shows("Tree of 5 nodes, 1 for (1, 1)"));
}

#[test]
fn while_presenting_a_clicker_steps_and_a_stray_click_changes_nothing() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::Home, Key::F5, Key::PageDown, Key::PageDown, Key::PageDown, Key::PageUp]);
    window.tap([3, 1]);
    assert_eq!((window.step(), window.text()), (2, OPEN.to_owned()));
    assert!(window.shows("Expanded (0, 1) at distance 1."));
    assert!(window.shows("Queue, front first:\u{2002}(1, 0)"));
    assert!(!window.shows("Whole run") && !window.shows("Generate…"));
}

#[test]
fn a_finished_search_is_presented_from_its_beginning_and_a_paused_one_from_its_step() {
    let mut window = Window::fresh();
    window.paste("0 0 1\n1 0 0\n1 1 0\n");
    window.wait_for("No start or goal is marked");
    window.keys(&[Key::End, Key::F5]);
    assert!(window.step() == 0 && !window.shows("No start or goal is marked"));
    window.keys(&[Key::PageDown, Key::F5, Key::F5]);
    assert_eq!(window.step(), 1);
}

#[test]
fn a_maximised_pane_has_the_timeline_and_the_export_to_itself() {
    let mut window = Window::with("S..\n...\n..G");
    let last_steps: Vec<usize> =
        window.panes().iter().map(|pane| pane.current().unwrap().recording.last_step()).collect();
    assert!(last_steps[0] < last_steps[2]);
    window.keys(&[Key::End, Key::M]);
    assert_eq!(window.step(), last_steps[0]);
    let options = ExportOptions::new(Look::default());
    let pixels = |window: &Window, options: ExportOptions| {
        options.picture(window.workspace(), Camera::default()).unwrap().figure.pixels()
    };
    let maximised = pixels(&window, options);
    window.key(Key::M);
    assert_eq!(window.step(), last_steps[2]);
    assert_eq!(pixels(&window, ExportOptions { pane: Some(0), ..options }), maximised);
    assert_ne!(pixels(&window, options), maximised);
}

#[test]
fn one_key_goes_through_the_lessons_or_a_folder() {
    let name = |window: &Window| window.document().origin.name.clone();
    let mut window = Window::fresh();
    window.keys(&[Key::F5, Key::F6]);
    assert_eq!(name(&window), "Terrain fools BFS");
    for file in ["week 10.txt", "week 9.txt", "week 9.png"] {
        window.write(file, OPEN);
    }
    window.drop_file("week 2.txt", OPEN);
    window.keys(&[Key::F6, Key::F6, Key::F6]);
    assert!(name(&window) == "week 10.txt" && window.shows("This is the last lesson"));
    window.chord(Modifiers::SHIFT, Key::F6);
    assert!(name(&window) == "week 9.txt" && window.app().shared.presenting);
}

#[test]
fn a_slide_and_a_class_set_are_made_from_the_window() {
    let mut window = Window::with(OPEN);
    window.command(Key::E);
    window.click("Slide");
    window.click_when_enabled("Save as…");
    window.wait_for("Export");
    window.enter_path("slide.png");
    assert_eq!(image::image_dimensions(window.path("slide.png")).unwrap(), (1920, 1080));
    window.choose("File", "Worksheets for a class…");
    window.click("Save as…");
    window.wait_for("Save the worksheets");
    window.enter_path("class");
    assert_eq!(window.read("class.html").matches("Name: ").count(), 30);
}

#[test]
fn a_copied_link_opens_at_the_same_step_in_another_window() {
    let mut teacher = Window::with("S..#\n.#..\n...G");
    teacher.write_note("Watch the corner.");
    teacher.keys(&[Key::P, Key::Home, Key::ArrowRight, Key::ArrowRight]);
    teacher.app_mut().apply(crate::gui::command::Command::CopyLink);
    teacher.harness.step();
    let [egui::OutputCommand::CopyText(link)] = teacher.output_commands() else {
        panic!("no link")
    };

    let mut student = Window::with("S.G");
    student.click("Select");
    student.paste(link);
    assert_eq!(student.maze(), teacher.maze());
    assert_eq!(student.step(), 2);
    assert_eq!(student.note(), "Watch the corner.");
    assert_eq!(student.panes().len(), 4);
    student.paste(&link[..link.len() / 2]);
    assert!(student.shows("damaged or cut short") && student.maze() == teacher.maze());
}
