//! The graph that a run is judged on: the maze's own, or the one that a suspected bug would see.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Position;
use crate::maze::{Cost, Directions, Index, Maze, SOLID};

/// Where a search begins, and so which way it follows the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchFrom {
    Start,
    /// It pays for the cell that it leaves, which is the one that the path enters.
    Goal,
    /// It pays for the cell that it enters, as if the goal were the start.
    GoalAsStart,
}

pub(super) struct Graph<'a> {
    pub maze: Cow<'a, Maze>,
    /// Whether every move costs 1.
    pub counts_moves: bool,
    /// The moves that are never made.
    pub missing: Directions,
    /// A move that is made besides the legal ones, at cost 1.
    pub extra_move: Option<[i32; 3]>,
    pub charges_cell_left: bool,
    /// The columns and the rows that may be entered.
    pub bounds: [Range<u32>; 2],
    /// What is added to a printed position, if `maze` reaches to negative rows and columns.
    pub offset: [i32; 3],
    /// For each [`SearchFrom`], worked out when first needed.
    distances: [OnceCell<Vec<Cost>>; 3],
}

impl<'a> Graph<'a> {
    pub(super) fn new(maze: Cow<'a, Maze>, counts_moves: bool) -> Self {
        let bounds = [0..maze.size().width(), 0..maze.size().height()];
        let (missing, distances) = (Directions::NONE, Default::default());
        Self {
            maze,
            counts_moves,
            missing,
            extra_move: None,
            charges_cell_left: false,
            bounds,
            offset: [0; 3],
            distances,
        }
    }

    pub(super) fn index(&self, position: Position) -> Option<Index> {
        position.moved(self.offset).index(self.maze.size())
    }

    pub(super) fn position(&self, index: Index) -> Position {
        Position::of(self.maze.size().cell(index)).moved(self.offset.map(|along| -along))
    }

    pub(super) fn sources(&self, from: SearchFrom) -> Vec<Index> {
        match from {
            SearchFrom::Start => vec![self.maze.start_index()],
            SearchFrom::Goal | SearchFrom::GoalAsStart => self.maze.goal_indices().collect(),
        }
    }

    pub(super) fn targets(&self, from: SearchFrom) -> Vec<Index> {
        self.sources(if from == SearchFrom::Start { SearchFrom::Goal } else { SearchFrom::Start })
    }

    pub(super) fn is_target(&self, cell: Index, from: SearchFrom) -> bool {
        if from == SearchFrom::Start {
            self.maze.goal_at(cell)
        } else {
            cell == self.maze.start_index()
        }
    }

    /// The positions around `position` that a move could reach if there were no walls or edges.
    pub(super) fn beside(&self, position: Position) -> impl Iterator<Item = Position> + use<> {
        self.maze
            .rules()
            .moves()
            .directions()
            .iter()
            .map(|direction| direction.delta())
            .chain(self.extra_move.map(|by| by.map(|along| -along)))
            .map(move |by| position.moved(by))
    }

    /// The neighbours of `cell`, each with the cost of the move to it.
    pub(super) fn moves(
        &self,
        cell: Index,
        from: SearchFrom,
    ) -> impl Iterator<Item = (Index, Cost)> {
        let extra = self.extra_move.and_then(|by| self.index(self.position(cell).moved(by)));
        let extra = extra.filter(|&to| self.maze.ground(to) != SOLID).map(|to| (to, Cost::ONE));
        let legal =
            self.maze.exits(cell).without(self.missing).into_iter().filter_map(move |direction| {
                let neighbour = self.maze.step(cell, direction);
                let paid_for = if (from == SearchFrom::Goal) == self.charges_cell_left {
                    neighbour
                } else {
                    cell
                };
                let cost = if self.counts_moves {
                    Cost::ONE
                } else {
                    self.maze.cost_into(paid_for, direction)
                };
                let at = self.maze.size().cell(neighbour);
                (self.bounds[0].contains(&at.x) && self.bounds[1].contains(&at.y))
                    .then_some((neighbour, cost))
            });
        legal.chain(extra)
    }

    /// The true distance of each cell that is no farther than the nearest target, by Dijkstra's
    /// algorithm. Any other cell has some greater one.
    pub(super) fn distances(&self, from: SearchFrom) -> &[Cost] {
        self.distances[from as usize].get_or_init(|| {
            let mut distances = vec![Cost::INFINITE; self.maze.size().cell_count()];
            let mut queue = BinaryHeap::new();
            for source in self.sources(from) {
                distances[source as usize] = Cost::ZERO;
                queue.push(Reverse((Cost::ZERO, source)));
            }
            while let Some(Reverse((distance, cell))) = queue.pop() {
                if self.is_target(cell, from) {
                    break;
                }
                for (neighbour, cost) in self.moves(cell, from) {
                    if distance + cost < distances[neighbour as usize] {
                        distances[neighbour as usize] = distance + cost;
                        queue.push(Reverse((distance + cost, neighbour)));
                    }
                }
            }
            distances
        })
    }

    /// The cost of a cheapest path, if there is a path.
    pub(super) fn least_cost(&self, from: SearchFrom) -> Option<Cost> {
        let distances = self.distances(from);
        self.targets(from).iter().map(|&target| distances[target as usize]).min()?.finite()
    }
}
