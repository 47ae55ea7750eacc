//! Follows a run's steps, and finds the first that its algorithm could not have taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::convention::RunStep;
use super::graph::{Graph, SearchFrom};
use super::order::{ExpansionOrder, Relaxing};
use super::{Cause, Fault, Position};
use crate::maze::{Cell, Cost, Direction, Index, SOLID};
use crate::search::Heuristic;

/// Keys this close are tied, since a program's floating-point numbers could order them either way.
const TIE: Cost = Cost::from_bits(1 << 10);

/// What a run's steps are held to.
#[derive(Clone, Copy)]
pub(super) struct StepRules {
    pub order: ExpansionOrder,
    pub from: SearchFrom,
    /// Whether the distances that it prints, and the route that it stops with, must be the least.
    pub is_shortest: bool,
    /// Whether it must go on until it reaches the goal or its frontier is empty.
    pub must_finish: bool,
}

/// The state that a search must be in after the steps so far.
struct StepChecker<'a> {
    graph: &'a Graph<'a>,
    rules: StepRules,
    targets: Vec<Cell>,
    /// Whether a goal is among the steps of the whole run.
    prints_goal: bool,
    is_taken: Vec<bool>,
    /// The cost of the best route through taken cells. It is infinite until one is beside the cell.
    g: Vec<Cost>,
    keys: Vec<Cost>,
    /// The frontier by key. The goal is never owed, and so is left out. Old entries stay until they come first.
    frontier: BinaryHeap<Reverse<(Cost, Index)>>,
    /// The walls and outside cells that were looked at from a taken cell, each with its step.
    probes: FxHashMap<Position, usize>,
    /// 1 if the printed distances count cells, and 0 if they count moves. The first one tells.
    distance_offset: Option<f64>,
}

/// The first fault among `steps`, or in where they stop.
pub(super) fn judge(graph: &Graph, rules: StepRules, steps: &[RunStep]) -> Option<Fault> {
    let mut replay = StepChecker::new(graph, rules, steps);
    let (cause, step, position) = replay.follow(steps).err()?;
    if step < steps.len() || !matches!(cause, Cause::GaveUp | Cause::EarlyStop { .. }) {
        // The fault may lie in an earlier step than the one that revealed it.
        replay = StepChecker::new(graph, StepRules { must_finish: false, ..rules }, steps);
        replay.follow(&steps[..step - 1]).ok();
    }
    let right_cells =
        if matches!(cause, Cause::Distance { .. }) { Vec::new() } else { replay.right_cells() };
    Some(Fault { cause, step: Some(step), position: Some(position), right_cells })
}

/// A cause, with the step and the position that it is blamed on.
type Blame = (Cause, usize, Position);

impl<'a> StepChecker<'a> {
    /// Printing the start is optional, so it is taken here.
    fn new(graph: &'a Graph, rules: StepRules, steps: &[RunStep]) -> Self {
        let size = graph.maze.size();
        let mut cells = steps.iter().filter_map(|step| graph.index(step.position));
        let mut replay = Self {
            graph,
            rules,
            targets: graph
                .targets(rules.from)
                .into_iter()
                .map(|target| size.cell(target))
                .collect(),
            prints_goal: cells.any(|cell| graph.is_target(cell, rules.from)),
            is_taken: vec![false; size.cell_count()],
            g: vec![Cost::INFINITE; size.cell_count()],
            keys: vec![Cost::INFINITE; size.cell_count()],
            frontier: BinaryHeap::new(),
            probes: FxHashMap::default(),
            distance_offset: None,
        };
        for source in graph.sources(rules.from) {
            replay.g[source as usize] = Cost::ZERO;
            replay.expand(source, 0);
        }
        replay
    }

    fn follow(&mut self, steps: &[RunStep]) -> Result<(), Blame> {
        for (number, step) in (1..).zip(steps) {
            // A run that never prints the goal may have taken it by now, and nothing after it is judged.
            if !self.prints_goal && self.is_goal_due() {
                return Ok(());
            }
            let is_open = |&cell: &Index| self.graph.maze.ground(cell) != SOLID;
            let Some(cell) = self.graph.index(step.position).filter(is_open) else {
                self.probe(step.position, number)?;
                continue;
            };
            if self.is_taken[cell as usize] && number > 1 {
                // Only a cell's first visit counts.
                if self.rules.order.relaxing() == Relaxing::Reopening {
                    self.expand(cell, number);
                }
                continue;
            }
            if let Err(cause) = self.check(cell).and_then(|()| self.check_distance(cell, step)) {
                return Err(self.blame_probe(step.position, &cause).unwrap_or((
                    cause,
                    number,
                    step.position,
                )));
            }
            if self.graph.is_target(cell, self.rules.from) {
                return Ok(());
            }
            if !self.is_taken[cell as usize] {
                self.expand(cell, number);
            }
        }
        match (steps.last(), self.check_ending()) {
            (Some(last), Err(cause)) => {
                let mut targets = self.targets.iter().map(|&target| Position::of(target));
                let probe = targets.find_map(|target| self.blame_probe(target, &cause));
                Err(probe.unwrap_or((cause, steps.len(), last.position)))
            }
            _ => Ok(()),
        }
    }

    fn expand(&mut self, cell: Index, step: usize) {
        let (graph, StepRules { order, from, .. }) = (self.graph, self.rules);
        self.is_taken[cell as usize] = true;
        for (neighbour, cost) in graph.moves(cell, from) {
            let (at, g) = (neighbour as usize, self.g[cell as usize] + cost);
            let is_new = self.g[at] == Cost::INFINITE;
            let may_relax = match order.relaxing() {
                Relaxing::Never => is_new,
                Relaxing::InFrontier => !self.is_taken[at],
                Relaxing::Reopening => true,
            };
            if may_relax {
                self.g[at] = self.g[at].min(g);
            }
            // A depth-first search's key falls with each step, so that the newest cells come first.
            let newest = Cost::from(u32::MAX - step as u32);
            let key = match order {
                ExpansionOrder::Any | ExpansionOrder::AnyAStar => Cost::ZERO,
                ExpansionOrder::Stack if !is_new => self.keys[at],
                ExpansionOrder::Stack | ExpansionOrder::Recursive => newest,
                ExpansionOrder::BestFirst(priority) => {
                    priority.key(self.g[at], graph.maze.size().cell(neighbour), &self.targets)
                }
            };
            if !self.is_taken[at] && key < self.keys[at] {
                self.keys[at] = key;
                if !graph.is_target(neighbour, from) {
                    self.frontier.push(Reverse((key, neighbour)));
                }
            }
        }
        // Keys only fall, so an old entry comes first only once its cell has been taken.
        while self.frontier.peek().is_some_and(|Reverse((_, first))| self.is_taken[*first as usize])
        {
            self.frontier.pop();
        }
    }

    fn least_key(&self) -> Cost {
        self.frontier.peek().map_or(Cost::INFINITE, |Reverse((key, _))| *key)
    }

    fn is_beside_taken_cell(&self, position: Position) -> bool {
        let is_taken =
            |beside| self.graph.index(beside).is_some_and(|cell| self.is_taken[cell as usize]);
        self.graph.beside(position).any(is_taken)
    }

    /// A recursive search often prints a cell before it tests for a wall. That is harmless.
    fn probe(&mut self, position: Position, step: usize) -> Result<(), Blame> {
        if !self.is_beside_taken_cell(position) {
            let cause = self.cause_of_closed(position);
            return Err(self.blame_probe(position, &cause).unwrap_or((cause, step, position)));
        }
        self.probes.entry(position).or_insert(step);
        Ok(())
    }

    fn cause_of_closed(&self, position: Position) -> Cause {
        if self.graph.index(position).is_some() { Cause::Wall } else { Cause::Outside }
    }

    /// The probe that the search went through to reach `position`, if that would account for `cause`.
    fn blame_probe(&self, position: Position, cause: &Cause) -> Option<Blame> {
        let is_short_cut = |probe: Position, g: Cost| {
            let cells = self.graph.beside(probe).filter_map(|beside| self.graph.index(beside));
            cells
                .filter(|&cell| self.is_taken[cell as usize])
                .any(|cell| self.g[cell as usize] + Cost::from(2) < g)
        };
        let accounts_for_it = |probe: &Position| match *cause {
            Cause::Wall | Cause::Outside | Cause::Jump | Cause::GaveUp => true,
            Cause::NotLeastDistance { own, .. } | Cause::EarlyStop { found: own, .. } => {
                is_short_cut(*probe, own)
            }
            _ => false,
        };
        let probes = self.graph.beside(position).filter(accounts_for_it);
        let (step, probe) = probes
            .filter_map(|probe| Some((*self.probes.get(&probe)?, probe)))
            .min_by_key(|(step, _)| *step)?;
        Some((self.cause_of_closed(probe), step, probe))
    }

    /// Whether a goal may be taken next.
    fn is_goal_due(&self) -> bool {
        let mut goals = self.targets.iter().map(|&goal| self.graph.maze.size().index(goal));
        goals.any(|goal| {
            self.keys[goal as usize] <= self.least_key() + TIE && self.check(goal).is_ok()
        })
    }

    /// Whether the open cell `cell` may be taken next.
    fn check(&self, cell: Index) -> Result<(), Cause> {
        let (own, least) = (self.keys[cell as usize], self.least_key());
        if self.is_taken[cell as usize] {
            return Ok(());
        }
        if own == Cost::INFINITE {
            let at = self.graph.maze.size().cell(cell);
            let is_across_thin_wall = Direction::STRAIGHT.into_iter().any(|side| {
                self.graph.maze.has_thin_wall(at, side)
                    && self.is_taken[self.graph.maze.step(cell, side) as usize]
            });
            return Err(if is_across_thin_wall { Cause::ThinWall } else { Cause::Jump });
        }
        if self.graph.is_target(cell, self.rules.from) {
            return self.check_stop(self.g[cell as usize]);
        }
        match self.rules.order {
            ExpansionOrder::AnyAStar => self.check_any_a_star(cell),
            _ if own <= least + TIE => Ok(()),
            ExpansionOrder::BestFirst(priority) if priority.heuristic == Heuristic::Zero => {
                Err(Cause::NotLeastDistance { own, least })
            }
            ExpansionOrder::BestFirst(_) => Err(Cause::NotLeastF { own, least }),
            ExpansionOrder::Any | ExpansionOrder::Recursive | ExpansionOrder::Stack => {
                Err(Cause::NotDeepest)
            }
        }
    }

    fn check_any_a_star(&self, cell: Index) -> Result<(), Cause> {
        let (own, least) =
            (self.g[cell as usize], self.graph.distances(self.rules.from)[cell as usize]);
        match self.graph.least_cost(self.rules.from) {
            Some(goal) if least > goal => Err(Cause::FartherThanGoal { own, goal }),
            _ if own > least => Err(Cause::NotByCheapestRoute { own, least }),
            _ => Ok(()),
        }
    }

    /// Whether it may stop with a route to the goal that costs `found`.
    fn check_stop(&self, found: Cost) -> Result<(), Cause> {
        if self.rules.is_shortest
            && let Some(least) = self.graph.least_cost(self.rules.from)
            && least < found
        {
            return Err(Cause::EarlyStop { found, least });
        }
        Ok(())
    }

    fn check_distance(&mut self, cell: Index, step: &RunStep) -> Result<(), Cause> {
        let (Some(printed), true) = (step.distance, self.rules.is_shortest) else { return Ok(()) };
        let right = self.g[cell as usize];
        let counts_cells = || f64::from(printed.agrees_with(right.to_f64() + 1.0));
        let offset = *self.distance_offset.get_or_insert_with(counts_cells);
        if printed.agrees_with(right.to_f64() + offset) {
            return Ok(());
        }
        Err(Cause::Distance { printed: printed.value, right: right + Cost::from(offset as u32) })
    }

    /// Whether it may stop without having printed the goal.
    fn check_ending(&self) -> Result<(), Cause> {
        let g = |&target: &Cell| self.g[self.graph.maze.size().index(target) as usize];
        match self.targets.iter().map(g).min().and_then(Cost::finite) {
            _ if !self.rules.must_finish => Ok(()),
            Some(found) => self.check_stop(found),
            None if self.frontier.is_empty() => Ok(()),
            None => Err(Cause::GaveUp),
        }
    }

    fn right_cells(&self) -> Vec<Cell> {
        let size = self.graph.maze.size();
        let waiting = self.frontier.iter().map(|Reverse((_, cell))| *cell);
        let targets = self.targets.iter().map(|&target| size.index(target));
        let mut cells: Vec<Index> = waiting.chain(targets).collect();
        cells.retain(|&cell| !self.is_taken[cell as usize] && self.check(cell).is_ok());
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| size.cell(cell)).collect()
    }
}
