//! The side panel.

use egui::{Frame, Margin, ScrollArea, Ui};

use super::{Shown, flood, game, problems, results, robot};
use crate::gui::action::Actions;
use crate::gui::command::Command as C;
use crate::gui::widgets::{choices, heading};
use crate::mode::Mode;
use crate::scene::ColourBy;

pub(super) fn show(ui: &mut Ui, shown: &Shown, actions: &mut Actions) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin { left: 14, right: 14, top: 2, bottom: 14 }).show(
            ui,
            |ui| {
                if !shown.workspace.note().is_empty() {
                    heading(ui, "What to watch");
                    ui.label(shown.workspace.note());
                }
                if !shown.workspace.problems.is_empty() {
                    problems::show(ui, shown, actions);
                }
                match shown.workspace.mode() {
                    Mode::Compare => compare(ui, shown, actions),
                    Mode::Flood => flood::show(ui, shown, actions),
                    Mode::Explore => robot::show(ui, shown, actions),
                    Mode::Play => game::show(ui, shown, actions),
                    Mode::Carve => carving(ui, shown, actions),
                }
            },
        );
    });
}

fn compare(ui: &mut Ui, shown: &Shown, actions: &mut Actions) {
    results::show(ui, shown);
    heading(ui, "Colour by");
    let mut look = shown.look();
    let colourings = [
        (
            ColourBy::Distance,
            "Distance",
            "How far each visited cell is from where its search began",
        ),
        (ColourBy::Order, "Order", "The step that visited each cell"),
        (ColourBy::Flat, "Flat", "One colour for all visited cells"),
    ];
    choices(ui, &mut look.colour_by, &colourings);
    actions.change(shown.look(), look);
    heading(ui, "Show when zoomed in");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        shown.checkboxes(ui, &[C::Numbers, C::Arrows], actions);
    });
}

fn carving(ui: &mut Ui, shown: &Shown, actions: &mut Actions) {
    let generator = shown.workspace.carve.recipe.generator;
    heading(ui, generator.title());
    ui.label(generator.about());
    ui.add_space(6.0);
    ui.horizontal(|ui| shown.buttons(ui, &[C::FreshMaze, C::Back], actions));
}
