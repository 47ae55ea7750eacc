//! What stands under a pane: its figures and its verdict, or a few words on the cell under the pointer.

use egui::{
    Align, Align2, CursorIcon, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::style::font;
use crate::mode::{CompareAction, Mode};
use crate::scene::{Caption, Statistic, Tone, font as typeface};
use crate::translation::{tr, tr_in};

const LINE: f32 = 17.0;
const STATISTICS_HEIGHT: f32 = 48.0;
/// A smaller card has no room to write its figures large.
const STATISTICS_FROM: egui::Vec2 = vec2(230.0, 400.0);
/// In a card narrower than this, the counts and the verdict have a line each.
const ONE_LINE_FROM: f32 = 345.0;
/// In a card narrower than this, the hovered cell's description also hides a plain verdict.
const BOTH_FROM: f32 = 560.0;
/// From this many cells, the counts are so long that one line needs a width of [`BOTH_FROM`].
const LONG_COUNTS_FROM: usize = 10_000;

/// It depends on the card alone, so that the maze does not move as the words change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CaptionLayout {
    OneLine,
    TwoLines,
    /// A line for the hovered cell and one for the verdict, over the figures in large type.
    Statistics,
}

impl CaptionLayout {
    pub(super) fn of(view: &ViewContext, card: Rect) -> Self {
        let has_room = card.width() >= STATISTICS_FROM.x && card.height() >= STATISTICS_FROM.y;
        let has_long_counts = view.maze().size().cell_count() >= LONG_COUNTS_FROM;
        let one_line_from = if has_long_counts { BOTH_FROM } else { ONE_LINE_FROM };
        if view.workspace.mode() == Mode::Compare
            && has_room
            && !view.presenting
            && !view.is_compact
        {
            Self::Statistics
        } else if card.width() < one_line_from * view.text_zoom {
            Self::TwoLines
        } else {
            Self::OneLine
        }
    }

    pub(super) fn height(self, zoom: f32) -> f32 {
        match self {
            Self::OneLine => LINE * zoom + 12.0,
            Self::TwoLines => 2.0 * LINE * zoom + 12.0,
            Self::Statistics => 2.0 * LINE + STATISTICS_HEIGHT + 4.0,
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    at: usize,
    rect: Rect,
    layout: CaptionLayout,
    actions: &mut Actions,
) {
    let (palette, caption) = (view.palette(), view.stage.panes[at].caption(view.step()));
    let line = |ui: &mut Ui, rect: Rect, layout: Layout| {
        ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
    };
    let (left, right) =
        (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
    let described = describe_hovered_cell(view, at)
        .map(|words| text(view, &words, Tone::Plain).color(palette.text));
    let mut verdict = |mut line: Ui| verdict(&mut line, view, at, &caption, actions);
    let inside = rect.shrink2(vec2(10.0, 6.0));
    let room = match layout {
        CaptionLayout::Statistics => {
            let (top, bottom) =
                rect.shrink2(vec2(6.0, 0.0)).split_top_bottom_at_y(rect.top() + 2.0 * LINE);
            let (first, second) = top.split_top_bottom_at_fraction(0.5);
            statistics(ui, view, at, &caption.statistics, bottom);
            verdict(line(ui, second, Layout::top_down(Align::Center)));
            if let Some(words) = described {
                line(ui, first, Layout::top_down(Align::Center)).add(Label::new(words).truncate());
            }
            return;
        }
        CaptionLayout::OneLine
            if described.is_some()
                && caption.tone == Tone::Plain
                && inside.width() < BOTH_FROM * view.text_zoom =>
        {
            inside
        }
        CaptionLayout::OneLine => inside.with_max_x(verdict(line(ui, inside, right)).left() - 8.0),
        CaptionLayout::TwoLines => {
            inside.with_max_y(verdict(line(ui, inside.with_min_y(inside.center().y), left)).top())
        }
    };
    let words = described.unwrap_or_else(|| text(view, &caption.counts, Tone::Plain));
    line(ui, room, left).add(Label::new(words).truncate());
}

fn describe_hovered_cell(view: &ViewContext, at: usize) -> Option<String> {
    let cell = view.hovered_cell().filter(|_| view.workspace.mode().is_editable())?;
    let name = view.written(cell);
    Some(match view.stage.panes[at].describe(cell, view.step()) {
        Some(words) => format!("{name} · {words}"),
        None => name,
    })
}

fn text(view: &ViewContext, words: &str, tone: Tone) -> RichText {
    let font = font(12.5 * view.text_zoom, tone != Tone::Plain);
    RichText::new(words).font(font).color(tone.colour(view.palette()))
}

/// The verdict on a wrong run is a link to its fault. Returns where it stands.
fn verdict(
    ui: &mut Ui,
    view: &ViewContext,
    at: usize,
    caption: &Caption,
    actions: &mut Actions,
) -> Rect {
    let words = text(view, &caption.verdict, caption.tone);
    if view.workspace.mode() != Mode::Compare || view.workspace.compare.fault(at).is_none() {
        return ui.add(Label::new(words).truncate()).rect;
    }
    let link = ui.add(Label::new(words.underline()).truncate().sense(Sense::click()));
    let link =
        link.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tr("Go there, and say why"));
    if link.clicked() {
        actions.push(CompareAction::GoToFault(at));
    }
    link.rect
}

/// Each figure in large type, over its name.
fn statistics(ui: &mut Ui, view: &ViewContext, pane: usize, statistics: &[Statistic], rect: Rect) {
    const MAX_SIZE: f32 = 23.0;
    let (palette, width) = (view.palette(), (rect.width() / statistics.len() as f32).min(170.0));
    let left = rect.center().x - width * statistics.len() as f32 / 2.0;
    for (at, Statistic { value, name, meaning }) in statistics.iter().enumerate() {
        let corner = pos2(left + width * at as f32, rect.top());
        let place = Rect::from_min_size(corner, vec2(width, STATISTICS_HEIGHT));
        let size = MAX_SIZE.min((width - 8.0) / typeface::width(value, 1.0, true) as f32).floor();
        let write = |words: &str, y, font, colour: crate::scene::Colour| {
            let at = place.center_top() + vec2(0.0, y);
            ui.painter().text(at, Align2::CENTER_CENTER, words, font, colour.into());
        };
        write(value, 17.0, font(size, true), palette.text);
        write(name, 39.0, font(12.0, false), palette.faint);
        let response =
            ui.interact(place, ui.scope_id().with(("statistic", pane, at)), Sense::hover());
        response.widget_info(|| {
            let phrase = tr_in!("statistic", "{value} {name}", value, name);
            WidgetInfo::labeled(Role::Label, true, phrase)
        });
        response.on_hover_text(*meaning);
    }
}
