//! One reading of a file with the choices made so far, done on another thread.

use egui::ColorImage;
use image::imageops;

use crate::export::{Figure, FigureStyle, Framing};
use crate::format::{Detection, Input, Loaded, PictureUse, ReadOptions, SymbolUse, View};
use crate::gui::dialogs::preview;
use crate::mode::{Workspace, pane_of};
use crate::scene::{Camera, Look, Stage};
use crate::search::Algorithm;

/// The longest side of the original as it is kept for showing, in pixels.
const THUMBNAIL: u32 = 1200;

/// What was detected in the file that the user can correct.
pub(super) enum Adjustable {
    None,
    Symbols(Vec<SymbolUse>),
    /// `lines` holds the grid's vertical lines, then its horizontal ones, each from 0 to 1.
    Picture {
        threshold: u8,
        cell_size: f64,
        lines: [Vec<f32>; 2],
    },
}

/// One reading of the file.
pub(super) struct ImportPreview {
    pub adjustable: Adjustable,
    pub original: Option<ColorImage>,
    pub result: Result<(Option<ColorImage>, String), String>,
}

impl ImportPreview {
    pub(super) fn new(input: &Input, options: &ReadOptions, look: Look, width: u32) -> Self {
        let mut detection = Detection::default();
        let options = options.clone().for_the_window(look.notation());
        let result = match input.read(&options, &mut detection) {
            Ok(loaded) => Ok(draw_and_describe(loaded, look, width)),
            Err(error) => Err(error.to_string()),
        };
        let (adjustable, original) = match detection.picture {
            None if detection.symbols.is_empty() => (Adjustable::None, None),
            None => (Adjustable::Symbols(detection.symbols), None),
            Some(PictureUse { original, threshold, lines }) => {
                let sides = [original.width(), original.height()];
                let cell_size = if lines[0].len() > 2 { lines[0][1] - lines[0][0] } else { 1.0 };
                let lines = [0, 1].map(|axis| {
                    lines[axis].iter().map(|at| (at / f64::from(sides[axis])) as f32).collect()
                });
                let [width, height] =
                    sides.map(|side| side.div_ceil(sides[0].max(sides[1]).div_ceil(THUMBNAIL)));
                let small = imageops::thumbnail(&original, width, height);
                let small = ColorImage::from_rgba_unmultiplied([width as _, height as _], &small);
                (Adjustable::Picture { threshold, cell_size, lines }, Some(small))
            }
        };
        Self { adjustable, original, result }
    }
}

/// A picture of the maze with a finished breadth-first search, and its size with what was guessed.
fn draw_and_describe(loaded: Loaded, look: Look, width: u32) -> (Option<ColorImage>, String) {
    let (size, guesses) = (loaded.maze.size().to_string(), loaded.assumptions.join(" "));
    let words = if guesses.contains(&size) { guesses } else { format!("{size} cells. {guesses}") };
    let view = View { panes: vec![pane_of(Algorithm::BFS.into())], ..View::default() };
    let workspace = Workspace::settled(loaded.maze, &view);
    let (stage, last) = (Stage::of(&workspace, look), workspace.timeline().last());
    let figure = Figure::new(
        stage,
        last,
        Camera::default(),
        Framing::Whole,
        FigureStyle::Cards { heading: Vec::new() },
        width,
    );
    (figure.ok().map(|mut figure| preview::picture_of(&mut figure, last)), words)
}
