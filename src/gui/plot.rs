//! What the window's plots have in common.

use egui::{TextStyle, Ui};
use egui_plot::Plot;

use super::style::font;
use crate::scene::Palette;

/// A plot that cannot be zoomed or dragged. It gives `ui` the small, faint text of its numbers.
pub(super) fn fixed_plot<'a>(ui: &mut Ui, name: &str, palette: &Palette) -> Plot<'a> {
    ui.style_mut().override_font_id = Some(font(11.0, false));
    ui.style_mut().text_styles.insert(TextStyle::Body, font(11.0, false));
    ui.visuals_mut().override_text_color = Some(palette.faint.into());
    Plot::new(name)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .grid_color(palette.faint.with_alpha(60).into())
}
