//! A fill in a pane: the scan, a colour for each region, and the count.

use std::sync::Arc;

use super::search::SearchLayer;
use super::statistics::frontier_statistic;
use crate::maze::{Cell, Index, Maze, SOLID};
use crate::scene::layer::{CellLabel, Layer, Statistic};
use crate::scene::{Caption, CellColours, Colour, Mark, Priorities, Structure, Tone};
use crate::search::{Recording, Regions, RegionsOf, StepKind, Visit, VisitReader};
use crate::translation::{count, number, tr, tr_in};

/// The last sentence lists the sizes of up to this many regions.
const MAX_LISTED: usize = 20;
/// In 255ths: how far a colour that the fill has not reached is moved towards the floor's.
const UNFILLED_FADING: u8 = 150;

pub(super) struct RegionLayer {
    pub search: SearchLayer,
    pub maze: Arc<Maze>,
    /// For a fill of walls, the maze with no walls on which the layer paints them.
    pub open_maze: Option<Arc<Maze>>,
}

/// The regions as far as they are known after a step.
struct Filled<'a> {
    recording: &'a Recording,
    regions: &'a Regions,
    step: usize,
}

impl Filled<'_> {
    fn is_over(&self) -> bool {
        self.step >= self.recording.last_step() && !self.recording.outcome().gave_up()
    }

    /// The region of a cell with this latest visit, if it has been filled.
    fn region(&self, index: Index, visit: Option<Visit>) -> Option<u32> {
        let is_filled = self.is_over() || visit.is_some_and(|visit| visit.kind != StepKind::Scan);
        Some(self.regions.label_at(index)).filter(|&label| is_filled && label != 0)
    }

    /// The step at which the latest region began.
    fn latest_beginning(&self) -> Option<usize> {
        let found = self.recording.results_by(self.step);
        Some(self.recording.result_steps()[found.checked_sub(1)?] as usize)
    }

    /// The cell where the scan stands.
    fn scan_position(&self) -> Option<Index> {
        let has_scan = !self.is_over() && self.recording.solver().region_options().at.is_none();
        Some(self.recording.step(self.latest_beginning().filter(|_| has_scan)?)?.cell)
    }
}

impl RegionLayer {
    fn filled(&self, step: usize) -> Option<Filled<'_>> {
        let run = self.search.run.as_deref()?;
        Some(Filled { recording: &run.recording, regions: run.regions.as_ref()?, step })
    }

    fn cell_colour(&self, index: Index, region: Option<u32>, is_scanned: bool) -> Colour {
        let (palette, options) = (self.search.look.palette(), self.search.solver.region_options());
        let ground = self.maze.ground(index);
        let own_colour = palette.region(u32::from(ground).saturating_sub(1));
        match (region, options.of) {
            (Some(_), RegionsOf::Equal) if options.at.is_some() => palette.path,
            (Some(_), RegionsOf::Equal) => own_colour,
            (Some(region), _) => palette.region(region - 1),
            (None, _) if ground == SOLID => palette.wall,
            (None, RegionsOf::Equal) if options.at.is_some() => own_colour,
            (None, RegionsOf::Equal) => own_colour.mix(palette.floor, UNFILLED_FADING),
            (None, _) if is_scanned => palette.scanned(),
            (None, _) => palette.floor,
        }
    }
}

struct RegionPainter<'a, 'b>(&'a RegionLayer, &'a Filled<'a>, &'a mut CellColours<'b>);

impl VisitReader for RegionPainter<'_, '_> {
    fn read(self, visit: impl Fn(Index) -> Option<Visit>) {
        let Self(layer, filled, colours) = self;
        let scan = filled.scan_position().unwrap_or(0);
        colours.tint(|index| {
            Some(layer.cell_colour(index, filled.region(index, visit(index)), index < scan))
        });
    }
}

impl Layer for RegionLayer {
    fn maze(&self, _: usize) -> Option<Arc<Maze>> {
        self.open_maze.clone()
    }

    fn shows_terrain(&self) -> bool {
        self.search.solver.region_options().of == RegionsOf::Floor
    }

    fn colour(&self, colours: &mut CellColours, step: usize) {
        let Some(filled) = self.filled(step) else {
            return colours.tint(|index| Some(self.cell_colour(index, None, false)));
        };
        let (recording, frontier) = (filled.recording, self.search.look.palette().frontier);
        let expansions = recording.expansions(step);
        recording.read_visits(expansions, RegionPainter(self, &filled, colours));
        if !recording.solver().frontier_is_path() {
            colours.tint_where(frontier, |index| recording.in_frontier(index, expansions));
            colours.round_frontier();
        }
    }

    /// A cell shows the number of its region, and a region's first cell its size too.
    fn label(&self, maze: &Maze, cell: Cell, step: usize) -> CellLabel {
        let Some(filled) = self.filled(step) else { return CellLabel::default() };
        let (index, recording) = (maze.size().index(cell), filled.recording);
        let Some(region) = filled.region(index, recording.latest_visit(cell, step)) else {
            return CellLabel::default();
        };
        let began = recording.result_steps().get(region as usize - 1);
        let is_first = began.and_then(|&began| recording.current(began as usize)) == Some(cell);
        let size = recording.region_size(region as usize, step);
        CellLabel {
            number: Some(region.to_string()),
            count: is_first.then(|| number(size)),
            ..CellLabel::default()
        }
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark> {
        let mut marks = self.search.marks(maze, step);
        if let Some(index) = self.filled(step).and_then(|filled| filled.scan_position()) {
            marks.push(Mark::Ring(maze.size().cell(index), self.search.look.palette().accent));
        }
        marks
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption {
        let Some(filled) = self.filled(step).filter(|_| self.search.current().is_some()) else {
            return self.search.caption(maze, step);
        };
        let recording = filled.recording;
        let regions = recording.results_by(step);
        let (cells, peak) =
            (recording.region_size(regions, step), recording.outcome().peak_frontier());
        let (verdict, tone) =
            if filled.is_over() && self.search.solver.region_options().at.is_some() {
                (count(cells, "A region of {n} cell", "A region of {n} cells"), Tone::Good)
            } else if filled.is_over() {
                (count(regions, "{n} region", "{n} regions"), Tone::Good)
            } else if step >= recording.last_step() {
                (tr("Gave up").to_owned(), Tone::Warning)
            } else if recording.solver().frontier_is_path() {
                (tr!("Depth {depth}", depth = number(recording.frontier_size(step))), Tone::Plain)
            } else {
                (tr("Filling").to_owned(), Tone::Plain)
            };
        let found = Statistic {
            value: number(regions),
            name: tr_in("statistic", "regions"),
            meaning: tr("The regions found so far"),
        };
        let last = if filled.is_over() {
            Statistic {
                value: number(peak),
                name: tr_in("statistic", "at most"),
                meaning: tr("The most entries that it held at once"),
            }
        } else {
            Statistic {
                value: number(cells),
                name: tr_in("statistic", "cells in this one"),
                meaning: tr("The size of the latest region so far"),
            }
        };
        let statistics = vec![found, frontier_statistic(recording, step), last];
        let so_far = count(regions, "{n} region so far", "{n} regions so far");
        let counts = if filled.is_over() {
            tr!("Up to {peak} waiting", peak = number(peak))
        } else {
            so_far
        };
        Caption { statistics, ..Caption::new(counts, verdict, tone) }
    }

    fn listing(&self, maze: &Maze, step: usize, priorities: Priorities) -> Vec<String> {
        let Some(filled) =
            self.filled(step).filter(|filled| filled.is_over() && filled.regions.count() > 0)
        else {
            return self.search.listing(maze, step, priorities);
        };
        let mut listing = vec![tr("Sizes:").to_owned()];
        listing.extend(filled.regions.sizes().iter().take(MAX_LISTED).map(number));
        listing.extend((filled.regions.count() > MAX_LISTED).then(|| "…".to_owned()));
        listing
    }

    fn structures(&self, maze: &Maze, step: usize) -> Vec<Structure> {
        self.search.structures(maze, step)
    }

    fn narration(&self, maze: &Maze, step: usize) -> String {
        self.search.narration(maze, step)
    }

    fn pseudocode(&self, maze: &Maze, step: usize) -> Vec<(&'static str, bool)> {
        self.search.pseudocode(maze, step)
    }

    fn rules(&self, maze: &Maze) -> String {
        self.search.rules(maze)
    }

    fn describe(&self, maze: &Maze, cell: Cell, step: usize) -> Option<String> {
        let filled = self.filled(step)?;
        let region =
            filled.region(maze.size().index(cell), filled.recording.latest_visit(cell, step))?;
        let cells = filled.recording.region_size(region as usize, step);
        let region = number(region);
        Some(count!(cells, "Region {region}, {n} cell", "Region {region}, {n} cells", region))
    }
}
