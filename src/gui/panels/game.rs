//! The side panel of Play mode.

use egui::{RichText, Ui};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::command::Command as C;
use crate::gui::input::WALKING;
use crate::gui::style::font;
use crate::gui::widgets::{fact, faint, heading};
use crate::maze::{Movement, Moves};
use crate::mode::Game;
use crate::scene::sentences::rules_of_puzzle;
use crate::translation::{number, sentences, tr, tr_in};

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let (play, maze) = (&view.workspace.play, view.maze());
    match play.game() {
        Some(game) => show_score(ui, view, game),
        None if play.is_unsolvable() => {
            heading(ui, tr("No path"));
            ui.label(tr("Leave the game and open a way, or make a new maze."));
        }
        None if play.refusal().is_some() => heading(ui, tr("It cannot be played")),
        None if play.shortage().is_some() => heading(ui, tr("Not enough memory")),
        None => heading(ui, tr("Checking that there is a path…")),
    }
    ui.add_space(6.0);
    ui.horizontal(|ui| view.buttons(ui, &[C::Again, C::FreshMaze, C::Hint], actions));
    view.checkboxes(ui, &[C::Fog], actions);

    if maze.is_puzzle() {
        heading(ui, tr("Rules"));
        ui.label(faint(sentences(rules_of_puzzle(maze))));
    }
    heading(ui, tr_in("keyboard", "Keys"));
    let useful = [
        maze.puzzle_rules().movement != Movement::Knight,
        maze.rules().moves() == Moves::Eight,
        maze.size().floors() > 1,
    ];
    for ((name, keys), _) in WALKING.into_iter().zip(useful).filter(|(_, useful)| *useful) {
        fact(ui, name.text(), keys.text());
    }
    fact(ui, tr("Walk toward a cell"), tr("Click or tap it"));
    fact(ui, tr("Leave the game"), C::Back.shortcut());
    heading(ui, tr("Scoring"));
    ui.label(faint(tr("A shortest path scores 100. Each full 10% more takes off 10, down to 10.")));
}

fn show_score(ui: &mut Ui, view: &ViewContext, game: &Game) {
    let counts_steps = view.maze().has_unit_moves();
    heading(
        ui,
        if game.score().is_some() { tr("You reached the goal") } else { tr("On your way") },
    );
    if let Some(score) = game.score() {
        ui.horizontal(|ui| {
            let points = RichText::new(tr!("{score} points", score)).font(font(30.0, true));
            ui.label(points.color(view.palette().good));
            if let Some(help) = game.help() {
                ui.label(faint(help));
            }
        });
    }
    fact(ui, tr("Your steps"), number(game.steps()));
    if !counts_steps {
        fact(ui, tr("Your cost"), number(game.cost));
    }
    if game.score().is_some() {
        let name = if counts_steps { tr("Fewest possible") } else { tr("Least possible") };
        fact(ui, name, number(game.best));
        fact(ui, tr("Moves off a shortest path"), number(game.wrong_moves.len()));
    }
}
