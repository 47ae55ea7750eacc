//! mms's stats of the user's mouse, beside those of the built-in robot.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::gui::widgets::{bold, faint};
use crate::judge::mms::{MouseRun, MouseState, RunFigures};
use crate::translation::{number, tr, tr_in};

const SIZE: f32 = 12.5;
const COLUMN: f32 = 52.0;

type FiguresOf = fn(MouseState) -> Option<RunFigures>;

pub(super) fn show(ui: &mut Ui, run: &MouseRun, step: usize, robot: Option<MouseState>) {
    let states = [Some(run.step(step).state), Some(run.step(run.scored_step()).state), robot];
    let figures = |of: &dyn Fn(MouseState) -> Option<f64>| {
        states.map(|state| RichText::new(state.and_then(of).map_or("–".to_owned(), number)))
    };
    ui.add_space(8.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        ui.spacing_mut().interact_size.y = 16.0;
        let tip = tr("The figures at this step, at the step where the run was scored, \
             and at the end of our robot's run");
        let columns = [tr("Now"), tr_in("of a run", "End"), tr("Robot")];
        line(ui, bold(tr("Stats")), columns.map(faint), tip);
        let tip = tr("The best run's turns and effective distance, plus a tenth of the totals. \
             Lower is better.");
        line(ui, faint(tr("Score")), figures(&|state| Some(state.stats.score())), tip);
        let tip = tr("The move commands until it first stopped in a goal");
        let moves = figures(&|state| state.moves_to_goal.map(f64::from));
        line(ui, faint(tr("Moves to goal")), moves, tip);
        let groups: [(_, FiguresOf); 3] = [
            (tr("Best run"), |state| state.stats.best),
            (tr("Current run"), |state| Some(state.stats.current)),
            (tr("Total"), |state| Some(state.stats.total)),
        ];
        for (name, of) in groups {
            ui.add_space(4.0);
            ui.label(RichText::new(name).size(SIZE));
            let tip = tr("The distance. Two half-steps are one cell.");
            line(ui, faint(tr("Half-steps")), figures(&|state| Some(of(state)?.distance)), tip);
            let tip = tr("The half-steps, with each of a move after the second counted half, \
                 and 15 for a reset");
            let effective = figures(&|state| Some(of(state)?.effective_distance));
            line(ui, faint(tr("Effective")), effective, tip);
            let tip = tr("Of 45 or 90 degrees");
            line(ui, faint(tr("Turns")), figures(&|state| Some(of(state)?.turns)), tip);
        }
    });
}

fn line(ui: &mut Ui, name: RichText, values: [RichText; 3], tip: &str) {
    let right_to_left = Layout::right_to_left(Align::Center);
    ui.horizontal(|ui| {
        ui.label(name.size(SIZE)).on_hover_text(tip);
        ui.with_layout(right_to_left, |ui| {
            for value in values.into_iter().rev() {
                ui.allocate_ui_with_layout(vec2(COLUMN, 16.0), right_to_left, |ui| {
                    ui.set_min_width(COLUMN);
                    ui.add(Label::new(value.size(SIZE)).truncate());
                });
            }
        });
    });
}
