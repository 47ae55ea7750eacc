//! The question that the panes answer.

use super::Compare;
use crate::format::Purpose;
use crate::maze::{Cell, Maze};
use crate::mode::{PaneSource, SolverPane, Timeline};
use crate::search::{Question, RegionOptions, RegionsOf, Solver};

impl Compare {
    pub(crate) fn question(&self) -> Question {
        self.panes[0].solver().question()
    }

    /// Those of the selected pane.
    pub(crate) fn region_options(&self) -> RegionOptions {
        self.panes[self.selected].solver().region_options()
    }

    /// The panes of the old question are kept, and come back with it.
    pub(in crate::mode) fn set_question(&mut self, question: Question) {
        if question == self.question() {
            return;
        }
        let mut kept = std::mem::take(&mut self.other_questions);
        kept[self.question() as usize] =
            self.panes.iter().map(|pane| pane.source.clone()).collect();
        let sources = std::mem::take(&mut kept[question as usize]);
        let new = Self::new(question, sources, 0, Timeline::at(None));
        *self = Self { other_questions: kept, ..new };
    }

    /// The three fills end alike, so one pane is enough, unless the user has had others.
    pub(super) fn find_islands(&mut self, land: RegionsOf) {
        let kept = &mut self.other_questions[Question::Regions as usize];
        if kept.is_empty() && self.panes[0].solver().question() != Question::Regions {
            kept.push(PaneSource::Solver(Question::Regions.algorithms()[0].into()));
        }
        self.set_question(Question::Regions);
        self.change_region_options(|options| RegionOptions { of: land, at: None, ..options });
    }

    /// Changes the options of every pane.
    pub(super) fn change_region_options(
        &mut self,
        change: impl Fn(RegionOptions) -> RegionOptions,
    ) {
        for pane in &mut self.panes {
            if let PaneSource::Solver(solver) = pane.source {
                let solver = solver.with_region_options(change(solver.region_options()));
                *pane = SolverPane::new(PaneSource::Solver(solver));
            }
        }
        self.stopwatch = None;
    }

    /// Fills only the region of `cell`, whether that is a wall or open.
    pub(super) fn fill_from(&mut self, cell: Cell, maze: &Maze) {
        self.change_region_options(|options| {
            let of = match (maze.is_open(cell), options.of) {
                (false, _) => RegionsOf::Walls,
                (true, RegionsOf::Walls) => RegionsOf::Floor,
                (true, of) => of,
            };
            RegionOptions { of, ..options.at(cell) }
        });
        self.timeline.play_from_the_start();
    }
}

/// How a maze is read to suit a solver.
pub(crate) fn purpose_of(solver: Solver) -> Purpose {
    match (solver.question(), solver.region_options().of) {
        (Question::Regions, RegionsOf::Equal) => Purpose::Colours,
        (Question::Regions, _) => Purpose::Regions,
        _ => Purpose::Paths,
    }
}
