//! The bug that explains a user's runs, in plain words.

use crate::judge::{Hint, SuspectedBug, WrongPriority};
use crate::translation::{tr, tr_in};

pub(crate) fn sentence(hint: Hint) -> String {
    match hint {
        Hint::Bug(bug) => return bug_sentence(bug),
        Hint::MarksLate => tr("It adds a cell to its frontier again for each path that leads there. Mark a cell when you add it, or skip a cell that you have taken before."),
        Hint::SeemsToMarkLate => tr("It is slow only where there are very many shortest paths, so it probably adds a cell to its frontier again for each one. Mark a cell when you add it, or skip a cell that you have taken before."),
        Hint::MaxHeap => tr("It takes the cell with the greatest distance first, as a max-heap does. It needs a min-heap; in C++, a priority_queue is a max-heap unless it is given greater<>."),
        Hint::StopsOnSight => tr("It stops when it first sees the goal, though a cheaper route to it may come later. Test for the goal when you take a cell, and not when you add it."),
        Hint::StartIsGoal => tr("It is wrong only when the start is the goal. Test the start itself before its neighbours."),
        Hint::NoVisitedSet => tr("It takes the same cells again and again. It has no visited set, or does not check it."),
        Hint::VisitsAsPath => tr("Its path is the order in which it visited the cells. Keep each cell's parent, and follow those back from the goal."),
        Hint::StepsAsLength => tr("Its length is the number of cells that it took. Keep a distance for each cell, and do not add 1 each time that you take one."),
        Hint::ReturnsEarly => tr("It returns too early, while there are still cells to try. Look for a return inside the loop that belongs after it, or one that gives up when the first neighbour fails."),
    }
    .to_owned()
}

fn bug_sentence(bug: SuspectedBug) -> String {
    use SuspectedBug as Bug;
    match bug {
        Bug::StackForQueue => tr("It takes the newest cell first, as a stack does, where a queue gives the oldest."),
        Bug::QueueForStack => tr("It takes the oldest cell first, as a queue does, where a stack gives the newest."),
        Bug::WallsIgnored => tr("It ignores the walls. Check the test for a wall, and the symbol that it looks for."),
        Bug::CostsIgnored => tr("It ignores the costs, and counts every cell as 1."),
        Bug::CostsAreWalls => tr("It takes each cell with a cost for a wall. Test for the wall's symbol, and not for the floor's."),
        Bug::CornersCut => tr("It cuts corners on its diagonal moves. If that is meant, change the corner rule."),
        Bug::NegativeIndexWraps => tr("An index of -1 wraps around to the far side. Check that the row and the column are at least 0."),
        Bug::EndsTransposed | Bug::GridTransposed => tr("Row and column are swapped, in the start and the goal or where the grid is indexed."),
        Bug::WidthAndHeightSwapped => tr("It is right only on square mazes: width and height are swapped, or one is used for both."),
        Bug::EdgesNeverEntered(edges) => {
            let names = [tr("the first row"), tr("the last row"), tr("the first column"), tr("the last column")];
            let named: Vec<&str> = names.into_iter().zip(edges).filter(|(_, is_named)| *is_named).map(|(name, _)| name).collect();
            return tr!("It never enters {edges}. Check the bounds for an off-by-one, such as < for <=.", edges = named.join(tr_in("between edges", " or ")));
        }
        Bug::DirectionMissing(direction) => {
            return tr!("It never moves {direction}. That direction is missing from its list of neighbours.", direction = direction.label());
        }
        Bug::DirectionMistyped { meant, to: [columns, rows] } => {
            return tr!("It has a typo in its directions: in place of moving {direction}, it changes the row by {rows} and the column by {columns}.", direction = meant.label(), rows, columns);
        }
        Bug::ChargesCellLeft => tr("It pays for the cell that it leaves. A move costs what the cell that it enters does."),
        Bug::WrongPriority(priority) => match priority.mistake() {
            WrongPriority::NoG => tr("It orders cells by the estimate h alone, with no g. That is greedy search."),
            WrongPriority::CheaperRouteIgnored => tr("It ignores a cheaper route to a cell that is in the frontier already. Mark a cell when it is taken, and not when it is found."),
            WrongPriority::EstimateDoubled => tr("Its estimate is too high: h is doubled."),
            WrongPriority::EstimateSquared => tr("Its estimate is too high: h is squared. A square root may be missing."),
            WrongPriority::ManhattanWithDiagonals => tr("Its estimate is too high: Manhattan distance overestimates a diagonal move."),
        },
    }
    .to_owned()
}
