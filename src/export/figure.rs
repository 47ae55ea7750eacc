//! A picture of a stage: its layout, and its size in pixels.

use kurbo::Size;

use super::cards::{CardLayout, Framing};
use super::slide::{Slide, SlideLayout};
use super::trace_table::TraceTable;
use crate::scene::{Camera, Colour, Motion, Overview, PaneView, Shape, Stage, split_for_structure};
use crate::translation::{number, tr};

/// On a slide, larger entries would leave too little room for the maze.
const MAX_STRUCTURE_ZOOM: f64 = 1.6;

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!(
    "a picture of {width} × {height} pixels is past the limit of 16,384 per side and 134 million in all",
    width = self.0,
    height = self.1
))]
pub(crate) struct TooLarge(u32, u32);

/// What a picture holds besides the panes.
pub(crate) enum FigureStyle {
    /// Their counts and the legend, under any paragraphs of a heading and over any table.
    Cards {
        heading: Vec<String>,
        table: TraceTable,
    },
    Slide(Slide),
}

impl FigureStyle {
    pub(super) const PLAIN: Self =
        Self::Cards { heading: Vec::new(), table: TraceTable(Vec::new()) };
}

enum FigureLayout {
    Cards(CardLayout),
    Slide(SlideLayout),
}

/// A picture of a stage. It is laid out in points and scaled as a whole, so it looks the same at any width.
pub(crate) struct Figure {
    stage: Stage,
    camera: Camera,
    layout: FigureLayout,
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
        style: FigureStyle,
        width: u32,
    ) -> Result<Self, TooLarge> {
        if framing == Framing::Whole {
            camera.show_all_floors(true);
        }
        let (size, layout) = match style {
            FigureStyle::Cards { heading, table } => {
                let cards = CardLayout::new(&stage, camera, framing, &heading, &table);
                (cards.size, FigureLayout::Cards(cards))
            }
            FigureStyle::Slide(slide) => {
                (SlideLayout::SIZE, FigureLayout::Slide(SlideLayout::new(&stage, camera, slide)))
            }
        };
        let height = (f64::from(width) * size.height / size.width).round().max(1.0) as u32;
        if width.max(height) > *Self::WIDTHS.end() || width * height > 1 << 27 {
            return Err(TooLarge(width, height));
        }
        let (pixels, overview) = ([width as u16, height as u16], Overview::default());
        Ok(Self { stage, camera, layout, size, pixels, last_step, overview })
    }

    /// The width and the height in pixels.
    pub(crate) fn pixels(&self) -> [u16; 2] {
        self.pixels
    }

    /// The colours that tell the panes apart.
    pub(super) fn accents(&self) -> impl Iterator<Item = Colour> {
        self.stage.panes.iter().map(|pane| pane.accent)
    }

    /// Pixels per point.
    pub(super) fn density(&self) -> f64 {
        f64::from(self.pixels[0]) / self.size.width
    }

    pub(super) fn shapes(&mut self, step: usize) -> Vec<Shape> {
        let (stage, density, step) = (&self.stage, self.density(), step.min(self.last_step));
        let mut shapes = vec![Shape::fill(
            self.size.to_rect().inflate(2.0, 2.0),
            0.0,
            stage.look.palette().background,
        )];
        let progress = match self.last_step {
            0 => String::new(),
            last => tr!("Step {step} of {last}", step = number(step), last = number(last)),
        };
        let (canvases, ruler_text) = match &self.layout {
            FigureLayout::Cards(cards) => {
                shapes.extend(cards.shapes(stage, step, progress));
                (cards.canvases(), Camera::RULER_TEXT)
            }
            FigureLayout::Slide(slide) => {
                shapes.extend(slide.shapes(stage, step, progress));
                (slide.canvases(), SlideLayout::RULER_TEXT)
            }
        };
        if let (Some(tree), Some(&rect)) = (&stage.tree, canvases.last()) {
            shapes.push(tree.paint(step, stage.look, rect, ruler_text / Camera::RULER_TEXT));
        }
        let zoom = (ruler_text / Camera::RULER_TEXT).min(MAX_STRUCTURE_ZOOM);
        for (pane, mut rect) in stage.panes.iter().zip(canvases) {
            if stage.shows_structures {
                let beside;
                [rect, beside] =
                    split_for_structure(rect, pane.extent(self.camera, rect.size()), zoom);
                shapes.extend(
                    pane.structure(step, beside, stage.look, zoom, &Motion::default()).shapes,
                );
            }
            let view = PaneView::new(pane, self.camera, rect, density, ruler_text);
            shapes.push(view.paint(step, stage.look, &Motion::default(), &mut self.overview, &[]));
            crate::platform::yield_now();
        }
        shapes
    }
}
