//! Pseudocode with some of its lines lit.

use egui::{Align2, FontId, Sense, Ui, vec2};

use crate::scene::Palette;
use crate::search::{Code, Trigger};

const LINE: f32 = 17.0;
const PADDING: f32 = 6.0;
/// The longest line, in characters, times a character's width as a share of the font's size.
const WIDEST: f32 = 34.0 * 0.61;

pub(super) fn show(ui: &mut Ui, code: Code, palette: &Palette, lit: impl Fn(Trigger) -> bool) {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), code.len() as f32 * LINE + 2.0 * PADDING),
        Sense::hover(),
    );
    ui.painter().rect_filled(rect, 6.0, palette.control);
    let font = FontId::monospace(((rect.width() - 2.0 * PADDING) / WIDEST).min(12.5));
    for (at, &(trigger, line)) in code.iter().enumerate() {
        let row = egui::Rect::from_min_size(
            rect.min + vec2(0.0, PADDING + at as f32 * LINE),
            vec2(rect.width(), LINE),
        );
        if lit(trigger) {
            ui.painter().rect_filled(row, 0.0, palette.control.mix(palette.accent, 70));
        }
        let colour = if lit(trigger) { palette.text } else { palette.faint };
        ui.painter().text(
            row.left_center() + vec2(PADDING, 0.0),
            Align2::LEFT_CENTER,
            line,
            font.clone(),
            colour.into(),
        );
    }
    let lines: Vec<&str> =
        code.iter().filter(|(trigger, _)| lit(*trigger)).map(|(_, line)| line.trim()).collect();
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::Role::Label,
            true,
            format!("Pseudocode, at: {}", lines.join("; ")),
        )
    });
}
