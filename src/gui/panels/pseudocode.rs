//! Pseudocode with some of its lines highlighted.

use egui::{Align2, FontId, Sense, Ui, vec2};

use crate::scene::Palette;
use crate::translation::{tr, tr_in};

const LINE: f32 = 19.0;
const PADDING: f32 = 6.0;
/// The longest line, in columns, times a column's width as a share of the font's size.
const WIDEST: f32 = 34.0 * 0.61;

pub(super) fn show(ui: &mut Ui, code: &[(&str, bool)], palette: &Palette) {
    let size = vec2(ui.available_width(), code.len() as f32 * LINE + 2.0 * PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(rect, 7.0, palette.background);
    let font = FontId::monospace(((rect.width() - 2.0 * PADDING) / WIDEST).min(12.5));
    let mut highlighted_lines = Vec::new();
    for (at, &(line, is_highlighted)) in code.iter().enumerate() {
        let corner = rect.min + vec2(0.0, PADDING + at as f32 * LINE);
        let row = egui::Rect::from_min_size(corner, vec2(rect.width(), LINE));
        if is_highlighted {
            ui.painter().rect_filled(row, 0.0, palette.background.mix(palette.accent, 70));
            highlighted_lines.push(line.trim());
        }
        let colour = if is_highlighted { palette.text } else { palette.faint };
        let left = row.left_center() + vec2(PADDING, 0.0);
        ui.painter().text(left, Align2::LEFT_CENTER, line, font.clone(), colour.into());
    }
    let lines = highlighted_lines.join(tr_in("between lines of pseudocode", "; "));
    let name = tr!("Pseudocode, at: {lines}", lines);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &name));
}
