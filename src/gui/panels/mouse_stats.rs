//! mms's stats of the user's mouse, beside those of the built-in robot.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::gui::widgets::{bold, faint};
use crate::judge::mms::{MouseRun, MouseState, RunFigures};
use crate::translation::number;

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
        let tip = "The figures at this step, at the step where the run was scored, and at the end of our robot's run";
        line(ui, bold("Stats"), ["Now", "End", "Robot"].map(faint), tip);
        let tip = "The best run's turns and effective distance, plus a tenth of the totals. Lower is better.";
        line(ui, faint("Score"), figures(&|state| Some(state.stats.score())), tip);
        let tip = "The move commands until it first stopped in a goal";
        line(ui, faint("Moves to goal"), figures(&|state| state.moves_to_goal.map(f64::from)), tip);
        let groups: [(_, FiguresOf); 3] = [
            ("Best run", |state| state.stats.best),
            ("Current run", |state| Some(state.stats.current)),
            ("Total", |state| Some(state.stats.total)),
        ];
        for (name, of) in groups {
            ui.add_space(4.0);
            ui.label(RichText::new(name).size(SIZE));
            line(ui, faint("Half-steps"), figures(&|state| Some(of(state)?.distance)), "The distance. Two half-steps are one cell.");
            let tip = "The half-steps, with each of a move after the second counted half, and 15 for a reset";
            line(ui, faint("Effective"), figures(&|state| Some(of(state)?.effective_distance)), tip);
            line(ui, faint("Turns"), figures(&|state| Some(of(state)?.turns)), "Of 45 or 90 degrees");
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
