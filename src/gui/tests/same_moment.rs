//! A restart or a link comes back to the moment that was left.

use egui::Key;

use super::window::Window;
use crate::gui::command::Command;
use crate::mode::Mode;

impl Window {
    fn steps_walked(&self) -> usize {
        self.app().workspace.play.game().unwrap().steps()
    }
}

#[test]
fn undo_in_a_game_takes_back_a_move_and_a_restart_keeps_the_walk() {
    let mut window = Window::with("S.\n.G");
    window.paste("S...G");
    window.act(Mode::Play);
    for _ in 0..3 {
        window.key(Key::ArrowRight);
    }
    for _ in 0..5 {
        window.command(Key::Z);
    }
    assert_eq!((window.maze().size().width(), window.steps_walked()), (5, 0));
    window.act(Command::Redo);
    window.act(Command::Redo);

    let mut window = window.restart();
    assert_eq!(window.steps_walked(), 2);
    window.key(Key::ArrowRight);
    window.key(Key::ArrowRight);
    assert!(window.shows("100 points") && window.shows("with Undo"));
}
