//! The controls for how a picture is divided into cells.

use egui::{Color32, DragValue, Rect, Slider, Stroke, Ui};

use super::import_preview::PictureGrid;
use crate::format::ReadOptions;
use crate::gui::widgets::named;
use crate::translation::{tr, tr_in};

pub(super) fn picture_options(ui: &mut Ui, found: &PictureGrid, options: &mut ReadOptions) {
    ui.spacing_mut().item_spacing.x = 10.0;
    let mut threshold = options.threshold.unwrap_or(found.threshold);
    let slider = named(ui, tr("Threshold"), Slider::new(&mut threshold, 0..=255));
    if slider.on_hover_text(tr("Shades below this are walls")).changed() {
        options.threshold = Some(threshold);
    }
    let mut cell_size = options.cell_size_in_pixels().unwrap_or(found.cell_size);
    let field = DragValue::new(&mut cell_size)
        .range(1.0..=2000.0)
        .speed(0.05)
        .max_decimals(2)
        .suffix(tr_in("pixels", " px"));
    if named(ui, tr("Cell size"), field)
        .on_hover_text(tr("The pixels from one cell to the next"))
        .changed()
    {
        *options = options.clone().cell_size(cell_size);
    }
}

/// Draws the detected grid over the picture, or only its border if the lines are too dense.
/// Walls that may be misread are marked.
pub(super) fn draw_grid(ui: &Ui, rect: Rect, grid: &PictureGrid, colour: Color32) {
    let [columns, rows] = &grid.lines;
    let span = |lines: &[f32]| {
        lines.first().zip(lines.last()).map_or([0.0; 2], |(&first, &last)| [first, last])
    };
    let stride = |lines: &[f32], room: f32| {
        if lines.len() as f32 * 4.0 > room { lines.len() - 1 } else { 1 }
    };
    let stroke = Stroke::new(1.0, colour.gamma_multiply(0.45));
    let on_screen = |at: [f32; 2]| rect.lerp_inside(egui::Vec2::from(at));
    let draw = |ends: [[f32; 2]; 2]| ui.painter().line_segment(ends.map(on_screen), stroke);
    for &x in columns.iter().step_by(stride(columns, rect.width()).max(1)) {
        draw(span(rows).map(|y| [x, y]));
    }
    for &y in rows.iter().step_by(stride(rows, rect.height()).max(1)) {
        draw(span(columns).map(|x| [x, y]));
    }
    for wall in &grid.doubtful_walls {
        let ends = wall.map(|[x, y]| on_screen([columns[x as usize], rows[y as usize]]));
        ui.painter().line_segment(ends, Stroke::new(4.0, ui.visuals().warn_fg_color));
    }
}
