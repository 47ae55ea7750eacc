//! The text of the code, with its line numbers and its current line.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{
    Align2, Event, Frame, Id, Key, Margin, Modifiers, Rect, ScrollArea, Shape, TextBuffer,
    TextEdit, TextFormat, Ui, vec2,
};

use super::highlighting::{font, highlight};
use crate::gui::action::{Actions, CodeAction};
use crate::mode::OpenCode;
use crate::scene::Palette;
use crate::translation::tr;

const LINE_HEIGHT: f32 = 19.0;
/// The room for the line numbers.
const GUTTER: i8 = 42;
const INDENT: &str = "    ";

/// Lines count from 1.
#[derive(Clone, Copy)]
pub(super) struct MarkedLines {
    pub current: Option<usize>,
    pub wrong: Option<usize>,
}

/// It fills the rest of `ui`.
pub(super) fn show(
    ui: &mut Ui,
    code: &OpenCode,
    lines: MarkedLines,
    palette: &Palette,
    actions: &mut Actions,
) {
    let (id, mut text) = (Id::unique(("code", code.id)), code.source().text.to_string());
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    if has_focus {
        handle_keys(ui, id, &text, actions);
    }
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let job = highlighted(ui, text.as_str(), code, palette);
        ui.fonts_mut(|fonts| fonts.layout_job(LayoutJob::clone(&job)))
    };
    Frame::new().fill(palette.background.into()).corner_radius(7).show(ui, |ui| {
        let room = ui.available_size();
        ScrollArea::both().id_salt(id).auto_shrink(false).show(ui, |ui| {
            let behind_the_text = ui.painter().add(Shape::Noop);
            let margin = Margin { left: GUTTER, right: 8, top: 6, bottom: 6 };
            let output = TextEdit::multiline(&mut text)
                .id(id)
                .code_editor()
                .frame(Frame::new().inner_margin(margin))
                .hint_text(tr("Type or paste your search here"))
                .desired_width(room.x)
                .min_size(room)
                .layouter(&mut layouter)
                .show(ui);
            ui.ctx().accesskit_node_builder(id, |node| {
                node.set_label(match lines.current {
                    Some(line) => tr!("Your code, at line {line}", line),
                    None => tr("Your code").to_owned(),
                });
            });
            let is_new = ui.data(|data| data.get_temp::<()>(id).is_none());
            if is_new && text.is_empty() {
                output.response.request_focus();
            }
            ui.data_mut(|data| data.insert_temp(id, ()));
            if output.response.changed() {
                actions.push(CodeAction::SetText(text.clone()));
            }
            ui.painter().set(behind_the_text, line_backgrounds(&output, lines, palette));
            line_numbers(ui, &output, lines, palette);
            if !has_focus {
                scroll_to_new_line(ui, id, &output, lines.current.or(lines.wrong));
            }
        });
    });
}

/// It is kept until the text or the colours change.
fn highlighted(ui: &Ui, text: &str, code: &OpenCode, palette: &Palette) -> Arc<LayoutJob> {
    let (id, key) = (Id::unique("highlighted code"), (code.source().language, palette.text));
    let kept = ui.data(|data| data.get_temp::<(_, Arc<LayoutJob>)>(id));
    if let Some((old_key, job)) = kept
        && key == old_key
        && job.text == text
    {
        return job;
    }
    let format = TextFormat {
        font_id: font(),
        line_height: Some(LINE_HEIGHT),
        valign: egui::Align::Center,
        ..TextFormat::default()
    };
    let job = Arc::new(highlight(text, key.0, &format, palette));
    ui.data_mut(|data| data.insert_temp(id, (key, Arc::clone(&job))));
    job
}

/// Enter keeps the indentation, and Tab indents as the rest of the code does.
fn handle_keys(ui: &Ui, id: Id, text: &str, actions: &mut Actions) {
    let range = TextEditState::load(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let cursor: usize = range.map_or(0, |range| range.as_sorted_char_range().start.into());
    let before: String = text.chars().take(cursor).collect();
    let indent = if text.contains("\n\t") { "\t" } else { INDENT };
    ui.input_mut(|input| {
        if input.consume_key(Modifiers::COMMAND, Key::Enter) {
            actions.push(CodeAction::Run);
        }
        if input.consume_key(Modifiers::COMMAND, Key::S) {
            actions.push(CodeAction::Save);
        }
        for event in &mut input.events {
            let Event::Key { key, pressed: true, modifiers: Modifiers::NONE, .. } = event else {
                continue;
            };
            match key {
                Key::Enter => *event = Event::Paste(new_line_after(&before, indent)),
                Key::Tab => *event = Event::Paste(indent.to_owned()),
                _ => {}
            }
        }
    });
}

fn new_line_after(before: &str, indent: &str) -> String {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let own_indent = &line[..line.len() - line.trim_start().len()];
    let deeper = if line.trim_end().ends_with([':', '{']) { indent } else { "" };
    format!("\n{own_indent}{deeper}")
}

/// Across the whole editor.
fn rect_of_line(output: &TextEditOutput, line: usize) -> Option<Rect> {
    let row =
        output.galley.rows.get(line.checked_sub(1)?)?.rect().translate(output.galley_pos.to_vec2());
    Some(Rect::from_x_y_ranges(output.response.rect.x_range(), row.y_range()))
}

fn line_backgrounds(output: &TextEditOutput, lines: MarkedLines, palette: &Palette) -> Shape {
    let mut shapes = Vec::new();
    for (line, colour, strength) in
        [(lines.wrong, palette.bad, 45), (lines.current, palette.accent, 80)]
    {
        if let Some(rect) = line.and_then(|line| rect_of_line(output, line)) {
            shapes.push(Shape::rect_filled(rect, 0.0, palette.background.mix(colour, strength)));
            shapes.push(Shape::rect_filled(rect.with_max_x(rect.left() + 3.0), 0.0, colour));
        }
    }
    Shape::Vec(shapes)
}

fn line_numbers(ui: &Ui, output: &TextEditOutput, lines: MarkedLines, palette: &Palette) {
    for line in 1..=output.galley.rows.len() {
        if let Some(rect) = rect_of_line(output, line).filter(|rect| ui.is_rect_visible(*rect)) {
            let colour = if lines.wrong == Some(line) { palette.bad } else { palette.faint };
            let at = rect.left_center() + vec2(f32::from(GUTTER) - 10.0, 0.0);
            ui.painter().text(at, Align2::RIGHT_CENTER, line, font(), colour.into());
        }
    }
}

/// The user may scroll away from the current line, until another is current.
fn scroll_to_new_line(ui: &Ui, id: Id, output: &TextEditOutput, line: Option<usize>) {
    let id = id.with("shown line");
    if ui.data(|data| data.get_temp(id)) == Some(line) {
        return;
    }
    ui.data_mut(|data| data.insert_temp(id, line));
    if let Some(rect) = line.and_then(|line| rect_of_line(output, line)) {
        let number = rect.with_max_x(rect.left() + f32::from(GUTTER));
        ui.scroll_to_rect(number.expand2(vec2(0.0, 4.0 * LINE_HEIGHT)), None);
    }
}
