//! The table of results for each pane's whole run.

use egui::{Label, RichText, Sense, Ui, vec2};

use super::ViewContext;
use crate::gui::style::font;
use crate::gui::widgets::{bold, faint, from_right, row_from_right};
use crate::mode::SolverPane;
use crate::scene::words::duration;
use crate::translation::{Message, msg, msg_in, number, tr};

const COLUMNS: [(Message, Message); 5] = [
    (msg_in("length of a path", "Moves"), msg("Steps along the path")),
    (msg("Cost"), msg("What the path costs, with terrain and diagonals")),
    (msg("Expanded"), msg("How many times a cell was taken from the frontier and expanded")),
    (msg("Peak"), msg("The most cells in the frontier at once")),
    (msg_in("taken", "Time"), msg("Solving without drawing: the median of repeated runs")),
];
const SIZE: f32 = 12.5;

pub(in crate::gui) fn show(ui: &mut Ui, view: &ViewContext) {
    let (compare, palette) = (&view.workspace.compare, view.palette());
    ui.spacing_mut().interact_size.y = 16.0;
    ui.add_space(8.0);
    let timed = compare.panes().iter().filter(|pane| pane.timing.is_some()).count();
    let verdict = match compare.quickest() {
        Some(at) => tr!("Quickest: {solver}", solver = view.stage.panes[at].title),
        None if timed > 1 => tr("None is clearly quickest").to_owned(),
        None => String::new(),
    };
    ui.horizontal(|ui| {
        ui.label(bold(tr("Whole run")));
        from_right(ui, |ui| ui.add(Label::new(faint(verdict).size(SIZE)).truncate()));
    });
    let rows: Vec<[String; 5]> = compare.panes().iter().map(figures).collect();
    let width = |text: &str| crate::scene::font::width(text, SIZE.into(), false) as f32;
    let widths: [f32; 5] = std::array::from_fn(|at| {
        rows.iter().map(|row| width(&row[at])).fold(width(COLUMNS[at].0.text()), f32::max)
    });
    // Large figures are written smaller, so that none is cut.
    let squeeze = ((ui.available_width() - 24.0) / widths.iter().sum::<f32>()).min(1.0);
    let gap = (ui.available_width() - squeeze * widths.iter().sum::<f32>()) / 4.0;
    let line = |ui: &mut Ui, cells: [RichText; 5]| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
        let mut right = rect.left() - gap;
        for ((text, width), (_, tip)) in cells.into_iter().zip(widths).zip(COLUMNS) {
            right += gap + width * squeeze;
            let label = Label::new(text.size(SIZE * squeeze)).extend();
            row_from_right(ui, rect.with_max_x(right)).add(label).on_hover_text(tip.text());
        }
    };
    let expanded = |pane: &SolverPane, step| {
        pane.current().map_or(0.0, |run| run.recording.expansions(step) as f32)
    };
    let most = compare.panes().iter().map(|pane| expanded(pane, usize::MAX)).fold(1.0, f32::max);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        line(ui, COLUMNS.map(|(name, _)| faint(name.text())));
        for (at, (pane, row)) in view.stage.panes.iter().zip(rows).enumerate() {
            let title = RichText::new(&pane.title).font(font(SIZE, false)).color(pane.accent);
            ui.add(Label::new(title).truncate());
            let mut cells = row.map(RichText::new);
            if compare.quickest() == Some(at) {
                cells[4] = cells[4].clone().color(palette.good);
            }
            line(ui, cells);
            let [so_far, whole] =
                [view.step(), usize::MAX].map(|step| expanded(&compare.panes()[at], step) / most);
            let (bar, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 3.0), Sense::hover());
            for (share, colour) in [(whole, pane.accent.with_alpha(70)), (so_far, pane.accent)] {
                let filled = bar.with_max_x(bar.left() + share * bar.width());
                ui.painter().rect_filled(filled, 2.5, colour);
            }
            let tip = tr("Cells expanded so far, and in all, against the pane that expands most");
            response.on_hover_text(tip);
        }
    });
    for solver in
        compare.panes().iter().filter(|pane| pane.user_solver().is_none()).map(SolverPane::solver)
    {
        if let Some(warning) = solver.warning(view.maze()) {
            let text = RichText::new(tr!("{solver}: {warning}", solver = solver.title(), warning));
            ui.label(text.size(SIZE).color(palette.warning));
        }
    }
}

fn figures(pane: &SolverPane) -> [String; 5] {
    let outcome = pane.current().map(|run| run.recording.outcome());
    let figures = [
        outcome.and_then(|outcome| outcome.moves().map(number)),
        outcome.and_then(|outcome| outcome.cost().map(number)),
        outcome.map(|outcome| number(outcome.expanded())),
        outcome.map(|outcome| number(outcome.peak_frontier())),
        pane.timing.map(|timing| duration(timing.median)),
    ];
    figures.map(|figure| figure.unwrap_or_else(|| "–".to_owned()))
}
