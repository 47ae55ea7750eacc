//! Lays out a picture: the panes with their titles and counts, the legend, and the step.

use kurbo::{Point, Rect, Size, Vec2};

use crate::scene::{
    Align, Camera, Canvas, Colour, Overview, Pane, Priorities, Shape, Stage, Text, best_columns,
    font, tile, words,
};

// All in points. The picture is scaled as a whole, so it looks the same at any width.
const MARGIN: f64 = 14.0;
const GAP: f64 = 10.0;
const HEADER: f64 = 40.0;
const FOOTER: f64 = 34.0;
/// The line that lists the frontier.
const LISTING: f64 = 20.0;
const PADDING: f64 = 8.0;
const NARROWEST: f64 = 400.0;
const STEP_WIDTH: f64 = 150.0;
/// What a card needs round its canvas, with the gap to the next card.
const CHROME: Vec2 = Vec2::new(2.0 * PADDING + GAP, HEADER + FOOTER + GAP);

/// Up to this side, a whole maze has room for its coordinates and numbers.
const SMALL_SIDE: f64 = 32.0;

/// How much of the maze a picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Framing {
    Whole,
    /// What the camera shows on a canvas of this size.
    View(Size),
}

#[derive(Debug, thiserror::Error)]
#[error("a picture of {0} × {1} pixels is past the limit of 16,384 a side and 134 million in all")]
pub(crate) struct TooLarge(u32, u32);

pub(crate) struct Figure {
    stage: Stage,
    camera: Camera,
    cards: Vec<Rect>,
    /// The height of the line that lists the frontier, which only a small maze has.
    listing: f64,
    /// Where the legend goes.
    foot: Rect,
    size: Size,
    pixels: [u16; 2],
    last_step: usize,
    overview: Overview,
}

impl Figure {
    pub(crate) const WIDTHS: std::ops::RangeInclusive<u32> = 100..=16_384;

    /// A picture that is `width` pixels wide, and as high as it needs.
    pub(crate) fn new(
        stage: Stage,
        last_step: usize,
        mut camera: Camera,
        framing: Framing,
        width: u32,
    ) -> Result<Self, TooLarge> {
        // Size one pane's card: its canvas, with room for the title, the frontier and the counts.
        let canvas = match framing {
            Framing::View(canvas) => canvas,
            Framing::Whole => {
                camera.show_all_floors(true);
                canvas_for(camera.extent(stage.panes[0].maze.size()))
            }
        };
        let has_listing = |pane: &Pane| {
            Camera::default().extent(pane.maze.size()).max_side() <= SMALL_SIDE
                && !pane.listing(0, Priorities::Hidden).is_empty()
        };
        let listing = if stage.panes.iter().any(has_listing) { LISTING } else { 0.0 };
        let card =
            Size::new(canvas.width.max(NARROWEST), canvas.height + listing) + CHROME.to_size();
        // Arrange the cards in a grid, with the legend under it.
        let count = stage.panes.len();
        let columns = best_columns(count, card, Size::new(2000.0, 1000.0), Vec2::ZERO);
        let grid = Size::new(
            card.width.ceil() * columns as f64 - GAP,
            card.height.ceil() * count.div_ceil(columns) as f64 - GAP,
        );
        let room = Rect::from_origin_size((MARGIN, MARGIN), grid);
        let (_, legend) =
            stage.legend.shapes(stage.look.palette(), Point::ZERO, room.width() - STEP_WIDTH);
        let foot =
            Rect::new(room.x0 + 4.0, room.y1 + PADDING, room.x1 - 4.0, room.y1 + PADDING + legend);
        let size = Size::new(room.x1 + MARGIN, foot.y1 + PADDING);
        // Scale the whole to `width` pixels.
        let height = (f64::from(width) * size.height / size.width).round().max(1.0) as u32;
        if width.max(height) > *Self::WIDTHS.end() || width * height > 1 << 27 {
            return Err(TooLarge(width, height));
        }
        let cards = tile(count, columns, room, GAP);
        let (pixels, overview) = ([width as u16, height as u16], Overview::default());
        Ok(Self { stage, camera, cards, listing, foot, size, pixels, last_step, overview })
    }

    /// The width and the height in pixels.
    pub(crate) fn pixels(&self) -> [u16; 2] {
        self.pixels
    }

    /// The colours that tell the panes apart.
    pub(super) fn accents(&self) -> impl Iterator<Item = Colour> {
        self.stage.panes.iter().map(|pane| pane.accent)
    }

    /// Pixels a point.
    pub(super) fn density(&self) -> f64 {
        f64::from(self.pixels[0]) / self.size.width
    }

    pub(super) fn shapes(&mut self, step: usize) -> Vec<Shape> {
        let (palette, density) = (self.stage.look.palette(), self.density());
        let step = step.min(self.last_step);
        let mut shapes =
            vec![Shape::fill(self.size.to_rect().inflate(2.0, 2.0), 0.0, palette.background)];
        for (pane, &card) in self.stage.panes.iter().zip(&self.cards) {
            shapes.extend(self.card_shapes(pane, card, step));
            let bottom = card.y1 - FOOTER - self.listing;
            let rect = Rect::new(card.x0 + PADDING, card.y0 + HEADER, card.x1 - PADDING, bottom);
            if self.listing > 0.0 {
                let line =
                    as_many_as_fit(&pane.listing(step, Priorities::Hidden), rect.width() - PADDING);
                let at = (rect.x0 + PADDING / 2.0, rect.y1 + LISTING * 0.6);
                shapes.push(Text::new(line, at, 12.5, palette.text).aligned(Align::Left).into());
            }
            let view = self.camera.project(pane.maze.size(), rect, density);
            let canvas = Canvas::new(pane, step, &view, self.stage.look);
            shapes.push(canvas.paint(&mut self.overview, &[]));
        }
        let legend_width = self.foot.width() - STEP_WIDTH + PADDING;
        shapes.extend(self.stage.legend.shapes(palette, self.foot.origin(), legend_width).0);
        if self.last_step > 0 {
            let progress =
                format!("Step {} of {}", words::number(step), words::number(self.last_step));
            let at = (self.foot.x1, self.foot.y0 + 11.0);
            let text = Text::new(progress, at, 12.5, palette.text).aligned(Align::Right).bold(true);
            shapes.push(fitted(text, STEP_WIDTH - GAP));
        }
        shapes
    }

    fn card_shapes(&self, pane: &Pane, card: Rect, step: usize) -> [Shape; 5] {
        let (palette, caption) = (self.stage.look.palette(), pane.caption(step));
        let (left, right) = (card.x0 + 1.5 * PADDING, card.x1 - 1.5 * PADDING);
        let (top, bottom) = (card.y0 + HEADER / 2.0, card.y1 - FOOTER / 2.0);
        let title = Text::new(&pane.title, (left + 18.0, top), 15.0, palette.text);
        let title = fitted(title.aligned(Align::Left).bold(true), right - left - 18.0);
        let counts =
            Text::new(caption.counts, (left, bottom), 12.5, palette.faint).aligned(Align::Left);
        let verdict =
            Text::new(caption.verdict, (right, bottom), 12.5, caption.tone.colour(palette));
        let verdict = verdict.aligned(Align::Right).bold(caption.tone != crate::scene::Tone::Plain);
        let shrink = (right - left - GAP) / (counts.width() + verdict.width()).max(1.0);
        let [counts, verdict] =
            [counts, verdict].map(|text| fitted(text.clone(), text.width() * shrink));
        let dot = Shape::dot(Point::new(left + 5.0, top), 5.0, pane.accent);
        [Shape::fill(card, 10.0, palette.card), dot, title, counts, verdict]
    }
}

/// The words in a line, which ends with "…" if `room` is too short for all.
fn as_many_as_fit(words: &[String], room: f64) -> String {
    let line =
        |count: usize| words[..count].join(" ") + if count < words.len() { " …" } else { "" };
    let fitting =
        (1..=words.len()).take_while(|&count| font::width(&line(count), 12.5, false) <= room);
    line(fitting.last().unwrap_or(0))
}

/// `text`, made smaller if it is wider than `room`.
fn fitted(mut text: Text, room: f64) -> Shape {
    text.size *= (room / text.width()).min(1.0);
    text.into()
}

/// A canvas on which a small maze has room for its numbers, and a large one stays in proportion
/// to the lettering.
fn canvas_for(cells: Size) -> Size {
    let scale = match cells.max_side() {
        side @ ..=SMALL_SIDE => (400.0 / side).clamp(24.0, 64.0),
        side => 560.0 / side,
    };
    // For the rulers.
    let margin = 42.0;
    Size::new(cells.width * scale + margin, (cells.height * scale + margin).max(60.0)).ceil()
}
