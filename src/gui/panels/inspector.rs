//! The selected pane's step: what it did, the frontier after it, and the pseudocode.

use egui::{Align2, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{ViewContext, pseudocode, question};
use crate::gui::action::Actions;
use crate::gui::style::font;
use crate::gui::widgets::{fact, faint, fixed_height, heading, plain_button, steady_label};
use crate::mode::{CompareAction, LISTED, Quiz};
use crate::scene::words::unbroken;
use crate::scene::{Mark, font as typeface, sentences};
use crate::search::{FrontierEntry, Question, Queue, Recording, Solver, StateSpace};
use crate::translation::{number, tr, tr_in};

const CHIP: f32 = 22.0;
const GAP: f32 = 4.0;
const CHIP_TEXT: f32 = 12.0;

pub(super) fn show(ui: &mut Ui, view: &ViewContext, marks: &mut Vec<Mark>, actions: &mut Actions) {
    let compare = &view.workspace.compare;
    let pane = &compare.panes()[compare.selected()];
    let recording = compare.inspected().map(|run| &run.recording);
    let step = recording.map_or(0, |recording| view.step().min(recording.last_step()));
    let shown = &view.stage.panes[compare.selected()];
    heading(ui, tr!("{title}, step {step}", title = pane.solver().title(), step = number(step)));
    steady_label(ui, shown.narration(step).into());
    if let Some(quiz) = compare.quiz() {
        predict(ui, view, quiz, step, marks);
    }
    pseudocode::show(ui, &shown.pseudocode(step), view.palette());
    offer_cells_only(ui, view, actions);
    if let Some(recording) = recording {
        question::results(ui, view, recording, actions);
    }
    frontier(ui, view, recording, step, marks);
    if let Some(warning) = pane.solver().warning(view.maze()) {
        ui.colored_label(view.palette().warning, warning);
    }
    let pseudocode = pane.solver().on(view.maze()).pseudocode();
    let header = egui::CollapsingHeader::new(faint(tr("Time, memory, shortest")));
    header.id_salt("complexity").show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        fact(ui, tr_in("complexity", "Time"), pseudocode.time.text())
            .on_hover_text(tr("n is the number of cells"));
        fact(ui, tr_in("complexity", "Memory"), pseudocode.memory.text());
        fact(ui, tr("Shortest?"), pseudocode.shortest.text());
    });
}

/// In a puzzle whose states are more than cells, a button that shows why they have to be.
fn offer_cells_only(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let compare = &view.workspace.compare;
    let tip = tr("Add a pane that makes the classic mistake, and see where it goes wrong");
    if compare.question() == Question::ShortestPath
        && StateSpace::has_memory_in(view.maze())
        && !compare.solvers().iter().any(Solver::marks_only_cells)
        && plain_button(ui, tr("Why not mark only cells?"), tip).clicked()
    {
        actions.push(CompareAction::AddCellsOnly);
    }
}

fn predict(ui: &mut Ui, view: &ViewContext, quiz: &Quiz, step: usize, marks: &mut Vec<Mark>) {
    let palette = view.palette();
    heading(ui, tr!("Predict: {right} right of {asked}", right = quiz.right, asked = quiz.asked));
    let mut text = RichText::new(tr(
        "Click the cell that this pane will expand next; or press K, and use the arrows and Enter.",
    ));
    if let Some(answer) = &quiz.latest
        && answer.truth.step == step
    {
        text = RichText::new(unbroken(&sentences::explain(
            answer,
            view.stage.look,
            view.maze().size(),
        )))
        .color(palette.good);
        if !answer.is_right() {
            text = text.color(palette.warning);
            marks.push(Mark::Ring(answer.guess, palette.bad));
            marks.push(Mark::Cross(answer.guess, palette.bad));
        }
    }
    steady_label(ui, text);
}

fn frontier(
    ui: &mut Ui,
    view: &ViewContext,
    recording: Option<&Recording>,
    step: usize,
    marks: &mut Vec<Mark>,
) {
    let compare = &view.workspace.compare;
    let (solver, is_quiz) =
        (compare.panes()[compare.selected()].solver(), compare.quiz().is_some());
    let name =
        if is_quiz { tr("Frontier, in no order") } else { solver.frontier_name(view.maze()) };
    let size = recording.map_or(0, |recording| recording.frontier_size(step));
    heading(ui, tr!("{name} ({size})", name, size = number(size)));
    fixed_height(ScrollArea::vertical().id_salt("frontier"), 3.0 * (CHIP + GAP)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let Some(queues) = compare.queues() else {
            let playing = view.workspace.timeline().is_playing();
            ui.label(faint(if playing { tr("Pause to list them.") } else { tr("Listing…") }));
            return;
        };
        for Queue { side, front } in queues {
            if let Some(side) = side {
                ui.label(faint(side.text()).size(CHIP_TEXT));
            }
            let mut entries = front.clone();
            if is_quiz {
                entries.sort_by_key(|entry| view.maze().size().index(entry.cell));
            }
            chips(ui, view, &entries, (!is_quiz).then_some(step), marks);
        }
        if size > LISTED {
            let note = tr!("The first {listed} of {size}.", listed = LISTED, size = number(size));
            ui.label(faint(note).size(CHIP_TEXT));
        }
    });
}

/// The entries that `step` added are outlined.
fn chips(
    ui: &mut Ui,
    view: &ViewContext,
    entries: &[FrontierEntry],
    step: Option<usize>,
    marks: &mut Vec<Mark>,
) {
    let palette = view.palette();
    let solver = view.workspace.compare.solvers()[view.workspace.compare.selected()];
    // In a quiz, a key would give the answer away.
    let label = |entry: &FrontierEntry| match step {
        Some(_) => view.stage.look.entry(entry, solver, view.maze()),
        None => view.written(entry.cell),
    };
    let labels: Vec<String> = entries.iter().map(label).collect();
    let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let least =
        typeface::width("0", CHIP_TEXT.into(), false) as f32 * longest.max(6) as f32 * 0.78 + 8.0;
    let room = ui.available_width() - 8.0 + GAP;
    let columns = (room / (least + GAP)).max(1.0).floor();
    for (row, labels) in entries.chunks(columns as usize).zip(labels.chunks(columns as usize)) {
        ui.horizontal(|ui| {
            for (entry, label) in row.iter().zip(labels) {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(room / columns - GAP, CHIP), Sense::hover());
                let added = step == Some(entry.since) && entry.since > 0;
                let name = if added {
                    tr!("In the frontier: {label}, new", label)
                } else {
                    tr!("In the frontier: {label}", label)
                };
                response.widget_info(|| egui::WidgetInfo::labeled(Role::ListItem, true, &name));
                let edge = match (response.hovered(), added) {
                    (true, _) => Stroke::new(1.2, palette.accent),
                    (_, true) => Stroke::new(1.2, palette.frontier),
                    _ => Stroke::NONE,
                };
                if ui.is_rect_visible(rect) {
                    let (font, ink) = (font(CHIP_TEXT, false), palette.text.into());
                    ui.painter().rect(rect, 5.0, palette.control, edge, StrokeKind::Inside);
                    ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
                }
                if response.hovered() {
                    marks.push(Mark::Highlight(entry.cell));
                    let (distance, since) = (number(entry.distance), number(entry.since));
                    response.on_hover_text(tr!(
                        "At distance {distance}, since step {since}",
                        distance,
                        since
                    ));
                }
            }
        });
    }
}
