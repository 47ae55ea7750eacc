//! A distance field during and after its repair, and the stage of Flood mode.

use std::sync::Arc;

use super::overlay::Overlay;
use crate::field::{CellStatus, RepairKind, RepairRecording};
use crate::maze::{Cell, Cost, Index, Maze, MemoryShortage, Route};
use crate::mode::{Edit, EditKind, FieldSummary, Flood, FloodOptions, Series};
use crate::scene::canvas::CellColours;
use crate::scene::layer::{CellLabel, Layer};
use crate::scene::scale::Scale;
use crate::scene::words::{self, count, number};
use crate::scene::{Caption, Chart, Colour, Legend, Look, Mark, Pane, Stage, Tone};

/// The path from the pointer is followed for this many cells.
const LONGEST_POINTER_PATH: usize = 100_000;
/// Far out, up to this many cells are plotted one by one, so that none of them is lost.
const MOST_PLOTTED: usize = 20_000;
const CONTOUR_BANDS: f64 = 24.0;

pub(in crate::scene) fn stage(flood: &Flood, maze: &Arc<Maze>, look: Look) -> Stage {
    let (palette, options) = (look.palette(), flood.options());
    let bound = flood.latest().map_or(Cost::ZERO, |recording| recording.farthest());
    let farthest = flood
        .field_summary
        .latest()
        .filter(|_| flood.current().is_some())
        .map_or(bound, |field_summary| field_summary.farthest)
        .to_f64();
    let scale = Arc::new(Scale::new(palette, 0.0, farthest));
    let layer = |recording: Option<&Arc<RepairRecording>>, current: bool| FieldLayer {
        recording: recording.cloned(),
        shortage: flood.shortage(),
        current,
        route: flood.route.current().cloned(),
        field_summary: flood.field_summary.current().cloned(),
        overlay: None,
        edit: flood.edit().clone(),
        scale: Arc::clone(&scale),
        band: words::round_step(farthest / CONTOUR_BANDS).max(2.0) as u64,
        options,
        look,
    };
    let pane = |title: &str, accent, stale, layer: FieldLayer| Pane {
        stale,
        ..Pane::new(title, accent, maze, layer)
    };
    let repaired = flood.latest().is_some_and(|recording| !recording.is_first());
    let at_end =
        flood.current().is_some_and(|recording| flood.timeline.step() >= recording.last_step());
    let (overlay, old_overlay) =
        Overlay::of(flood).map_or((None, false), |(overlay, old)| (Some(overlay), old));
    let mut keys = vec![(palette.frontier, "Frontier"), (palette.floor, "No distance")];
    keys.extend(
        [(palette.invalidated, "Invalidated"), (Colour::WHITE, "Changed (outlined)")]
            .iter()
            .filter(|_| repaired),
    );
    let legend = overlay.as_ref().filter(|_| at_end).map_or_else(
        || Legend { ramp: Some(scale.ramp("Distance to goal")), keys },
        |overlay| overlay.legend(palette),
    );
    let title = match &overlay {
        Some(Overlay::Paths(_)) if at_end => "Share of the shortest paths",
        Some(Overlay::Regions(_)) if at_end => "Connected regions",
        _ if repaired => "Repair only what changed",
        _ => "Distance to the goal",
    };
    let current = flood.current().is_some();
    let mut panes = vec![pane(
        title,
        palette.panes[0],
        !current || old_overlay,
        FieldLayer { overlay, ..layer(flood.latest(), current) },
    )];
    let mut lines =
        Vec::from_iter(flood.current().map(|recording| (palette.panes[0], unfilled(recording))));
    if options.beside {
        let (beside, current) = (flood.beside.latest(), flood.beside.current().is_some());
        panes.push(pane(
            "Flood again from nothing",
            palette.panes[2],
            !current,
            layer(beside, current),
        ));
        lines.extend(beside.map(|recording| (palette.panes[2], unfilled(recording))));
    }
    Stage {
        panes,
        legend,
        chart: Chart { title: "Cells waiting for a distance, by step", lines, bends: false },
        look,
    }
}

fn unfilled(recording: &RepairRecording) -> Series {
    Series::sample(recording.last_step(), |step| match recording.step(step + 1) {
        Some((RepairKind::Dry, _)) => step as f64,
        _ => (recording.last_step() - step) as f64,
    })
}

struct FieldLayer {
    recording: Option<Arc<RepairRecording>>,
    shortage: Option<MemoryShortage>,
    /// Whether the recording is finished, and of this maze.
    current: bool,
    route: Option<Arc<Route>>,
    field_summary: Option<Arc<FieldSummary>>,
    overlay: Option<Overlay>,
    edit: Edit,
    scale: Arc<Scale>,
    /// The width of a contour band.
    band: u64,
    options: FloodOptions,
    look: Look,
}

impl FieldLayer {
    fn current(&self) -> Option<&RepairRecording> {
        self.recording.as_deref().filter(|_| self.current)
    }

    /// The recording, if `step` is past its last.
    fn finished(&self, step: usize) -> Option<&RepairRecording> {
        self.current().filter(|recording| step >= recording.last_step())
    }

    #[inline]
    fn heat(&self, distance: Cost) -> Colour {
        let colour = self.scale.colour(distance.to_f32());
        if self.options.contours && distance.whole() / self.band % 2 == 1 {
            colour.mix(Colour::INK, 56)
        } else {
            colour
        }
    }

    fn colour_repair(&self, recording: &RepairRecording, colours: &mut CellColours, step: usize) {
        let (palette, maze) = (self.look.palette(), colours.maze());
        let repaired = !recording.is_first();
        colours.tint(|index| match recording.status(index, step) {
            CellStatus::None => None,
            CellStatus::Invalidated => Some(palette.invalidated),
            CellStatus::Kept(distance) | CellStatus::Filled(distance) => Some(self.heat(distance)),
        });
        let changed = |index| matches!(recording.status(index, step), CellStatus::Filled(distance) if distance != recording.before(index));
        if repaired && colours.is_coarse() && recording.touched().len() <= MOST_PLOTTED {
            colours.plot(
                recording
                    .touched()
                    .filter(|&index| recording.status(index, step) == CellStatus::Invalidated),
                palette.invalidated,
            );
            colours.plot(recording.touched().filter(|&index| changed(index)), Colour::WHITE);
        } else if repaired {
            colours.outline(Colour::WHITE, changed);
        }
        if step < recording.last_step() {
            let soon = recording.still_to_fill(step).iter().copied().take(MOST_PLOTTED);
            if colours.is_coarse() {
                colours.plot(
                    soon.filter(|&index| recording.is_queued(maze, index, step)),
                    palette.frontier,
                );
            } else {
                colours.tint(|index| {
                    recording.is_queued(maze, index, step).then_some(palette.frontier)
                });
            }
        }
    }
}

impl Layer for FieldLayer {
    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(recording) = self.recording.as_deref() else { return };
        let palette = self.look.palette();
        match (self.finished(step), &self.overlay) {
            (Some(_), Some(overlay)) => return overlay.colour(colours, palette),
            (Some(_), None) if recording.is_first() => {
                colours.tint(|index| Some(self.heat(recording.field().at(index).finite()?)))
            }
            _ if self.current => self.colour_repair(recording, colours, step),
            _ if recording.is_first() => {
                colours.tint(|index| Some(self.heat(recording.field().at(index).finite()?)))
            }
            _ => colours.tint(|index| Some(self.heat(recording.before(index).finite()?))),
        }
        if let Some(field_summary) = self.field_summary.as_ref().filter(|field_summary| {
            field_summary.cut_off.is_some() && self.finished(step).is_some()
        }) {
            let own = field_summary.regions.label(colours.maze().start_index());
            colours.tint(|index| {
                (field_summary.regions.label(index) == own)
                    .then_some(palette.floor.mix(palette.bad, 110))
            });
        }
    }

    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(recording) = self.current() else { return CellLabel::default() };
        let index = maze.size().index(cell);
        let held = |index: Index| recording.status(index, step).distance();
        let mut ways =
            maze.exits(index).into_iter().map(|direction| (direction, maze.step(index, direction)));
        let downhill = held(index).and_then(|here| {
            ways.find(|&(direction, next)| {
                held(next).is_some_and(|rest| rest + maze.cost_into(next, direction) == here)
            })
        });
        let number = match (self.finished(step), &self.overlay, recording.status(index, step)) {
            (Some(_), Some(overlay), _) => {
                return CellLabel { number: overlay.label(index), ..CellLabel::default() };
            }
            (None, _, CellStatus::Invalidated) => Some("?".to_owned()),
            (_, _, status) => status.distance().map(words::brief),
        };
        CellLabel {
            number,
            arrow: downhill.map(|(_, next)| maze.size().cell(next)),
            ..CellLabel::default()
        }
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let Some(recording) = self.current() else {
            let notice =
                |shortage| Mark::Notice(format!("There is {shortage}. Use a smaller maze."));
            return self.shortage.map(notice).into_iter().collect();
        };
        let palette = self.look.palette();
        let mut marks = Vec::new();
        for &(cell, kind) in &self.edit.cells {
            let colour = if kind == EditKind::Opening { palette.start } else { palette.goal };
            marks.extend(
                (self.edit.cells.len() == 1 || kind != EditKind::Wall)
                    .then_some(Mark::Ring(cell, colour)),
            );
            marks.extend((kind == EditKind::Wall).then_some(Mark::Cross(cell, colour)));
        }
        if self.edit.cells.len() > 1 {
            marks = vec![Mark::Detail(marks)];
        }
        if step < recording.last_step() {
            marks.extend(
                recording
                    .step(step)
                    .map(|(_, index)| Mark::Ring(maze.size().cell(index), palette.path)),
            );
        } else {
            marks.extend(self.route.iter().map(|route| Mark::path(route, palette.path)));
            marks.extend(
                self.field_summary
                    .iter()
                    .filter_map(|field_summary| field_summary.cut_off)
                    .map(|cut_off| Mark::Ring(cut_off.nearest, palette.frontier)),
            );
        }
        marks
    }

    fn pointer_mark(&self, maze: &Maze, cell: Cell, step: usize) -> Option<Mark> {
        let field = self.finished(step).filter(|_| self.options.pointer_path)?.field();
        let cells: Vec<Index> =
            field.downhill_path(maze, maze.size().index(cell)).take(LONGEST_POINTER_PATH).collect();
        Some(Mark::ThinPath {
            cells: cells.len(),
            route: Arc::new(Route::unthinned(maze.size(), cells)),
            colour: self.look.palette().frontier,
        })
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let Some(recording) = self.current() else {
            let filled = self
                .recording
                .as_ref()
                .filter(|recording| recording.summary().is_none())
                .map(|recording| count(recording.last_step(), "step"));
            return Caption {
                counts: filled.unwrap_or_default(),
                verdict: if self.shortage.is_some() { "" } else { "Flooding…" }.to_owned(),
                tone: Tone::Plain,
            };
        };
        let [invalidated, filled] = recording.progress(step);
        let counts = if recording.is_first() {
            format!("{} of {} filled", number(filled), count(recording.last_step(), "cell"))
        } else {
            format!("{} invalidated, {} filled", count(invalidated, "cell"), number(filled))
        };
        let (verdict, tone) =
            match (recording.step(step + 1), recording.field().distance(maze.start())) {
                (Some((RepairKind::Dry, _)), _) => ("Invalidating".to_owned(), Tone::Plain),
                (Some(_), _) => ("Filling".to_owned(), Tone::Plain),
                (None, Some(cost)) => (words::length(maze, cost), Tone::Good),
                (None, None) => ("The start is cut off".to_owned(), Tone::Bad),
            };
        Caption { counts, verdict, tone }
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let (recording, index) = (self.current()?, maze.size().index(cell));
        let (now, before) =
            (recording.status(index, step).distance(), recording.before(index).finite());
        let mut parts =
            vec![now.map_or("No distance".to_owned(), |distance| {
                format!("Distance {}", number(distance))
            })];
        parts.extend(
            before.filter(|_| before != now).map(|before| format!("was {}", number(before))),
        );
        parts.extend(
            self.overlay
                .iter()
                .filter(|_| self.finished(step).is_some())
                .map(|overlay| overlay.describe(index)),
        );
        Some(parts.join(" · "))
    }
}
