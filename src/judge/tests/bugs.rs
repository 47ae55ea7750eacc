//! Every bug is caught and shrunk, and a hint is true.

use super::right::random_student;
use super::student::Bug::*;
use super::student::{Bug, Estimate, Form};
use super::*;

use crate::maze::testing::seeded;

/// Each bug, a search that can have it, and words that only its own hint has.
const BUGS: [(Bug, Search, Option<&str>); 36] = [
    (StackForQueue, Search::Bfs, Some("newest cell first")),
    (QueueForStack, Search::Dfs, Some("oldest cell first")),
    (WallsIgnored, Search::Bfs, Some("ignores the walls")),
    (WallsIgnored, Search::RecursiveDfs, Some("ignores the walls")),
    (CostsIgnored, Search::Dijkstra, Some("ignores the costs")),
    (CornersCut, Search::Bfs, Some("cuts corners")),
    (NegativeIndexWraps, Search::Bfs, Some("wraps")),
    (EndsTransposed, Search::Bfs, Some("Row and column")),
    (GridTransposed, Search::Bfs, Some("Row and column")),
    (WidthAndHeightSwapped, Search::Bfs, Some("width and height")),
    (FirstRowSkipped, Search::Bfs, Some("enters the first row.")),
    (FirstRowSkipped, Search::AStar, Some("enters the first row.")),
    (LastRowSkipped, Search::Dfs, Some("enters the last row.")),
    (FirstRowAndColumnSkipped, Search::Bfs, Some("the first row or the first column.")),
    (NeverLeft, Search::Dijkstra, Some("never moves left.")),
    (NoVisitedSet, Search::Bfs, Some("no visited set")),
    (NoVisitedSet, Search::RecursiveDfs, Some("no visited set")),
    (MarksLate, Search::Bfs, Some("Mark a cell when you add it")),
    (MaxHeap, Search::Dijkstra, Some("max-heap")),
    (MaxHeap, Search::AStar, Some("max-heap")),
    (StartNotTested, Search::Bfs, Some("the start is the goal")),
    (CostsAreWalls, Search::Dijkstra, Some("for a wall. Test")),
    (StopsOnSight, Search::Dijkstra, Some("first sees the goal")),
    (QueueForHeap, Search::Dijkstra, None),
    (EstimateDoubled, Search::AStar, Some("doubled")),
    (EstimateSquared, Search::AStar, Some("squared")),
    (ManhattanWithDiagonals, Search::AStar, Some("Manhattan")),
    (NoG, Search::AStar, Some("no g")),
    (CheaperRouteIgnored, Search::AStar, Some("cheaper route")),
    (CheaperRouteIgnored, Search::Dijkstra, Some("cheaper route")),
    (VisitsAsPath, Search::Bfs, Some("order in which it visited")),
    (VisitsAsPath, Search::Dfs, Some("order in which it visited")),
    (StopsAfterTwelveSteps, Search::Bfs, None),
    (CrashesWithNoPath, Search::Bfs, None),
    (DistanceOfParent, Search::Bfs, None),
    (LengthDoubled, Search::Bfs, None),
];

/// A random right variant, with the switches that the bug needs in order to be one.
fn with_bug(bug: Bug, search: Search, seed: u64) -> Student {
    let mut student = random_student(&mut seeded(seed));
    (student.search, student.bug, student.estimate) = (search, Some(bug), Estimate::Tightest);
    (student.from_goal, student.floods, student.stops_on_sight) = (false, false, false);
    student.prints_no_steps = false;
    let is_weighted = search == Search::Dijkstra && bug == CheaperRouteIgnored;
    student.has_diagonals =
        is_weighted || matches!(bug, CornersCut | ManhattanWithDiagonals | StopsOnSight);
    student.stops_on_sight = matches!(bug, StopsOnSight | StartNotTested);
    student.marks_on_pop |= bug == MarksLate;
    student.has_costs = is_weighted || matches!(bug, CostsIgnored | CostsAreWalls);
    student.prints_distance |= bug == DistanceOfParent;
    student.skips_first_cell &= bug != DistanceOfParent;
    student.form = match bug {
        VisitsAsPath => Form::Tuples,
        LengthDoubled | QueueForHeap => Form::Length,
        _ if student.has_diagonals || student.form == Form::Nothing => Form::LengthAndLines,
        _ => student.form,
    };
    student
}

/// Whether the report has a hint. Panics if that hint does not have the bug's `words`.
fn names_the_bug(report: &Report, words: Option<&str>, student: Student) -> bool {
    let Some(hint) = report.hint.map(crate::scene::hints::sentence) else { return false };
    assert!(words.is_some_and(|words| hint.contains(words)), "{hint}\n{student:?}");
    true
}

/// Every bug that has a hint must get it from some report, unless it is one of `exceptions`.
fn assert_bugs_are_named(
    seeds: u64,
    exceptions: &[Bug],
    report_on: impl Fn(Student, u64) -> Option<Report>,
) {
    for (bug, search, words) in BUGS {
        let mut is_named = false;
        for seed in 0..seeds {
            let student = with_bug(bug, search, seed);
            is_named |= report_on(student, seed)
                .is_some_and(|report| names_the_bug(&report, words, student));
        }
        assert!(is_named || words.is_none() || exceptions.contains(&bug), "{bug:?} in {search:?}");
    }
}

#[test]
fn every_bug_is_caught_shrunk_and_truly_named() {
    let mut all_sizes = Vec::new();
    for (bug, search, words) in BUGS {
        let mut hints = 0;
        for seed in 0..rounds(6) {
            let student = with_bug(bug, search, seed);
            let report = check(student, setup(student), seed, 200);
            assert!(
                report.fault().is_some(),
                "seed {seed} misses {student:?}: {:?}",
                report.outcome
            );
            hints += u64::from(names_the_bug(&report, words, student));
            all_sizes.push(report.trial.maze.size().cell_count());
        }
        assert!(words.is_none() || 4 * hints >= 3 * rounds(6), "{bug:?} is seldom named");
    }
    all_sizes.sort_unstable();
    assert!(all_sizes[all_sizes.len() / 2] <= 12);
}

#[test]
fn bugs_are_named_from_answers_alone() {
    let need_steps = [
        StackForQueue,
        QueueForStack,
        NegativeIndexWraps,
        NoVisitedSet,
        MarksLate,
        MaxHeap,
        StopsOnSight,
        EstimateDoubled,
        EstimateSquared,
        ManhattanWithDiagonals,
        NoG,
        CheaperRouteIgnored,
    ];
    assert_bugs_are_named(rounds(3), &need_steps, |student, seed| {
        let student = Student { prints_no_steps: true, ..student };
        Some(check(student, setup(student), seed, 60))
    });
}

#[test]
fn bugs_are_named_from_one_saved_run() {
    let need_many_runs = [
        NegativeIndexWraps,
        WidthAndHeightSwapped,
        NoVisitedSet,
        MarksLate,
        MaxHeap,
        StartNotTested,
        StopsOnSight,
        VisitsAsPath,
    ];
    assert_bugs_are_named(10 * rounds(3), &need_many_runs, |student, seed| {
        let setup = setup(student);
        let maze = seeded_maze(student, seed);
        let (output, exit) = student.run(&setup.input.text(&maze));

        (exit == Exit::Code(0)).then(|| judge_output(&maze, setup.expected, &output).unwrap())
    });
}
