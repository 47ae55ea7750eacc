//! Every solver's paths and steps, against answers that are worked out another way.

use std::collections::{HashMap, HashSet};

use super::{
    cells, checked_cost, fewest_moves, for_compact_runs, for_random_runs, move_ends, ordered_moves,
    random_solver, solver, uniform_maze, with_few_rounds,
};
use crate::maze::testing::*;
use crate::maze::{Cell, CornerCutting, Cost, Maze, Moves, Rules, Size};
use crate::platform::{CancelWhen, Unwatched};
use crate::search::spec::Measure;
use crate::search::*;
use crate::translation::Locale;

fn default_solvers() -> impl Iterator<Item = Solver> {
    Algorithm::catalogue().iter().map(|&algorithm| with_few_rounds(algorithm.into()))
}

#[test]
fn every_solver_finds_a_legal_path_if_there_is_one_and_the_shortest_if_it_claims_so() {
    let mut claims = HashSet::new();
    for_random_runs(3000, |maze, solver| {
        let outcome = solver.solve(maze).unwrap();
        let cost_of_moves = checked_cost(maze, &outcome);
        if outcome.gave_up() {
            let is_out_of_steps = outcome.expanded() == solver.step_budget(maze);
            assert!(
                is_out_of_steps || solver.algorithm() == Algorithm::WALL_FOLLOWER,
                "{solver:?}"
            );
            return;
        }
        assert_eq!(outcome.found(), fewest_moves(maze).is_some(), "{solver:?}");
        if solver.spec().shortest && solver.spec().measure == Measure::Moves {
            assert_eq!(outcome.moves(), fewest_moves(maze), "{solver:?}");
        }
        if !solver.counts_turns() && !solver.is_any_angle() {
            assert_eq!(outcome.cost(), cost_of_moves, "{solver:?}");
        }
        if solver.is_optimal(maze) {
            assert_eq!(outcome.cost(), reference_cost(maze, maze.start()), "{solver:?} {maze:?}");
            claims.insert(solver.algorithm().name());
        }
    });
    let expected = "bfs flood dijkstra astar bidirectional jps iddfs idastar dead-ends";
    assert_eq!(claims, expected.split(' ').collect());
}

#[test]
fn a_restarted_search_is_a_fresh_one_and_jumps_stay_shortest_on_wide_ground() {
    for seed in 0..150 {
        let rng = &mut seeded(seed);
        let mut maze = uniform_maze(rng, if seed % 10 == 0 { 400 } else { 90 });
        let mut searches = Vec::new();
        // The solvers that report events are too slow for so many wide mazes.
        for solver in
            default_solvers().filter(|solver| seed % 10 == 1 || !solver.spec().reports_events)
        {
            searches.extend(solver.search(&maze).map(|search| (solver, search)));
        }
        for round in 0..4 {
            if round == 2 {
                maze.toggle(random_cell(rng, maze.size())).ok();
            }
            move_ends(rng, &mut maze);
            let least = Solver::new(Algorithm::DIJKSTRA).solve(&maze).unwrap().cost();
            for (solver, search) in &mut searches {
                search.restart(&maze).unwrap();
                let outcome = search.finish(&maze);
                assert_eq!(outcome, solver.solve(&maze).unwrap(), "{solver:?} {seed}");
                let must_be_least = solver.is_optimal(&maze) && !outcome.gave_up();
                assert!(outcome.cost() == least || !must_be_least, "{solver:?} {seed}");
            }
        }
    }
}

#[test]
fn a_jump_that_lands_for_no_reason_still_leads_round_a_long_wall() {
    for rules in (0..12).map(|seed| random_rules(&mut seeded(seed))) {
        let mut maze = Maze::new(Size::new(700, 700, 1).unwrap());
        maze.set_rules(rules);
        maze.paint(std::iter::once(350 * 700 + 1..351 * 700), |tile| tile.with_ground(0));
        maze.set_start(Cell::new(690, 349)).unwrap();
        maze.set_goals([Cell::new(692, 353)]).unwrap();
        let [jumped, flooded] = [Algorithm::JPS, Algorithm::FLOOD]
            .map(|algorithm| Solver::new(algorithm).solve(&maze).unwrap());
        assert_eq!(
            Some(cost_of_legal_path(&maze, &jumped.path().collect::<Vec<_>>())),
            flooded.cost()
        );
    }
}

#[test]
fn best_first_searches_take_cells_in_the_order_of_a_plain_sorted_list() {
    for_compact_runs(400, |maze, solver| {
        let algorithm = solver.algorithm();
        if ![Algorithm::DIJKSTRA, Algorithm::ASTAR, Algorithm::GREEDY].contains(&algorithm)
            || maze.goals().len() > 64
        {
            return;
        }
        let estimate = |cell: Cell| {
            let to = |goal: &Cell| {
                [cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y), cell.z.abs_diff(goal.z)]
            };
            if solver.uses_landmarks() {
                return parts::Estimator::new(&solver.settings_in_effect(), maze).estimate(cell);
            }
            if solver.heuristic() == Some(Heuristic::Inconsistent) && cell.y % 2 == 1 {
                return Cost::ZERO;
            }
            let nearest =
                maze.goals().iter().map(|goal| solver.heuristic_on(maze).across(to(goal))).min();
            if algorithm.has(Setting::Heuristic) {
                solver.weight().of(nearest.unwrap())
            } else {
                Cost::ZERO
            }
        };
        let ties = solver.ties_in_effect();
        let mut costs = HashMap::from([(maze.start(), Cost::ZERO)]);
        let (mut open, mut expanded_at) = (vec![(maze.start(), Cost::ZERO)], Vec::new());
        while let Some((_, &(cell, _))) =
            open.iter().enumerate().min_by_key(|&(at, &(cell, cost))| {
                let key = if algorithm == Algorithm::GREEDY {
                    estimate(cell)
                } else {
                    cost + estimate(cell)
                };
                let tie_estimate =
                    if ties == Ties::Nearest { estimate(cell).bits() >> 24 } else { 0 };
                (key, tie_estimate, if ties == Ties::Oldest { at } else { !at })
            })
        {
            open.retain(|entry| entry.0 != cell);
            expanded_at.push(cell);
            if maze.is_goal(cell) {
                break;
            }
            for (next, leg) in ordered_moves(maze, solver, cell) {
                let cost = costs[&cell] + leg;
                if !expanded_at.contains(&next) && costs.get(&next).is_none_or(|&old| cost < old) {
                    costs.insert(next, cost);
                    open.push((next, cost));
                }
            }
        }
        assert_eq!(cells(solver, maze), expanded_at, "{solver:?}");
    });
}

#[test]
fn the_faults_of_other_tools_are_absent() {
    let cases = [
        ("the goal is first seen by a costly route", "S3G\n.23", Moves::Eight, "4"),
        ("a queued cell gets a cheaper route", "S.#\n.9G", Moves::Eight, "11"),
        ("a diagonal costs more than a straight move", "S.\n.G", Moves::Eight, "1.41"),
        ("a corner is not clipped", "S#\n.G", Moves::Eight, "2"),
        ("a backward search pays for the cell entered", "S27.G", Moves::Four, "11"),
        ("the first contact is not the best", "S5G\n...", Moves::Four, "4"),
    ];
    for (fault, text, moves, expected) in cases {
        let maze = crate::read(text.as_bytes(), &crate::ReadOptions::new().moves(moves))
            .unwrap()
            .into_maze();
        for solver in default_solvers().filter(|solver| solver.is_optimal(&maze)) {
            let Ok(outcome) = solver.solve(&maze) else { continue };
            assert_eq!(outcome.cost().unwrap().to_string(), expected, "{fault}: {solver:?}");
        }
    }
}

#[test]
fn an_estimate_that_can_be_too_high_is_known_to_be() {
    let mut maze = Maze::new(Size::new(3, 3, 1).unwrap());
    let solver = |heuristic: Heuristic, weight: f64| -> Solver {
        format!("astar:heuristic={}:weight={weight}", heuristic.name()).parse().unwrap()
    };
    assert!(
        Heuristic::ALL.iter().all(|&heuristic| !solver(heuristic, 1.0).can_overestimate(&maze))
    );
    assert!(solver(Heuristic::Chebyshev, 1.01).can_overestimate(&maze));
    assert!(!solver(Heuristic::Zero, 10.0).can_overestimate(&maze));
    maze.set_rules(Rules::new(Moves::Eight, CornerCutting::Never));
    assert!(solver(Heuristic::Manhattan, 0.71).can_overestimate(&maze));
    assert!(!solver(Heuristic::Manhattan, 0.7).can_overestimate(&maze));
    assert!(!solver(Heuristic::Euclidean, 1.0).can_overestimate(&maze));
}

#[test]
fn depth_first_visits_in_the_order_of_the_recursive_version() {
    fn visit(maze: &Maze, solver: Solver, cell: Cell, visited: &mut Vec<Cell>) -> bool {
        visited.push(cell);
        maze.is_goal(cell)
            || ordered_moves(maze, solver, cell)
                .into_iter()
                .any(|(next, _)| !visited.contains(&next) && visit(maze, solver, next, visited))
    }
    for_random_mazes(300, |_, maze, rng| {
        let solver = random_solver(rng, Algorithm::DFS);
        let mut expected = Vec::new();
        visit(&maze, solver, maze.start(), &mut expected);
        assert_eq!(cells(solver, &maze), expected);
    });
}

#[test]
fn a_flood_walks_to_the_first_neighbour_on_a_cheapest_path() {
    for_random_mazes(200, |_, maze, rng| {
        let solver = random_solver(rng, Algorithm::FLOOD);
        let outcome = solver.solve(&maze).unwrap();
        assert_eq!(outcome.cost(), reference_cost(&maze, maze.start()));
        let path: Vec<Cell> = outcome.path().collect();
        for leg in path.windows(2) {
            let here = reference_cost(&maze, leg[0]);
            let first = ordered_moves(&maze, solver, leg[0])
                .into_iter()
                .find(|&(next, cost)| reference_cost(&maze, next).map(|rest| rest + cost) == here);
            assert_eq!(first.unwrap().0, leg[1]);
        }
    });
}

fn serpentine(side: u32) -> Maze {
    let mut maze = Maze::new(Size::new(side, side, 1).unwrap());
    let rows = (1..side).step_by(2).map(|y| {
        let first = y * side + u32::from(y % 4 == 3);
        first..first + side - 1
    });
    maze.paint(rows, |tile| tile.with_ground(0));
    maze
}

#[test]
fn no_solver_overflows_the_stack_on_a_long_serpentine() {
    let mut maze = serpentine(601);
    for solver in default_solvers() {
        let moves = if solver.is_any_angle() { Moves::Eight } else { Moves::Four };
        maze.set_rules(Rules::new(moves, CornerCutting::Never));
        let recording = solver.record(&maze).unwrap();
        let expected = (!solver.works_in_rounds()).then_some(301 * 601 + 299);
        assert_eq!(recording.outcome().moves(), expected, "{solver:?}");
    }
}

#[test]
fn every_line_of_pseudocode_fits_its_box() {
    // A Chinese character takes two columns.
    let columns =
        |line: &str| line.chars().map(|one| if one < '\u{3000}' { 1 } else { 2 }).sum::<usize>();
    for_random_runs(40, |_, solver| {
        for locale in Locale::all() {
            locale.make_current();
            for (_, line) in solver.pseudocode().code {
                assert!(columns(line.text()) <= 34, "{line}");
            }
        }
        Locale::ENGLISH.make_current();
    });
}

#[test]
fn a_search_gives_up_exactly_when_its_budget_is_too_small() {
    for_random_runs(150, |maze, solver| {
        let steps: Vec<Step> = solver.search(maze).unwrap().steps(maze).collect();
        let with_budget = |budget: usize| solver.with(Setting::MaxSteps, &budget.to_string());
        assert_eq!(with_budget(steps.len()).unwrap().solve(maze), solver.solve(maze));
        if let Ok(short) = with_budget(steps.len() - 1) {
            let recording = short.record(maze).unwrap();
            assert!(recording.outcome().gave_up() && !recording.outcome().found(), "{solver:?}");
            assert_eq!(recording.outcome(), &short.solve(maze).unwrap());
            assert!(short.search(maze).unwrap().steps(maze).eq(steps[..steps.len() - 1].to_vec()));
        }
    });
}

#[test]
fn landmarks_are_admissible_and_consistent_under_every_rule_and_after_edits() {
    let solver = solver("astar:heuristic=landmarks");
    for_random_mazes(300, |seed, mut maze, rng| {
        for _ in 0..3 {
            let estimator = parts::Estimator::new(&solver.settings_in_effect(), &maze);
            for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
                let h = estimator.estimate(cell);
                assert!(reference_cost(&maze, cell).is_none_or(|cost| h <= cost), "seed {seed}");
                assert!(
                    reference_moves(&maze, cell)
                        .into_iter()
                        .all(|(next, cost)| h <= cost + estimator.estimate(next)),
                    "seed {seed}"
                );
            }
            assert_eq!(
                solver.solve(&maze).unwrap().cost(),
                reference_cost(&maze, maze.start()),
                "seed {seed}"
            );
            random_edit(rng, &mut maze);
        }
    });
}

#[test]
fn landmarks_see_round_a_wall_and_are_built_once_for_a_layout() {
    let mut maze: Maze = "....S#G\n.....#.\n.....#.\n.......".parse().unwrap();
    let solver = solver("astar:heuristic=landmarks");
    assert_eq!(solver.solve(&maze).unwrap().expanded(), 9);
    assert!(Solver::new(Algorithm::ASTAR).solve(&maze).unwrap().expanded() > 12);
    let table = maze.landmarks().unwrap().clone();
    maze.set_start(Cell::new(0, 0)).unwrap();
    assert!(std::sync::Arc::ptr_eq(&table, maze.clone().landmarks().unwrap()));
    maze.toggle(Cell::new(5, 0)).unwrap();
    assert!(maze.landmarks().is_none());
}

#[test]
fn building_the_landmarks_can_be_cancelled() {
    let maze = Maze::new(crate::maze::Size::new(100, 100, 1).unwrap());
    let solver = solver("astar:heuristic=landmarks");
    assert!(solver.prepare(&maze, &CancelWhen(|| true)).is_none() && maze.landmarks().is_none());
    assert!(solver.prepare(&maze, &Unwatched).is_some() && maze.landmarks().is_some());
}
