//! What the window is doing, as plain state that is told how much time has passed.

mod activity;
mod carve;
mod compare;
mod contender;
mod derived;
mod explore;
mod flood;
mod inspector;
mod job;
mod play;
mod predict;
mod reel;
mod run;
mod series;
mod stopwatch;
mod timeline;
mod view;
mod workspace;

pub(crate) use carve::{Carve, Carved};
pub(crate) use compare::{Compare, CompareAction};
pub(crate) use contender::Contender;
pub(crate) use explore::{Expedition, Explore};
pub(crate) use flood::{Colouring, Edit, EditKind, Flood, FloodOptions, PathChoice, Survey};
pub(crate) use inspector::LISTED;
pub(crate) use job::{CORES, Control, Job, in_parallel};
pub(crate) use play::{Fog, Game, Play, PlayAction};
pub(crate) use predict::{Answer, Quiz, Standing};
pub(crate) use reel::Reel;
pub(crate) use run::{Run, Shortest};
pub(crate) use series::Series;
pub(crate) use timeline::{Timeline, TimelineAction};
pub(crate) use view::{pane_of, recipe_view};
pub(crate) use workspace::{Mode, Workspace};

#[cfg(test)]
mod tests;
