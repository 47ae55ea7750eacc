//! A user's run as a recording, however wrong it is.
//!
//! If the program was seen to add cells to a queue or a stack, its frontier and its parents are its own.
//! Otherwise its frontier is the one that its algorithm would have had, and it has no parents.

use std::collections::HashSet;

use super::UserFrontier;
use crate::judge::{ExpectedAlgorithm, Position, Report, SearchFrom};
use crate::maze::{Cost, Index, Maze, SOLID};
use crate::search::{Event, EventLogBuilder, Recording, State, StepKind};

/// What a recording cannot hold of a user's run.
pub(crate) struct UserRun {
    pub report: Report,
    pub steps: Vec<Position>,
    /// The first step into each wall and each cell outside the maze.
    pub illegal_steps: Vec<(usize, Position)>,
    pub frontier: Option<UserFrontier>,
}

struct EventBuilder<'a> {
    maze: &'a Maze,
    expected: ExpectedAlgorithm,
    g: Vec<Cost>,
    is_taken: Vec<bool>,
    events: Vec<Event>,
}

impl UserRun {
    pub(super) fn record(report: Report, expected: ExpectedAlgorithm) -> (Self, Recording) {
        let (maze, steps) = (&report.trial.maze, report.steps());
        let cells = maze.size().cell_count();
        let added = report.trial.watched.as_ref().and_then(|watched| watched.added.as_ref());
        let frontier = added.and_then(|added| UserFrontier::of(&steps, added, expected));
        let added = added.filter(|_| frontier.is_some());
        let mut replay = EventBuilder {
            maze,
            expected,
            g: vec![Cost::INFINITE; cells],
            is_taken: vec![false; cells],
            events: Vec::new(),
        };
        let open_cell = |position: &Position| {
            position.index(maze.size()).filter(|&cell| maze.ground(cell) != SOLID)
        };
        let is_forward = report.convention.from == SearchFrom::Start;
        for source in
            if is_forward { vec![maze.start_index()] } else { maze.goal_indices().collect() }
        {
            replay.generate(source, None, Cost::ZERO);
            // Printing the first cell is optional.
            if steps.first().is_some_and(|first| open_cell(first) != Some(source)) {
                replay.expand(source, None);
            }
        }
        let mut log = EventLogBuilder::new(maze.size().cell_count(), false, &replay.events);
        let (mut illegal_steps, mut seen) = (Vec::new(), HashSet::new());
        for (number, position) in (1..).zip(&steps) {
            replay.events.clear();
            let own_cells =
                added.map(|added| added[number - 1].iter().filter_map(open_cell).collect());
            match open_cell(position) {
                Some(cell) => replay.expand(cell, own_cells),
                None if seen.insert(position) => illegal_steps.push((number, *position)),
                None => {}
            }
            log.push_step(&replay.events);
        }
        let recording =
            Recording::of_events(expected.algorithm(), maze, log.finish(), report.path());
        (Self { report, steps, illegal_steps, frontier }, recording)
    }
}

impl EventBuilder<'_> {
    fn generate(&mut self, cell: Index, parent: Option<Index>, g: Cost) {
        self.g[cell as usize] = g;
        self.events.push(Event::Generate { state: State::at(cell), parent, g });
    }

    /// `own_cells` are those that the program added, if that was seen.
    fn expand(&mut self, cell: Index, own_cells: Option<Vec<Index>>) {
        // A cell that no legal move leads to counts as a new start.
        if self.g[cell as usize] == Cost::INFINITE {
            self.generate(cell, None, Cost::ZERO);
        }
        let g = self.g[cell as usize];
        self.is_taken[cell as usize] = true;
        self.events.push(Event::Expand { state: State::at(cell), g, kind: StepKind::Forward });
        let mut legal_moves = Vec::new();
        for direction in self.maze.exits(cell) {
            let neighbour = self.maze.step(cell, direction);
            let cost = if self.expected.counts_moves() {
                Cost::ONE
            } else {
                self.maze.cost_into(neighbour, direction)
            };
            legal_moves.push((neighbour, cost));
        }
        let parent = own_cells.is_some().then_some(cell);
        for neighbour in own_cells.unwrap_or_else(|| legal_moves.iter().map(|one| one.0).collect())
        {
            let cost =
                legal_moves.iter().find(|one| one.0 == neighbour).map_or(Cost::ONE, |one| one.1);
            // A depth-first search enters a cell from the latest one beside it.
            let is_better =
                self.expected == ExpectedAlgorithm::Dfs || g + cost < self.g[neighbour as usize];
            if is_better && !self.is_taken[neighbour as usize] {
                self.generate(neighbour, parent, g + cost);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::CheckSetup;
    use crate::judge::printed::PrintedRun;
    use crate::maze::testing::{damage, seeded};

    const RUNS: [&str; 5] = [
        "@ 0 0 0\n@ 0 1 1\n@ 1 0 1\n@ -1 2147483647\nYES\n4\nRRDD\n",
        "Visited: [(0, 0), (0, 1), (1, 1)]\nPath: (0, 0) -> (0, 1) -> (9, 9), cost 4.5\n",
        "step,cell,distance\n0,,\n1,\"(0, 0)\",0\n2,\"(1, 0)\",1\n",
        "events:\n- {type: source, id: 1, x: 0, y: 0}\n- {type: expand, id: 2, pId: 2, x: 1, y: 0}\n- {type: end, id: 2}",
        "row col\n2 2\n2 1\n2 0\n-1\n",
    ];

    #[test]
    fn a_run_with_any_damage_is_refused_or_recorded_step_for_step() {
        let (maze, mut recorded): (Maze, _) = ("S..\n.#3\n..G".parse().unwrap(), 0);
        for round in 0..10_000 {
            let mut bytes = RUNS[round % RUNS.len()].into();
            damage(&mut bytes, &mut seeded(round as u64));
            let expected =
                ExpectedAlgorithm::CHOICES[round / RUNS.len() % ExpectedAlgorithm::CHOICES.len()].0;
            if let Ok(run) = PrintedRun::of_saved(&String::from_utf8_lossy(&bytes), None)
                && let Ok(report) =
                    Report::of_saved_run(maze.clone(), run, &CheckSetup::new(expected))
            {
                let (user_run, recording) = UserRun::record(report, expected);
                assert_eq!(recording.last_step(), user_run.steps.len());
                recorded += 1;
            }
        }
        assert!(recorded > 5_000, "the damage should leave most runs readable");
    }
}
