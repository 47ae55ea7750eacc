//! What the user says of their program: its algorithm, its input and its limits.

use std::time::Duration;

use super::order::{ExpansionOrder, PriorityRule};
use super::trial::RunRules;
use super::{Assignment, InputFormat, InputSymbols, Overrides};
use crate::code::SourceCode;
use crate::search::{Algorithm, Heuristic};
use crate::translation::{Message, msg, tr};

/// The algorithm that a run is checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ExpectedAlgorithm {
    /// Breadth-first search, which counts moves
    Bfs,
    /// Depth-first search, recursive or with a stack
    Dfs,
    /// Dijkstra's algorithm
    #[value(alias = "ucs")]
    Dijkstra,
    /// A* with any consistent heuristic
    Astar,
    /// Only the answer is judged, and it must be shortest
    Any,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub(crate) struct CheckSetup {
    pub expected: ExpectedAlgorithm,
    /// If not, the user has not said that a path must be shortest.
    pub is_algorithm_stated: bool,
    /// The heuristic of A*, if its order is to be judged exactly.
    pub heuristic: Option<Heuristic>,
    pub assignment: Assignment,
    /// Whether a diagonal move counts as 1, where the algorithm does not say.
    pub counts_moves: bool,
    /// Whether the user has said that its mazes are to have no costs.
    pub rules_out_costs: bool,
    /// If it is to be detected, only its promises, its shape, its costs and its file count.
    pub input: InputFormat,
    pub detects_input: bool,
    /// The example input of its problem.
    pub sample: Option<String>,
    /// The symbols of an input that is detected, if the user has given those.
    pub symbols: Option<InputSymbols>,
    pub overrides: Overrides,
    /// The program's own way of saying that there is no path.
    pub no_path: Option<String>,
    pub timeout: Duration,
}

impl ExpectedAlgorithm {
    /// Each with its name and a few words on it.
    pub(crate) const CHOICES: [(Self, Message, Message); 5] = [
        (Self::Bfs, msg("BFS"), msg("Breadth-first search, which counts moves")),
        (Self::Dfs, msg("DFS"), msg("Depth-first search, recursive or with a stack")),
        (Self::Dijkstra, msg("Dijkstra"), msg("Dijkstra's algorithm")),
        (Self::Astar, msg("A*"), msg("A* with any consistent heuristic")),
        (Self::Any, msg("Answer only"), msg("Only the answer is judged, and it must be shortest")),
    ];

    pub(crate) fn label(self) -> &'static str {
        Self::CHOICES[self as usize].1.text()
    }

    /// The one that our own `algorithm` is, if any.
    pub(crate) fn of(algorithm: Algorithm) -> Option<Self> {
        let algorithm = if algorithm == Algorithm::DFS { Algorithm::DFS_STACK } else { algorithm };
        let mut all = Self::CHOICES.into_iter().map(|(expected, ..)| expected);
        all.find(|expected| expected.algorithm() == algorithm)
    }

    /// The one that a file's name mentions, as `my_bfs.py` and `AStar.java` do.
    pub(crate) fn named_in(name: &str) -> Option<Self> {
        let letters = name.to_lowercase().replace(['_', '-', ' '], "");
        let words = [
            ("bfs", Self::Bfs),
            ("breadth", Self::Bfs),
            ("dfs", Self::Dfs),
            ("depth", Self::Dfs),
            ("dijkstra", Self::Dijkstra),
            ("astar", Self::Astar),
        ];
        Some(words.into_iter().find(|(word, _)| letters.contains(word))?.1)
    }

    /// The one that a program seems to be, by its names and by the containers that it uses.
    pub(crate) fn of_code(code: &SourceCode) -> Self {
        let words = code.words();
        let has =
            |parts: &[&str]| words.iter().any(|word| parts.iter().any(|part| word.contains(part)));
        let mut named: Vec<Self> = words.iter().filter_map(|word| Self::named_in(word)).collect();
        named.retain(|&one| one != Self::Dfs || has(&["dfs", "depthfirst", "depth_first"]));
        named.dedup();
        match (Self::named_in(&code.name), &named[..]) {
            (Some(one), _) | (None, &[one]) => one,
            _ if has(&["heuristic", "manhattan"]) => Self::Astar,
            _ if has(&["heap", "priority"]) => Self::Any,
            _ if has(&["queue", "deque", "front", "head", "wave"]) && !has(&["stack"]) => Self::Bfs,
            _ if has(&["stack", "top"]) || code.is_recursive() => Self::Dfs,
            _ => Self::Bfs,
        }
    }

    /// Our own solver that does the same.
    pub(crate) fn algorithm(self) -> Algorithm {
        match self {
            Self::Bfs => Algorithm::BFS,
            Self::Dfs => Algorithm::DFS_STACK,
            Self::Dijkstra | Self::Any => Algorithm::DIJKSTRA,
            Self::Astar => Algorithm::ASTAR,
        }
    }

    /// Whether its distances are numbers of moves, whatever those cost.
    pub(crate) fn counts_moves(self) -> bool {
        matches!(self, Self::Bfs | Self::Dfs)
    }

    /// As it stands in "judged as …".
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Bfs => tr("breadth-first search"),
            Self::Dfs => tr("depth-first search"),
            Self::Dijkstra => tr("Dijkstra's algorithm"),
            Self::Astar => "A*",
            Self::Any => tr("any shortest-path search"),
        }
    }
}

impl CheckSetup {
    pub(crate) const DEFAULT_SECONDS: f64 = 5.0;

    pub(crate) fn new(expected: ExpectedAlgorithm) -> Self {
        Self {
            expected,
            is_algorithm_stated: true,
            rules_out_costs: false,
            heuristic: None,
            assignment: Assignment::Path,
            counts_moves: false,
            input: InputFormat::default(),
            detects_input: true,
            sample: None,
            symbols: None,
            overrides: Overrides::default(),
            no_path: None,
            timeout: Duration::from_secs_f64(Self::DEFAULT_SECONDS),
        }
    }

    /// Whether the algorithm is one that exists to weigh costs.
    pub(super) fn weighs_costs(&self) -> bool {
        matches!(self.expected, ExpectedAlgorithm::Dijkstra | ExpectedAlgorithm::Astar)
            && self.assignment == Assignment::Path
    }

    /// Whether to find out if the program reads costs, and then give it some.
    pub(crate) fn tries_costs(&self) -> bool {
        let may_have_costs = self.input.has_room_for_costs && !self.rules_out_costs;
        self.weighs_costs() && !self.input.has_costs && may_have_costs
    }

    pub(super) fn rules(&self) -> RunRules {
        let orders = match (self.expected, self.heuristic) {
            _ if self.assignment != Assignment::Path => Vec::new(),
            (ExpectedAlgorithm::Bfs | ExpectedAlgorithm::Dijkstra, _) => {
                vec![ExpansionOrder::MIN_DISTANCE]
            }
            (ExpectedAlgorithm::Dfs, _) => vec![ExpansionOrder::Stack, ExpansionOrder::Recursive],
            (ExpectedAlgorithm::Astar, Some(heuristic)) => {
                vec![ExpansionOrder::BestFirst(PriorityRule::g_plus(heuristic))]
            }
            (ExpectedAlgorithm::Astar, None) => vec![ExpansionOrder::AnyAStar],
            (ExpectedAlgorithm::Any, _) => Vec::new(),
        };
        RunRules {
            assignment: self.assignment,
            orders,
            is_shortest: self.expected != ExpectedAlgorithm::Dfs
                || self.assignment != Assignment::Path,
            counts_moves: self.counts_moves || self.expected.counts_moves(),
            judges_ending: true,
            limits_repeats: self.expected != ExpectedAlgorithm::Dfs,
        }
    }
}
