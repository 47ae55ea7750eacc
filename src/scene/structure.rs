//! What a search's queue or stack holds at a step, and what has just come and gone.

use super::Look;
use super::look::with_memory;
use super::words::brief;
use crate::field::{RepairKind, RepairRecording};
use crate::judge::Position;
use crate::maze::{Cell, Index, Maze};
use crate::mode::UserRun;
use crate::search::{FrontierEntry, FrontierKind, Recording, StepKind};
use crate::translation::tr_in;

/// No drawing has room for more entries.
const MAX_ENTRIES: usize = 48;
/// A frontier that takes more work than this to put in order is drawn with its size alone.
const MAX_WORK: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Structure {
    pub kind: FrontierKind,
    /// From the entry that comes out next.
    pub first: Vec<Entry>,
    /// The newest entries of a queue that is too long for `first` to reach them.
    pub last: Vec<Entry>,
    pub size: usize,
    /// Whether an entry is more than a cell, as in a puzzle.
    pub has_memory: bool,
    /// The entry that the step took out. Of several, it is the last.
    pub gone: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub cell: Cell,
    pub text: String,
    /// Whether the step put it in.
    pub is_new: bool,
}

impl Structure {
    /// With no entries shown, so that their order stays hidden.
    pub(super) fn closed(kind: FrontierKind, size: usize) -> Self {
        Self { kind, first: Vec::new(), last: Vec::new(), size, has_memory: false, gone: None }
    }

    /// One for each of the search's frontiers.
    pub(super) fn all_of(recording: &Recording, maze: &Maze, step: usize, look: Look) -> Vec<Self> {
        let (solver, size) = (recording.solver(), recording.frontier_size(step));
        let kind = solver.frontier_kind(maze);
        let Some(queues) = recording.queues(maze, step, MAX_ENTRIES, MAX_WORK) else {
            return vec![Self::closed(kind, size)];
        };
        // Once the search is over, nothing comes or goes.
        let report = recording.report(maze, step).filter(|report| report.step == step);
        let entry = |entry: &FrontierEntry| Entry {
            cell: entry.cell,
            text: look.entry(entry, solver, maze),
            is_new: report.is_some() && entry.since == step,
        };
        let plain = |cell, is_new| Entry { cell, text: look.cell(cell, maze.size()), is_new };
        let is_alone = queues.len() == 1;
        let mut structures = Vec::new();
        for queue in &queues {
            let first: Vec<Entry> = queue.front.iter().map(entry).collect();
            let size = if is_alone { size.max(first.len()) } else { first.len() };
            let has_memory = !recording.memory_label(0).is_empty();
            structures.push(Self { first, has_memory, ..Self::closed(kind, size) });
        }
        let Some(report) = report else { return structures };
        let side = usize::from(!is_alone && report.kind == StepKind::Backward);
        let structure = &mut structures[side];
        // A report names the cells of the new entries, which in a puzzle is not the whole state.
        if kind == FrontierKind::Queue && size > structure.first.len() && report.memory.is_empty() {
            structure.last = report.generated.iter().map(|&cell| plain(cell, true)).collect();
        }
        structure.gone = if report.backtracked > 0 {
            let before = recording.queues(maze, step - 1, report.backtracked, MAX_WORK);
            before.and_then(|before| Some(plain(before[0].front.last()?.cell, false)))
        } else if report.took_its_cell_from_the_frontier() {
            let mut gone = plain(report.cell, false);
            gone.text = with_memory(gone.text, &report.memory);
            if let Some(letter) = solver.key_letter(maze) {
                gone.text = format!("{} {letter}={}", gone.text, brief(report.key));
            }
            Some(gone)
        } else {
            None
        };
        structures
    }

    /// The program's own queue or stack, if it was seen.
    pub(super) fn of_user_run(run: &UserRun, maze: &Maze, step: usize, look: Look) -> Option<Self> {
        let (frontier, is_over) = (run.frontier.as_ref()?, step > run.steps.len());
        let entry = |position: Position, is_new| match position.cell_in(maze.size()) {
            Some(cell) => Entry { cell, text: look.cell(cell, maze.size()), is_new },
            None => Entry { cell: maze.start(), text: tr_in("cell", "outside").to_owned(), is_new },
        };
        let held = frontier.at(step);
        let first = held.iter().take(MAX_ENTRIES);
        Some(Self {
            first: first.map(|held| entry(held.cell, step > 0 && held.added_at == step)).collect(),
            gone: (step > 0 && !is_over).then(|| entry(run.steps[step - 1], false)),
            ..Self::closed(frontier.kind, held.len())
        })
    }

    /// The frontier of a flood or a repair. It takes time for each cell that is still to be filled.
    pub(super) fn of_flood(
        recording: &RepairRecording,
        maze: &Maze,
        step: usize,
        look: Look,
    ) -> Self {
        let is_queue = recording.is_first() && maze.has_unit_moves();
        let entry = |index: Index| {
            let cell = maze.size().cell(index);
            let mut text = look.cell(cell, maze.size());
            if !is_queue {
                text = format!("{text} g={}", brief(recording.field().at(index)));
            }
            Entry { cell, text, is_new: step > 0 && !recording.is_queued(maze, index, step - 1) }
        };
        let waiting = recording.still_to_fill(step).iter().copied();
        let first: Vec<Entry> =
            waiting.filter(|&index| recording.is_queued(maze, index, step)).map(entry).collect();
        let filled = recording.step(step).filter(|&(kind, _)| kind == RepairKind::Fill);
        Self {
            kind: if is_queue { FrontierKind::Queue } else { FrontierKind::PriorityQueue },
            size: first.len(),
            first,
            last: Vec::new(),
            has_memory: false,
            gone: filled.map(|(_, index)| Entry { is_new: false, ..entry(index) }),
        }
    }
}
