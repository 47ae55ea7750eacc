//! The lessons, in the order of the course. Their mazes are built into the program.

use crate::document::Origin;
use crate::translation::{Message, msg, msg_in};

#[derive(Clone, Copy)]
pub(super) struct Lesson {
    /// Its English is the name of the lesson's [`Origin`], in every language.
    pub title: Message,
    /// The maze, with its panes and its note.
    pub json: &'static [u8],
    /// The terms that it is the first to need, each with its meaning.
    pub terms: &'static [Term],
    /// One thing for the student to try.
    pub task: Message,
}

pub(super) type Term = (Message, Message);

const EXPAND: Term = (msg_in("term", "Expand"), msg("take a cell, and look at its neighbours."));
const FRONTIER: Term =
    (msg_in("term", "Frontier"), msg("the orange cells, which wait to be expanded."));

macro_rules! maze {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/examples/", $name, ".maze.json"))
    };
}

/// The lessons up to A*. Those after it can be taken in any order.
pub(super) const BASIC_LESSONS: usize = 11;

/// What a new user sees.
pub(super) const FIRST_SCREEN: Lesson = Lesson {
    title: msg_in("name of a maze", "BFS against DFS"),
    json: maze!("bfs-against-dfs"),
    terms: &[EXPAND, FRONTIER],
    task: msg("Go to the last step, and compare the three paths. Which is longest?"),
};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        title: msg_in("name of a maze", "A queue, step by step"),
        json: maze!("queue"),
        terms: &[EXPAND, FRONTIER],
        task: msg("Step forward (→). Before each step, say which cell comes next."),
    },
    Lesson {
        title: msg_in("name of a maze", "A stack, step by step"),
        json: maze!("stack"),
        terms: &[(msg_in("term", "Backtrack"), msg("go back from a dead end."))],
        task: msg("Step forward until the search meets a dead end. Where will it go on from?"),
    },
    Lesson {
        title: msg_in("name of a maze", "Backtracking with a stack"),
        json: maze!("backtracking"),
        terms: &[(msg("Push, pop"), msg("put on the top of the stack; take off the top."))],
        task: msg("Step forward to the first pop. Why must that cell leave the stack?"),
    },
    Lesson {
        title: msg_in("name of a maze", "Every path"),
        json: maze!("every-path"),
        terms: &[],
        task: msg(
            "Go from each path to the next with the arrows below. Which part of the stack stays?",
        ),
    },
    Lesson {
        title: msg_in("name of a maze", "Counting islands"),
        json: maze!("islands"),
        terms: &[(msg_in("term", "Region"), msg("cells that are connected to one another."))],
        task: msg("Run to the end. Then choose 8 neighbours above. Which islands join?"),
    },
    Lesson {
        title: msg_in("name of a maze", "The paint bucket"),
        json: maze!("paint-bucket"),
        terms: &[],
        task: msg("Run both fills. Then choose the Bucket on the left, and click another colour."),
    },
    Lesson {
        title: msg_in("name of a maze", "Flood from the goal"),
        json: maze!("flood-from-the-goal"),
        terms: &[],
        task: msg("Go to the last step. Do the two panes find paths of the same length?"),
    },
    Lesson {
        title: msg_in("name of a maze", "Several sources"),
        json: maze!("several-sources"),
        terms: &[(msg_in("term", "Source"), msg("a cell where a flood begins."))],
        task: msg(
            "Each G is a rotten orange, and rot moves one cell a minute. When does it reach the last cell?",
        ),
    },
    FIRST_SCREEN,
    Lesson {
        title: msg_in("name of a maze", "Terrain fools BFS"),
        json: maze!("terrain-fools-bfs"),
        terms: &[(
            msg_in("term", "Cost"),
            msg("what it takes to enter a cell. Plain floor costs 1."),
        )],
        task: msg("Go to the last step. Choose the Erase tool, and clear a way through the swamp."),
    },
    Lesson {
        title: msg_in("name of a maze", "A* against greedy search"),
        json: maze!("greedy-trap"),
        terms: &[
            (msg("Heuristic, h"), msg("an estimate of the cost from a cell to G.")),
            (msg("g and f"), msg("g is the cost from S, and f is g + h.")),
        ],
        task: msg(
            "Run both to the end. Which expands fewer cells, and which finds the shorter path?",
        ),
    },
    Lesson {
        title: msg_in("name of a maze", "Keys and doors"),
        json: maze!("keys-and-doors"),
        terms: &[(
            msg_in("term", "State"),
            msg("a cell, and all else that decides what can happen next."),
        )],
        task: msg("Step forward until a second copy appears. Which cell is then expanded twice?"),
    },
    Lesson {
        title: msg_in("name of a maze", "Visited cells are not enough"),
        json: maze!("cells-are-not-enough"),
        terms: &[],
        task: msg("Run both to the end. In the second pane, why does the search stop at the key?"),
    },
    Lesson {
        title: msg_in("name of a maze", "An overestimating heuristic"),
        json: maze!("overestimate"),
        terms: &[(msg_in("term", "Admissible"), msg("h is never more than the true cost."))],
        task: msg(
            "Open the menu in the second pane's title, and lower the weight until the path is shortest.",
        ),
    },
    Lesson {
        title: msg_in("name of a maze", "Reopening closed cells"),
        json: maze!("reopening"),
        terms: &[
            (msg_in("term", "Closed"), msg("already expanded.")),
            (msg_in("term", "Consistent"), msg("no move lowers h by more than the move costs.")),
        ],
        task: msg("Select the second pane, and find the step that first reopens a cell."),
    },
    Lesson {
        title: msg_in("name of a maze", "Iterative deepening"),
        json: maze!("iterative-deepening"),
        terms: &[(msg_in("term", "Bound"), msg("the greatest depth that a round may reach."))],
        task: msg("Jump a round at a time with Shift+→, and watch the tree grow."),
    },
    Lesson {
        title: msg_in("name of a maze", "A wall follower and an island"),
        json: maze!("island"),
        terms: &[],
        task: msg("Choose the Wall tool, and join the island to the outer wall."),
    },
    Lesson {
        title: msg_in("name of a maze", "Three floors"),
        json: maze!("three-floors"),
        terms: &[],
        task: msg("Choose All floors in the View menu, to see the three side by side."),
    },
    Lesson {
        title: msg_in("name of a maze", "Many shortest paths"),
        json: maze!("many-shortest-paths"),
        terms: &[],
        task: msg("Choose the Wall tool, add a wall, and watch the number of paths fall."),
    },
    Lesson {
        title: msg_in("name of a maze", "One wall, small repair"),
        json: maze!("small-repair"),
        terms: &[(
            msg_in("term", "Invalidate"),
            msg("take away a distance that is no longer true."),
        )],
        task: msg("Run the repair. Then choose the Wall tool, and open the door again."),
    },
    Lesson {
        title: msg_in("name of a maze", "One wall, huge repair"),
        json: maze!("huge-repair"),
        terms: &[],
        task: msg("Run both panes. Which one finishes first?"),
    },
    Lesson {
        title: msg_in("name of a maze", "A micromouse maze"),
        json: maze!("micromouse"),
        terms: &[],
        task: msg("Step forward until the robot first has to turn back."),
    },
];

/// The position in the course of the lesson that a maze came from, if it came from one.
pub(super) fn position_of(origin: &Origin) -> Option<usize> {
    if origin.path.is_some() {
        return None;
    }
    LESSONS.iter().position(|lesson| lesson.title.english() == origin.name)
}
