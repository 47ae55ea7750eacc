//! A distance field during and after its repair.

use std::sync::Arc;

use super::overlay::Overlay;
use super::state_paths::marks_of_openings;
use crate::field::{CellStatus, RepairKind, RepairRecording, RouteComparison, downhill};
use crate::maze::{Cell, Cost, Direction, Index, Maze, MemoryShortage, Route};
use crate::mode::{Edit, EditKind, FieldSummary, FloodOptions, NearestGoals};
use crate::scene::layer::{CellLabel, LatticeMark, Layer};
use crate::scene::scale::Scale;
use crate::scene::words;
use crate::scene::{
    Caption, CellColours, CellNumber, Colour, Look, Mark, Structure, Tone, sentences,
};
use crate::search::{Code, Trigger};
use crate::translation::{count, msg, number, tr, tr_in};

/// The path from the pointer is followed for this many cells.
const MAX_POINTER_PATH_CELLS: usize = 100_000;
/// Far out, up to this many cells are plotted one by one, so that none of them is lost.
const MAX_PLOTTED: usize = 20_000;

const FILL_CODE: Code = &[
    (Trigger::Setup, msg("frontier ← the goals, at 0")),
    (Trigger::Never, msg("while frontier is not empty")),
    (Trigger::Expand, msg("  fill the lowest distance")),
    (Trigger::Expand, msg("  relax each of its neighbours")),
];

/// Its first phase uses `Backtrack`, because it undoes earlier work.
const REPAIR_CODE: Code = &[
    (Trigger::Setup, msg("candidates ← the edited cells")),
    (Trigger::Never, msg("for each candidate")),
    (Trigger::Backtrack, msg("  if its shortest path is gone")),
    (Trigger::Backtrack, msg("    invalidate it, add children")),
    (Trigger::Never, msg("frontier ← cells that can improve")),
    (Trigger::Never, msg("while frontier is not empty")),
    (Trigger::Expand, msg("  fill the lowest distance")),
    (Trigger::Expand, msg("  relax each of its neighbours")),
];

/// The first neighbour that a cell's distance comes from. During a repair there may be none.
pub(super) fn first_downhill(
    maze: &Maze,
    cell: Index,
    distance: impl Fn(Index) -> Option<Cost>,
) -> Option<Index> {
    let mut moves = downhill(maze, cell, |index| distance(index).unwrap_or(Cost::INFINITE));
    moves.next().map(|(_, next)| next)
}

pub(super) struct FieldLayer {
    pub recording: Option<Arc<RepairRecording>>,
    pub shortage: Option<MemoryShortage>,
    /// Whether the recording is finished, and of this maze.
    pub current: bool,
    pub route: Option<Arc<Route>>,
    pub field_summary: Option<Arc<FieldSummary>>,
    pub fastest: Option<Arc<Option<RouteComparison>>>,
    /// In reading order.
    pub blocking: Option<Arc<Vec<Index>>>,
    pub pins: Vec<Cell>,
    pub pinned_routes: Option<Arc<Vec<Arc<Route>>>>,
    pub overlay: Option<Overlay>,
    pub nearest_goals: Option<Arc<NearestGoals>>,
    pub edit: Edit,
    pub scale: Arc<Scale>,
    /// The width of a contour band.
    pub band: u64,
    pub options: FloodOptions,
    pub look: Look,
}

impl FieldLayer {
    fn current(&self) -> Option<&RepairRecording> {
        if self.current { self.recording.as_deref() } else { None }
    }

    /// What `step` did; or the last step, if it is past that.
    fn latest_step(&self, step: usize) -> Option<(RepairKind, Index)> {
        let recording = self.current()?;
        recording.step(step.min(recording.last_step()))
    }

    fn routes(&self) -> Option<&RouteComparison> {
        self.fastest.as_deref()?.as_ref()
    }

    /// The recording, if `step` is past its last.
    fn finished(&self, step: usize) -> Option<&RepairRecording> {
        self.current().filter(|recording| step >= recording.last_step())
    }

    #[inline(always)]
    fn heat(&self, cell: Index, distance: Cost) -> Colour {
        let colour = match self.nearest_goals.as_ref().and_then(|nearest| nearest.goal_of(cell)) {
            Some(goal) => self.look.palette().region(goal),
            None => self.scale.colour(distance.to_f32()),
        };
        if self.options.contours && distance.whole() / self.band % 2 == 1 {
            colour.mix(Colour::INK, 56)
        } else {
            colour
        }
    }

    fn colour_blocking(&self, colours: &mut CellColours) {
        let (Some(cells), red) = (&self.blocking, self.look.palette().bad) else { return };
        if cells.len() <= MAX_PLOTTED {
            colours.plot(cells.iter().copied(), red);
        } else {
            colours.tint_where(red, |index| cells.binary_search(&index).is_ok());
        }
    }

    fn colour_repair(&self, recording: &RepairRecording, colours: &mut CellColours, step: usize) {
        let (palette, maze) = (self.look.palette(), colours.maze());
        let repaired = !recording.is_first();
        colours.tint(|index| match recording.status(index, step) {
            CellStatus::None => None,
            CellStatus::Invalidated => Some(palette.invalidated),
            CellStatus::Kept(distance) | CellStatus::Filled(distance) => {
                Some(self.heat(index, distance))
            }
        });
        let invalidated = |index| recording.status(index, step) == CellStatus::Invalidated;
        let changed = |index| match recording.status(index, step) {
            CellStatus::Filled(distance) => distance != recording.before(index),
            _ => false,
        };
        if repaired && colours.is_coarse() && recording.touched().len() <= MAX_PLOTTED {
            let touched = || recording.touched();
            colours.plot(touched().filter(|&index| invalidated(index)), palette.invalidated);
            colours.plot(touched().filter(|&index| changed(index)), palette.changed);
        } else if repaired {
            colours.outline(palette.changed, changed);
        }
        if step < recording.last_step() {
            let soon = recording.still_to_fill(step).iter().copied().take(MAX_PLOTTED);
            let is_queued = |index| recording.is_queued(maze, index, step);
            if colours.is_coarse() {
                colours.plot(soon.filter(|&index| is_queued(index)), palette.frontier);
            } else {
                colours.tint_where(palette.frontier, is_queued);
            }
            colours.round_frontier();
        }
    }
}

impl Layer for FieldLayer {
    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(recording) = self.recording.as_deref() else { return };
        let palette = self.look.palette();
        let is_finished = self.finished(step).is_some();
        if is_finished && let Some(overlay) = &self.overlay {
            overlay.colour(colours, palette);
            return self.colour_blocking(colours);
        }
        if recording.is_first() && (is_finished || !self.current) {
            colours.tint(|index| Some(self.heat(index, recording.field().at(index).finite()?)));
        } else if self.current {
            self.colour_repair(recording, colours, step);
        } else {
            colours.tint(|index| Some(self.heat(index, recording.before(index).finite()?)));
        }
        if is_finished && self.routes().is_some() {
            colours.blend(palette.floor, 150, |_| true);
        }
        if let Some(summary) = &self.field_summary
            && summary.cut_off.is_some()
            && is_finished
        {
            let own = summary.regions.label(colours.maze().start_index());
            let red = palette.floor.mix(palette.bad, 110);
            colours.tint_where(red, |index| summary.regions.label(index) == own);
        }
        if is_finished {
            self.colour_blocking(colours);
        }
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(recording) = self.current() else { return CellLabel::default() };
        let index = maze.size().index(cell);
        let next = first_downhill(maze, index, |index| recording.status(index, step).distance());
        let number = match (self.finished(step), &self.overlay, recording.status(index, step)) {
            (Some(_), Some(overlay), _) => {
                return CellLabel { number: overlay.label(index), ..CellLabel::default() };
            }
            // Numbers would hide where the two routes separate.
            (Some(_), None, _) if self.routes().is_some() => return CellLabel::default(),
            (None, _, CellStatus::Invalidated) => Some("?".to_owned()),
            _ if self.look.number == CellNumber::Order => {
                recording.filled_at(index).filter(|&at| at <= step).map(|at| at.to_string())
            }
            (_, _, status) => status.distance().map(words::brief),
        };
        CellLabel { number, arrow: next.map(|next| maze.size().cell(next)), ..CellLabel::default() }
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let Some(recording) = self.current() else {
            return self.shortage.map(Mark::memory_notice).into_iter().collect();
        };
        let palette = self.look.palette();
        let mut marks = Vec::new();
        for &(cell, kind) in &self.edit.cells {
            let colour = if kind == EditKind::Opening { palette.start } else { palette.goal };
            if self.edit.cells.len() == 1 || kind != EditKind::Wall {
                marks.push(Mark::Ring(cell, colour));
            }
            if kind == EditKind::Wall {
                marks.push(Mark::Cross(cell, colour));
            }
        }
        if self.edit.cells.len() > 1 {
            marks = vec![Mark::Detail(marks)];
        }
        for (at, &cell) in self.pins.iter().enumerate() {
            let colour = palette.pin(at);
            if step >= recording.last_step()
                && let Some(route) = self.pinned_routes.as_ref().and_then(|routes| routes.get(at))
            {
                marks.push(Mark::path(route, colour));
            }
            marks.push(Mark::Disc(cell, colour));
        }
        if step >= recording.last_step() {
            if let Some(RouteComparison { fastest, shortest }) = self.routes() {
                let cells =
                    shortest.cells().into_iter().map(|cell| maze.size().index(cell)).collect();
                marks.push(Mark::path_through(maze, cells, palette.path));
                let track = LatticeMark::Track(fastest.corners.clone());
                marks.push(Mark::Lattice(track, palette.panes[1]));
            } else if let Some(nearest) = &self.nearest_goals {
                marks.push(Mark::Ring(maze.size().cell(nearest.farthest.0), palette.path));
            } else {
                marks.extend(self.route.iter().map(|route| Mark::path(route, palette.path)));
            }
            if let Some(cut_off) = self.field_summary.as_ref().and_then(|all| all.cut_off.as_ref())
            {
                marks.extend(marks_of_openings(&cut_off.openings, palette));
            }
        } else if let Some((_, index)) = recording.step(step) {
            marks.push(Mark::Current(maze.size().cell(index)));
        }
        marks
    }

    fn step_of_path(&self) -> Option<usize> {
        Some(self.current()?.last_step())
    }

    fn pointer_mark(&self, maze: &Maze, cell: Cell, step: usize) -> Option<Mark> {
        if !self.options.pointer_path {
            return None;
        }
        let path = self.finished(step)?.field().downhill_path(maze, maze.size().index(cell));
        let cells = path.take(MAX_POINTER_PATH_CELLS).collect();
        Some(Mark::thin_path(maze, cells, self.look.palette().frontier))
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let Some(recording) = self.current() else {
            let counts = match &self.recording {
                Some(running) if running.summary().is_none() => {
                    count(running.last_step(), "{n} step", "{n} steps")
                }
                _ => String::new(),
            };
            let verdict = if self.shortage.is_some() { "" } else { tr("Flooding…") };
            return Caption::new(counts, verdict, Tone::Plain);
        };
        let [invalidated, filled] = recording.progress(step);
        let filled = number(filled);
        let counts = if recording.is_first() {
            count!(
                recording.last_step(),
                "{filled} of {n} cell filled",
                "{filled} of {n} cells filled",
                filled
            )
        } else {
            count!(
                invalidated,
                "{n} cell invalidated, {filled} filled",
                "{n} cells invalidated, {filled} filled",
                filled
            )
        };
        let (verdict, tone) =
            match (recording.step(step + 1), recording.field().distance(maze.start())) {
                (Some((RepairKind::Invalidate, _)), _) => {
                    (tr("Invalidating").to_owned(), Tone::Plain)
                }
                (Some(_), _) => (tr_in("distance field", "Filling").to_owned(), Tone::Plain),
                (None, _) if let Some(RouteComparison { fastest, shortest }) = self.routes() => {
                    let [fastest, shortest] =
                        [fastest, shortest].map(|route| format!("{:.2}", route.seconds));
                    (
                        tr!("Fastest {fastest} s, shortest {shortest} s", fastest, shortest),
                        Tone::Good,
                    )
                }
                (None, _) if let Some(nearest) = &self.nearest_goals => {
                    let largest = number(nearest.farthest.1);
                    let verdict = match nearest.unreached {
                        0 => tr!("Largest distance {largest}", largest),
                        cells => count!(
                            cells,
                            "Largest distance {largest}; {n} cell is not reached",
                            "Largest distance {largest}; {n} cells are not reached",
                            largest
                        ),
                    };
                    (verdict, Tone::Good)
                }
                (None, Some(cost)) => (words::length(maze, cost), Tone::Good),
                (None, None) => (tr("The start is cut off").to_owned(), Tone::Bad),
            };
        Caption::new(counts, verdict, tone)
    }

    fn structures(&self, maze: &Maze, step: usize) -> Vec<Structure> {
        let structure = |recording| Structure::of_flood(recording, maze, step, self.look);
        Vec::from_iter(self.current().map(structure))
    }

    fn narration(&self, maze: &Maze, step: usize) -> String {
        let (Some(recording), Some((kind, index))) = (self.current(), self.latest_step(step))
        else {
            return tr("No distance has been touched yet.").to_owned();
        };
        let cell = self.look.cell(maze.size().cell(index), maze.size());
        match kind {
            RepairKind::Invalidate => tr!("Invalidated {cell}: its path is gone.", cell),
            RepairKind::Fill => {
                let distance = number(recording.field().at(index));
                tr!("Filled {cell} at distance {distance}.", cell, distance)
            }
        }
    }

    fn pseudocode(&self, _: &Maze, step: usize) -> Vec<(&'static str, bool)> {
        let is_repair = self.recording.as_ref().is_some_and(|recording| !recording.is_first());
        let code = if is_repair { REPAIR_CODE } else { FILL_CODE };
        let lit = match self.latest_step(step) {
            None => Trigger::Setup,
            Some((RepairKind::Invalidate, _)) => Trigger::Backtrack,
            Some((RepairKind::Fill, _)) => Trigger::Expand,
        };
        code.iter().map(|&(trigger, line)| (line.text(), trigger == lit)).collect()
    }

    fn rules(&self, maze: &Maze) -> String {
        let order = sentences::neighbour_order(&Direction::ALL, maze);
        tr!(
            "Distances are to the nearest goal. Neighbour order: {order}. Ties: the path takes the first neighbour in that order.",
            order
        )
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let (recording, index) = (self.current()?, maze.size().index(cell));
        let now = recording.status(index, step).distance();
        let mut parts = vec![words::distance(now)];
        if let Some(before) = recording.before(index).finite()
            && Some(before) != now
        {
            parts.push(tr!("was {distance}", distance = number(before)));
        }
        if let (Some(overlay), Some(_)) = (&self.overlay, self.finished(step)) {
            parts.push(overlay.describe(index));
        }
        Some(parts.join(" · "))
    }
}
