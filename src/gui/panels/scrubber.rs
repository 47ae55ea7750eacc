//! The bar that shows and sets the step, with the chart along it.

use egui::{CursorIcon, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::mode::TimelineAction;
use crate::translation::tr;

const KNOB_RADIUS: f32 = 7.0;

/// Fills the rest of a row that is `height` high.
pub(super) fn show(ui: &mut Ui, view: &ViewContext, height: f32, actions: &mut Actions) {
    let (palette, step) = (view.palette(), view.step());
    let size = vec2(ui.available_width().max(40.0), height);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, step as f64, tr("Timeline")));
    let has_chart = view.preferences.chart && !view.preferences.large_chart;
    let y = if has_chart { rect.bottom() - KNOB_RADIUS - 1.0 } else { rect.center().y };
    let (left, width) = (rect.left() + KNOB_RADIUS, rect.width() - 2.0 * KNOB_RADIUS);
    let last = view.workspace.timeline().last().max(1) as f64;
    let x_of = |step: f64| left + width * (step / last) as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        let step = (f64::from((pointer.x - left) / width) * last).round() as usize;
        actions.push(TimelineAction::Seek(step));
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if has_chart {
        let (chart, base) = (&view.stage.chart, y - 5.0);
        let per_unit = (base - rect.top()) / chart.peak() as f32;
        for (colour, series) in &chart.lines {
            let point =
                |&[step, value]: &[f64; 2]| pos2(x_of(step), base - per_unit * value as f32);
            ui.painter()
                .add(Shape::line(series.0.iter().map(point).collect(), Stroke::new(1.2, *colour)));
        }
        response.on_hover_text(chart.title);
    }
    let knob = pos2(x_of(step as f64), y);
    for (right, colour) in [(left + width, palette.control), (knob.x, palette.accent)] {
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(left..=right, y - 2.0..=y + 2.0),
            2.0,
            colour,
        );
    }
    ui.painter().circle_filled(knob, KNOB_RADIUS, palette.text);
}
