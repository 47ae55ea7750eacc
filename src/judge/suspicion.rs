//! The bugs that a hint can name, each as the graph or the order that a search with it would follow.

use std::borrow::Cow;

use super::graph::Graph;
use super::order::{ExpansionOrder, PriorityRule, Relaxing, Scaling};
use super::trial::RunRules;
use super::{ExpectedAlgorithm, Position};
use crate::maze::{Cell, CornerCutting, Direction, Draft, Maze, Moves, PLAIN, Rules, SOLID, Size};
use crate::search::Heuristic;

/// The first row, the last row, the first column and the last column.
type Edges = [bool; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SuspectedBug {
    StackForQueue,
    QueueForStack,
    WallsIgnored,
    CostsIgnored,
    /// Only plain floor is entered.
    CostsAreWalls,
    CornersCut,
    NegativeIndexWraps,
    /// The row and the column are swapped in the start and the goal.
    EndsTransposed,
    /// They are swapped where the grid is indexed.
    GridTransposed,
    WidthAndHeightSwapped,
    EdgesNeverEntered(Edges),
    DirectionMissing(Direction),
    /// In place of one direction, it moves by these columns and rows.
    DirectionMistyped {
        meant: Direction,
        to: [i32; 2],
    },
    /// A move costs what the cell that it leaves does.
    ChargesCellLeft,
    /// The estimate is too high, g is left out, or cheaper routes are ignored.
    WrongPriority(PriorityRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongPriority {
    NoG,
    CheaperRouteIgnored,
    EstimateDoubled,
    EstimateSquared,
    ManhattanWithDiagonals,
}

impl SuspectedBug {
    /// Those that change the order are worth trying only if steps are judged.
    pub(super) fn all(expected: ExpectedAlgorithm, rules: Rules, judges_steps: bool) -> Vec<Self> {
        let mut all = vec![
            Self::WallsIgnored,
            Self::CostsIgnored,
            Self::CostsAreWalls,
            Self::CornersCut,
            Self::EndsTransposed,
            Self::GridTransposed,
            Self::WidthAndHeightSwapped,
        ];
        all.extend(
            (1..16).map(|bits| Self::EdgesNeverEntered([1, 2, 4, 8].map(|bit| bits & bit != 0))),
        );
        all.extend(rules.moves().directions().iter().copied().map(Self::DirectionMissing));
        if rules.moves() == Moves::Four {
            for meant in rules.moves().directions().iter().copied() {
                let [x, y, _] = meant.delta();
                let typos = [[1, 1], [1, -1], [-1, 1], [-1, -1], [2 * x, 2 * y]];
                all.extend(typos.map(|to| Self::DirectionMistyped { meant, to }));
            }
        }
        if !judges_steps {
            return all;
        }
        all.extend([Self::NegativeIndexWraps, Self::ChargesCellLeft]);
        match expected {
            ExpectedAlgorithm::Bfs => all.push(Self::StackForQueue),
            ExpectedAlgorithm::Dfs => all.push(Self::QueueForStack),
            ExpectedAlgorithm::Dijkstra => {
                let rule = PriorityRule {
                    relaxing: Relaxing::Never,
                    ..PriorityRule::g_plus(Heuristic::Zero)
                };
                all.extend([Self::StackForQueue, Self::WrongPriority(rule)])
            }
            ExpectedAlgorithm::Astar => all
                .extend(wrong_astar_priorities(rules.moves()).into_iter().map(Self::WrongPriority)),
            ExpectedAlgorithm::Any => {}
        }
        all
    }

    /// The rules that a search with this bug follows, in place of `rules`.
    pub(super) fn rules(self, rules: &RunRules) -> RunRules {
        let lenient = |orders| RunRules {
            orders,
            is_shortest: false,
            judges_ending: true,
            limits_repeats: false,
            ..*rules
        };
        match self {
            Self::StackForQueue => lenient(vec![ExpansionOrder::Stack, ExpansionOrder::Recursive]),
            Self::QueueForStack => {
                let queue = lenient(vec![ExpansionOrder::MIN_DISTANCE]);
                RunRules { is_shortest: true, counts_moves: true, ..queue }
            }
            Self::WrongPriority(priority) => lenient(vec![ExpansionOrder::BestFirst(priority)]),
            // A cell and its negative twin may share one mark, which upsets the order and the answer.
            Self::NegativeIndexWraps => {
                RunRules { judges_ending: false, ..lenient(vec![ExpansionOrder::Any]) }
            }
            _ => rules.clone(),
        }
    }

    /// The graph that a search with this bug would see. `None` if it would not get as far as searching.
    pub(super) fn graph<'a>(self, maze: &'a Maze, rules: &RunRules) -> Option<Graph<'a>> {
        let (size, endpoints) = (maze.size(), [maze.start(), maze.goals()[0]]);
        let (width, height) = (size.width(), size.height());
        let ground = |cell: Cell| maze.cost(cell).unwrap_or_default();
        let transposed = |cell: Cell| Cell::new(cell.y, cell.x);
        let with_ground = |ground: &dyn Fn(Cell) -> u8| rebuilt(maze, size, endpoints, ground);
        let seen = match self {
            Self::WallsIgnored => with_ground(&|cell| ground(cell).max(PLAIN))?,
            Self::CostsIgnored => with_ground(&|cell| ground(cell).min(PLAIN))?,
            Self::CostsAreWalls => {
                with_ground(&|cell| if ground(cell) == PLAIN { PLAIN } else { SOLID })?
            }
            Self::EndsTransposed => rebuilt(maze, size, endpoints.map(transposed), ground)?,
            Self::GridTransposed => with_ground(&|cell| ground(transposed(cell)))?,
            // Four copies of the maze, of which the bottom right one is the real one.
            Self::NegativeIndexWraps => {
                let endpoints = endpoints.map(|end| Cell::new(end.x + width, end.y + height));
                let doubled = Size::new(2 * width, 2 * height, 1).ok()?;
                rebuilt(maze, doubled, endpoints, |cell| {
                    ground(Cell::new(cell.x % width, cell.y % height))
                })?
            }
            Self::CornersCut => {
                let mut loose = maze.clone();
                loose.set_rules(Rules::new(maze.rules().moves(), CornerCutting::Always));
                Cow::Owned(loose)
            }
            _ => Cow::Borrowed(maze),
        };
        let mut graph = Graph::new(seen, rules.counts_moves);
        match self {
            Self::NegativeIndexWraps => graph.offset = [width as i32, height as i32, 0],
            Self::WidthAndHeightSwapped => graph.bounds = [0..height, 0..width],
            Self::DirectionMissing(direction) => graph.missing = direction.into(),
            Self::DirectionMistyped { meant, to: [x, y] } => {
                (graph.missing, graph.extra_move) = (meant.into(), Some([x, y, 0]))
            }
            Self::ChargesCellLeft => graph.charges_cell_left = true,
            Self::EdgesNeverEntered(edges) => {
                let [top, bottom, left, right] = edges.map(u32::from);
                graph.bounds = [left..width - right, top..height - bottom];
            }
            _ => {}
        }
        Some(graph)
    }

    /// Whether this bug could make a program index past the end of this maze.
    pub(super) fn may_crash_on(self, maze: &Maze, last_step: Option<Position>) -> bool {
        match self {
            Self::GridTransposed | Self::WidthAndHeightSwapped => {
                maze.size().width() != maze.size().height()
            }
            Self::NegativeIndexWraps => last_step.is_some_and(|last| last.x < 0 || last.y < 0),
            _ => false,
        }
    }

    /// Whether a user would be told the same of both.
    pub(super) fn is_told_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::WrongPriority(own), Self::WrongPriority(other)) => {
                own.mistake() == other.mistake()
            }
            (Self::EndsTransposed, Self::GridTransposed) => true,
            _ => self == other,
        }
    }
}

impl PriorityRule {
    pub(crate) fn mistake(self) -> WrongPriority {
        match self {
            Self { adds_g: false, .. } => WrongPriority::NoG,
            Self { relaxing: Relaxing::Never, .. } => WrongPriority::CheaperRouteIgnored,
            Self { scaling: Scaling::Doubled, .. } => WrongPriority::EstimateDoubled,
            Self { scaling: Scaling::Squared, .. } => WrongPriority::EstimateSquared,
            Self { .. } => WrongPriority::ManhattanWithDiagonals,
        }
    }
}

fn wrong_astar_priorities(moves: Moves) -> Vec<PriorityRule> {
    use Heuristic::{Chebyshev, Euclidean, Manhattan, Octile};
    let mut wrong = Vec::new();
    for heuristic in [Manhattan, Octile, Euclidean, Chebyshev] {
        let right = PriorityRule::g_plus(heuristic);
        wrong.push(PriorityRule { relaxing: Relaxing::Never, ..right });
        for relaxing in [Relaxing::InFrontier, Relaxing::Reopening] {
            wrong.push(PriorityRule { relaxing, scaling: Scaling::Doubled, ..right });
            wrong.push(PriorityRule { relaxing, scaling: Scaling::Squared, ..right });
            if moves == Moves::Eight && heuristic == Manhattan {
                wrong.push(PriorityRule { relaxing, ..right });
            }
        }
        wrong.push(PriorityRule { adds_g: false, ..right });
    }
    wrong
}

/// `maze` with other ground, start and goal. A search never asks whether its start is a wall.
fn rebuilt(
    maze: &Maze,
    size: Size,
    endpoints: [Cell; 2],
    ground: impl Fn(Cell) -> u8,
) -> Option<Cow<'static, Maze>> {
    let [start, goal] = [size.locate(endpoints[0]).ok()?, size.locate(endpoints[1]).ok()?];
    let mut draft = Draft::new(size, size.cells().map(ground).collect());
    draft.rules = maze.rules();
    draft.ground[start as usize] = draft.ground[start as usize].max(PLAIN);
    Some(Cow::Owned(draft.finish_between(start, goal)))
}
