//! The larger chart, which seeks on a click or a drag.

use egui::{Sense, Shape, Stroke, Ui, vec2};
use egui_plot::{GridMark, Line, PlotBounds, PlotPoint};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::plot::fixed_plot;
use crate::gui::widgets::{Framed, dropdown, faint, options};
use crate::mode::{Mode, TimelineAction};
use crate::scene::ChartOf;
use crate::scene::words::round_step;
use crate::translation::{Message, msg, number, tr};

/// The room for each number along the steps, in points.
const TICK_ROOM: f64 = 120.0;
const HEIGHT: f32 = 130.0;

const CHARTS: [(ChartOf, Message, Message); 2] = [
    (ChartOf::Frontier, msg("Frontier size"), msg("How many cells are waiting after each step")),
    (
        ChartOf::Distance,
        msg("Distance of the current cell"),
        msg("How far each step's cell is from where its search began"),
    ),
];

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let (mut look, title) = (view.look(), faint(view.stage.chart.title));
    if view.workspace.mode() == Mode::Compare {
        dropdown(ui, title, Framed::OnHover, |ui| options(ui, &mut look.chart, &CHARTS))
            .on_hover_text(tr("Choose the chart"));
        actions.change(view.look(), look);
    } else {
        ui.label(title);
    }
    ui.scope(|ui| plot(ui, view, actions));
}

fn plot(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let (chart, palette) = (&view.stage.chart, view.palette());
    let last = view.workspace.timeline().last().max(1) as f64;
    let peak = chart.peak();
    let every = round_step(last * TICK_ROOM / f64::from(ui.available_width().max(200.0)));
    let plot = fixed_plot(ui, "timeline", palette)
        .show_grid([false, true])
        .height(HEIGHT)
        .sense(Sense::CLICK | Sense::DRAG)
        .x_grid_spacer(move |_| {
            let mark = |at| GridMark { value: f64::from(at) * every, step_size: every };
            (0..=(last / every) as u32).map(mark).collect()
        })
        .y_grid_spacer(move |_| [0.0, 1.0].map(|value| GridMark { value, step_size: 10.0 }).into())
        .x_axis_formatter(|mark, _| number(mark.value))
        .y_axis_formatter(move |mark, _| number(mark.value * peak))
        .y_axis_min_width(28.0);
    let drawn = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([-last * 0.008, -0.14], [last * 1.015, 1.2]));
        for (colour, series) in &chart.lines {
            let points: Vec<[f64; 2]> =
                series.0.iter().map(|&[step, value]| [step, value / peak]).collect();
            plot.line(Line::new("", points).color(*colour).width(1.6).allow_hover(false));
        }
    });
    let response = drawn.response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal);
    response.widget_info(|| egui::WidgetInfo::slider(true, view.step() as f64, tr("Chart")));
    if let Some(pointer) = response.interact_pointer_pos() {
        let step = drawn.transform.value_from_position(pointer).x.round() as usize;
        actions.push(TimelineAction::Seek(step));
    }
    // The playhead marks the step that is shown.
    let foot = drawn.transform.position_from_point(&PlotPoint::new(view.step() as f64, 0.0));
    let head = egui::pos2(foot.x, response.rect.top() - 2.0);
    ui.painter().line_segment([head, foot], Stroke::new(2.0, palette.text));
    let corners = [vec2(-6.0, 0.0), vec2(6.0, 0.0), vec2(0.0, 8.0)].map(|corner| head + corner);
    ui.painter().add(Shape::convex_polygon(corners.into(), palette.text, Stroke::NONE));
}
