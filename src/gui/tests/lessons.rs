//! Each claim in a lesson's note is true of the lesson's maze and panes.

use egui::{Event, Key};

use super::window::Window;
use crate::field::{Field, RepairKind, count_paths};
use crate::gui::course::LESSONS;
use crate::maze::testing::{reference_cost, reference_moves};
use crate::maze::{Cell, Cost};
use crate::search::{Outcome, Step, StepKind};

/// Opens a lesson, whose note must make these claims.
fn open(title: &str, claims: &[&str]) -> Window {
    let mut window = Window::fresh();
    window.choose("Lessons", title);
    for claim in claims {
        assert!(window.shows(claim), "{claim}");
    }
    window
}

fn run(window: &Window, pane: usize) -> (Vec<Step>, Outcome) {
    let maze = window.maze();
    let mut search = window.workspace().compare.solvers()[pane].search(maze).unwrap();
    (search.steps(maze).collect(), search.finish(maze))
}

fn shortest(window: &Window) -> Option<Cost> {
    reference_cost(window.maze(), window.maze().start())
}

/// The cells of each kind of step in the repair on the timeline, and the steps of a full flood.
fn repair(window: &Window) -> ([Vec<Cell>; 2], usize) {
    let recording = window.workspace().flood.current().unwrap();
    let cells = [RepairKind::Invalidate, RepairKind::Fill].map(|wanted| {
        let steps = (1..=recording.last_step()).filter_map(|step| recording.step(step));
        let steps = steps.filter(|&(kind, _)| kind == wanted);
        let mut cells: Vec<Cell> =
            steps.map(|(_, index)| window.maze().size().cell(index)).collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells
    });
    (cells, Field::new(window.maze()).reachable())
}

#[test]
fn every_lesson_opens_with_its_note_and_shows_what_that_promises() {
    let promises: [&[&str]; 22] = [
        &["12 moves, shortest"],
        &["16 moves (4 too many)"],
        &["Backtracking, step", "Stack, top first"],
        &["8 paths in all"],
        &["7 regions"],
        &["A region of 19 cells"],
        &["Flood fill, step", "moves, shortest"],
        &["Largest distance 9"],
        &["moves, shortest", "too many"],
        &["cost 56 (36 too much)", "cost 20, shortest"],
        &["32 moves (6 too many)", "26 moves, shortest"],
        &["38 moves, shortest"],
        &["8 moves, shortest", "Found no path, but there is one"],
        &["too many"],
        &["cost 18 (4 too much)", "cost 14, shortest", "not consistent and no cell is reopened"],
        &["10 moves, shortest"],
        &["Gave up", "Shortest path 12 moves"],
        &["9 × 8 × 3", "23 moves, shortest"],
        &["On every shortest path"],
        &["0 cells invalidated, 0 filled", "New wall at (5, 7)", "Flood again from nothing"],
        &["New wall at (16, 8)", "Flood again from nothing"],
        &["19 moves, proved shortest"],
    ];
    assert_eq!(LESSONS.len(), promises.len());
    let mut window = Window::fresh();
    for (lesson, promises) in LESSONS.iter().zip(promises) {
        window.choose("Lessons", lesson.title.text());
        window.event(Event::PointerGone);
        let at_first: Vec<bool> = promises.iter().map(|words| window.shows(words)).collect();
        window.key(Key::End);
        assert!(window.shows(lesson.task.text()), "{}", lesson.title.text());
        assert!(
            promises.iter().zip(at_first).all(|(words, seen)| seen || window.shows(words)),
            "{}",
            lesson.title.text()
        );
    }
}

#[test]
fn bfs_spreads_evenly_and_dfs_backs_out_only_when_it_is_stuck() {
    let window =
        open("BFS against DFS", &["spreads evenly", "a shortest one", "as far as it goes"]);
    let (steps, outcome) = run(&window, 0);
    assert!(steps.is_sorted_by_key(|step| step.distance()) && outcome.cost() == shortest(&window));
    let cells: Vec<Cell> = run(&window, 1).0.into_iter().map(Step::cell).collect();
    for at in 1..cells.len() {
        let moves = reference_moves(window.maze(), cells[at - 1]);
        let is_stuck = moves.iter().all(|(next, _)| cells[..at].contains(next));
        assert!(is_stuck || moves.iter().any(|&(next, _)| next == cells[at]));
    }
}

#[test]
fn flood_fill_numbers_the_cells_from_the_goal_and_walks_down() {
    let window = open("Flood from the goal", &["distance from G", "gives a shortest path"]);
    let (steps, outcome) = run(&window, 0);
    for step in &steps {
        assert_eq!(Some(step.distance()), reference_cost(window.maze(), step.cell()));
    }
    let walk = steps.iter().filter(|step| step.kind() == StepKind::Walk);
    assert!(walk.map(|step| step.cell()).eq(outcome.path().skip(1)));
    assert_eq!(outcome.cost(), shortest(&window));
}

#[test]
fn the_small_repair_stays_in_one_room_and_beats_a_full_flood() {
    let window = open("One wall, small repair", &["Only the room behind it", "long before"]);
    let ([invalidated, filled], flood) = repair(&window);
    let [first, last] = Cell::bounds(invalidated.iter().copied()).unwrap();
    let mut room =
        (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
    assert!(room.all(|cell| window.maze().is_open(cell)), "a wall lies between {first} and {last}");
    assert!(invalidated == filled && 2 * (invalidated.len() + filled.len()) < flood);
}

#[test]
fn the_huge_repair_takes_nearly_every_cell_twice() {
    let window = open("One wall, huge repair", &["nearly every cell", "from nothing wins"]);
    let ([invalidated, filled], flood) = repair(&window);
    assert!(
        invalidated == filled && 10 * invalidated.len() > 8 * flood,
        "{} of {flood}",
        invalidated.len()
    );
}

#[test]
fn every_shortest_path_passes_the_gap_and_a_wall_lowers_the_count() {
    let window = open("Many shortest paths", &["must pass the gap", "number of paths fall"]);
    let (maze, field) = (window.maze(), Field::new(window.maze()));
    let (mut gaps, mut lowered) = (0, 0);
    for cell in field.path(maze, maze.start()) {
        let mut walled = maze.clone();
        if walled.toggle(cell).is_err() {
            continue;
        }
        if reference_cost(&walled, maze.start()) == shortest(&window) {
            assert!(count_paths(&walled, &Field::new(&walled)) < count_paths(maze, &field));
            lowered += 1;
        } else {
            gaps += 1;
        }
    }
    assert!(gaps > 0 && lowered > gaps);
}

#[test]
fn bfs_crosses_the_swamp_and_dijkstra_pays_less_for_more_moves() {
    let window = open("Terrain fools BFS", &["through the swamp", "more moves and pays far less"]);
    let [bfs, dijkstra] = [0, 1].map(|pane| run(&window, pane).1);
    assert!(bfs.path().any(|cell| window.maze().cost(cell) > Some(1)));
    assert!(dijkstra.moves() > bfs.moves() && dijkstra.cost() == shortest(&window));
    assert!(2.0 * dijkstra.cost().unwrap().to_f64() < bfs.cost().unwrap().to_f64());
}

#[test]
fn greedy_search_walks_straight_through_the_corridor() {
    let claims = ["into the winding corridor", "follows it to the end", "finds the shortest path"];
    let window = open("A* against greedy search", &claims);
    let (steps, greedy) = run(&window, 0);
    assert!(steps.len() <= greedy.path().count() + 2);
    assert!(greedy.path().any(|cell| cell == Cell::new(6, 4)));
    assert!(greedy.cost() > shortest(&window) && run(&window, 1).1.cost() == shortest(&window));
}

#[test]
fn a_tripled_heuristic_expands_fewer_cells_for_a_longer_path() {
    let window = open("An overestimating heuristic", &["tripled", "far fewer", "a longer path"]);
    let [plain, tripled] = [0, 1].map(|pane| run(&window, pane).1);
    assert_eq!(window.workspace().compare.solvers()[1].weight().to_string(), "3");
    assert!(2 * tripled.expanded() < plain.expanded() && tripled.cost() > plain.cost());
}

#[test]
fn the_view_follows_the_search_between_floors() {
    let mut window = open("Three floors", &["the view follows", "All floors"]);
    assert_eq!(window.floor(), window.maze().start().z);
    window.key(Key::End);
    assert_eq!(window.floor(), window.maze().goals()[0].z);
    assert_ne!(window.maze().start().z, window.maze().goals()[0].z);
    window.key(Key::L);
    assert!(window.viewport().camera.shows_all_floors());
}

#[test]
fn the_robots_first_plan_is_too_short_and_walls_cause_repairs() {
    let window = open("A micromouse maze", &["far too short", "changes its distances"]);
    let robot = window.workspace().explore.current().unwrap();
    assert!(robot.planners[0].distance(window.maze().start_index(), 0) < shortest(&window));
    assert!(robot.planners[0].state(robot.last_step()).step_count > 0);
}

#[test]
fn only_reopening_the_cells_behind_the_swamp_gives_the_cheapest_path() {
    let window = open(
        "Reopening closed cells",
        &["0 in the middle row", "before it tries the way round", "Only by reopening"],
    );
    let ((closing, costly), (reopening, cheap)) = (run(&window, 0), run(&window, 1));
    let places = |steps: &[Step], cell| {
        (0..steps.len()).filter(|&at| steps[at].cell() == cell).collect::<Vec<_>>()
    };
    let (behind, round) = (Cell::new(4, 1), Cell::new(3, 0));
    assert!(places(&closing, behind)[0] < places(&closing, round)[0]);
    assert_eq!([places(&closing, behind).len(), places(&reopening, behind).len()], [1, 2]);
    assert!(cheap.cost() == shortest(&window) && costly.cost() > cheap.cost());
}

#[test]
fn iterative_deepening_matches_bfs_and_expands_the_start_in_every_round() {
    let mut window =
        open("Iterative deepening", &["as few moves as BFS", "every round", "Jump a round"]);
    let ((steps, deepening), (_, breadth)) = (run(&window, 0), run(&window, 1));
    assert_eq!((deepening.moves(), deepening.peak_frontier()), (breadth.moves(), 11));
    assert_eq!(steps.iter().filter(|step| step.cell() == window.maze().start()).count(), 11);
    for _ in 0..3 {
        window.chord(egui::Modifiers::SHIFT, Key::ArrowRight);
    }
    window.key(Key::ArrowRight);
    assert!(window.shows("with a depth limit of 3") && window.shows("Bound 3"));
}

#[test]
fn the_wall_follower_walks_once_round_the_island_and_tremaux_leaves_it() {
    let window = open("A wall follower and an island", &["once round it", "reaches the goal"]);
    let ((steps, follower), (_, tremaux)) = (run(&window, 0), run(&window, 1));
    let on_ring = |cell: Cell| (2..=5).contains(&cell.x) && (2..=5).contains(&cell.y);
    assert!(steps.len() == 13 && steps.iter().all(|step| on_ring(step.cell())));
    assert!(follower.gave_up() && tremaux.found());
}

#[test]
fn each_cell_takes_the_colour_of_a_goal_that_is_nearest() {
    let mut window = open("Several sources", &["all in the queue", "the nearest G"]);
    window.key(Key::End);
    let (maze, flood) = (window.maze(), &window.workspace().flood);
    let (nearest, mut largest) = (flood.nearest_goals.current().unwrap(), Cost::ZERO);
    for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
        let goal = nearest.goal_of(maze.size().index(cell)).unwrap();
        let mut with_one_goal = maze.clone();
        with_one_goal.set_goals([maze.goals()[goal as usize]]).unwrap();
        assert_eq!(reference_cost(&with_one_goal, cell), reference_cost(maze, cell));
        largest = largest.max(reference_cost(maze, cell).unwrap());
    }
    assert!(window.shows(&format!("Largest distance {largest}")));
}
