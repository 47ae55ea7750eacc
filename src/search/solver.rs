//! An algorithm with its settings.

use super::parts::Order;
use super::{Algorithm, Measure, Outcome, Recorder, Recording, Search};
use crate::maze::{Direction, Maze};

/// An algorithm with its settings. The same solver on the same maze always takes the same steps.
///
/// ```
/// use mazescope::{Algorithm, Maze, Solver};
///
/// let maze: Maze = "S.#\n..G".parse()?;
/// let outcome = Solver::new(Algorithm::BFS).solve(&maze)?;
/// assert_eq!(outcome.moves(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solver {
    algorithm: Algorithm,
    order: [Direction; 10],
}

/// An algorithm's reason for not searching a maze that it does not suit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Declined(pub(super) &'static str);

impl Solver {
    /// The algorithm with its default settings.
    pub const fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, order: Direction::ALL }
    }

    /// Which algorithm this is.
    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Looks at neighbours in the order of `first`, and then at the rest in the default order.
    #[must_use]
    pub fn with_order(mut self, first: &[Direction]) -> Self {
        let rank = |direction| first.iter().position(|&other| other == direction);
        self.order = Direction::ALL;
        self.order.sort_by_key(|&direction| rank(direction).unwrap_or(first.len()));
        self
    }

    /// Every direction, in the order in which neighbours are looked at.
    pub fn order(&self) -> &[Direction] {
        &self.order
    }

    /// Starts a search that can be taken a step at a time.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze.
    pub fn search(&self, maze: &Maze) -> Result<Search, Declined> {
        Search::new(*self, maze)
    }

    /// Searches to the end.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze. Finding no path is not an error.
    pub fn solve(&self, maze: &Maze) -> Result<Outcome, Declined> {
        Ok(self.search(maze)?.finish(maze))
    }

    /// Searches to the end, and keeps what is needed to look at any step afterwards.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze.
    pub fn record(&self, maze: &Maze) -> Result<Recording, Declined> {
        Ok(Recorder::new(*self, maze)?.finish(maze))
    }

    /// The algorithm's title, with whatever sets this solver apart from the default one.
    pub(crate) fn title(&self) -> String {
        let order =
            (self.order != Direction::ALL).then(|| format!("{} first", self.order[0].name()));
        let parts: Vec<String> =
            [self.algorithm.title().to_owned()].into_iter().chain(order).collect();
        parts.join(", ")
    }

    /// Whether its path on this maze is sure to be a cheapest one.
    pub(crate) fn is_optimal(&self, maze: &Maze) -> bool {
        let spec = self.algorithm.0;
        spec.shortest && (spec.measure == Measure::Cost || maze.has_unit_moves())
    }

    pub(super) fn neighbour_order(&self) -> Order {
        Order::new(self.order)
    }
}

impl From<Algorithm> for Solver {
    fn from(algorithm: Algorithm) -> Self {
        Self::new(algorithm)
    }
}
