//! The side panel.

use egui::{Frame, Margin, ScrollArea, Ui};

use super::{Shown, flood, game, inspector, problems, results, robot};
use crate::gui::action::Actions;
use crate::gui::command::Command as C;
use crate::gui::widgets::heading;
use crate::mode::Mode;
use crate::scene::Mark;

/// Adds to `marks` whatever it points at in the panes.
pub(super) fn show(ui: &mut Ui, shown: &Shown, marks: &mut Vec<Mark>, actions: &mut Actions) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin { left: 14, right: 14, top: 2, bottom: 14 }).show(
            ui,
            |ui| {
                if !shown.workspace.note().is_empty() {
                    heading(ui, "What to watch");
                    ui.label(shown.workspace.note());
                }
                if !shown.workspace.problems().is_empty() {
                    problems::show(ui, shown, actions);
                }
                match shown.workspace.mode() {
                    Mode::Compare => {
                        inspector::show(ui, shown, marks, actions);
                        results::show(ui, shown);
                    }
                    Mode::Flood => flood::show(ui, shown, actions),
                    Mode::Explore => robot::show(ui, shown, actions),
                    Mode::Play => game::show(ui, shown, actions),
                    Mode::Carve => carving(ui, shown, actions),
                }
            },
        );
    });
}

fn carving(ui: &mut Ui, shown: &Shown, actions: &mut Actions) {
    let generator = shown.workspace.carve.recipe.generator;
    heading(ui, generator.title());
    ui.label(generator.about());
    ui.add_space(6.0);
    ui.horizontal(|ui| shown.buttons(ui, &[C::FreshMaze, C::Back], actions));
}
