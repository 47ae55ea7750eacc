//! A scenario's problems, one of which can be set on the maze.

use egui::{Button, RichText, ScrollArea, Ui};

use super::ViewContext;
use crate::format::Problem;
use crate::gui::action::{Actions, EditAction};
use crate::gui::widgets::{fact, faint, heading};
use crate::mode::Shortest;
use crate::translation::{count, number, tr, tr_in};

const ROW: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let problems = &view.workspace.document.origin.problems;
    let (maze, palette) = (view.maze(), view.palette());
    let is_set =
        |problem: &Problem| maze.start() == problem.start && maze.goals() == [problem.goal];
    heading(ui, count(problems.len(), "Scenario: {n} problem", "Scenario: {n} problems"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.spacing_mut().interact_size.y = ROW;
        let mut list = ScrollArea::vertical().id_salt("problems");
        list = list.max_height(7.5 * ROW).auto_shrink([false, true]);
        // A scenario that has just been opened shows the problem that is set.
        let (id, listed) = (ui.scope_id().with("listed"), problems.as_ptr().addr());
        if ui.data(|data| data.get_temp(id)) != Some(listed) {
            ui.data_mut(|data| data.insert_temp(id, listed));
            let row = problems.iter().position(is_set).unwrap_or(0).saturating_sub(3);
            list = list.vertical_scroll_offset(row as f32 * (ROW + 1.0));
        }
        list.show_rows(ui, ROW, problems.len(), |ui, rows| {
            for problem in &problems[rows] {
                let [start, goal] = [problem.start, problem.goal].map(|cell| view.written(cell));
                let label = RichText::new(format!("{start} → {goal}")).size(12.5);
                let line = Button::selectable(is_set(problem), label)
                    .right_text(faint(format!("{:.2}", problem.length)).size(12.5))
                    .min_size([ui.available_width() - 10.0, ROW].into());
                let tip =
                    tr!("Set the start and the goal of line {line}", line = number(problem.line));
                let response = ui.add_enabled(problem.fits(maze), line).on_hover_text(tip);
                if response
                    .on_disabled_hover_text(tr("Its start or its goal is on a wall"))
                    .clicked()
                {
                    actions.push(EditAction::SetStartAndGoal([problem.start, problem.goal]));
                }
            }
        });
    });
    let Some(problem) = problems.iter().find(|problem| is_set(problem)) else {
        ui.label(faint(tr("Pick a problem to set its start and goal.")));
        return;
    };
    fact(ui, tr("Published length"), format!("{:.2}", problem.length));
    let (ours, colour) = match view.workspace.shortest() {
        Some(Shortest::Path(cost)) if problem.agrees_with(Some(cost)) => {
            (tr!("{cost}, the same", cost = format!("{cost:.2}")), palette.good)
        }
        Some(Shortest::Path(cost)) => {
            (tr!("{cost}, different", cost = format!("{cost:.2}")), palette.warning)
        }
        Some(Shortest::NoPath) => (tr("no path").to_owned(), palette.bad),
        None | Some(Shortest::Unknown) => ("…".to_owned(), palette.faint),
    };
    fact(ui, tr_in("length", "Ours"), RichText::new(ours).color(colour));
}
