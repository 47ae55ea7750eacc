//! The side panel of Flood mode.

use egui::{DragValue, Slider, Ui};

use super::{ViewContext, fastest_route, pseudocode};
use crate::field::ShortestPathDag;
use crate::gui::action::{Actions, ModeAction};
use crate::gui::command::COMMAND_CLICK;
use crate::gui::icons::Icon;
use crate::gui::widgets::{
    Framed, button, checkbox, close_button, fact, faint, heading, icon_button, named, toggle,
};
use crate::mode::{EditKind, FloodOptions, PathChoice};
use crate::scene::sentences;
use crate::scene::words::{huge, length, length_change};
use crate::translation::{count, number, tr, tr_in};

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let old = view.workspace.flood.options();
    let mut options = old;
    step(ui, view);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        repair(ui, view);
    });
    heading(ui, tr("Shortest paths"));
    match view.workspace.flood.path_dag.current() {
        Some(path_dag) if path_dag.browsable() > 0 => paths(ui, path_dag, &mut options.path),
        Some(_) => cut_off(ui, view),
        None => drop(fact(ui, tr("From the start"), tr("Counting…"))),
    }
    blocking(ui, view, &mut options);
    fastest_route::show(ui, view, &mut options);
    pins(ui, view, actions);
    heading(ui, tr_in("heading", "Show"));
    switches(ui, &mut options);
    actions.change(old, options);
}

fn repair(ui: &mut Ui, view: &ViewContext) {
    let (flood, maze) = (&view.workspace.flood, view.maze());
    let recording = flood.current();
    let is_repair = flood.latest().is_some_and(|latest| !latest.is_first());
    if !is_repair {
        heading(ui, tr("The field"));
        ui.label(faint(tr!(
            "Draw or remove a wall, and watch the repair. {click} pins a cell's path.",
            click = COMMAND_CLICK
        )));
        let steps =
            recording.map(|recording| count(recording.last_step(), "{n} step", "{n} steps"));
        fact(ui, tr("Full flood"), steps.as_deref().unwrap_or("…"));
    } else if let Some(recording) = recording
        && let Some(summary) = recording.summary()
    {
        heading(ui, edit_in_words(view));
        fact(ui, tr("Distances changed"), number(summary.changed()));
        fact(ui, tr("Repair"), count(summary.touched(), "{n} step", "{n} steps"))
            .on_hover_text(tr("Cells invalidated plus cells filled"));
        let reachable = recording.field().reachable();
        fact(ui, tr("Flooding again"), count(reachable, "{n} step", "{n} steps"));
        let now = recording.field().distance(maze.start());
        fact(ui, tr("Shortest path"), length_change(maze, flood.cost_before(), now));
        if summary.flooded_from_scratch() {
            ui.label(faint(tr("So much was affected that flooding from scratch was quicker.")));
        }
    } else {
        heading(ui, edit_in_words(view));
        for name in
            [tr("Distances changed"), tr("Repair"), tr("Flooding again"), tr("Shortest path")]
        {
            fact(ui, name, "…");
        }
    }
    let regions = flood.field_summary.current().map(|summary| number(summary.regions.count()));
    fact(ui, tr("Regions"), regions.as_deref().unwrap_or("…"));
}

fn step(ui: &mut Ui, view: &ViewContext) {
    let recording = view.workspace.flood.current();
    let step = recording.map_or(0, |recording| view.step().min(recording.last_step()));
    heading(ui, tr!("Step {step}", step = number(step)));
    ui.add(egui::Label::new(view.stage.panes[0].narration(step)).truncate());
    pseudocode::show(ui, &view.stage.panes[0].pseudocode(step), view.palette());
}

fn edit_in_words(view: &ViewContext) -> String {
    let edit = view.workspace.flood.edit();
    match *edit.cells {
        _ if edit.rules => tr("New rules of movement").to_owned(),
        [] if edit.goals => tr("The goals changed").to_owned(),
        [] => tr("The latest edit").to_owned(),
        [(cell, kind)] => {
            let cell = view.written(cell);
            match kind {
                EditKind::Wall => tr!("New wall at {cell}", cell),
                EditKind::Opening => tr!("Opening at {cell}", cell),
                EditKind::Cost => tr!("New cost at {cell}", cell),
                EditKind::ThinWall => tr!("Thin wall at {cell}", cell),
            }
        }
        ref cells => count(cells.len(), "{n} cell edited", "{n} cells edited"),
    }
}

fn paths(ui: &mut Ui, path_dag: &ShortestPathDag, choice: &mut PathChoice) {
    let digits = path_dag.count();
    let tip = count(digits.len(), "{n} digit", "{n} digits");
    fact(ui, tr("From the start"), huge(digits)).on_hover_text(tip);
    fact(ui, tr("Cells on every one"), number(path_dag.unavoidable().len()));
    let last = path_dag.browsable();
    let mut place = if let PathChoice::Number(number) = *choice { number + 1 } else { 1 };
    let before = place;
    ui.horizontal(|ui| {
        let arrow = |ui: &mut Ui, forward, name: &str, enabled| {
            ui.add_enabled(enabled, |ui: &mut Ui| {
                icon_button(ui, Icon::Step(forward), name, Framed::Always)
            })
            .on_hover_text(name)
            .clicked()
        };
        place -= u64::from(arrow(ui, false, tr("Previous path"), place > 1));
        place += u64::from(arrow(ui, true, tr("Next path"), place < last));
        let field = DragValue::new(&mut place).range(1..=last).speed(0.2);
        named(ui, tr_in("before its number", "Path"), field)
            .on_hover_text(tr("Click and type a number, up to 4,294,967,296"));
    });
    if place != before {
        *choice = PathChoice::Number(place - 1);
    }
    ui.horizontal(|ui| {
        let straightest = *choice == PathChoice::FewestTurns;
        let turns = number(path_dag.fewest_turns());
        let tip = tr!("Show the shortest path with the fewest turns: {turns}", turns);
        if toggle(ui, tr("Fewest turns"), straightest).on_hover_text(tip).clicked() {
            *choice = if straightest { PathChoice::Number(0) } else { PathChoice::FewestTurns };
        }
        let copy = ui.add(button(ui, tr("Copy count"), false));
        if copy.on_hover_text(tr("Copy the number of paths, with all its digits")).clicked() {
            ui.ctx().copy_text(digits.to_owned());
        }
    });
}

fn blocking(ui: &mut Ui, view: &ViewContext, options: &mut FloodOptions) {
    ui.horizontal(|ui| {
        checkbox(ui, &mut options.blocking, tr("Blocking cells"))
            .on_hover_text(tr("Mark each cell whose closing alone would cut the start off"));
        if options.blocking {
            let found = view.workspace.flood.blocking.current().map(|cells| number(cells.len()));
            fact(ui, "", found.as_deref().unwrap_or("…"));
        }
    });
}

fn pins(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let flood = &view.workspace.flood;
    if flood.pins.cells().is_empty() {
        return;
    }
    heading(ui, tr("Pinned paths"));
    for (at, &cell) in flood.pins.cells().iter().enumerate() {
        let cost = match flood.current().map(|recording| recording.field().distance(cell)) {
            Some(Some(cost)) => length(view.maze(), cost),
            Some(None) => tr("no path").to_owned(),
            None => "…".to_owned(),
        };
        ui.horizontal(|ui| {
            let name = view.written(cell);
            if close_button(ui, &tr!("Unpin {name}", name), tr("Take this pin away")).clicked() {
                actions.push(ModeAction::Pin(cell));
            }
            ui.colored_label(view.palette().pin(at), name);
            fact(ui, "", cost);
        });
    }
}

fn cut_off(ui: &mut Ui, view: &ViewContext) {
    let Some(summary) = view.workspace.flood.field_summary.current() else { return };
    let Some(cut_off) = &summary.cut_off else { return };
    ui.label(count(
        cut_off.cells,
        "None. The start is shut in a region of {n} cell, tinted red.",
        "None. The start is shut in a region of {n} cells, tinted red.",
    ));
    if let Some(advice) =
        sentences::openings(&cut_off.openings, view.stage.look, view.maze().size())
    {
        ui.label(advice);
    }
}

fn switches(ui: &mut Ui, options: &mut FloodOptions) {
    checkbox(ui, &mut options.contours, tr("Contour bands"))
        .on_hover_text(tr("Shade every other band of distances"));
    checkbox(ui, &mut options.pointer_path, tr("Path from the pointer"))
        .on_hover_text(tr("Follow the field downhill from any cell, with no search"));
    checkbox(ui, &mut options.beside, tr("Full flood beside the repair"))
        .on_hover_text(tr("A second pane floods from nothing on the same timeline"));
    let mut moving = options.obstacles.is_some();
    checkbox(ui, &mut moving, tr("Moving obstacles"))
        .on_hover_text(tr("Open and close walls at random, in a copy of the maze"));
    options.obstacles = moving.then(|| options.obstacles.unwrap_or(1));
    if let Some(seed) = &mut options.obstacles {
        let rate = Slider::new(&mut options.rate, 1.0..=500.0).logarithmic(true).max_decimals(0);
        let tip = tr("How many walls move each second");
        ui.horizontal(|ui| named(ui, tr_in("rate", "A second"), rate).on_hover_text(tip));
        let tip = tr("The same seed moves the same walls");
        ui.horizontal(|ui| named(ui, tr("Seed"), DragValue::new(seed)).on_hover_text(tip));
    }
}
