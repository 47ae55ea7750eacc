//! Lays out a picture as a 16:9 slide, with text that can be read in a lecture room.

use kurbo::{Point, Rect, Size, Vec2};

use super::lettering::{as_many_as_fit, first_lines, fitted, fitted_together};
use crate::scene::{
    Align, Camera, Pane, Priorities, Shape, Stage, Text, Tone, best_columns, font, tile,
};
use crate::translation::tr;

// All in points. On a slide that is shrunk to 480 pixels, the small text is 9 pixels high.
const TITLE_TEXT: f64 = 38.0;
const TEXT: f64 = 26.0;
const SMALL_TEXT: f64 = 24.0;
const LINE: f64 = 32.0;
const MARGIN: f64 = 22.0;
const GAP: f64 = 10.0;
const HEADER: f64 = 40.0;
const MAX_NOTE_LINES: usize = 3;
const NARRATION_LINES: usize = 2;

/// What a slide may show besides the panes, the narration and the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub(crate) struct SlideParts {
    pub title: bool,
    pub note: bool,
    pub pseudocode: bool,
    pub priorities: bool,
}

pub(crate) struct Slide {
    /// Either is left out if it is empty.
    pub title: String,
    pub note: String,
    pub parts: SlideParts,
    /// The pane whose step is narrated.
    pub selected: usize,
}

pub(super) struct SlideLayout {
    slide: Slide,
    note: Vec<String>,
    cards: Vec<Rect>,
    /// Whether a card is too narrow for its title and its result on one line.
    is_narrow: bool,
    code: Option<Rect>,
    /// Where the narration begins.
    foot: f64,
}

impl SlideParts {
    /// Pseudocode takes a third of the room, so it has to be asked for.
    pub(crate) const DEFAULT: Self =
        Self { title: true, note: true, pseudocode: false, priorities: true };
}

impl SlideLayout {
    pub(super) const SIZE: Size = Size::new(1280.0, 720.0);
    pub(super) const RULER_TEXT: f64 = 20.0;
    const WIDTH: f64 = Self::SIZE.width - 2.0 * MARGIN;

    pub(super) fn new(stage: &Stage, camera: Camera, slide: Slide) -> Self {
        let pane = &stage.panes[slide.selected];
        let note = first_lines(&slide.note, SMALL_TEXT, Self::WIDTH, MAX_NOTE_LINES);
        let top = slide.note_top()
            + note.len() as f64 * (LINE - 2.0)
            + if note.is_empty() { 0.0 } else { GAP };
        let foot = Self::SIZE.height - MARGIN / 2.0 - (NARRATION_LINES + 1) as f64 * LINE;
        let mut room = Rect::new(MARGIN, top, Self::SIZE.width - MARGIN, foot - GAP);
        let mut code = None;
        let widths = pane.pseudocode(0).into_iter().map(|(line, _)| code_width(line));
        if slide.parts.pseudocode
            && let Some(width) = widths.reduce(f64::max)
        {
            code = Some(Rect { x0: room.x1 - width - 2.0 * GAP, ..room });
            room.x1 -= width + 3.0 * GAP;
        }
        let (count, chrome) = (stage.card_count(), Vec2::new(60.0, HEADER + 50.0));
        let columns = best_columns(count, camera.extent(pane.maze.size()), room.size(), chrome);
        let cards = tile(count, columns, room, GAP);
        Self { is_narrow: cards[0].width() < 560.0, slide, note, cards, code, foot }
    }

    pub(super) fn canvases(&self) -> Vec<Rect> {
        let footer = if self.is_narrow { LINE + 2.0 } else { 2.0 };
        self.cards.iter().map(|card| card.inset((-4.0, -HEADER, -4.0, -footer))).collect()
    }

    /// Everything but the mazes.
    pub(super) fn shapes(&self, stage: &Stage, step: usize, progress: String) -> Vec<Shape> {
        let (palette, pane) = (stage.look.palette(), &stage.panes[self.slide.selected]);
        let write = |words: String, y: f64, size, colour| {
            Text::new(words, (MARGIN, y), size, colour).aligned(Align::Left)
        };
        let title =
            write(self.slide.title.clone(), MARGIN + TITLE_TEXT / 2.0, TITLE_TEXT, palette.text);
        let mut shapes = vec![fitted(title.bold(true), Self::WIDTH)];
        for (line, at) in self.note.iter().zip(0..) {
            let y = self.slide.note_top() + (f64::from(at) + 0.5) * (LINE - 2.0);
            shapes.push(write(line.clone(), y, SMALL_TEXT, palette.text).into());
        }
        for (pane, &card) in stage.panes.iter().zip(&self.cards) {
            shapes.extend(self.card_shapes(stage, pane, card, step));
        }
        if let (Some(tree), Some(&card)) = (&stage.tree, self.cards.last()) {
            let at = (card.x0 + GAP, card.y0 + HEADER / 2.0 + 1.0);
            let title = Text::new(&tree.title, at, TEXT, palette.text).aligned(Align::Left);
            shapes.push(Shape::fill(card, 10.0, palette.card));
            shapes.push(fitted(title.bold(true), card.width() - 2.0 * GAP));
        }
        if let Some(rect) = self.code {
            shapes.extend(code_shapes(stage, &pane.pseudocode(step), rect));
        }
        let priorities =
            if self.slide.parts.priorities { Priorities::Shown } else { Priorities::Hidden };
        let listing = pane.listing(step, priorities);
        let mut narration = pane.narration(step);
        // Panes with frontiers are of different searches, so the one that is meant is named.
        if stage.panes.len() > 1 && !listing.is_empty() {
            narration = tr!("{title}: {narration}", title = pane.title, narration);
        }
        if let Some(numbers) = &stage.legend.note {
            narration = tr!("{narration} ({numbers})", narration, numbers);
        }
        let lines = first_lines(&narration, TEXT, Self::WIDTH, NARRATION_LINES);
        let top = self.foot + (NARRATION_LINES - lines.len()) as f64 * LINE / 2.0;
        for (line, at) in lines.into_iter().zip(0..) {
            shapes.push(write(line, top + (f64::from(at) + 0.5) * LINE, TEXT, palette.text).into());
        }
        let y = self.foot + (NARRATION_LINES as f64 + 0.5) * LINE;
        let progress = Text::new(progress, (MARGIN + Self::WIDTH, y), TEXT, palette.text)
            .aligned(Align::Right)
            .bold(true);

        let room = Self::WIDTH - progress.width() - 2.0 * GAP;
        let frontier = as_many_as_fit(&listing, "\u{2002}", TEXT, room);
        shapes.extend([write(frontier, y, TEXT, palette.warning).into(), progress.into()]);
        shapes
    }

    fn card_shapes(&self, stage: &Stage, pane: &Pane, card: Rect, step: usize) -> [Shape; 3] {
        let (palette, caption) = (stage.look.palette(), pane.caption(step));
        let (left, right, top) = (card.x0 + GAP, card.x1 - GAP, card.y0 + HEADER / 2.0 + 1.0);
        let words =
            if caption.tone == Tone::Plain { &caption.main_count } else { &caption.verdict };
        let result = Text::new(words, (right, top), SMALL_TEXT, caption.tone.colour(palette))
            .aligned(Align::Right);
        let title =
            Text::new(&pane.title, (left, top), TEXT, pane.accent).aligned(Align::Left).bold(true);
        let card_shape = Shape::fill(card, 10.0, palette.card);
        if self.is_narrow {
            let result = Text {
                at: Point::new(left, card.y1 - LINE / 2.0 - 2.0),
                ..result.aligned(Align::Left)
            };
            return [card_shape, fitted(title, right - left), fitted(result, right - left)];
        }
        let [title, result] = fitted_together([title, result], right - left - GAP);
        [card_shape, title, result]
    }
}

impl Slide {
    fn note_top(&self) -> f64 {
        MARGIN + if self.title.is_empty() { 0.0 } else { TITLE_TEXT + GAP }
    }
}

/// The typeface's spaces are too narrow to show the depth of a line.
fn indent(line: &str) -> f64 {
    (line.len() - line.trim_start().len()) as f64 * SMALL_TEXT * 0.4
}

fn code_width(line: &str) -> f64 {
    indent(line) + font::width(line.trim(), SMALL_TEXT, false)
}

fn code_shapes(stage: &Stage, code: &[(&str, bool)], rect: Rect) -> Vec<Shape> {
    let (palette, height) =
        (stage.look.palette(), ((rect.height() - GAP) / code.len() as f64).min(LINE + 4.0));
    let mut shapes = vec![Shape::fill(rect, 10.0, palette.card)];
    for (&(line, is_lit), at) in code.iter().zip(0..) {
        let row = Rect::from_origin_size(
            (rect.x0, rect.y0 + GAP / 2.0 + f64::from(at) * height),
            (rect.width(), height),
        );
        if is_lit {
            shapes.push(Shape::fill(row, 0.0, palette.card.mix(palette.accent, 70)));
        }
        let (at, colour) = (
            (row.x0 + GAP + indent(line), row.center().y),
            if is_lit { palette.text } else { palette.faint },
        );
        shapes.push(Text::new(line.trim(), at, SMALL_TEXT, colour).aligned(Align::Left).into());
    }
    shapes
}
