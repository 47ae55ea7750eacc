//! One walk from the start, and its score.

use std::sync::Arc;

use super::guide::Guide;
use crate::format::GameView;
use crate::maze::{Cost, Index, Maze};
use crate::search::{Move, PuzzleState, Way};
use crate::translation::tr;

/// A shortest path is followed for this many cells.
const MAX_SHOWN_CELLS: usize = 200_000;

#[derive(Clone)]
pub(crate) struct Game {
    pub guide: Arc<Guide>,
    pub walked: Vec<PuzzleState>,
    moves: Vec<Way>,
    pub cost: Cost,
    pub best: Cost,
    /// The moves that were on no shortest path from where the player stood.
    pub wrong_moves: Vec<[Index; 2]>,
    /// The way on from here while a hint is shown, and the way from the start once the game is won.
    pub shortest: Option<Arc<[PuzzleState]>>,
    hinted: bool,
    /// Whether a move has been taken back.
    undone: bool,
}

/// 100 for a shortest path, less 10 for each full tenth over it, and never below 10.
fn score(cost: Cost, best: Cost) -> u32 {
    let excess = u128::from(cost.saturating_sub(best).bits());
    let tenths = (excess * 10).checked_div(best.bits().into()).unwrap_or(0);
    100 - 10 * tenths.min(9) as u32
}

impl Game {
    /// `None` if there is no path.
    pub(super) fn new(maze: &Maze, guide: &Arc<Guide>) -> Option<Self> {
        let start = guide.space.start(maze);
        Some(Self {
            guide: Arc::clone(guide),
            walked: vec![start],
            cost: Cost::ZERO,
            best: guide.distance(start).finite()?,
            wrong_moves: Vec::new(),
            shortest: None,
            moves: Vec::new(),
            hinted: false,
            undone: false,
        })
    }

    /// Makes the moves of a saved game, as far as the maze allows them.
    pub(super) fn resume(&mut self, maze: &Maze, view: &GameView) {
        (self.hinted, self.undone) = (view.hinted, view.undone);
        for name in view.moves.split_whitespace() {
            let step = self.legal_moves(maze).into_iter().find(|step| step.way.name() == name);
            if !step.is_some_and(|step| self.walk(maze, step.way)) {
                break;
            }
        }
    }

    pub(super) fn view(&self) -> GameView {
        let names: Vec<String> = self.moves.iter().map(|way| way.name()).collect();
        GameView { moves: names.join(" "), hinted: self.hinted, undone: self.undone }
    }

    /// Takes back the last move, and returns it.
    pub(super) fn undo(&mut self, maze: &Maze) -> Option<Way> {
        let (&last, earlier) = self.moves.split_last()?;
        let mut game = Self { hinted: self.hinted, undone: true, ..Self::new(maze, &self.guide)? };
        for &way in earlier {
            game.walk(maze, way);
        }
        if self.shortest.is_some() && self.score().is_none() {
            game.toggle_hint(maze);
        }
        *self = game;
        Some(last)
    }

    /// The words that go with the score, if the player had help.
    pub(crate) fn help(&self) -> Option<&'static str> {
        match (self.hinted, self.undone) {
            (true, true) => Some(tr("with a hint and Undo")),
            (true, false) => Some(tr("with a hint")),
            (false, true) => Some(tr("with Undo")),
            (false, false) => None,
        }
    }

    pub(crate) fn state(&self) -> PuzzleState {
        self.walked[self.walked.len() - 1]
    }

    pub(crate) fn at(&self) -> Index {
        self.state().cell
    }

    /// There are none once the game is won.
    pub(crate) fn legal_moves(&self, maze: &Maze) -> Vec<Move> {
        if self.score().is_some() { Vec::new() } else { self.guide.space.moves(maze, self.state()) }
    }

    /// Whether the puzzle can no longer be solved from here.
    pub(crate) fn is_stuck(&self) -> bool {
        self.guide.distance(self.state()) == Cost::INFINITE
    }

    pub(crate) fn steps(&self) -> usize {
        self.walked.len() - 1
    }

    /// `None` until the game is won.
    pub(crate) fn score(&self) -> Option<u32> {
        (self.guide.distance(self.state()) == Cost::ZERO).then(|| score(self.cost, self.best))
    }

    /// Moves the player and returns true, if that move is legal.
    pub(super) fn walk(&mut self, maze: &Maze, way: Way) -> bool {
        let Some(step) = self.legal_moves(maze).into_iter().find(|step| step.way == way) else {
            return false;
        };
        if !self.guide.is_on_a_shortest_path(self.state(), &step) {
            let entered = maze.other_portal(step.to.cell).unwrap_or(step.to.cell);
            self.wrong_moves.push([self.at(), entered]);
        }
        self.walked.push(step.to);
        self.moves.push(way);
        self.cost += step.cost;
        if self.score().is_some() {
            self.show_shortest(maze, self.walked[0]);
        } else if self.shortest.is_some() {
            self.show_shortest(maze, step.to);
        }
        true
    }

    pub(super) fn toggle_hint(&mut self, maze: &Maze) {
        if self.score().is_none() && self.shortest.take().is_none() {
            self.hinted = true;
            self.show_shortest(maze, self.state());
        }
    }

    fn show_shortest(&mut self, maze: &Maze, from: PuzzleState) {
        self.shortest = Some(self.guide.shortest_path(maze, from).take(MAX_SHOWN_CELLS).collect());
    }
}

#[test]
fn the_score_drops_by_ten_for_each_full_tenth_too_many() {
    let scores = [40, 43, 44, 60, 200].map(|steps| score(steps.into(), 40.into()));
    assert_eq!(scores, [100, 100, 90, 50, 10]);
    assert_eq!(score(Cost::ZERO, Cost::ZERO), 100);
}
