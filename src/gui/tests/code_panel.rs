//! Code in the code panel is work: it is kept, and neither runs nor replaces a file unasked.

use egui::{Event, Key, Modifiers};

use super::window::Window;
use crate::format::write_link;
use crate::gui::action::TEMPLATES;

pub(super) const MAZE: &str = ".....\n.##..\nS.#.G\n..#..\n..#..";
pub(super) const BFS: &str = TEMPLATES[0].source;

impl Window {
    pub(super) fn code(&self) -> &str {
        &self.workspace().code.as_ref().unwrap().source().text
    }

    pub(super) fn replace_code(&mut self, text: &str) {
        self.click_at(self.rect_of("Your code").center());
        self.command(Key::A);
        self.event(Event::Paste(text.to_owned()));
        self.key(Key::Escape);
    }

    fn link(&self) -> String {
        write_link(self.maze(), &self.workspace().view()).unwrap()
    }
}

fn with_edited_file() -> (Window, String) {
    let (mut window, edited) = (Window::with(MAZE), format!("{BFS}# 我的注释\n"));
    window.drop_file("homework.py", BFS);
    window.replace_code(&edited);
    (window, edited)
}

#[test]
fn a_dropped_or_pasted_program_is_shown_with_its_maze_and_does_not_run() {
    let mut window = Window::with(MAZE);
    window.paste(BFS);
    assert_eq!((window.code(), window.text().as_str(), window.user_panes()), (BFS, MAZE, 0));
    assert!(window.shows("my_code.py"));

    let with_maze = format!("{BFS}maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]\n");
    window.drop_file("homework.py", &with_maze);
    assert_eq!((window.code(), window.text().as_str()), (&*with_maze, "S#.\n.#.\n..G"));
    assert_eq!(window.user_panes(), 0);
}

#[test]
fn each_template_opens_from_the_empty_panel() {
    for template in TEMPLATES {
        let mut window = Window::with(MAZE);
        window.chord(Modifiers::SHIFT, Key::M);
        window.click(template.label.text());
        assert_eq!((window.code(), window.user_panes()), (template.source, 0));
    }
}

#[test]
fn enter_keeps_the_indentation_and_tab_gives_spaces() {
    let mut window = Window::with(MAZE);
    window.chord(Modifiers::SHIFT, Key::M);
    for (text, key) in [("while q:", Key::Enter), ("a", Key::Enter), ("b", Key::Tab)] {
        window.event(Event::Text(text.to_owned()));
        window.key(key);
    }
    assert_eq!(window.code(), "while q:\n    a\n    b    ");
}

#[test]
fn the_users_file_is_replaced_only_after_a_question() {
    let (mut window, edited) = with_edited_file();
    window.flush_storage();
    window.choose("Code menu", "Save the code as…");
    window.enter_path("homework.py");
    assert!(window.shows("Replace homework.py?") && window.read("homework.py") == BFS);
    window.click("Replace");
    assert!(window.read("homework.py") == edited && !window.workspace().is_unsaved());
}

#[test]
fn a_change_to_the_file_is_shown_unless_that_would_lose_typed_code() {
    let mut window = Window::with(MAZE);
    window.drop_file("homework.py", BFS);
    window.change_file("homework.py", "Breadth-first", "My");
    window.wait(|window| window.code().contains("My search"));
    window.replace_code("typed");
    window.change_file("homework.py", "My search", "Another");
    window.wait_for("was changed by another program");
    assert_eq!(window.code(), "typed");
}

#[test]
fn typed_code_stays_with_another_maze_and_with_undo() {
    let (mut window, _) = with_edited_file();
    window.paste("S..\n..G");
    window.replace_code("typed later");
    window.command(Key::Z);
    assert!(!window.has_dialog());
    assert_eq!((window.code(), window.text().as_str()), ("typed later", MAZE));
}

#[test]
fn whatever_would_lose_typed_code_asks_first() {
    let mut other = Window::with("S..\n..G");
    other.paste(TEMPLATES[1].source);
    let link = other.link();
    let ways: [&dyn Fn(&mut Window); 4] = [
        &|window| window.click("Close the code"),
        &|window| window.choose("Code menu", "DFS in Python"),
        &|window| window.paste(&link),
        &|window| window.command(Key::Q),
    ];
    let (mut window, edited) = with_edited_file();
    for way in ways {
        way(&mut window);
        assert!(window.shows("Save the changes to homework.py?"));
        window.click("Cancel");
        assert_eq!((window.code(), window.text().as_str()), (&*edited, MAZE));
    }
    window.paste(&link);
    window.click("Save as…");
    window.enter_path("copy");
    assert_eq!((window.read("copy.py"), window.code()), (edited, TEMPLATES[1].source));
    assert_eq!((window.text().as_str(), window.user_panes()), ("S..\n..G", 0));
}

#[test]
fn typed_code_is_recovered_with_its_file() {
    let (window, edited) = with_edited_file();
    let mut window = window.kill_and_restart();
    window.click("Restore");
    let code = window.workspace().code.as_ref().unwrap();
    assert!(code.is_unsaved() && code.source().path == Some(window.path("homework.py")));
    assert_eq!((window.code(), window.read("homework.py").as_str()), (&*edited, BFS));
}

#[test]
fn code_is_saved_with_the_maze_and_comes_back_without_running() {
    let mut window = Window::with(MAZE);
    window.paste(BFS);
    window.replace_code("typed");
    window.command(Key::S);
    window.enter_path("task.maze.json");
    assert!(!window.workspace().is_unsaved() && window.read("task.maze.json").contains("typed"));
    let window = window.restart();
    assert_eq!((window.code(), window.user_panes()), ("typed", 0));
}
