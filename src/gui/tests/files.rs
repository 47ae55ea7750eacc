use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::{NodeT, Queryable};

use super::window::Window;
use crate::format::{ReadOptions, load};
use crate::gui::course::{FIRST_SCREEN, LESSONS};

#[test]
fn a_maze_opens_by_dropping_pasting_typing_a_path_and_from_the_recent_list() {
    let mut window = Window::fresh();
    window.drop_file("first.txt", "S#G\n...");
    assert_eq!(window.text(), "S#G\n...");
    window.paste("maze = [[0, 1],\n        [0, 0]]");
    assert_eq!(window.text(), "S#\n.G");
    window.write("second.txt", "G.S");
    window.command(Key::O);
    window.enter_path("second.txt");
    assert_eq!(window.text(), "G.S");
    window.choose("File", "first.txt");
    assert_eq!(window.text(), "S#G\n...");
}

#[test]
fn a_bad_file_is_named_with_its_line_and_the_maze_stays() {
    let mut window = Window::with("S..G");
    window.tap([1, 0]);
    window.drop_file("short.csv", "0,0,0\n0,1\n0,0,0");
    assert!(window.shows("short.csv") && window.shows("line 2"));
    assert_eq!((window.text().as_str(), !window.has_dialog()), ("S#.G", true));
}

#[test]
fn a_missing_first_file_leaves_an_example_and_a_message() {
    let folder = std::sync::Arc::new(tempfile::TempDir::new().unwrap());
    let window = Window::start(folder.clone(), Some(folder.path().join("gone.txt")));
    assert!(window.shows("gone.txt") && window.shows(FIRST_SCREEN.title.text()));
}

#[test]
fn save_never_overwrites_an_imported_file_and_later_saves_ask_nothing() {
    let mut window = Window::with("S..G\n....");
    window.tap([1, 0]);
    window.command(Key::S);
    window.key(Key::Enter);
    window.tap([2, 0]);
    window.command(Key::S);
    assert!(!window.document().is_unsaved());
    assert_eq!(
        load(window.path("given.maze.json"), &ReadOptions::new()).unwrap().maze(),
        window.maze()
    );
    assert_eq!(window.read("given.txt"), "S..G\n....");
}

#[test]
fn unsaved_work_is_given_up_only_on_purpose() {
    let mut window = Window::with("S..G");
    window.tap([1, 0]);
    window.paste("G.S");
    window.click("Cancel");
    assert_eq!(window.text(), "S#.G");
    window.paste("G.S");
    window.click("Save");
    window.enter_path("kept");
    assert_eq!(window.text(), "G.S");
    assert!(
        !load(window.path("kept.maze.json"), &ReadOptions::new())
            .unwrap()
            .maze()
            .is_open([1, 0, 0].into())
    );
    window.tap([1, 0]);
    window.command(Key::Q);
    assert!(!window.app().files.is_leaving());
    window.click("Don't save");
    assert!(window.app().files.is_leaving());
}

#[test]
fn a_failed_save_says_why_and_goes_no_further() {
    let mut window = Window::with("S..G");
    window.tap([1, 0]);
    window.command(Key::Q);
    window.click("Save");
    window.enter_path("nowhere/a.maze.json");
    assert!(window.shows("its folder does not exist"));
    assert!(window.document().is_unsaved() && !window.app().files.is_leaving());
}

#[test]
fn losses_and_replacing_are_announced_before_anything_is_written() {
    let mut window = Window::with("S..G");
    window.choose("4 moves", "Eight moves");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.enter_path("given.txt");
    assert!(window.shows("The rules of movement are left out."));
    assert!(window.shows("will be replaced"));
    assert_eq!(window.read("given.txt"), "S..G");
    window.click("Save anyway");
    assert_eq!(window.read("given.txt"), "S..G\n");
    assert!(window.document().is_unsaved());
}

#[test]
fn all_panes_or_one_export_as_a_png() {
    let mut window = Window::with("S...\n.#..\n...G");
    let mut export = |which: &str, name: &str| {
        window.command(Key::E);
        window.click(which);
        window.click("Save as…");
        window.enter_path(name);
        image::open(window.path(name).with_extension("png")).unwrap().into_rgba8()
    };
    let (all, one) = (export("All panes", "all.png"), export("Selected pane", "one"));
    assert_eq!((all.width(), one.width()), (1920, 1920));
    let dots = |picture: &image::RgbaImage| {
        crate::scene::Palette::DARK.panes.map(|dot| picture.pixels().any(|pixel| pixel.0 == dot.0))
    };
    assert_eq!((&dots(&all)[..2], &dots(&one)[..2]), (&[true, true][..], &[true, false][..]));
}

#[test]
fn copy_puts_the_maze_on_the_clipboard() {
    let mut window = Window::with("S#G");
    window.event(Event::Copy);
    assert_eq!(window.output_commands(), [OutputCommand::CopyText("S#G\n".to_owned())]);
}

#[test]
fn every_example_opens_from_the_menu_with_its_note() {
    let mut window = Window::fresh();
    for lesson in LESSONS {
        window.choose("Lessons", lesson.title.text());
        let note = window.document().note();
        assert_eq!(window.document().origin.name, lesson.title.english());
        assert!(!note.is_empty() && window.shows(note), "{}", lesson.title.text());
    }
}

#[test]
fn a_generated_maze_takes_neither_the_file_nor_the_note_of_the_one_before() {
    let mut window = Window::fresh();
    window.command(Key::S);
    window.enter_path("mine.maze.json");
    let saved = std::fs::read(window.path("mine.maze.json")).unwrap();
    window.key(Key::G);
    assert!(window.shows("Generated maze") && !window.shows("What to watch"));
    window.command(Key::S);
    window.enter_path("other.maze.json");
    assert_eq!(std::fs::read(window.path("mine.maze.json")).unwrap(), saved);
    window.command(Key::Z);
    assert!(window.shows("What to watch"));
    assert_eq!(window.document().origin.name, "mine.maze.json");
    window.command(Key::Y);
    assert_eq!(window.document().origin.name, "other.maze.json");
}

#[test]
fn enter_on_a_line_of_a_menu_closes_the_menu() {
    for lines in [
        &["Lessons", "Three floors"][..],
        &["File", "given.txt"],
        &["Edit", "Copy as", "Python list"],
        &["Maze", "Invert"],
    ] {
        let mut window = Window::with("S..G");
        let (last, menus) = lines.split_last().unwrap();
        for menu in menus {
            window.click(menu);
        }
        let is_button =
            |node: &egui_kittest::Node| node.accesskit_node().role() == egui::Role::Button;
        window.harness.query_all_by_label_contains(last).rfind(is_button).unwrap().focus();
        window.settle();
        window.key(Key::Enter);
        assert!(!window.harness.ctx.any_popup_open(), "{lines:?}");
    }
}

#[test]
fn a_pasted_address_of_a_file_opens_that_file() {
    let mut window = Window::fresh();
    window.write("my maze.txt", "G.S");
    let folder = window.folder.path().to_str().unwrap().replace('\\', "/");
    let address = format!("file:///{}", folder.trim_start_matches('/'));
    window.paste(&format!("{address}/my%20maze.txt\r\n"));
    assert_eq!(window.text(), "G.S");
    window.paste(&format!("{address}/gone.txt"));
    assert!(window.shows("gone.txt: ") && window.text() == "G.S");
}

#[test]
fn no_message_in_the_window_names_a_flag() {
    let doubtful =
        ["0 0 0\n0 1 0\n0 0 0", "0 5 2\n7 0 2", "S.~G", "type octile\nheight 1\nwidth 3\nmap\n.?."];
    for text in doubtful {
        let mut window = Window::fresh();
        window.paste(text);
        window.wait(|window| {
            window.shows("was read") || window.shows("were read") || window.shows("Import ")
        });
        assert!(!window.shows("--"), "{text}");
    }
}

#[test]
fn export_does_nothing_while_no_pane_has_been_drawn() {
    let mut window = Window::with("S..G");
    window.app_mut().editor.viewport.canvases.clear();
    window.app_mut().apply(crate::gui::command::Command::Export);
    assert!(!window.has_dialog());
}

#[test]
fn a_contest_maze_opens_with_the_thin_wall_tool_and_is_saved_with_thin_walls() {
    let contest = "+---+---+\n|     G |\n+   +---+\n| S     |\n+---+---+\n";
    let mut window = Window::with(contest);
    assert_eq!(window.app().editor.brush.tool, crate::document::Tool::ThinWall);
    window.chord(egui::Modifiers::COMMAND | egui::Modifiers::SHIFT, Key::S);
    window.wait_for("Save the maze");
    window.enter_path("copy.txt");
    window.click("Keep the walls thin");
    assert_eq!(window.read("copy.txt").parse().ok().as_ref(), Some(window.maze()));
    window.drop_file("blocks.txt", "S#.\n..G\n");
    assert_eq!(window.app().editor.brush.tool, crate::document::Tool::Wall);
}
