//! A stage as a picture or an animation, and a run or a field as data, with no display or GPU.

mod animation;
mod cards;
mod class_set;
mod feedback;
mod figure;
mod flow_field;
mod gif;
mod html;
mod job;
mod lettering;
mod options;
mod png;
mod rasterise;
mod sheets;
mod slide;
mod svg;
mod trace;
mod trace_table;
mod web_font;

pub(crate) use animation::Animation;
pub(crate) use cards::Framing;
pub(crate) use feedback::Feedback;
pub(crate) use figure::{Figure, FigureStyle, TooLarge};
pub(crate) use flow_field::FlowFormat;
pub(crate) use job::{ExportFormat, ExportJob, PictureJob};
pub(crate) use options::{ExportError, ExportOptions};
pub(crate) use sheets::ClassSet;
pub(crate) use slide::{Slide, SlideParts};
pub(crate) use trace::write_trace;

#[cfg(test)]
mod tests;
