//! The question of Compare mode, and the paths or the regions that have been found.

use egui::{DragValue, ScrollArea, Sense, Ui, vec2};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::icons::Icon;
use crate::gui::widgets::{
    Framed, close_button, dropdown, faint, fixed_height, heading, icon_button, named, options,
};
use crate::maze::Moves;
use crate::mode::CompareAction;
use crate::search::{Question, Recording, RegionsOf};
use crate::translation::{count, number};

const QUESTIONS: [(Question, &str, &str); 3] = [
    (Question::ShortestPath, "a shortest path", "From S to G"),
    (Question::EveryPath, "every path", "All paths from S to G that enter no cell twice"),
    (Question::Regions, "the regions", "Which cells are connected, by flood fill"),
];
const KINDS: [(RegionsOf, &str, &str); 3] = [
    (RegionsOf::Floor, "floor", "Open cells"),
    (RegionsOf::Walls, "walls", "Solid cells: the islands of a 0/1 matrix"),
    (RegionsOf::Equal, "one colour", "Open cells of one value, as a paint bucket takes them"),
];
const NEIGHBOURS: [(Moves, &str, &str); 2] = [
    (Moves::Four, "4 neighbours", "Cells that share a side"),
    (Moves::Eight, "8 neighbours", "Cells that share a side or a corner"),
];

/// A menu that shows its value. Returns the new one if it was changed.
fn menu<T: PartialEq + Copy>(
    ui: &mut Ui,
    old: T,
    lines: &[(T, &str, &str)],
    tip: &str,
) -> Option<T> {
    let (mut new, label) = (old, lines.iter().find(|line| line.0 == old).map_or("", |line| line.1));
    dropdown(ui, label, Framed::Always, |ui| options(ui, &mut new, lines)).on_hover_text(tip);
    (new != old).then_some(new)
}

/// "Find a shortest path with", or "Find the regions of floor with 4 neighbours".
pub(super) fn menus(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let compare = &view.workspace.compare;
    ui.add_space(4.0);
    ui.label(faint("Find"));
    if let Some(question) =
        menu(ui, compare.question(), &QUESTIONS, "The question that the panes answer")
    {
        actions.push(CompareAction::Find(question));
    }
    if compare.question() != Question::Regions {
        ui.label(faint("with"));
        return;
    }
    let chosen = compare.region_options();
    ui.label(faint("of"));
    if let Some(of) = menu(ui, chosen.of, &KINDS, "The cells that regions are made of") {
        actions.push(CompareAction::RegionsOf(of));
    }
    if let Some(moves) =
        menu(ui, chosen.neighbours_in(view.maze()), &NEIGHBOURS, "Which cells touch")
    {
        actions.push(CompareAction::Neighbours(moves));
    }
    if let Some(cell) = chosen.at {
        ui.label(faint(format!("Only from {}", view.written(cell))));
        if close_button(ui, "Fill every region", "Fill every region").clicked() {
            actions.push(CompareAction::FillFrom(None));
        }
    }
}

pub(super) fn results(
    ui: &mut Ui,
    view: &ViewContext,
    recording: &Recording,
    actions: &mut Actions,
) {
    match recording.solver().question() {
        Question::ShortestPath => {}
        Question::EveryPath => paths(ui, recording, view.step(), actions),
        Question::Regions => regions(ui, view, recording, actions),
    }
}

fn paths(ui: &mut Ui, recording: &Recording, step: usize, actions: &mut Actions) {
    let (total, so_far) = (recording.result_steps().len(), recording.results_by(step));
    heading(ui, format!("Paths so far: {} of {}", number(so_far), number(total)));
    let before = recording.results_by(step.saturating_sub(1));
    ui.horizontal(|ui| {
        for (name, icon, path) in [
            ("Previous path", Icon::Step(false), before),
            ("Next path", Icon::Step(true), so_far + 1),
        ] {
            let button = |ui: &mut Ui| icon_button(ui, icon, name, Framed::Always);
            if ui.add_enabled((1..=total).contains(&path), button).on_hover_text(name).clicked() {
                actions.push(CompareAction::GoToResult(path));
            }
        }
        let mut path = so_far;
        let field =
            DragValue::new(&mut path).range(0..=total).speed(0.2).update_while_editing(false);
        if named(ui, "Go to path", field).on_hover_text("Click and type a number").changed()
            && path > 0
        {
            actions.push(CompareAction::GoToResult(path));
        }
    });
}

/// The colour and the size of each region so far. A click goes to where it begins.
fn regions(ui: &mut Ui, view: &ViewContext, recording: &Recording, actions: &mut Actions) {
    const ROW: f32 = 19.0;
    let (step, found) = (view.step(), recording.results_by(view.step()));
    let has_own_colours = recording.solver().region_options().of != RegionsOf::Equal;
    heading(ui, format!("Regions so far: {}", number(found)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW;
        let area = ScrollArea::vertical().id_salt("regions").stick_to_bottom(true);
        fixed_height(area, 5.0 * ROW).show_rows(ui, ROW, found, |ui, rows| {
            for region in rows.start + 1..=rows.end {
                ui.horizontal(|ui| {
                    if has_own_colours {
                        let (swatch, _) = ui.allocate_exact_size(vec2(12.0, 12.0), Sense::hover());
                        ui.painter().rect_filled(
                            swatch,
                            3.0,
                            view.palette().region(region as u32 - 1),
                        );
                    }
                    let cells = recording.region_size(region, step);
                    let words =
                        count(cells, "Region {region}: {n} cell", "Region {region}: {n} cells");
                    let link = ui.link(words.replace("{region}", &number(region)));
                    if link.on_hover_text("Go to where it begins").clicked() {
                        actions.push(CompareAction::GoToResult(region));
                    }
                });
            }
        });
    });
}
