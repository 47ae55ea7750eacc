//! A check's report for a terminal.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use super::NamedReport;
use crate::cli::report::{self, TAIL_LINES, fits_a_screen, indented, print_note, printable, tail};
use crate::format::symbol_of;
use crate::judge::{
    Assignment, Cause, Doubt, ExpectedAlgorithm, Fault, OtherRules, Position, Report, Transcript,
};
use crate::maze::{CornerCutting, Notation};
use crate::process::{Backslash, join_words};
use crate::scene::{doubts, faults, hints};
use crate::translation::number;

const KEY: [(char, &str); 4] =
    [('o', "taken"), ('*', "its path"), ('X', "wrong"), ('+', "would be right")];

pub(super) fn write(
    out: &mut dyn Write,
    checked: &NamedReport,
    expected: ExpectedAlgorithm,
    opens_window: bool,
) -> io::Result<()> {
    let (report, name) = (&checked.report, printable(&checked.name));
    for sentence in report.assumptions.iter().chain(&report.warnings) {
        print_note(printable(sentence));
    }
    let (title, runs) = (faults::judged_as(report.assignment, expected), number(report.runs));
    let Some(fault) = report.fault() else {
        writeln!(out, "Passed: {name} is right as {title}.")?;
        match (report.judged_steps, report.judged_answers) {
            (true, true) => write!(out, "Every step and answer was judged. Mazes: {runs}.")?,
            (true, false) => write!(out, "Every step was judged. Mazes: {runs}.")?,
            (false, _) => write!(out, "Every answer was judged. Mazes: {runs}.")?,
        }
        writeln!(out, "{}", checked.seed.map_or(String::new(), |seed| format!(" Seed: {seed}.")))?;
        if report.tried_costs {
            writeln!(out, "It was tried both without costs and with them.")?;
        }
        if let Some(sentence) = faults::answer_lines(report) {
            let which = if report.runs > 1 { "On the first maze: " } else { "" };
            writeln!(out, "{which}{sentence}")?;
        }
        return faults::untested(report).map_or(Ok(()), |sentence| writeln!(out, "{sentence}"));
    };
    let (verdict, size) = (fault.cause.verdict(), report.trial.maze.size());
    let seed = checked.seed.unwrap_or_default();
    let heading = match checked.file.as_deref().map(Path::display) {
        Some(file) => format!("Failed ({verdict}): {name} as {title}, on {file}."),
        None if report.tried_costs => format!(
            "Failed ({verdict}): {name} as {title}, on maze {runs} of seed {seed} with costs, shrunk to {size}."
        ),
        None => format!(
            "Failed ({verdict}): {name} as {title}, on maze {runs} of seed {seed}, shrunk to {size}."
        ),
    };
    writeln!(out, "{}", printable(&heading))?;
    // The start and the goal mean nothing to these, so the program's input shows the maze better.
    if !matches!(report.assignment, Assignment::RegionCount(_) | Assignment::SameOutput) {
        draw(out, report, fault)?;
    }
    writeln!(out, "\n{}.\n{}", faults::headline(report), explain(fault, report))?;
    if let (None, Some(sentence)) = (fault.step, faults::answer_lines(report)) {
        writeln!(out, "{sentence}")?;
    }
    if let Some(sentence) = faults::line_sentence(report, Notation::RowColumn) {
        writeln!(out, "{}", printable(&sentence))?;
    }
    if let Some(hint) = report.hint {
        writeln!(out, "Hint: {}", hints::sentence(hint))?;
    }
    write!(out, "{}", input_and_errors(report))?;
    if !opens_window && report.assignment == Assignment::Path {
        writeln!(out, "\nTo step through it in the window:\n{}", indented(&window_command()))?;
    }
    Ok(())
}

/// A fault, with the row first, as the drawing and the program's input have it.
pub(super) fn explain(fault: &Fault, report: &Report) -> String {
    faults::explain(fault, report, Notation::RowColumn)
}

/// Why the judge cannot tell, with the option that would settle it.
pub(super) fn explain_doubt(doubt: &Doubt, report: &Report) -> String {
    let advice = match doubt {
        Doubt::SameOutput => " Check --input and --symbols.",
        Doubt::NumberForNoPath(number) => &format!(" If so, add --no-path {number}."),
        Doubt::LengthUnit => " Add --count cells or --count moves.",
        Doubt::Cells { .. } => " Add --cells and --base.",
        Doubt::NoCostsRead => " To judge it without costs, add --no-costs.",
        Doubt::InputNotRead(_) | Doubt::AsksForNumbers => " A sample is given with --sample FILE.",
        Doubt::OtherQuestion => " For another question, see --find and --against.",
        Doubt::OtherRules(rules) if let Some(flags) = flags_of(*rules) => {
            &format!(" If that is meant, add {flags}.")
        }
        Doubt::AssumesAPath => " If so, add --promise solvable.",
        _ => "",
    };
    doubts::explain(doubt, report) + advice
}

fn flags_of(rules: OtherRules) -> Option<String> {
    Some(match rules {
        OtherRules::RightAndDown => return None,
        OtherRules::AnyPath => "--algorithm dfs".to_owned(),
        OtherRules::Diagonals(CornerCutting::Always) => {
            "--moves 8 --corner-cutting always".to_owned()
        }
        OtherRules::Diagonals(_) => "--moves 8".to_owned(),
        OtherRules::Movement(movement) => format!("--moves {}", movement.name()),
        OtherRules::RegionCount { has_diagonals: false } => "--find regions".to_owned(),
        OtherRules::RegionCount { has_diagonals: true } => {
            "--find regions --neighbours 8".to_owned()
        }
        OtherRules::PathCount => "--find paths".to_owned(),
    })
}

/// The message for a check that ends with no verdict.
pub(super) fn cannot_tell(checked: &NamedReport, doubt: &Doubt) -> String {
    let report = &checked.report;
    let mut message = format!(
        "cannot tell whether {} is right. {}\n",
        checked.name,
        explain_doubt(doubt, report)
    );
    message += &input_and_errors(report);
    if report.trial.transcript.is_some() && !report.trial.printed.lines.is_empty() {
        message += "\nApart from steps, its output ends:\n";
        message += &indented(&tail(&report.trial.printed.lines.join("\n")));
    }
    printable(message.trim_end())
}

/// A paragraph with the program's input, if that is short, and one with its standard error.
fn input_and_errors(report: &Report) -> String {
    let mut paragraphs = Vec::new();
    if let Some(Transcript { input, finished }) = &report.trial.transcript {
        if input.lines().count() <= 2 * TAIL_LINES && input.len() < 2000 {
            paragraphs
                .push(format!("\nIts input was:\n{}\n", indented(input.trim_start_matches('\n'))));
        }
        if !finished.stderr.trim().is_empty() {
            paragraphs.push(format!(
                "\nIts standard error ends:\n{}\n",
                indented(&tail(&finished.stderr))
            ));
        }
    }
    paragraphs.concat()
}

/// This very command, with `--window`. The seed makes it find the same maze.
fn window_command() -> String {
    let mut words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    words.insert(1, "--window".to_owned());
    format!("mazescope {}", join_words(words, Backslash::OF_THIS_SYSTEM))
}

/// Draws a small maze as it stood at the fault, with a margin for what lies just outside it.
fn draw(out: &mut dyn Write, report: &Report, fault: &Fault) -> io::Result<()> {
    let (maze, size) = (&report.trial.maze, report.trial.maze.size());
    if maze.has_thin_walls() || maze.is_puzzle() || !fits_a_screen(size, 3) {
        return report::draw(out, maze, std::iter::empty());
    }
    let mut marks = HashMap::new();
    if let Some(step) = fault.step {
        let is_open = |position: &Position| {
            position.index(size).is_some_and(|index| maze.is_open(size.cell(index)))
        };
        marks.extend(
            report.steps().into_iter().take(step).filter(is_open).map(|position| (position, 'o')),
        );
    } else {
        marks.extend(report.path().into_iter().map(|index| (Position::of(size.cell(index)), '*')));
    }
    marks.extend(fault.right_cells.iter().map(|&cell| (Position::of(cell), '+')));
    for &end in maze.goals().iter().chain([&maze.start()]) {
        marks.remove(&Position::of(end));
    }
    let (mut columns, mut rows) = (0..size.width() as i32, 0..size.height() as i32);
    if let Some(wrong) =
        fault.position.filter(|_| !matches!(fault.cause, Cause::GaveUp | Cause::EarlyStop { .. }))
        && (-1..=columns.end).contains(&wrong.x)
        && (-1..=rows.end).contains(&wrong.y)
    {
        marks.insert(wrong, 'X');
        columns = wrong.x.min(0)..columns.end.max(wrong.x + 1);
        rows = wrong.y.min(0)..rows.end.max(wrong.y + 1);
    }
    let heading: Vec<String> = columns.clone().map(|x| format!("{x:3}")).collect();
    writeln!(out, "\n    {}", heading.concat())?;
    for y in rows {
        write!(out, "{y:4}")?;
        for position in columns.clone().map(|x| Position { x, y }) {
            let own =
                position.index(size).map_or(' ', |index| symbol_of(maze, size.cell(index)).into());
            write!(out, "  {}", marks.get(&position).unwrap_or(&own))?;
        }
        writeln!(out)?;
    }
    let used = KEY.iter().filter(|(symbol, _)| marks.values().any(|mark| mark == symbol));
    let key: Vec<String> = used.map(|(symbol, meaning)| format!("{symbol} {meaning}")).collect();
    if key.is_empty() { Ok(()) } else { writeln!(out, "      ({})", key.join(", ")) }
}
