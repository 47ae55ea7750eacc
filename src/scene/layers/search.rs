//! A recorded search in a pane.

use std::sync::Arc;

use super::backtracking;
use super::state_paths::{MAX_THIN_PATH_CELLS, marks_of_openings, marks_of_run};
use super::statistics::{is_walker, statistics};
use crate::maze::{Cell, Cost, Direction, Index, Maze, Opening};
use crate::mode::{Run, Shortest, Verdict};
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::{
    Caption, CellColours, CellNumber, ColourBy, Look, Mark, Priorities, Structure, Tone, sentences,
    words,
};
use crate::search::{Question, Recording, Solver, StepKind, Trigger, Visit, VisitReader};
use crate::translation::{count, number, sentences, tr, tr_in};

/// A frontier of this many cells takes too long to put in order for each frame.
const MAX_LISTED: usize = 5_000;
/// Of more jumps than this, the latest are drawn.
const MAX_JUMPS: usize = 3_000;
/// In 255ths, where cells are coloured by their estimates.
const UNEXPANDED_FADING: u8 = 165;

pub(super) struct SearchLayer {
    pub run: Option<Arc<Run>>,
    /// How far the run that will replace this one has come.
    pub progress: Option<f32>,
    pub solver: Solver,
    pub refusal: Option<String>,
    pub shortest: Option<Shortest>,
    /// If there is no path, the fewest walls whose opening gives one.
    pub openings: Arc<Vec<Opening>>,
    /// Whether the frontier's order is hidden, because a student is predicting it.
    pub predicting: bool,
    pub scale: Arc<Scale>,
    pub look: Look,
}

impl SearchLayer {
    pub(super) fn current(&self) -> Option<&Run> {
        if self.progress.is_none() { self.run.as_deref() } else { None }
    }

    fn verdict(&self, maze: &Maze, recording: &Recording, step: usize) -> (String, Tone) {
        if step < recording.last_step() {
            if let Some(bound) = recording.bound(step) {
                return (tr!("Bound {n}", n = number(bound)), Tone::Plain);
            }
            let doing = match recording.step(step + 1).map(|next| next.kind) {
                Some(StepKind::Walk) => tr("Walking downhill"),
                Some(StepKind::Fill) => tr("Filling dead ends"),
                Some(StepKind::Move) => tr_in("status of a search", "Walking"),
                _ => tr_in("status of a search", "Searching"),
            };
            return (doing.to_owned(), Tone::Plain);
        }
        let length = words::length(maze, recording.outcome().cost().unwrap_or_default());
        match Verdict::of(recording.outcome(), self.shortest) {
            Verdict::NoPath => (tr("No path").to_owned(), Tone::Bad),
            Verdict::GaveUp if self.solver.forgets_states(maze) => {
                let has_path = matches!(self.shortest, Some(Shortest::Path(_)));
                let words = if has_path {
                    tr("Found no path, but there is one")
                } else {
                    tr("Found no path")
                };
                (words.to_owned(), Tone::Bad)
            }
            Verdict::GaveUp => (tr("Gave up").to_owned(), Tone::Warning),
            Verdict::WithTurns(turns) => {
                let cost = number(recording.outcome().cost().unwrap_or_default());
                (tr!("cost {cost} with {turns}", cost, turns = words::turns(turns)), Tone::Good)
            }
            Verdict::AnyAngle(Cost::ZERO) => (tr!("{length}, as on the grid", length), Tone::Good),
            Verdict::AnyAngle(saved) => {
                (tr!("{length} ({n} less than on grid)", length, n = number(saved)), Tone::Good)
            }
            Verdict::Unjudged => (length, Tone::Plain),
            Verdict::Shortest => (tr!("{length}, shortest", length), Tone::Good),
            Verdict::Longer(excess) => {
                let excess = number(excess);
                if maze.has_unit_moves() {
                    (tr!("{length} ({excess} too many)", length, excess), Tone::Warning)
                } else {
                    (tr!("{length} ({excess} too much)", length, excess), Tone::Warning)
                }
            }
        }
    }
}

/// The number in a cell that a search has reached, and the rest of g, h and f in its corners.
pub(super) fn numbers_of(
    shown: CellNumber,
    g: Cost,
    estimate: Option<Cost>,
    expanded_at: Option<usize>,
) -> CellLabel {
    let h = estimate.unwrap_or_default();
    let number = match shown {
        CellNumber::Order => expanded_at.map(|step| step.to_string()),
        CellNumber::H => Some(words::brief(h)),
        CellNumber::F => Some(words::brief(g + h)),
        CellNumber::Default | CellNumber::Distance => Some(words::brief(g)),
    };
    let corners = match shown {
        CellNumber::H => [("g", g), ("f", g + h)],
        CellNumber::F | CellNumber::Order => [("g", g), ("h", h)],
        CellNumber::Default | CellNumber::Distance => [("h", h), ("f", g + h)],
    };
    let written = |(letter, value)| format!("{letter}{}", words::brief(value));
    CellLabel { number, corners: estimate.map(|_| corners.map(written)), ..CellLabel::default() }
}

/// Whether `step` filled a dead end.
pub(super) fn is_fill(recording: &Recording, step: usize) -> bool {
    recording.step(step).is_some_and(|visit| visit.kind == StepKind::Fill)
}

/// Whether `cell` is a dead end that has been found. It has no distance from the start.
fn is_dead_end(recording: &Recording, maze: &Maze, cell: Cell, step: usize) -> bool {
    let state = recording.state_of(maze, cell, step);
    is_fill(recording, 1)
        && cell != maze.start()
        && state.is_some_and(|state| state.parent().is_none())
}

/// Colours the cells that have been expanded.
struct VisitPainter<'a, 'b>(&'a SearchLayer, &'a Recording, &'a mut CellColours<'b>);

impl VisitReader for VisitPainter<'_, '_> {
    fn read(self, visit: impl Fn(Index) -> Option<Visit>) {
        let Self(layer, recording, colours) = self;
        let (palette, scale) = (layer.look.palette(), &*layer.scale);
        let colour_by = layer.look.colour_by;
        let frees_cells = recording.solver().question() == Question::EveryPath;
        if colour_by == ColourBy::Estimate && recording.solver().uses_h() {
            return colours.tint(|index| {
                let colour =
                    scale.colour(recording.estimate(recording.size().cell(index))?.to_f32());
                Some(if visit(index).is_some() {
                    colour
                } else {
                    colour.mix(palette.floor, UNEXPANDED_FADING)
                })
            });
        }
        colours.tint(|index| {
            let visit = visit(index)?;
            Some(match colour_by {
                _ if visit.kind == StepKind::Pop && frees_cells => return None,
                _ if matches!(visit.kind, StepKind::Fill | StepKind::Pop) => palette.fog,
                ColourBy::Distance => scale.colour(visit.distance.to_f32()),
                ColourBy::Order => scale.colour(visit.step as f32),
                ColourBy::Flat | ColourBy::Estimate => palette.visited,
            })
        });
    }
}

impl Layer for SearchLayer {
    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(Run { recording, .. }) = self.run.as_deref() else { return };
        let (expansions, palette) = (recording.expansions(step), self.look.palette());
        recording.read_visits(expansions, VisitPainter(self, recording, colours));
        // With headings, most expanded cells still have a costly one in the frontier. That is not shown.
        let hides_expanded = recording.solver().counts_turns();
        let is_shown = |index| {
            !hides_expanded || recording.times_expanded(recording.size().cell(index), step) == 0
        };
        let in_frontier = |index| is_shown(index) && recording.in_frontier(index, expansions);
        let effort = colours.samples() / 2;
        if recording.solver().frontier_is_path() {
            if step < recording.last_step()
                && recording.frontier(expansions, MAX_THIN_PATH_CELLS).is_none()
            {
                colours.blend(palette.frontier, 150, in_frontier);
            }
        } else if let Some(cells) = recording.frontier(expansions, effort) {
            colours.plot(cells.into_iter().filter(|&index| is_shown(index)), palette.frontier);
        } else {
            // A sample that stands for many cells seldom hits the one that is in the frontier. So far out,
            // some of the frontier's cells are plotted, if the recording can pick them.
            let cells = if colours.is_coarse() {
                recording.frontier_sample(expansions, effort)
            } else {
                Vec::new()
            };
            if cells.is_empty() {
                colours.tint_where(palette.frontier, in_frontier);
            }
            colours.plot(cells.into_iter().filter(|&index| is_shown(index)), palette.frontier);
        }
        colours.round_frontier();
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(Run { recording, .. }) = self.current() else { return CellLabel::default() };
        if let Some(label) = backtracking::label(recording, cell, step) {
            return label;
        }
        let (mut label, times) = (CellLabel::default(), recording.times_expanded(cell, step));
        // A walker's cells show their distances alone, which leaves room for its marks.
        let is_plain = is_walker(recording) || recording.solver().backtracks_step_by_step();
        if let Some(state) = recording.state_of(maze, cell, step)
            && !is_dead_end(recording, maze, cell, step)
        {
            let shown = self.look.number.for_solver(recording.solver());
            label = numbers_of(shown, state.distance(), state.estimate(), state.expanded_at());
            label.arrow = if is_plain { None } else { state.parent() };
        }
        if times > 1 && !is_plain {
            label.count = Some(format!("×{times}"));
        }
        label
    }

    fn passage_marks(&self, cell: Cell, direction: Direction, step: usize) -> usize {
        self.current().map_or(0, |run| run.recording.passage_marks(cell, direction, step))
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let Some(run @ Run { recording, route, .. }) = self.current() else {
            return self.refusal.iter().cloned().map(Mark::Notice).collect();
        };
        let palette = self.look.palette();
        if recording.puzzle().is_some() {
            return marks_of_run(run, maze, step, None, palette);
        }
        let mut marks =
            vec![Mark::Path(Arc::clone(route), recording.path_cells(step), palette.path)];
        if step >= recording.last_step() {
            marks.extend(marks_of_openings(&self.openings, palette));
        }
        for &cell in recording.landmarks() {
            // A disc would hide the letter of the start or a goal.
            let is_endpoint = cell == maze.start() || maze.goals().contains(&cell);
            let mark = if is_endpoint { Mark::Ring } else { Mark::Disc };
            marks.push(mark(cell, palette.landmark));
        }
        let expansions = recording.expansions(step);
        let (mut older, mut latest) = (Vec::new(), Vec::new());
        for (made_at, ends) in recording.lines(expansions, MAX_JUMPS) {
            if made_at == expansions { &mut latest } else { &mut older }.push(ends);
        }
        marks.push(Mark::Jumps(older, palette.text.with_alpha(120)));
        // A line of sight ends among the frontier's cells, and would be lost in their colour.
        let is_any_angle = recording.solver().is_any_angle();
        marks.push(Mark::Jumps(latest, if is_any_angle { palette.path } else { palette.frontier }));
        if step < recording.last_step() {
            if recording.solver().frontier_is_path()
                && let Some(cells) = recording.frontier(expansions, MAX_THIN_PATH_CELLS)
            {
                // The stack of a search for every path is an answer while it ends at a goal.
                let is_answer = recording.result_steps().binary_search(&expansions).is_ok();
                marks.push(if is_answer && recording.solver().question() == Question::EveryPath {
                    Mark::path_through(maze, cells, palette.path)
                } else {
                    Mark::thin_path(maze, cells, palette.frontier)
                });
            }
            if let Some(visit) = recording.step(step) {
                let cell = maze.size().cell(visit.cell);
                marks.push(Mark::Current(cell));
                if let Some(heading) = visit.heading {
                    marks.push(Mark::Heading(cell, heading));
                }
            }
        }
        marks
    }

    fn step_of_path(&self) -> Option<usize> {
        let recording = &self.current()?.recording;
        let last = recording.last_step();
        (last > 0 && recording.path_cells(last - 1) == 0).then_some(last)
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let Some(Run { recording, .. }) = self.current() else {
            return match self.progress {
                Some(share) => {
                    let percent = format!("{:.0}", share * 100.0);
                    Caption::new("", tr!("Solving… {percent}%", percent), Tone::Plain)
                }
                None => Caption::new("", tr("Cannot search this maze"), Tone::Warning),
            };
        };
        if recording.solver().question() == Question::EveryPath {
            return backtracking::caption_of_every_path(recording, step);
        }
        let (expanded, frontier) =
            (recording.expansions(step) as usize, number(recording.frontier_size(step)));
        let (verdict, tone) = self.verdict(maze, recording, step);
        let caption = if is_walker(recording) {
            // A walker's first step only stands on the start.
            let moves = count(expanded.saturating_sub(1), "{n} move walked", "{n} moves walked");
            Caption::new(moves, verdict, tone).with_count(&tr!("path of {frontier}", frontier))
        } else if recording.solver().backtracks_step_by_step() {
            Caption::new(count(expanded, "{n} step", "{n} steps"), verdict, tone)
                .with_count(&tr!("{frontier} in the stack", frontier))
        } else {
            Caption::new(tr!("{n} expanded", n = number(expanded)), verdict, tone)
                .with_count(&tr!("{frontier} in frontier", frontier))
        };
        Caption { statistics: statistics(maze, recording, step), ..caption }
    }

    fn listing(&self, maze: &Maze, step: usize, priorities: Priorities) -> Vec<String> {
        let (Some(Run { recording, .. }), false) = (self.current(), self.predicting) else {
            return Vec::new();
        };
        let mut listing = vec![tr!("{name}:", name = self.solver.frontier_name(maze))];
        match recording.frontier_size(step) {
            0 => listing.push(tr_in("frontier", "empty").to_owned()),
            size @ MAX_LISTED.. => listing.push(count(size, "{n} cell", "{n} cells")),
            _ => listing.extend(
                self.look.frontier(recording, maze, step, priorities).join(&"|".to_owned()),
            ),
        }
        listing
    }

    fn structures(&self, maze: &Maze, step: usize) -> Vec<Structure> {
        let kind = self.solver.frontier_kind(maze);
        match self.current() {
            Some(run) if self.predicting => {
                vec![Structure::closed(kind, run.recording.frontier_size(step))]
            }
            Some(run) => Structure::all_of(&run.recording, maze, step, self.look),
            None => vec![Structure::closed(kind, 0)],
        }
    }

    fn narration(&self, maze: &Maze, step: usize) -> String {
        let Some(run) = self.current() else {
            return self.refusal.clone().unwrap_or(tr("Solving…").to_owned());
        };
        let report = run.recording.report(maze, step);
        let told = sentences::tell(self.solver, maze, report.as_ref(), self.look);
        if step < run.recording.last_step() {
            return told;
        }
        let advice = match run.first_skip.and_then(|step| run.recording.report(maze, step)) {
            Some(skip) if skip.step == run.recording.last_step() => None,
            Some(skip) => Some(sentences::first_skip(&skip, self.look, maze.size())),
            None => sentences::openings(&self.openings, self.look, maze.size()),
        };
        sentences([told].into_iter().chain(advice))
    }

    fn pseudocode(&self, maze: &Maze, step: usize) -> Vec<(&'static str, bool)> {
        let report = self.current().and_then(|run| run.recording.report(maze, step));
        let is_lit = |trigger| {
            report.as_ref().map_or(trigger == Trigger::Setup, |report| report.lights(trigger))
        };
        let code = self.solver.lines_of_pseudocode(maze);
        code.iter().map(|&(trigger, line)| (line.text(), is_lit(trigger))).collect()
    }

    fn rules(&self, maze: &Maze) -> String {
        sentences::rules(self.solver, maze, self.look)
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let recording = &self.current()?.recording;
        if is_dead_end(recording, maze, cell, step) {
            return Some(tr("A dead end").to_owned());
        }
        if let Some(words) = backtracking::describe(recording, cell, step) {
            return Some(words.to_owned());
        }
        let mut parts = Vec::new();
        if let Some(state) = recording.state_of(maze, cell, step) {
            let g = number(state.distance());
            parts.push(match state.estimate() {
                Some(h) => {
                    let (h, f) = (number(h), number(state.distance() + h));
                    format!("g {g} + h {h} = f {f}")
                }
                None => tr!("Distance {distance}", distance = g),
            });
            parts.push(match state.expanded_at() {
                Some(step) => tr!("step {n}", n = number(step)),
                None => tr("in the frontier").to_owned(),
            });
            if let Some(parent) = state.parent() {
                parts.push(tr_in!(
                    "parent",
                    "from {cell}",
                    cell = self.look.cell(parent, maze.size())
                ));
            }
        }
        let (times, is_reached) = (recording.times_expanded(cell, step), !parts.is_empty());
        if !is_reached {
            let words =
                if times == 0 { tr("Not reached") } else { tr("Not reached in this round") };
            parts.push(words.to_owned());
        }
        if times > usize::from(is_reached) {
            parts.push(count(times, "expanded {n} time", "expanded {n} times"));
        }
        Some(parts.join(" · "))
    }
}
