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
use crate::translation::{Message, count, msg, msg_in, number, tr, tr_in};

/// `None` is the shortcut to the regions of a matrix's ones.
const QUESTIONS: [(Option<Question>, Message, Message); 4] = [
    (Some(Question::ShortestPath), msg("a shortest path"), msg("From S to G")),
    (
        Some(Question::EveryPath),
        msg("every path"),
        msg("All paths from S to G that enter no cell twice"),
    ),
    (Some(Question::Regions), msg("the regions"), msg("Which cells are connected, by flood fill")),
    (None, msg("the islands"), msg("The regions of 1 in a 0/1 matrix, or else of walls")),
];
const KINDS: [(RegionsOf, Message, Message); 3] = [
    (RegionsOf::Floor, msg_in("regions of", "floor"), msg("Open cells")),
    (
        RegionsOf::Walls,
        msg_in("regions of", "walls"),
        msg("Solid cells: the islands of a 0/1 matrix"),
    ),
    (
        RegionsOf::Equal,
        msg_in("regions of", "one colour"),
        msg("Open cells of one value, as a paint bucket takes them"),
    ),
];
const NEIGHBOURS: [(Moves, Message, Message); 2] = [
    (Moves::Four, msg("4 neighbours"), msg("Cells that share a side")),
    (Moves::Eight, msg("8 neighbours"), msg("Cells that share a side or a corner")),
];

/// A menu that shows its value. Returns the new one if it was changed.
fn menu<T: PartialEq + Copy>(
    ui: &mut Ui,
    old: T,
    lines: &[(T, Message, Message)],
    tip: &str,
) -> Option<T> {
    let (mut new, label) =
        (old, lines.iter().find(|line| line.0 == old).map_or("", |line| line.1.text()));
    dropdown(ui, label, Framed::Always, |ui| options(ui, &mut new, lines)).on_hover_text(tip);
    (new != old).then_some(new)
}

/// "Find a shortest path with", or "Find the regions of floor with 4 neighbours".
pub(super) fn menus(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let compare = &view.workspace.compare;
    ui.add_space(4.0);
    ui.label(faint(tr("Find")));
    match menu(ui, Some(compare.question()), &QUESTIONS, tr("The question that the panes answer")) {
        Some(Some(question)) => actions.push(CompareAction::Find(question)),
        Some(None) if view.workspace.document.origin.has_open_ones => {
            actions.push(CompareAction::FindIslands(RegionsOf::Floor))
        }
        Some(None) => actions.push(CompareAction::FindIslands(RegionsOf::Walls)),
        None => {}
    }
    if compare.question() != Question::Regions {
        ui.label(faint(tr_in("before the rules of movement", "with")));
        return;
    }
    let chosen = compare.region_options();
    ui.label(faint(tr_in("before what regions are made of", "of")));
    if let Some(of) = menu(ui, chosen.of, &KINDS, tr("The cells that regions are made of")) {
        actions.push(CompareAction::RegionsOf(of));
    }
    if let Some(moves) =
        menu(ui, chosen.neighbours_in(view.maze()), &NEIGHBOURS, tr("Which cells touch"))
    {
        actions.push(CompareAction::Neighbours(moves));
    }
    if let Some(cell) = chosen.at {
        ui.label(faint(tr!("Only from {cell}", cell = view.written(cell))));
        if close_button(ui, tr("Fill every region"), tr("Fill every region")).clicked() {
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
    heading(
        ui,
        tr!("Paths so far: {found} of {total}", found = number(so_far), total = number(total)),
    );
    let before = recording.results_by(step.saturating_sub(1));
    ui.horizontal(|ui| {
        for (name, icon, path) in [
            (tr("Previous path"), Icon::Step(false), before),
            (tr("Next path"), Icon::Step(true), so_far + 1),
        ] {
            let button = |ui: &mut Ui| icon_button(ui, icon, name, Framed::Always);
            if ui.add_enabled((1..=total).contains(&path), button).on_hover_text(name).clicked() {
                actions.push(CompareAction::GoToResult(path));
            }
        }
        let mut path = so_far;
        let field =
            DragValue::new(&mut path).range(0..=total).speed(0.2).update_while_editing(false);
        if named(ui, tr("Go to path"), field).on_hover_text(tr("Click and type a number")).changed()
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
    heading(ui, tr!("Regions so far: {found}", found = number(found)));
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
                    let words = count!(
                        cells,
                        "Region {region}: {n} cell",
                        "Region {region}: {n} cells",
                        region = number(region)
                    );
                    let link = ui.link(words);
                    if link.on_hover_text(tr("Go to where it begins")).clicked() {
                        actions.push(CompareAction::GoToResult(region));
                    }
                });
            }
        });
    });
}
