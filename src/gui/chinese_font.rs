//! Gives egui the Chinese font. A page fetches it when Chinese is first painted, wherever that is.

use std::time::Duration;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily, FontTweak, FullOutput, Plugin, Shape, Ui};

use super::style::bold_family;
use crate::platform::{self, Asset};
use crate::scene::font::is_chinese;

/// How often a page looks whether a font or a catalogue has arrived.
pub(super) const FETCH_POLL_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn install(context: &Context) {
    let mut font = ChineseFont { is_added: false };
    font.add_if_loaded(context);
    context.add_plugin(font);
}

struct ChineseFont {
    is_added: bool,
}

impl ChineseFont {
    fn add_if_loaded(&mut self, context: &Context) {
        if !self.is_added
            && let Asset::Loaded(bytes) = platform::chinese_font()
        {
            let add = |name, scale, families: &[FontFamily]| {
                let data =
                    FontData::from_static(bytes).tweak(FontTweak { scale, ..Default::default() });
                let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
                let families = families.iter().cloned().map(last).collect();
                context.add_font(FontInsert::new(name, data, families));
            };
            add("Noto Sans SC", 1.0, &[FontFamily::Proportional, FontFamily::Monospace]);
            // It has no bold weight, so headings are a little larger instead.
            add("Noto Sans SC, large", 1.08, &[bold_family()]);
            // egui uses a new font from the next frame on.
            context.request_repaint();
            self.is_added = true;
        }
    }
}

impl Plugin for ChineseFont {
    fn debug_name(&self) -> &'static str {
        "Chinese font"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.add_if_loaded(ui.ctx());
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        if platform::chinese_font() == Asset::NotYetLoaded
            && output.shapes.iter().any(|clipped| has_chinese(&clipped.shape))
        {
            platform::load_chinese_font();
            context.request_repaint_after(FETCH_POLL_INTERVAL);
        }
    }
}

fn has_chinese(shape: &Shape) -> bool {
    match shape {
        Shape::Text(text) => text.galley.text().contains(is_chinese),
        Shape::Vec(shapes) => shapes.iter().any(has_chinese),
        _ => false,
    }
}
