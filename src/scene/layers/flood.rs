//! The stage of Flood mode: the field, perhaps beside a full flood, with its legend and chart.

use super::field::FieldLayer;
use super::overlay::Overlay;
use crate::field::{RepairKind, RepairRecording};
use crate::maze::Maze;
use crate::mode::{Colouring, Flood, Series};
use crate::scene::scale::Scale;
use crate::scene::words::{self};
use crate::scene::{CellNumber, Chart, Legend, Look, Pane, Stage};
use crate::translation::{tr, tr_in};
use std::sync::Arc;

const CONTOUR_BANDS: f64 = 24.0;
/// The queue of several sources is drawn for a maze of up to this many cells.
const MAX_CELLS_WITH_QUEUE: usize = 10_000;

pub(super) fn stage(flood: &Flood, maze: &Arc<Maze>, look: Look) -> Stage {
    let (palette, options) = (look.palette(), flood.options());
    let current = flood.current().is_some();
    let shows_nearest = options.colouring == Colouring::NearestGoal;
    let farthest = match flood.field_summary.latest() {
        Some(summary) if current => summary.farthest.to_f64(),
        _ => flood.latest().map_or(0.0, |recording| recording.farthest().to_f64()),
    };
    let scale = Arc::new(Scale::new(palette, 0.0, farthest));
    let layer = |recording: Option<&Arc<RepairRecording>>, current: bool| FieldLayer {
        recording: recording.cloned(),
        shortage: flood.shortage(),
        current,
        route: flood.route.current().cloned(),
        field_summary: flood.field_summary.current().cloned(),
        fastest: None,
        blocking: flood.blocking.current().filter(|_| options.blocking).cloned(),
        pins: flood.pins.cells().to_vec(),
        pinned_routes: flood.pins.routes.current().cloned(),
        overlay: None,
        nearest_goals: flood.nearest_goals.current().filter(|_| shows_nearest).cloned(),
        edit: flood.edit().clone(),
        scale: Arc::clone(&scale),
        band: words::round_step(farthest / CONTOUR_BANDS).max(2.0) as u64,
        options,
        look,
    };
    let repaired = flood.latest().is_some_and(|recording| !recording.is_first());
    let at_end =
        flood.current().is_some_and(|recording| flood.timeline.step() >= recording.last_step());
    let (overlay, old_overlay) =
        Overlay::of(flood).map_or((None, false), |(overlay, old)| (Some(overlay), old));
    let mut keys =
        vec![(palette.frontier, tr_in("legend", "Frontier")), (palette.wall, tr("Wall"))];
    if repaired {
        keys.extend([
            (palette.invalidated, tr_in("legend", "Invalidated")),
            (palette.changed, tr("Changed (outlined)")),
        ]);
    }
    let mut legend = match &overlay {
        Some(overlay) if at_end => overlay.legend(palette),
        _ => Legend { note: None, ramp: Some(scale.ramp(tr("Distance to goal"))), keys },
    };
    if shows_nearest {
        legend.ramp = None;
        legend.keys.insert(0, (palette.region(0), tr("One colour for each goal")));
    }
    if look.numbers && look.number == CellNumber::Order {
        legend.note = Some(tr("Numbers: order of filling").to_owned());
    }
    let fastest = if options.fastest { flood.fastest.current().cloned() } else { None };
    if options.fastest {
        legend
            .keys
            .extend([(palette.path, tr("Shortest path")), (palette.panes[1], tr("Fastest route"))]);
    }
    if options.blocking {
        legend.keys.push((palette.bad, tr_in("legend", "Blocking")));
    }
    let title = match &overlay {
        Some(Overlay::Paths(_)) if at_end => tr("Share of the shortest paths"),
        Some(Overlay::Regions(_)) if at_end => tr("Connected regions"),
        _ if shows_nearest => tr("Distance to the nearest goal"),
        _ if repaired => tr("Repair only what changed"),
        _ => tr("Distance to the goal"),
    };
    let first = FieldLayer { fastest, overlay, ..layer(flood.latest(), current) };
    let first = Pane::new(title, palette.panes[0], maze, first);
    let mut panes = vec![Pane { stale: !current || old_overlay, ..first }];
    let mut lines =
        Vec::from_iter(flood.current().map(|recording| (palette.panes[0], unfilled(recording))));
    if options.beside {
        let (beside, current) = (flood.beside.latest(), flood.beside.current().is_some());
        let second = layer(beside, current);
        let second = Pane::new(tr("Flood again from nothing"), palette.panes[2], maze, second);
        panes.push(Pane { stale: !current, ..second });
        lines.extend(beside.map(|recording| (palette.panes[2], unfilled(recording))));
    }
    let chart = Chart { title: tr("Cells waiting for a distance, by step"), lines };
    let shows_structures = shows_nearest && maze.size().cell_count() <= MAX_CELLS_WITH_QUEUE;
    Stage { shows_structures, ..Stage::new(panes, legend, chart, look) }
}

fn unfilled(recording: &RepairRecording) -> Series {
    Series::sample(recording.last_step(), |step| match recording.step(step + 1) {
        Some((RepairKind::Invalidate, _)) => step as f64,
        _ => (recording.last_step() - step) as f64,
    })
}
