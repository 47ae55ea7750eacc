//! What the panes look like at a step, as shapes that the window and every export draw alike.

mod camera;
mod canvas;
mod cell_colours;
mod colour;
pub(crate) mod doubts;
pub(crate) mod faults;
pub(crate) mod font;
pub(crate) mod hints;
mod layer;
mod layers;
mod legend;
mod look;
mod motion;
mod overview;
mod palette;
mod pane_view;
mod scale;
pub(crate) mod sentences;
mod shape;
mod shaping;
mod stage;
mod structure;
mod structure_drawing;
mod tiling;
mod tree;
mod tree_pane;
mod typeface;
pub(crate) mod words;

pub(crate) use camera::{Camera, Projection};
pub(crate) use canvas::Canvas;
use cell_colours::CellColours;
pub(crate) use colour::Colour;
pub(crate) use layer::{Caption, Mark, Statistic, Tone};
pub(crate) use legend::Legend;
pub(crate) use look::{CellNumber, ChartOf, ColourBy, Look, Priorities, Theme, with_memory};
pub(crate) use motion::Motion;
pub(crate) use overview::Overview;
pub(crate) use palette::Palette;
pub(crate) use pane_view::PaneView;
pub(crate) use shape::{Align, Raster, Shape, Text};
pub(crate) use stage::{Chart, Pane, Stage};
use structure::Structure;
pub(crate) use structure_drawing::{STRUCTURE_WIDTH, StructureDrawing, split_for_structure};
pub(crate) use tiling::{best_columns, tile};
pub(crate) use tree::TreeDrawing;
pub(crate) use tree_pane::TreePane;

#[cfg(test)]
mod tests;
