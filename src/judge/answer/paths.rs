//! The paths in a printed list, and whether each is legal.

use crate::judge::graph::{Graph, SearchFrom};
use crate::judge::printed::{Pair, PrintedList};
use crate::judge::{Cause, Position};
use crate::maze::{Cost, Index, Maze};

impl PrintedList {
    /// Its paths: itself, unless it begins again from the start each time that it has reached the goal.
    pub(in crate::judge) fn paths(&self, maze: &Maze) -> Vec<Self> {
        if let Self::Moves(moves) = self {
            let (start, mut paths, mut first) = (Position::of(maze.start()), Vec::new(), 0);
            let mut position = start;
            for (at, direction) in moves.iter().enumerate() {
                position = position.moved(direction.delta());
                if position.cell_in(maze.size()).is_some_and(|cell| maze.is_goal(cell)) {
                    paths.push(Self::Moves(moves[first..=at].to_vec()));
                    (position, first) = (start, at + 1);
                }
            }
            if first == moves.len() {
                return paths;
            }
        }
        if let Self::Cells(cells) = self {
            let pieces: Vec<&[Pair]> = cells.chunk_by(|_, next| *next != cells[0]).collect();
            let paths: Vec<Self> = pieces.iter().map(|piece| Self::Cells(piece.to_vec())).collect();
            if pieces.iter().all(|piece| piece.last() == cells.last())
                && paths.iter().all(|path| path.joins_start_and_goal(maze))
            {
                return paths;
            }
        }
        vec![self.clone()]
    }

    /// The moves between its first cell and its last.
    pub(in crate::judge) fn moves(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.len() - 1,
            Self::Moves(moves) => moves.len(),
        }
    }

    /// Whether it has the shape of a path from the start to a goal, whatever the walls, the order of
    /// a cell's numbers and their base. A list of cells may leave out the start and the goal.
    pub(in crate::judge) fn joins_start_and_goal(&self, maze: &Maze) -> bool {
        let (start, goals) =
            (Position::of(maze.start()), maze.goals().iter().map(|&goal| Position::of(goal)));
        let mut gaps = goals.map(|goal| [goal.x - start.x, goal.y - start.y]);
        match self {
            Self::Moves(moves) => {
                let along = |axis: usize| moves.iter().map(|way| way.delta()[axis]).sum::<i32>();
                gaps.any(|gap| gap == [along(0), along(1)])
            }
            Self::Cells(cells) => {
                let apart = |a: Pair, b: Pair| [a[0].abs_diff(b[0]), a[1].abs_diff(b[1])];
                let is_chain = cells
                    .windows(2)
                    .all(|pair| apart(pair[0], pair[1]).iter().all(|&gap| gap <= 1));
                let span = apart(cells[0], cells[cells.len() - 1]);
                let is_near = |gap: [i32; 2]| {
                    (0..2).all(|axis| gap[axis].unsigned_abs().abs_diff(span[axis]) <= 2)
                };
                is_chain && gaps.any(|[x, y]| is_near([x, y]) || is_near([y, x]))
            }
        }
    }

    /// Its cells as they were printed. Moves are made from `start`.
    pub(in crate::judge) fn positions(
        &self,
        start: Position,
        position_of: impl Fn(Pair) -> Position,
    ) -> Vec<Position> {
        match self {
            Self::Cells(cells) => cells.iter().map(|&pair| position_of(pair)).collect(),
            Self::Moves(moves) => {
                let mut path = vec![start];
                for direction in moves {
                    path.push(path[path.len() - 1].moved(direction.delta()));
                }
                path
            }
        }
    }
}

/// The cost of a printed path, and its cells from the start to the goal. A list of cells may run
/// either way, and leave out the start and the goal.
pub(in crate::judge) fn follow_path(
    graph: &Graph,
    from: SearchFrom,
    path: &PrintedList,
    position_of: impl Fn(Pair) -> Position,
) -> Result<(Cost, Vec<Index>), Cause> {
    let positions = path.positions(graph.position(graph.maze.start_index()), position_of);
    let is_of_cells = matches!(path, PrintedList::Cells(_));
    let forward = walk(graph, from, positions.iter().copied(), is_of_cells);
    if !is_of_cells {
        return forward.map_err(|(_, cause)| cause);
    }
    match (forward, walk(graph, from, positions.iter().rev().copied(), is_of_cells)) {
        (Ok(one), Ok(other)) => Ok(one.min(other)),
        (Ok(right), _) | (_, Ok(right)) => Ok(right),
        (Err(one), Err(other)) => Err(if other.0 > one.0 { other.1 } else { one.1 }),
    }
}

/// Walks from the start through `path`. An error comes with the number of cells before it.
fn walk(
    graph: &Graph,
    from: SearchFrom,
    path: impl Iterator<Item = Position>,
    may_lack_goal: bool,
) -> Result<(Cost, Vec<Index>), (usize, Cause)> {
    let move_cost = |here, next| {
        let (tail, head) = if from == SearchFrom::Start { (here, next) } else { (next, here) };
        graph.moves(tail, from).find(|(cell, _)| *cell == head).map(|(_, cost)| cost)
    };
    let mut here = graph.maze.start_index();
    let (mut total, mut cells) = (Cost::ZERO, vec![here]);
    for position in path {
        let next = graph.index(position);
        if next == Some(here) {
            continue;
        }
        let Some((next, cost)) = next.and_then(|next| Some((next, move_cost(here, next)?))) else {
            return Err((cells.len(), Cause::BrokenPath([graph.position(here), position])));
        };
        (here, total) = (next, total + cost);
        cells.push(next);
    }
    if graph.maze.goal_at(here) {
        return Ok((total, cells));
    }
    match graph.maze.goal_indices().filter_map(|goal| Some((move_cost(here, goal)?, goal))).min() {
        Some((cost, goal)) if may_lack_goal => {
            cells.push(goal);
            Ok((total + cost, cells))
        }
        _ => Err((cells.len(), Cause::UnfinishedPath(graph.position(here)))),
    }
}
