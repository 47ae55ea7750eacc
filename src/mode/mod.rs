//! What the window is doing, as plain state that is told how much time has passed.

mod carve;
mod code;
mod compare;
mod derived;
mod edit_log;
mod explore;
mod flood;
mod inspector;
mod job;
mod judged_text;
mod mode_state;
mod play;
mod predict;
mod run;
mod series;
mod solver_pane;
mod stopwatch;
mod timeline;
mod user_frontier;
mod user_run;
mod user_solver;
mod view;
mod view_losses;
mod wall_preview;
mod workspace;

pub(crate) use carve::{Carve, CarvingRecording};
pub(crate) use code::{
    CodePosition, OpenCode, OverlayChoice, OverlayValue, ShownVariable, VariableOverlay,
    VariableSummary,
};
pub(crate) use compare::{Compare, CompareAction, purpose_of};
pub(crate) use edit_log::EditLog;
pub(crate) use explore::{
    Explore, ExploreOptions, PlannerRecording, RobotRecording, SharedMouseRun, UserMouse,
};
pub(crate) use flood::{
    Colouring, Edit, EditKind, FieldSummary, Flood, FloodOptions, NearestGoals, PathChoice, Pins,
};
pub(crate) use inspector::LISTED;
pub(crate) use job::{Control, Job};
pub(crate) use play::{Fog, Game, Play, PlayAction};
pub(crate) use predict::{Answer, GuessStatus, Quiz};
pub(crate) use run::{Run, Shortest, Verdict};
pub(crate) use series::Series;
pub(crate) use solver_pane::{PaneSource, SolverPane};
pub(crate) use timeline::{Timeline, TimelineAction};
pub(crate) use user_frontier::UserFrontier;
pub(crate) use user_run::UserRun;
pub(crate) use user_solver::UserSolver;
pub(crate) use view::{pane_of, recipe_view};
pub(crate) use view_losses::view_losses;
pub(crate) use wall_preview::WallPreview;
pub(crate) use workspace::{ExportText, Mode, Workspace};

#[cfg(test)]
mod tests;
