//! The states of a maze, and the moves between them under all its rules.

use super::rule::{MemoryWords, Move, PuzzleState, Rule, Setup, Way};
use super::rules::RULES;
use crate::maze::{Cell, Cost, Direction, Maze, MemoryShortage};
use crate::search::parts::NeighbourOrder;
use crate::search::{Settings, Unsupported};
use crate::translation::msg;

/// States are numbered with 32 bits.
const MAX_STATES: u64 = 1 << 31;

/// It is quick to make. For a plain maze, it has no rules, and a state is a cell.
pub(crate) struct StateSpace {
    rules: Vec<Box<dyn Rule>>,
    order: NeighbourOrder,
    cell_count: u32,
    memory_bits: u32,
    /// The cells times the values that the memory can have.
    state_count: f64,
    needed_bits: Option<u32>,
    /// Whether a rule may change a move between two plain cells.
    has_rules_everywhere: bool,
}

impl StateSpace {
    pub(crate) fn of(maze: &Maze) -> Result<Self, Unsupported> {
        Self::new(&Settings::DEFAULT, maze)
    }

    /// Fails if the rules cannot be combined, or the states cannot be numbered.
    pub(in crate::search) fn new(settings: &Settings, maze: &Maze) -> Result<Self, Unsupported> {
        let mut setup = Setup { order: settings.order, bits: 0, memories: 1.0 };
        let mut rules = Vec::new();
        for build in RULES {
            rules.extend(build(maze, &mut setup)?);
        }
        let cell_count = maze.size().cell_count() as u32;
        let space = Self {
            needed_bits: rules.iter().find_map(|rule| rule.needed_bits()),
            has_rules_everywhere: rules.iter().any(|rule| !rule.acts_only_on_items_and_goals()),
            rules,
            order: NeighbourOrder::new(settings),
            cell_count,
            memory_bits: setup.bits,
            state_count: f64::from(cell_count) * setup.memories,
        };
        if setup.bits >= 32 || u64::from(cell_count) << setup.bits > MAX_STATES {
            return Err(space.too_many_states());
        }
        Ok(space)
    }

    /// Fails unless there is memory for work that takes `bytes_per_state`.
    pub(crate) fn check_memory(&self, bytes_per_state: usize) -> Result<(), Unsupported> {
        MemoryShortage::check_bytes(self.numbers() as u64 * bytes_per_state as u64)
            .map_err(|_| self.too_many_states())
    }

    fn too_many_states(&self) -> Unsupported {
        match self.state_count {
            count if count < 1e15 => Unsupported::with_count(
                msg("This puzzle has {count} states, which do not fit in memory."),
                count.to_string(),
            ),
            count if count.is_finite() => Unsupported::with_count(
                msg("This puzzle has about {count} states, which do not fit in memory."),
                format!("{count:.1e}").replace('e', " × 10^"),
            ),
            _ => Unsupported::new(msg(
                "This puzzle has more than 10^308 states, which do not fit in memory.",
            )),
        }
    }

    pub(crate) fn start(&self, maze: &Maze) -> PuzzleState {
        let memory = self.rules.iter().map(|rule| rule.first_memory(maze)).sum();
        PuzzleState { cell: maze.start_index(), memory }
    }

    /// Replaces `moves` with those that are legal from a state.
    pub(crate) fn successors(&self, maze: &Maze, from: PuzzleState, moves: &mut Vec<Move>) {
        moves.clear();
        for direction in self.order.sorted(maze.exits(from.cell)) {
            moves.push(plain_move(maze, from, direction));
        }
        self.apply_rules(maze, from, moves);
    }

    /// Calls `visit` with the same moves as [`StateSpace::successors`] gives. It is faster, since a move
    /// that no rule can change never goes into the list. `moves` is only room to work in.
    #[inline(always)]
    pub(super) fn for_each_successor(
        &self,
        maze: &Maze,
        from: PuzzleState,
        moves: &mut Vec<Move>,
        mut visit: impl FnMut(Move),
    ) {
        if self.has_rules_everywhere {
            self.successors(maze, from, moves);
            return moves.iter().copied().for_each(visit);
        }
        for direction in self.order.sorted(maze.exits(from.cell)) {
            let mut step = plain_move(maze, from, direction);
            if maze.has_item_or_goal(step.to.cell) {
                moves.clear();
                moves.push(step);
                self.apply_rules(maze, from, moves);
                let Some(&changed) = moves.first() else { continue };
                step = changed;
            }
            visit(step);
        }
    }

    fn apply_rules(&self, maze: &Maze, from: PuzzleState, moves: &mut Vec<Move>) {
        for rule in &self.rules {
            rule.successors(maze, from, moves);
        }
    }

    /// The legal moves from a state, for a caller that asks seldom.
    pub(crate) fn moves(&self, maze: &Maze, from: PuzzleState) -> Vec<Move> {
        let mut moves = Vec::new();
        self.successors(maze, from, &mut moves);
        moves
    }

    #[inline]
    pub(crate) fn is_solved(&self, maze: &Maze, state: PuzzleState) -> bool {
        match self.needed_bits {
            Some(bits) => state.memory & bits == bits,
            None => maze.goal_at(state.cell),
        }
    }

    /// Whether a state is more than a cell.
    pub(crate) fn has_memory(&self) -> bool {
        self.memory_bits > 0
    }

    /// The same for a maze. It is false if its states cannot be searched.
    pub(crate) fn has_memory_in(maze: &Maze) -> bool {
        maze.is_puzzle() && Self::of(maze).is_ok_and(|space| space.has_memory())
    }

    /// Every state's number is below this.
    pub(crate) fn numbers(&self) -> usize {
        (self.cell_count as usize) << self.memory_bits
    }

    #[inline]
    pub(crate) fn number(&self, state: PuzzleState) -> u32 {
        state.memory * self.cell_count + state.cell
    }

    #[inline]
    pub(crate) fn state(&self, number: u32) -> PuzzleState {
        PuzzleState { cell: number % self.cell_count, memory: number / self.cell_count }
    }

    /// Lowers an estimate for walking as far as the rules need.
    pub(super) fn estimate(&self, cell: Cell, for_walking: &dyn Fn(Cell) -> Cost) -> Cost {
        estimate_under(&self.rules, cell, for_walking)
    }

    /// They are empty if a state is only a cell.
    pub(crate) fn words(&self, memory: u32) -> MemoryWords {
        let parts = self.rules.iter().filter_map(|rule| rule.words(memory));
        let (short, long): (Vec<_>, Vec<_>) = parts.map(|part| (part.short, part.long)).unzip();
        MemoryWords { short: short.join(" "), long: long.join(" · ") }
    }

    /// A bit for each key that is held, by the key's number.
    pub(crate) fn keys_held(&self, memory: u32) -> u8 {
        self.rules.iter().map(|rule| rule.keys_held(memory)).sum()
    }
}

#[inline]
fn plain_move(maze: &Maze, from: PuzzleState, direction: Direction) -> Move {
    let to = PuzzleState { cell: maze.step(from.cell, direction), ..from };
    Move { way: Way::Step(direction), to, cost: maze.cost_into(to.cell, direction) }
}

fn estimate_under(rules: &[Box<dyn Rule>], cell: Cell, for_walking: &dyn Fn(Cell) -> Cost) -> Cost {
    match rules {
        [] => for_walking(cell),
        [first, rest @ ..] => first.estimate(cell, &|cell| estimate_under(rest, cell, for_walking)),
    }
}
