//! Flood's switch for the fastest route of a micromouse, with the mouse's figures and the two times.

use egui::{DragValue, Grid, Ui};

use super::ViewContext;
use crate::field::MotionModel;
use crate::gui::widgets::{checkbox, fact, faint, named};
use crate::mode::{Flood, FloodOptions};
use crate::scene::words::route_figures;

pub(super) fn show(ui: &mut Ui, view: &ViewContext, options: &mut FloodOptions) {
    checkbox(ui, &mut options.fastest, "Fastest route of a micromouse").on_hover_text(
        "The quickest run of a mouse that speeds up on straights and slows for turns",
    );
    if !options.fastest {
        return;
    }
    if !Flood::has_fastest_route(view.maze().size()) {
        ui.label(faint("It is shown in mazes of one floor and up to 256 × 256 cells."));
        return;
    }
    let routes = view.workspace.flood.fastest.current().and_then(|routes| routes.as_ref().as_ref());
    let lines = [
        ("Fastest", routes.map(|both| &both.fastest)),
        ("Shortest", routes.map(|both| &both.shortest)),
    ];
    for (name, route) in lines {
        match route {
            Some(route) => {
                fact(ui, &format!("{name} {:.2} s", route.seconds), route_figures(route))
            }
            None => fact(ui, name, "–"),
        };
    }
    let (motion, least, most) =
        (&mut options.motion, *MotionModel::FIGURES.start(), *MotionModel::FIGURES.end());
    let figures = [
        (
            "Acceleration",
            &mut motion.acceleration,
            least,
            " m/s²",
            "How hard it speeds up and brakes",
        ),
        ("Top speed", &mut motion.top_speed, least, " m/s", "Its greatest speed"),
        (
            "Turn speed",
            &mut motion.turn_speed,
            0.0,
            " m/s",
            "Its speed at every corner, the start and the goal",
        ),
        (
            "Cell",
            &mut motion.cell_length,
            least,
            " m",
            "0.18 in a classic maze, and 0.09 in a half-size one",
        ),
    ];
    Grid::new("motion").show(ui, |ui| {
        for (name, value, least, unit, tip) in figures {
            let speed = value.max(0.1) / 100.0;
            named(ui, name, DragValue::new(value).range(least..=most).speed(speed).suffix(unit))
                .on_hover_text(tip);
            ui.end_row();
        }
    });
    checkbox(ui, &mut motion.diagonals, "Half-cell diagonals").on_hover_text(
        "From the middle of one edge to the middle of the next, never touching a post",
    );
}
