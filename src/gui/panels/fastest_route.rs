//! Flood's switch for the fastest route of a micromouse, with the mouse's figures and the two times.

use egui::{DragValue, Grid, Ui};

use super::ViewContext;
use crate::field::MotionModel;
use crate::gui::widgets::{checkbox, fact, faint, named};
use crate::mode::{Flood, FloodOptions};
use crate::scene::words::route_figures;
use crate::translation::{tr, tr_in};

pub(super) fn show(ui: &mut Ui, view: &ViewContext, options: &mut FloodOptions) {
    checkbox(ui, &mut options.fastest, tr("Fastest route of a micromouse")).on_hover_text(tr(
        "The quickest run of a mouse that speeds up on straights and slows for turns",
    ));
    if !options.fastest {
        return;
    }
    if !Flood::has_fastest_route(view.maze().size()) {
        ui.label(faint(tr("It is shown in mazes of one floor and up to 256 × 256 cells.")));
        return;
    }
    let routes = view.workspace.flood.fastest.current().and_then(|routes| routes.as_ref().as_ref());
    let lines = [
        (tr("Fastest"), routes.map(|both| &both.fastest)),
        (tr("Shortest"), routes.map(|both| &both.shortest)),
    ];
    for (name, route) in lines {
        match route {
            Some(route) => {
                let seconds = format!("{:.2}", route.seconds);
                fact(ui, &tr!("{name} {seconds} s", name, seconds), route_figures(route))
            }
            None => fact(ui, name, "–"),
        };
    }
    let (min, max) = (*MotionModel::FIGURES.start(), *MotionModel::FIGURES.end());
    let field = |ui: &mut Ui, name: &str, value: &mut f64, min: f64, unit: &str, tip: &str| {
        let speed = value.max(0.1) / 100.0;
        named(ui, name, DragValue::new(value).range(min..=max).speed(speed).suffix(unit))
            .on_hover_text(tip);
        ui.end_row();
    };
    let motion = &mut options.motion;
    Grid::new("motion").show(ui, |ui| {
        let tip = tr("How hard it speeds up and brakes");
        field(ui, tr("Acceleration"), &mut motion.acceleration, min, " m/s²", tip);
        field(ui, tr("Top speed"), &mut motion.top_speed, min, " m/s", tr("Its greatest speed"));
        let tip = tr("Its speed at every corner, the start and the goal");
        field(ui, tr("Turn speed"), &mut motion.turn_speed, 0.0, " m/s", tip);
        let tip = tr("0.18 in a classic maze, and 0.09 in a half-size one");
        field(ui, tr_in("length", "Cell"), &mut motion.cell_length, min, " m", tip);
    });
    checkbox(ui, &mut motion.diagonals, tr("Half-cell diagonals")).on_hover_text(tr(
        "From the middle of one edge to the middle of the next, never touching a post",
    ));
}
