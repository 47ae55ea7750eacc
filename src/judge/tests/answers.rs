//! Finding the answer among all else that a program prints.

use std::fmt::Write;

use super::*;
use crate::judge::printed::Statements;
use crate::maze::{Cell, Direction};

use crate::platform::Unwatched;
use crate::search::Solver;

/// What a right program knows when it prints its answer. The path is empty if there is none.
struct Solved {
    maze: Maze,
    path: Vec<Cell>,
    other_path: Vec<Cell>,
    visited: usize,
}

type Printer = fn(&Solved) -> String;

impl Solved {
    fn new(maze: Maze) -> Self {
        let solve = |solver: &str| solver.parse::<Solver>().unwrap().solve(&maze).unwrap();
        let (outcome, other) = (solve("bfs"), solve("bfs:order=right+left+down"));
        Self {
            path: outcome.path().collect(),
            other_path: other.path().collect(),
            visited: outcome.expanded(),
            maze,
        }
    }

    fn length(&self) -> i64 {
        self.path.len() as i64 - 1
    }

    /// `answer` if there is a path, and otherwise `no_path`.
    fn or(&self, answer: String, no_path: &str) -> String {
        if self.path.is_empty() { no_path.to_owned() } else { answer }
    }

    fn grid(&self, separator: &str, on_path: &str) -> String {
        let size = self.maze.size();
        let symbol = |cell| {
            if self.path.contains(&cell) {
                on_path
            } else if self.maze.is_open(cell) {
                "0"
            } else {
                "1"
            }
        };
        let row = |y| {
            (0..size.width()).map(|x| symbol(Cell::new(x, y))).collect::<Vec<_>>().join(separator)
        };
        (0..size.height()).map(|y| row(y) + "\n").collect()
    }

    fn moves(&self, names: [&str; 4]) -> Vec<String> {
        let name = |pair: &[Cell]| names[Direction::between(pair[0], pair[1]).unwrap() as usize];
        self.path.windows(2).map(|pair| name(pair).to_owned()).collect()
    }

    fn ends(&self) -> [String; 2] {
        [self.maze.start(), self.maze.goals()[0]].map(|end| tuples(&[end], ""))
    }
}

fn tuples(cells: &[Cell], between: &str) -> String {
    cells.iter().map(|cell| format!("({},{})", cell.y, cell.x)).collect::<Vec<_>>().join(between)
}

fn lines(cells: &[Cell]) -> String {
    let mut text = String::new();
    for cell in cells {
        writeln!(text, "{} {}", cell.y, cell.x).unwrap();
    }
    text
}

fn named_cells(cells: &[Cell]) -> String {
    let lines = cells.iter().map(|cell| format!("row {}, column {}", cell.y, cell.x));
    format!("Path:\n{}", lines.collect::<Vec<_>>().join("\n"))
}

const PRINTERS: [Printer; 26] = [
    |run| run.grid("", "0") + &run.or(lines(&run.path), "-1"),
    |run| run.grid(" ", "0") + &run.or(lines(&run.path), "-1"),
    |run| run.or(lines(&run.path) + &run.grid(" ", "2"), "-1"),
    |run| format!("{}{}\n{}", run.grid(" ", "0"), run.length(), run.grid("", "8")),
    |run| {
        format!(
            "起点 {} 终点 {}\n{}",
            run.ends()[0],
            run.ends()[1],
            run.or(format!("最短步数 {}", run.length()), "无路可走")
        )
    },
    |run| run.or(format!("迷宫路径如下：\n{}", tuples(&run.path, "→")), "不存在通路"),
    |run| format!("Length {}\nVisited {} cells", run.length(), run.visited),
    |run| format!("Visited {} cells\n{}", run.visited, run.length()),
    |run| format!("{}\n{}", run.visited, run.length()),
    |run| run.or(format!("{}\n{}", tuples(&run.path, " "), tuples(&run.other_path, " ")), "None"),
    |run| {
        run.or(
            format!(
                "Path 1: {}\nPath 2: {}\nFound 2 paths",
                tuples(&run.path, ""),
                tuples(&run.other_path, "")
            ),
            "No path",
        )
    },
    |run| run.or(lines(&run.path) + &lines(&run.other_path), "-1"),
    |run| {
        run.or(
            format!("{:?}", run.moves(["up", "down", "left", "right"])).replace('"', "'"),
            "None",
        )
    },
    |run| run.or(format!("路径：{}", run.moves(["上", "下", "左", "右"]).join(" ")), "没有通路"),
    |run| run.or(format!("{} {}", run.length(), run.moves(["U", "D", "L", "R"]).concat()), "NO"),
    |run| {
        format!(
            "Besucht: {}\n{}",
            run.visited,
            run.or(format!("Weglänge: {}", run.length()), "Kein Weg")
        )
    },
    |run| {
        format!("Enter a maze. No path gives -1.\nEnter the start and the goal: {}", run.length())
    },
    |run| {
        run.or(
            format!("The path from {} to {} takes {}.", run.ends()[0], run.ends()[1], run.length()),
            "Cannot reach it",
        )
    },
    |run| run.or(run.path.chunks(5).map(|row| tuples(row, "\t") + "\n").collect(), "该迷宫无解"),
    |run| {
        run.or(
            run.path
                .iter()
                .enumerate()
                .map(|(at, &cell)| format!("Step {at}: {}", tuples(&[cell], "")) + "\n")
                .collect(),
            "",
        )
    },
    |run| {
        format!(
            "Start: {}\nparent: None\nManhattan distance: 3\nPath: [{}]",
            run.ends()[0],
            tuples(&run.path, ", ")
        )
    },
    |run| format!("{} {}", run.length(), run.visited),
    |run| {
        format!(
            "no path from (1, 1)\n{}",
            run.or(format!("Path: {}", tuples(&run.path, " ")), "No path")
        )
    },
    |run| {
        format!("Dead end at (1, 1), no path here\n{}", run.or("Solved!".to_owned(), "Unsolvable"))
    },
    |run| match run.length() {
        0 => "The start is already the goal, no path needed".to_owned(),
        length => format!("Steps: {length}"),
    },
    |run| run.or(named_cells(&run.path), "No path"),
];

/// A program that finds its answer in the maze that `change` leaves, and prints it with `printer`.
fn checker_of(printer: Printer, change: fn(&mut Maze)) -> Checker {
    checker_of_program(CheckSetup::new(ExpectedAlgorithm::Any), move |input| {
        let mut maze = mazes::maze_of(input);
        change(&mut maze);
        (printer(&Solved::new(maze)), Exit::Code(0))
    })
}

fn check_printer(printer: Printer, change: fn(&mut Maze), seed: u64) -> Report {
    let kind = MazeKind::new(&InputFormat::default(), Rules::default(), None).unwrap();
    checker_of(printer, change).check_seeded(&kind, seed, 100, &Unwatched).unwrap()
}

fn check_printer_on(maze: &str, printer: Printer) -> Report {
    checker_of(printer, |_| {}).check_given(&[maze.parse().unwrap()], &Unwatched).unwrap()
}

#[test]
fn a_right_answer_is_found_whatever_else_is_printed() {
    for (number, printer) in PRINTERS.into_iter().enumerate() {
        for seed in 0..rounds(3) {
            let report = check_printer(printer, |_| {}, seed);
            assert_eq!(report.outcome, Outcome::Right, "{number}: {:?}", report.trial.transcript);
            assert!(!report.trial.answer.lines.is_empty(), "{number}");
        }
        for maze in ["S.\n.G", "S#\n#G", "SG", "S..\n#.G"] {
            let report = check_printer_on(maze, printer);
            assert_eq!(report.outcome, Outcome::Right, "{number}: {:?}", report.trial.transcript);
        }
    }
}

#[test]
fn a_wrong_answer_is_found_whatever_else_is_printed() {
    let block_the_first_row = |maze: &mut Maze| {
        for x in 0..maze.size().width() {
            // The start and the goal stay open.
            maze.set_solid(Cell::new(x, 0), true).ok();
        }
    };
    for (number, printer) in PRINTERS.into_iter().enumerate() {
        let report = check_printer(printer, block_the_first_row, 1);
        assert!(report.fault().is_some(), "{number}: {:?}", report.outcome);
    }
}

#[test]
fn a_wrong_length_is_not_excused_by_a_right_number_or_path_beside_it() {
    let printers: [Printer; 6] = [
        |run| {
            let swapped = run.moves(["left", "right", "up", "down"]).join(" ");
            run.or(format!("Steps: {}\nDirections: {swapped}", run.length()), "-1")
        },
        |run| {
            let every_other: Vec<Cell> = run.path.iter().copied().step_by(2).collect();
            run.or(format!("Length: {}\n{}", run.length(), named_cells(&every_other)), "-1")
        },
        |run| run.or(format!("debug {}\nAnswer: {}", run.length(), 2 * run.length()), "-1"),
        |run| run.or(format!("Length: {}\n{}", run.visited, lines(&run.path)), "-1"),
        |run| run.or(format!("{}\n{}", run.length() + 2, lines(&run.path)), "-1"),
        |run| format!("{}\n-1", run.length()),
    ];
    for (number, printer) in printers.into_iter().enumerate() {
        assert!(check_printer(printer, |_| {}, 1).fault().is_some(), "{number}");
    }
}

#[test]
fn what_cannot_be_read_is_never_called_right_or_wrong() {
    let cases: [(Printer, Doubt); 6] = [
        (|run| format!("Besucht: {}", run.visited), Doubt::Unreadable),
        (|run| run.or("Ja".to_owned(), "Nein"), Doubt::Unreadable),
        (|_| "-1".to_owned(), Doubt::SameOutput),
        (|run| run.length().max(0).to_string(), Doubt::NumberForNoPath(0)),
        (|run| run.or(run.length().to_string(), "2147483647"), Doubt::NumberForNoPath(0)),
        (
            |run| run.or(format!("Steps: {}\n{}", 3 * run.visited, lines(&run.path)), "-1"),
            Doubt::UnclearLine(String::new()),
        ),
    ];
    for (printer, expected) in cases {
        let outcome = check_printer(printer, |_| {}, 1).outcome;
        let is_expected =
            |doubt| std::mem::discriminant(doubt) == std::mem::discriminant(&expected);
        assert!(
            matches!(&outcome, Outcome::CannotTell(doubt) if is_expected(doubt)),
            "{outcome:?}, not {expected:?}"
        );
    }
}

#[test]
fn the_answer_of_one_saved_run_is_found_by_its_words_and_quoted() {
    const STEPS: &str = "@ 0 0\n@ 0 1\n@ 1 0\n@ 1 1\n";
    for (answer, quoted) in [
        ("00\n00\n0 0\n0 1\n1 1", "0 0"),
        ("起点 (0,0) 终点 (1,1)\n最短步数 2", "最短步数 2"),
        ("Explored: 4\nTime: 0.3\n2 moves", "2 moves"),
        ("Length: 2, visited: 4", "Length: 2, visited: 4"),
        ("The path from (0, 0) to (1, 1) takes 2.", "The path from (0, 0) to (1, 1) takes 2."),
        ("Path: RD\nSearch steps: 4", "Path: RD"),
        ("Steps: 2\nManhattan distance: 9", "Steps: 2"),
        ("['right','down']", "['right','down']"),
        ("(0,0) (0,1) (1,1)\n(0,0) (1,0) (1,1)", "(0,0) (0,1) (1,1)"),
        (
            "Visited: [(0, 0), (1, 0)]\nPath: [(0, 0), (0, 1), (1, 1)]\n*#",
            "Path: [(0, 0), (0, 1), (1, 1)]",
        ),
    ] {
        let report = saved("S.\n.G", ExpectedAlgorithm::Bfs, &format!("{STEPS}{answer}"));
        assert_eq!(
            (report.outcome, report.trial.answer.lines),
            (Outcome::Right, vec![quoted.to_owned()]),
            "{answer}"
        );
    }
    for no_path in ["Length -1\nVisited 1 cells", "无路可走", "不存在通路"] {
        let text = format!("@ 0 0\n{no_path}");
        assert_eq!(
            saved("S#G", ExpectedAlgorithm::Bfs, &text).outcome,
            Outcome::Right,
            "{no_path}"
        );
        assert!(saved("S.G", ExpectedAlgorithm::Any, &text).fault().is_some(), "{no_path}");
    }
    let second_is_broken = "@ 0 0\nPath: (0,0) (0,1) (1,1)\nPath: (0,0) (1,0) (1,1)";
    assert!(saved("S.\n#G", ExpectedAlgorithm::Any, second_is_broken).fault().is_some());
}

#[test]
fn a_length_that_is_called_the_shortest_is_that_of_the_shortest_path_listed() {
    let paths = "Path 1: (0,0) (0,1) (0,2)\nPath 2: (0,0) (1,0) (1,1) (1,2) (0,2)";
    let report = |length| {
        saved("S.G\n...", ExpectedAlgorithm::Any, &format!("{paths}\nShortest length: {length}"))
    };
    assert_eq!(report(2).outcome, Outcome::Right);
    assert!(report(4).fault().is_some());
}

#[test]
fn only_a_number_that_is_bare_or_is_called_a_distance_is_the_distance_of_a_step() {
    for (line, distance) in [
        ("@ 2 3 5", Some(5.0)),
        ("@ 2 3 f = 9, g = 5", Some(5.0)),
        ("@ step 7: (2, 3) dist 5", Some(5.0)),
        ("@ 2 3 queue size: 4", None),
        ("@ 2 3 from (2, 2)", None),
    ] {
        let step = PrintedRun::of_output(line).steps[0];
        assert_eq!((step.cell, step.distance.map(|one| one.value)), ([2, 3], distance), "{line}");
    }
}

#[test]
fn an_exception_about_the_search_is_an_answer_and_one_about_a_file_is_a_crash() {
    let message =
        |last: &str| crate::judge::printed::exit_message(&format!("Traceback\n{last}")).is_some();
    assert!(
        message("Exception: Could not find a path") && message("ValueError: maze cannot be solved")
    );
    assert!(!message("FileNotFoundError: maze.txt not found") && !message("KeyError: not found"));
}

#[test]
fn one_run_never_passes_by_a_convention_that_only_the_pass_supports() {
    let outcome = |text: &str| saved("S.G", ExpectedAlgorithm::Bfs, text).outcome;
    assert_eq!(outcome("@ 0 0\n@ 0 1\n@ 0 2\n3"), Outcome::CannotTell(Doubt::LengthUnit));
    assert_eq!(outcome("@ 0 0 1\n@ 0 1 2\n@ 0 2 3\n3"), Outcome::Right);
    assert!(matches!(
        outcome("@ 0 0\n@ 0 1\n@ 0 2\n2\n7"),
        Outcome::CannotTell(Doubt::UnclearLine(_))
    ));
}

#[test]
fn a_program_that_counts_cells_is_told_from_one_that_is_one_too_high_in_this_maze() {
    let outcome = |printer| check_printer_on("S...........................G", printer).outcome;
    assert_eq!(outcome(|run| run.or((run.length() + 1).to_string(), "-1")), Outcome::Right);
    assert!(matches!(
        outcome(|run| (run.length() + i64::from(run.length() == 28)).to_string()),
        Outcome::Wrong(_)
    ));
}

#[test]
fn a_line_of_any_text_is_read_without_a_panic() {
    use crate::maze::testing::{damage, seeded};
    let solved = Solved::new("S.\n.G".parse().unwrap());
    for round in 0..rounds(3000) {
        let mut bytes = PRINTERS[round as usize % PRINTERS.len()](&solved).into_bytes();
        damage(&mut bytes, &mut seeded(round));
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> = text.lines().collect();
        let statements = Statements::read(&lines, None);
        assert!(statements.numbers.iter().all(|number| number.line < lines.len()));
        judge_output(&solved.maze, ExpectedAlgorithm::Any, &text).unwrap();
    }
}

#[test]
fn a_path_that_is_only_drawn_into_the_maze_is_read() {
    let printers: [Printer; 3] = [
        |run| run.or(run.grid(" ", "2"), "No path"),
        |run| run.grid("", "0") + &run.or(format!("找到了\n{}", run.grid("", "*")), "无路可走"),
        |run| run.or(run.grid("", "*").replace('0', "·").replace('1', "█"), "No path"),
    ];
    for (number, printer) in printers.into_iter().enumerate() {
        let report = check_printer(printer, |_| {}, 1);
        assert_eq!(report.outcome, Outcome::Right, "{number}");
        assert!(report.warnings.iter().all(|warning| !warning.contains("no path and no length")));
    }
}

#[test]
fn a_drawn_path_must_be_shortest_and_an_echo_of_the_maze_is_none() {
    let by_greedy: Printer = |run| {
        let path = "greedy".parse::<Solver>().unwrap().solve(&run.maze).unwrap().path().collect();
        run.or(Solved { path, ..Solved::new(run.maze.clone()) }.grid(" ", "2"), "No path")
    };
    let verdict = check_printer(by_greedy, |_| {}, 1).fault().map(|fault| fault.cause.verdict());
    assert_eq!(verdict, Some("not-shortest"));
    let echo = check_printer(|run| run.or(run.grid(" ", "0"), "No path"), |_| {}, 1);
    assert!(matches!(echo.outcome, Outcome::CannotTell(_)), "{:?}", echo.outcome);
}
