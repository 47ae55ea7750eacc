//! The window in Chinese: the switch, and a walk through every lesson, menu, mode and dialog.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use egui::{Event, ImeEvent, Key, Shape};
use egui_kittest::kittest::NodeT;

use super::code_panel::{BFS, MAZE};
use super::window::Window;
use crate::cli::Launch;
use crate::gui::action::FileAction;
use crate::gui::command::Command;
use crate::gui::course::LESSONS;
use crate::gui::panels::menus::MENUS;
use crate::gui::source::Source;
use crate::maze::Notation;
use crate::mode::{CompareAction, Mode};
use crate::search::{Question, Solver};
use crate::translation::Locale;

/// Keys, products, formats, the files of these tests and a function in the pseudocode.
const NAMES: &str = "Ctrl Shift Alt Esc Escape Enter Home End Page Up Down Delete Backspace Tab Mazescope \
    Lite Prim Kruskal Wilson Python NumPy Java Moving English given dropped txt json maze my_code fill";

/// The words in Latin letters that are meant to stay: those names, and what the Chinese itself uses.
static KEPT_WORDS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let catalogue = include_bytes!("../../../assets/languages/zh-CN.po");
    let mut words: BTreeSet<String> = latin_words(NAMES).map(str::to_owned).collect();
    for entry in polib::po_file::parse_from_reader(&catalogue[..]).unwrap().messages() {
        let text = entry.msgstr().or_else(|_| entry.msgstr_plural().map(|forms| &*forms[0]));
        for piece in text.unwrap().split('{') {
            let after_name = piece.split_once('}').map_or(piece, |(_, after)| after);
            let names = latin_words(after_name).filter(|word| word.starts_with(char::is_uppercase));
            words.extend(names.map(str::to_owned));
        }
    }
    words
});

/// Single letters and abbreviations such as BFS are left out.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic() && !"é_".contains(letter));
    words.filter(|word| word.len() > 2 && word.contains(char::is_lowercase))
}

/// Until it is changed, the system's language for every window of this test.
pub(super) fn use_chinese() {
    "zh-CN".parse::<Locale>().unwrap().make_current();
}

impl Window {
    /// The painted texts and the accessible names that have an English word.
    pub(super) fn english(&self) -> BTreeSet<String> {
        let mut texts = BTreeSet::new();
        for clipped in &self.harness.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                texts.insert(text.galley.text().to_owned());
            }
        }
        let nodes = self.harness.root().children_recursive();
        texts.extend(nodes.filter_map(|node| node.accesskit_node().label()));
        texts.retain(|text| latin_words(text).any(|word| !KEPT_WORDS.contains(word)));
        // The dialog for a path begins with the current folder.
        texts.retain(|text| !Path::new(text).is_absolute());
        texts
    }

    fn notation(&self) -> Notation {
        self.app().shared.preferences.look.notation()
    }

    /// Types into an input method, which shows the pinyin until a word is chosen.
    fn type_pinyin(&mut self, pinyin: &str) {
        let text = pinyin.to_owned();
        self.event(Event::Ime(ImeEvent::Preedit { text, active_range_chars: None }));
    }

    fn compose(&mut self, pinyin: &str, word: &str) {
        self.type_pinyin(pinyin);
        self.event(Event::Ime(ImeEvent::Commit(word.to_owned())));
        self.settle();
    }
}

fn small_chinese_window() -> Window {
    use_chinese();
    Window::untouched([1024.0, 640.0], Launch::File(None))
}

#[test]
fn the_language_changes_at_once_edits_nothing_and_is_kept() {
    let mut window = Window::fresh();
    assert!(window.english().len() > 20 && window.notation() == Notation::ColumnRow);
    let note = window.note().to_owned();
    window.choose("View", "Language");
    window.click("简体中文");
    assert_eq!(window.english(), BTreeSet::new());
    assert!(window.shows("广度优先") && window.notation() == Notation::RowColumn);
    assert!(window.note() == note && !window.workspace().is_unsaved());

    Locale::ENGLISH.make_current();
    let mut window = window.restart();
    window.choose("视图", "语言");
    window.click("跟随系统");
    assert!(window.shows("Lessons") && window.notation() == Notation::ColumnRow);
}

#[test]
fn cells_can_be_written_column_first_in_chinese_too() {
    let mut window = small_chinese_window();
    window.app_mut().apply(Command::RowsFirst);
    assert_eq!(window.notation(), Notation::ColumnRow);
    let mut window = window.restart();
    assert_eq!(window.notation(), Notation::ColumnRow);
    window.app_mut().apply(Command::RowsFirst);
    assert_eq!(window.notation(), Notation::RowColumn);
}

#[test]
fn no_lesson_has_english_at_its_beginning_or_its_end() {
    let (mut window, mut english) = (small_chinese_window(), BTreeSet::new());
    for lesson in LESSONS {
        window.app_mut().apply(FileAction::Open(Source::Lesson(*lesson)));
        window.settle();
        for key in [Key::Home, Key::ArrowRight, Key::ArrowRight, Key::End] {
            window.key(key);
            english.extend(window.english());
        }
    }
    assert_eq!(english, BTreeSet::new());
}

#[test]
fn no_algorithm_has_english_at_any_step() {
    use_chinese();
    let (mut window, mut english) = (Window::with("S..#\n.#..\n..#G"), BTreeSet::new());
    for question in Question::ALL {
        window.app_mut().apply(CompareAction::Find(question));
        for &algorithm in question.algorithms() {
            window.app_mut().apply(CompareAction::SetSolver(0, Solver::new(algorithm)));
            window.key(Key::Home);
            for _ in 0..12 {
                english.extend(window.english());
                window.key(Key::ArrowRight);
            }
        }
    }
    assert_eq!(english, BTreeSet::new());
}

#[test]
fn no_menu_or_dialog_of_any_mode_has_english() {
    use Command as C;
    let (mut window, mut english) = (small_chinese_window(), BTreeSet::new());
    let dialogs = [C::New, C::OpenPath, C::Export, C::ClassSet, C::Generate, C::Resize, C::Note];
    for mode in [Mode::Compare, Mode::Flood, Mode::Explore, Mode::Play] {
        window.app_mut().apply(mode);
        for (title, _) in MENUS {
            window.click(title.text());
            english.extend(window.english());
            window.key(Key::Escape);
        }
        for command in dialogs.into_iter().chain([C::Benchmark, C::Keys]) {
            window.app_mut().apply(command);
            window.settle();
            english.extend(window.english());
            window.app_mut().shared.dialog = None;
        }
    }
    assert_eq!(english, BTreeSet::new());
}

#[test]
fn a_reading_decision_and_an_error_are_in_chinese() {
    let mut window = small_chinese_window();
    window.paste("0 1 0\n0 1 0\n0 0 0");
    assert!(window.shows("被识别为墙"));
    assert_eq!(window.english(), BTreeSet::new());
    window.drop_file("dropped.txt", "");
    assert!(window.shows("dropped.txt："));
    assert_eq!(window.english(), BTreeSet::new());
}

#[test]
fn an_input_method_types_into_the_note_and_the_code() {
    let mut window = Window::with(MAZE);
    window.type_note("1. ");
    window.compose("mi gong", "迷宫");
    window.type_pinyin("ni hao");
    window.click_at(window.rect_of("Keep").center());
    assert!(!window.has_dialog());
    assert_eq!(window.note(), "1. 迷宫");

    window.paste(BFS);
    window.replace_code("# ");
    window.click_at(window.rect_of("Your code").center());
    window.compose("dui lie", "队列");
    assert_eq!(&*window.workspace().code.as_ref().unwrap().source().text, "# 队列");
}
