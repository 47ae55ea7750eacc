//! Why the judge cannot tell whether a program is right, in plain words.

use super::faults::quoted;
use crate::code::Language;
use crate::judge::printed::CellOrder;
use crate::judge::{Cause, Doubt, OtherRules, Report};
use crate::maze::{CornerCutting, Movement};
use crate::translation::{sentences, tr};

/// Why the judge cannot tell, and what to change in the program.
pub(crate) fn explain(doubt: &Doubt, report: &Report) -> String {
    match report.trial.process_fault() {
        Some(Cause::Crash(exit) | Cause::Runaway(exit)) => {
            sentences([exit.to_string(), reason(doubt, report)])
        }
        _ => reason(doubt, report),
    }
}

fn reason(doubt: &Doubt, report: &Report) -> String {
    let answers = tr("a number, a list of cells, moves such as UDLR, or -1, NO, None or No path");
    match doubt {
        Doubt::Unreadable => match report.trial.printed.lines.last() {
            Some(line) => tr!("No answer can be read in its output, which ends with {line}. It should print {answers}.", answers, line = quoted(line)),
            None => tr!("It printed nothing. It should print {answers}.", answers),
        },
        Doubt::NoAnswer if report.judged_steps => {
            tr!("Its steps are right, but no answer can be read in its output. It should also print {answers}.", answers)
        }
        Doubt::NoAnswer => tr("It gives steps and no answer, and without an algorithm only the answer can be judged.").to_owned(),
        Doubt::UnclearLine(line) => tr!(
            "The line {line} could be its answer, or something else. If it is the answer, begin it with \"Length:\" or \"Path:\". If not, leave it out.", line = quoted(line)
        ),
        Doubt::SameOutput => tr("It prints the same for every maze, so it may not be reading the one that it is given.").to_owned(),
        Doubt::NumberForNoPath(number) => tr!("It answers {number} in a maze with no path. That is right only if {number} is its way of saying so.", number),
        Doubt::LengthUnit => tr("Its length is one more than the number of moves. That is right only if it counts cells.").to_owned(),
        Doubt::Cells { cell_order: CellOrder::RowFirst, base } => tr!("Its cells can be read in two ways. It is right only if it prints the row first and counts from {base}.", base),
        Doubt::Cells { cell_order: CellOrder::ColumnFirst, base } => tr!("Its cells can be read in two ways. It is right only if it prints the column first and counts from {base}.", base),
        Doubt::NoCostsRead => tr("It is right where every move costs 1, but so is a plain queue. It should read the digits from 2 to 9 as the cost of entering a cell.").to_owned(),
        Doubt::NoRoomForCosts => tr("It is right where every move costs 1, but so is a plain queue, and the mazes that it takes have no place for costs. It can be judged as BFS.").to_owned(),
        Doubt::InputNotRead(None) => tr("It shows no sign of reading a maze in any format that was tried. Give it the sample input of its problem.").to_owned(),
        Doubt::InputNotRead(Some(language)) => tr!(
            "It shows no sign of reading a maze in any format that was tried. Give it the sample input of its problem. If it has a menu or builds its own maze, put its search into a function such as {function}, which is then called directly.", function = function_in(*language)
        ),
        Doubt::NoWayIn(language) => tr!(
            "It reads no input, and no maze is written out in it. Write the maze as a list, as in {list}, or put the search into a function such as {function}.", list = list_in(*language), function = function_in(*language)
        ),
        Doubt::MazeNotFollowed(language) => tr!(
            "It was given other mazes, but shows no sign of searching those. Put its search into a function that uses no global variables, such as {function}.", function = function_in(*language)
        ),
        Doubt::AsksForNumbers => tr("It has a maze of its own, and also asks for numbers. Give it what you would type, as its sample input.").to_owned(),
        Doubt::OtherQuestion => tr("Its answers do not follow the right ones from maze to maze, so it may answer another question. If it should not, begin the line of its answer with \"Length:\" or \"Path:\".").to_owned(),
        Doubt::OtherRules(rules) => other_rules(*rules).to_owned(),
        Doubt::AssumesAPath => tr("It is right wherever there is a path, and fails where there is none. That is right only if its problem promises a path.").to_owned(),
        Doubt::MissingModule(module) => tr!("It imports {module}, which is not installed here. Install that, or take out the lines that use it.", module),
        Doubt::RightProgramFails => tr("The right program fails on most of the mazes, or prints the same for all. Check that it reads the sample.").to_owned(),
    }
}

fn other_rules(rules: OtherRules) -> &'static str {
    match rules {
        OtherRules::AnyPath => tr(
            "It finds a path, but not always a shortest one. That is right for depth-first search.",
        ),
        OtherRules::RightAndDown => tr(
            "It moves only right and down. That is right if its problem says so; if not, add the moves up and left.",
        ),
        OtherRules::Diagonals(CornerCutting::Always) => tr(
            "It is right if diagonal moves are allowed, even between two walls, and wrong with four moves.",
        ),
        OtherRules::Diagonals(_) => {
            tr("It is right if diagonal moves are allowed, and wrong with four moves.")
        }
        OtherRules::Movement(Movement::Knight) => {
            tr("It is right for the moves of a knight, and wrong for a walker.")
        }
        OtherRules::Movement(_) => {
            tr("It is right for a ball that slides until a wall stops it, and wrong for a walker.")
        }
        OtherRules::RegionCount { has_diagonals: false } => {
            tr("It answers another question: it rightly counts the regions.")
        }
        OtherRules::RegionCount { has_diagonals: true } => tr(
            "It answers another question: it rightly counts the regions whose cells may touch at a corner.",
        ),
        OtherRules::PathCount => tr("It answers another question: it rightly counts the paths."),
    }
}

/// The head of a function that can be called with a maze.
fn function_in(language: Language) -> &'static str {
    match language {
        Language::Python => "`def solve(grid, start, goal)`",
        Language::C => {
            "`int solve(int **grid, int rows, int cols, int sr, int sc, int gr, int gc)`"
        }
        Language::Cpp => "`int solve(vector<vector<int>> &grid, int sr, int sc, int gr, int gc)`",
        Language::Java => "`static int solve(int[][] grid, int[] start, int[] goal)`",
    }
}

fn list_in(language: Language) -> &'static str {
    match language {
        Language::Python => "`maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]`",
        Language::C | Language::Cpp => "`int maze[3][3] = {{0, 1, 0}, {0, 1, 0}, {0, 0, 0}};`",
        Language::Java => "`int[][] maze = {{0, 1, 0}, {0, 1, 0}, {0, 0, 0}};`",
    }
}
