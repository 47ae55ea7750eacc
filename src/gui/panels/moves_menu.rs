//! The rules of movement, and those of a puzzle. All are saved with the maze.

use egui::{DragValue, Ui};

use super::ViewContext;
use crate::gui::action::{Actions, EditAction};
use crate::gui::widgets::{Framed, dropdown, faint, named, options};
use crate::maze::{Aim, CornerCutting, Movement, Moves, Rules};
use crate::translation::{Message, msg, msg_in, tr, tr_in};

const MOVES: [((Movement, Moves), Message, Message); 4] = [
    ((Movement::Walk, Moves::Four), msg("Four moves"), msg("Up, down, left and right")),
    (
        (Movement::Walk, Moves::Eight),
        msg("Eight moves"),
        msg("The diagonals too, at √2 times the cost"),
    ),
    (
        (Movement::Knight, Moves::Four),
        msg("Knight"),
        msg("The eight jumps of chess, over anything"),
    ),
    (
        (Movement::Slide, Moves::Four),
        msg("Ice"),
        msg("A move slides until a wall or the edge stops it"),
    ),
];

const CORNER_RULES: [(CornerCutting, Message, Message); 3] = [
    (CornerCutting::Never, msg_in("corner cutting", "Never"), msg("Both ways round must be open")),
    (CornerCutting::OneSide, msg("On one side"), msg("One way round must be open")),
    (
        CornerCutting::Always,
        msg_in("corner cutting", "Always"),
        msg("It may squeeze between two solid cells"),
    ),
];

const AIMS: [(Aim, Message, Message); 3] = [
    (Aim::AnyGoal, msg("Any one goal"), msg("The path ends at the first goal that it reaches")),
    (Aim::EveryGoal, msg("Every goal"), msg("The path must enter each goal, in any order")),
    (
        Aim::EveryKey,
        msg("Every key"),
        msg("The path must pick up a key of each letter. The goals play no part."),
    ),
];

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let (rules, old) = (view.maze().rules(), view.maze().puzzle_rules());
    let (mut way, mut corners, mut new) =
        ((old.movement, rules.moves()), rules.corner_cutting(), old);
    let mut label = vec![match old.movement {
        Movement::Walk => match rules.moves() {
            Moves::Four => tr_in("rules", "4 moves").to_owned(),
            Moves::Eight => tr_in("rules", "8 moves").to_owned(),
        },
        Movement::Knight => tr("knight's jumps").to_owned(),
        Movement::Slide => tr("slides on ice").to_owned(),
    }];
    label.extend((old.breaks > 0).then(|| tr!("breaking {walls}", walls = old.breaks)));
    label.extend(match old.aim {
        Aim::AnyGoal => None,
        Aim::EveryGoal => Some(tr("every goal").to_owned()),
        Aim::EveryKey => Some(tr("every key").to_owned()),
    });
    let menu = dropdown(ui, label.join(" · "), Framed::Always, |ui| {
        options(ui, &mut way, &MOVES);
        ui.separator();
        ui.label(faint(tr("A diagonal cuts corners")));
        ui.add_enabled_ui(way.1 == Moves::Eight, |ui| options(ui, &mut corners, &CORNER_RULES));
        ui.separator();
        ui.label(faint(tr("A path must reach")));
        options(ui, &mut new.aim, &AIMS);
        ui.separator();
        let breaks = DragValue::new(&mut new.breaks).speed(0.05).update_while_editing(false);
        ui.horizontal(|ui| {
            named(ui, tr("Walls it may break"), breaks)
                .on_hover_text(tr("How often a path may enter a solid cell"))
        });
    });
    menu.on_hover_text(tr("The rules, which are saved with the maze"));
    new.movement = way.0;
    if (Rules::new(way.1, corners), new) != (rules, old) {
        actions.push(EditAction::Rules(Rules::new(way.1, corners), new));
    }
}
