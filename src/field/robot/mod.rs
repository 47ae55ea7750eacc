//! A micromouse: it takes unknown walls as open, moves downhill, and repairs its field as it learns.
//!
//! It shuttles between the start and the goal. Its field never overestimates, so once a way downhill
//! from the start uses only moves that it has sensed, that way is a shortest path. Every trip out
//! before then leads it through a cell that it has not been in, so the trips come to an end.

use std::collections::HashMap;

use super::{Field, RepairSummary};
use crate::maze::{Change, Cost, Index, Maze, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trip {
    /// To the goal, for the first time.
    First,
    Home,
    /// To the goal again, along a way that is not yet proved.
    Again,
    /// Along the path that is proved shortest.
    Final,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RobotAction {
    /// Moved one cell, and sensed what is round it.
    Move,
    Repair(RepairSummary),
    /// Arrived, and flooded afresh towards the other end.
    Turn,
}

/// The totals so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RobotCounts {
    pub moves: usize,
    pub first_run_moves: Option<usize>,
    /// The cells that the robot has stood in.
    pub cells_seen: usize,
    /// How often it has learnt something.
    pub discoveries: usize,
    pub repair_steps: usize,
    /// What flooding afresh after each discovery would have taken.
    pub flood_steps: usize,
}

pub(crate) struct Robot {
    known: Maze,
    field: Field,
    at: Index,
    visited: Vec<bool>,
    trip: Trip,
    /// What has been sensed and not yet repaired.
    sensed: Option<Change>,
    /// The proved path, and how many of its moves have been run.
    proved: Vec<Index>,
    run: usize,
    counts: RobotCounts,
    /// The cells that the latest repair touched.
    touched: Vec<Index>,
}

impl Robot {
    pub(crate) fn new(truth: &Maze) -> Self {
        let (mut known, at) = (truth.blank_copy(), truth.start_index());
        known.copy_visible(truth, truth.start());
        let mut visited = vec![false; truth.size().cell_count()];
        visited[at as usize] = true;
        let (field, counts) =
            (Field::new(&known), RobotCounts { cells_seen: 1, ..RobotCounts::default() });
        Self {
            known,
            field,
            at,
            visited,
            trip: Trip::First,
            sensed: None,
            proved: Vec::new(),
            run: 0,
            counts,
            touched: Vec::new(),
        }
    }

    pub(crate) fn known(&self) -> &Maze {
        &self.known
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn at(&self) -> Index {
        self.at
    }

    pub(crate) fn trip(&self) -> Trip {
        self.trip
    }

    pub(crate) fn counts(&self) -> RobotCounts {
        self.counts
    }

    /// The path that is proved shortest. It is empty until then, and for good if there is none.
    pub(crate) fn proved(&self) -> &[Index] {
        &self.proved
    }

    /// What the proved path costs.
    pub(crate) fn cost(&self) -> Option<Cost> {
        self.proved.first().map(|&start| self.field.at(start))
    }

    /// What the latest move added to the known maze.
    pub(crate) fn sensed_edits(&self) -> impl Iterator<Item = (Index, Tile)> {
        self.sensed.iter().flat_map(Change::tiles)
    }

    pub(crate) fn touched(&self) -> &[Index] {
        &self.touched
    }

    /// Does one thing, or returns `None` if it has finished or knows that there is no path.
    pub(crate) fn step(&mut self, truth: &Maze) -> Option<RobotAction> {
        if let Some(summary) = self.repair().filter(|summary| summary.touched() > 0) {
            return Some(RobotAction::Repair(summary));
        }
        let next = if self.trip == Trip::Final {
            let next = *self.proved.get(self.run + 1)?;
            self.run += 1;
            next
        } else if self.known.goal_at(self.at) {
            self.turn(truth);
            return Some(RobotAction::Turn);
        } else {
            self.field.downhill(&self.known, self.at).next()?.1
        };
        self.at = next;
        self.counts.moves += 1;
        if !std::mem::replace(&mut self.visited[next as usize], true) {
            self.counts.cells_seen += 1;
            self.sensed = Some(self.known.copy_visible(truth, truth.size().cell(next)))
                .filter(|sensed| !sensed.is_empty());
        }
        Some(RobotAction::Move)
    }

    fn repair(&mut self) -> Option<RepairSummary> {
        let (sensed, size) = (self.sensed.take()?, self.known.size());
        let mut repair = self.field.repair(&self.known, &sensed);
        self.touched.clear();
        self.touched.extend(repair.by_ref().map(|step| size.index(step.cell())));
        let summary = repair.finish();
        self.counts.discoveries += 1;
        self.counts.repair_steps += summary.touched();
        self.counts.flood_steps += self.field.reachable();
        Some(summary)
    }

    fn turn(&mut self, truth: &Maze) {
        let home = self.trip == Trip::Home;
        let targets = if home { truth.goals() } else { &[truth.start()] };
        self.known.set_goals(targets.iter().copied()).expect("the ends are open in the true maze");
        self.field = Field::new(&self.known);
        self.counts.first_run_moves.get_or_insert(self.counts.moves);
        if home {
            self.proved = self.proved_path();
        }
        self.trip = match (home, self.proved.is_empty()) {
            (false, _) => Trip::Home,
            (true, true) => Trip::Again,
            (true, false) => Trip::Final,
        };
    }

    /// A way downhill from here whose every move begins or ends in a visited cell; or nothing.
    fn proved_path(&self) -> Vec<Index> {
        let (mut parents, mut open) = (HashMap::new(), vec![self.at]);
        while let Some(index) = open.pop() {
            if self.field.at(index) == Cost::ZERO {
                let parent = |index: &Index| parents.get(index).copied();
                let mut way: Vec<Index> = std::iter::successors(Some(index), parent).collect();
                way.reverse();
                return way;
            }
            for (_, next) in self.field.downhill(&self.known, index) {
                if (self.visited[index as usize] || self.visited[next as usize])
                    && !parents.contains_key(&next)
                {
                    parents.insert(next, index);
                    open.push(next);
                }
            }
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::maze::testing::*;
    use crate::maze::{Cell, Direction};

    fn explore(maze: &Maze) -> (Robot, Vec<Cell>) {
        let (mut robot, mut walk) = (Robot::new(maze), vec![maze.start()]);
        while let Some(action) = robot.step(maze) {
            walk.extend((action == RobotAction::Move).then(|| maze.size().cell(robot.at())));
            assert!(walk.len() < maze.size().cell_count().pow(2) + 9, "it oscillates");
        }
        (robot, walk)
    }

    #[test]
    fn the_robot_moves_legally_and_its_final_path_is_shortest() {
        for seed in 0..1500 {
            let maze = random_maze(&mut seeded(seed));
            let (robot, walk) = explore(&maze);
            cost_of_legal_path(&maze, &walk);
            let proved: Vec<Cell> =
                robot.proved().iter().map(|&index| maze.size().cell(index)).collect();
            let cost = (!proved.is_empty()).then(|| cost_of_legal_path(&maze, &proved));
            assert_eq!(cost, reference_cost(&maze, maze.start()), "{seed}");
            assert!(walk.ends_with(&proved) && robot.counts().moves + 1 == walk.len());
            assert_eq!(
                robot.counts().first_run_moves,
                walk.iter().position(|&cell| maze.is_goal(cell))
            );
        }
    }

    #[test]
    fn the_robot_moves_the_same_whatever_lies_out_of_its_reach() {
        let mut altered = 0;
        for seed in 0..600 {
            let rng = &mut seeded(seed);
            let mut maze = random_maze(rng);
            let (before, (_, walk)) = (maze.clone(), explore(&maze));
            let reach = if maze.rules().moves() == crate::Moves::Four { 1 } else { 2 };
            let is_near = |cell: Cell| {
                let gaps = |at: &Cell| {
                    [at.x.abs_diff(cell.x), at.y.abs_diff(cell.y), at.z.abs_diff(cell.z) * reach]
                };
                walk.iter()
                    .map(gaps)
                    .any(|gaps| gaps[0].max(gaps[1]) <= 1 && gaps.iter().sum::<u32>() <= reach)
            };
            for cell in maze.size().cells().filter(|&cell| !is_near(cell)) {
                maze.set_cost(cell, rng.random_range(1..4)).unwrap();
                maze.set_solid(cell, rng.random()).ok();
                maze.set_thin_wall(cell, Direction::STRAIGHT[rng.random_range(0..6)], rng.random())
                    .ok();
            }
            altered += usize::from(maze != before);
            assert_eq!(explore(&maze).1, walk, "{seed}");
        }
        assert!(altered > 300);
    }
}
