//! The stage of Compare mode: a pane for each solver, with one colour scale, legend and chart.

use super::puzzle;
use super::regions::RegionLayer;
use super::search::{SearchLayer, is_fill};
use super::user_run::UserRunLayer;
use crate::maze::{Cell, Maze};
use crate::mode::{Compare, Run, Series, SolverPane, VariableOverlay};
use crate::scene::scale::Scale;
use crate::scene::{CellNumber, Chart, ChartOf, ColourBy, Legend, Look, Pane, Stage, TreePane};
use crate::search::{Algorithm, Question, Recording, RegionOptions, RegionsOf, Solver};
use crate::translation::{tr, tr_in};
use std::sync::Arc;

/// `overlay` is the variable that is laid over the pane of the user's code.
pub(super) fn stage(
    compare: &Compare,
    overlay: Option<&Arc<VariableOverlay>>,
    maze: &Arc<Maze>,
    look: Look,
) -> Stage {
    // Textbooks write the entries of a backtracking stack as row, column and direction.
    let backtracks = compare.solvers().iter().any(Solver::backtracks_step_by_step);
    // Programs write the row first too.
    let has_code = compare.code_pane().is_some();
    let look = Look { rows_first: look.rows_first || backtracks || has_code, ..look };
    let (palette, question) = (look.palette(), compare.question());
    // All panes draw on one such maze, so that they share its overview.
    let open_maze = compare.panes().iter().find_map(|pane| pane.latest()?.open_maze.clone());
    let runs = || compare.panes().iter().filter_map(SolverPane::latest).map(|run| &run.recording);
    let reach = |recording: &Recording| match look.colour_by {
        ColourBy::Order => recording.outcome().expanded() as f64,
        ColourBy::Estimate => greatest_estimate(recording),
        _ => recording.farthest().to_f64(),
    };
    let is_depth_first = |recording: &Recording| {
        look.colour_by == ColourBy::Distance && recording.solver().algorithm().is_depth_first()
    };
    let typical =
        runs().filter(|recording| !is_depth_first(recording)).map(reach).fold(0.0, f64::max);
    let scale = Arc::new(Scale::new(palette, typical, runs().map(reach).fold(0.0, f64::max)));
    let openings = compare.openings.current().cloned().unwrap_or_default();
    let panes = compare.panes().iter().zip(palette.panes).map(|(solver_pane, accent)| {
        let search = SearchLayer {
            run: solver_pane.latest().cloned(),
            progress: solver_pane.progress(),
            refusal: solver_pane.refusal(),
            shortest: compare.shortest(),
            openings: Arc::clone(&openings),
            solver: solver_pane.solver(),
            predicting: compare.quiz().is_some(),
            scale: Arc::clone(&scale),
            look,
        };
        let pane = match solver_pane.user_solver() {
            Some(code) => {
                let overlay = overlay.filter(|_| solver_pane.source.is_open_code()).cloned();
                Pane::new(code.shown_name(), accent, maze, UserRunLayer { search, overlay })
            }
            None if question == Question::Regions => {
                let fills_walls = solver_pane.solver().region_options().of == RegionsOf::Walls;
                let open_maze = open_maze.clone().filter(|_| fills_walls);
                let layer = RegionLayer { search, maze: Arc::clone(maze), open_maze };
                Pane {
                    hides_endpoints: true,
                    ..Pane::new(solver_pane.title(), accent, maze, layer)
                }
            }
            None if look.folds_copies => Pane::new(solver_pane.title(), accent, maze, search),
            None => Pane {
                copies: puzzle::copies(&search, maze, accent),
                ..Pane::new(solver_pane.title(), accent, maze, search)
            },
        };
        let subtitle =
            if solver_pane.solver().starts_from_goals() { tr("starts from G") } else { "" };
        Pane { subtitle, stale: solver_pane.progress().is_some(), ..pane }
    });
    let lines = compare.shown().map(|at| (&compare.panes()[at], palette.panes[at]));
    let (title, series): (_, fn(&Run) -> &Series) = match look.chart {
        ChartOf::Frontier => (tr("Frontier size by step"), |run| &run.frontier_sizes),
        ChartOf::Distance => (tr("Distance of the current cell"), |run| &run.distances),
    };
    let lines = lines.filter_map(|(pane, colour)| Some((colour, series(pane.latest()?).clone())));
    let chart = Chart { title, lines: lines.collect() };
    let legend = if question == Question::Regions {
        legend_of_regions(compare.region_options(), look)
    } else {
        legend(compare, &scale, look)
    };
    let mut stage = Stage::new(panes.collect(), legend, chart, look);
    stage.shows_structures = true;
    if let Some(at) = compare.code_pane()
        && let Some(beside) = compare.panes().get(at + 1)
        && beside.user_solver().is_none()
        && beside.solver() == compare.panes()[at].solver()
        && let Some(expected) = beside.expected()
    {
        stage.panes[at + 1].title = tr!("A right {algorithm}", algorithm = expected.label());
    }
    if compare.shows_tree {
        let title = tr!("Search tree of {pane}", pane = stage.panes[compare.selected()].title);
        let run = compare.inspected().cloned();
        stage.tree = Some(TreePane { title, run, maze: Arc::clone(maze) });
    }
    stage
}

fn legend(compare: &Compare, scale: &Scale, look: Look) -> Legend {
    let palette = look.palette();
    let runs = || compare.panes().iter().filter_map(SolverPane::latest).map(|run| &run.recording);
    let mut keys = vec![
        (palette.frontier, tr_in("legend", "Frontier")),
        (palette.wall, tr("Wall")),
        (palette.path, tr("Path")),
    ];
    if runs().any(|recording| is_fill(recording, 1)) {
        keys.push((palette.fog, tr("Filled dead end")));
    }
    if compare.solvers().iter().any(|solver| solver.algorithm() == Algorithm::BACKTRACK) {
        keys.insert(1, (palette.fog, tr("Dead end")));
    }
    if compare.openings.current().is_some_and(|openings| !openings.is_empty()) {
        keys.insert(0, (palette.bad, tr("Open this for a path")));
    }
    if runs().any(|recording| !recording.landmarks().is_empty()) {
        keys.push((palette.landmark, tr("Landmark")));
    }
    if compare.panes().iter().any(|pane| {
        pane.latest().is_some_and(|run| run.fault().is_some_and(|fault| fault.position.is_some()))
    }) {
        keys.extend([(palette.bad, tr("Wrong step")), (palette.good, tr("Would be right"))]);
    }
    let ramp = match look.colour_by {
        ColourBy::Distance => Some(scale.ramp(tr("Distance"))),
        ColourBy::Order => Some(scale.ramp(tr_in("legend", "Step"))),
        ColourBy::Estimate => Some(scale.ramp(tr("Estimate (dim if not expanded)"))),
        ColourBy::Flat => {
            keys.insert(0, (palette.visited, tr_in("legend", "Expanded")));
            None
        }
    };
    let mut note = numbers_in_words(compare, look);
    if note.is_none() && compare.solvers().iter().any(Solver::backtracks_step_by_step) {
        note = Some(tr("Arrow in the stack: the next direction to try").to_owned());
    }
    Legend { ramp, keys, note }
}

fn legend_of_regions(options: RegionOptions, look: Look) -> Legend {
    let palette = look.palette();
    let is_bucket = options.at.is_some();
    let filled =
        if is_bucket && options.of == RegionsOf::Equal { palette.path } else { palette.region(0) };
    let mut keys = vec![
        (filled, tr_in("legend", "Filled")),
        (palette.frontier, tr_in("legend", "Waiting")),
        (palette.wall, tr("Wall")),
    ];
    if !is_bucket {
        keys.insert(2, (palette.accent, tr_in("legend", "Scan")));
    }
    Legend {
        ramp: None,
        keys,
        note: look.numbers.then(|| tr("Numbers: region, with its size in a corner").to_owned()),
    }
}

/// About the greatest estimate: that of the landmarks, and of a lattice of cells with the corners among them.
fn greatest_estimate(recording: &Recording) -> f64 {
    const GAPS: u32 = 8;
    let size = recording.size();
    let along = |side: u32| (0..=GAPS).map(move |at| (side - 1) * at / GAPS);
    let mut cells = recording.landmarks().to_vec();
    for z in along(size.floors()) {
        for y in along(size.height()) {
            cells.extend(along(size.width()).map(|x| Cell { x, y, z }));
        }
    }
    cells.into_iter().filter_map(|cell| recording.estimate(cell)).max().unwrap_or_default().to_f64()
}

/// What the numbers in the cells say, unless that is the distance in every pane.
fn numbers_in_words(compare: &Compare, look: Look) -> Option<String> {
    let solvers = compare.solvers();
    let other =
        solvers.iter().find(|&&solver| look.number.for_solver(solver) != CellNumber::Distance)?;
    let shown = look.number.for_solver(*other);
    if !look.numbers {
        None
    } else if solvers.iter().all(|&solver| look.number.for_solver(solver) == shown) {
        Some(tr!("Numbers: {number}", number = shown.name()))
    } else {
        let (number, solver) = (shown.name(), other.algorithm().title());
        Some(tr!("Numbers: distance, but {number} for {solver}", number, solver))
    }
}
