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
use crate::translation::{Message, list, msg_in, number, sentences, tr, tr_in};

const KEY: [(char, Message); 4] = [
    ('o', msg_in("key of a drawing", "taken")),
    ('*', msg_in("key of a drawing", "its path")),
    ('X', msg_in("key of a drawing", "wrong")),
    ('+', msg_in("key of a drawing", "would be right")),
];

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
        writeln!(out, "{}", tr!("Passed: {name} is right as {title}.", name, title))?;
        return write_what_was_judged(out, checked);
    };
    let (verdict, size) = (fault.cause.verdict_label(), report.trial.maze.size());
    let seed = checked.seed.unwrap_or_default();
    let heading = match checked.file.as_deref().map(Path::display) {
        Some(file) => {
            tr!("Failed ({verdict}): {name} as {title}, on {file}.", verdict, name, title, file)
        }
        None if report.tried_costs => tr!(
            "Failed ({verdict}): {name} as {title}, on maze {runs} of seed {seed} with costs, shrunk to {size}.",
            verdict,
            name,
            title,
            runs,
            seed,
            size
        ),
        None => tr!(
            "Failed ({verdict}): {name} as {title}, on maze {runs} of seed {seed}, shrunk to {size}.",
            verdict,
            name,
            title,
            runs,
            seed,
            size
        ),
    };
    writeln!(out, "{}", printable(&heading))?;
    // The start and the goal mean nothing to these, so the program's input shows the maze better.
    if !matches!(report.assignment, Assignment::RegionCount(_) | Assignment::SameOutput) {
        draw(out, report, fault)?;
    }
    let headline = tr!("{headline}.", headline = faults::headline(report));
    writeln!(out, "\n{headline}\n{}", explain(fault, report))?;
    if let (None, Some(sentence)) = (fault.step, faults::answer_lines(report)) {
        writeln!(out, "{sentence}")?;
    }
    if let Some(sentence) = faults::line_sentence(report, Notation::RowColumn) {
        writeln!(out, "{}", printable(&sentence))?;
    }
    if let Some(hint) = report.hint {
        writeln!(out, "{}", tr!("Hint: {hint}", hint = hints::sentence(hint)))?;
    }
    write!(out, "{}", input_and_errors(report))?;
    if !opens_window && report.assignment == Assignment::Path {
        write!(out, "{}", paragraph(tr("To step through it in the window:"), &window_command()))?;
    }
    Ok(())
}

fn write_what_was_judged(out: &mut dyn Write, checked: &NamedReport) -> io::Result<()> {
    let (report, runs) = (&checked.report, number(checked.report.runs));
    let judged = match (report.judged_steps, report.judged_answers) {
        (true, true) => tr!("Every step and answer was judged. Mazes: {runs}.", runs),
        (true, false) => tr!("Every step was judged. Mazes: {runs}.", runs),
        (false, _) => tr!("Every answer was judged. Mazes: {runs}.", runs),
    };
    let seed = checked.seed.map_or(String::new(), |seed| tr!("Seed: {seed}.", seed));
    writeln!(out, "{}", sentences([judged, seed]))?;
    if report.tried_costs {
        writeln!(out, "{}", tr("It was tried both without costs and with them."))?;
    }
    if let Some(mut sentence) = faults::answer_lines(report) {
        if report.runs > 1 {
            sentence = tr!("On the first maze: {sentence}", sentence);
        }
        writeln!(out, "{sentence}")?;
    }
    faults::untested(report).map_or(Ok(()), |sentence| writeln!(out, "{sentence}"))
}

/// A fault, with the row first, as the drawing and the program's input have it.
pub(super) fn explain(fault: &Fault, report: &Report) -> String {
    faults::explain(fault, report, Notation::RowColumn)
}

/// Why the judge cannot tell, with the option that would settle it.
pub(super) fn explain_doubt(doubt: &Doubt, report: &Report) -> String {
    let advice = match doubt {
        Doubt::SameOutput => tr("Check --input and --symbols."),
        Doubt::NumberForNoPath(number) => &tr!("If so, add --no-path {number}.", number),
        Doubt::LengthUnit => tr("Add --count cells or --count moves."),
        Doubt::Cells { .. } => tr("Add --cells and --base."),
        Doubt::NoCostsRead | Doubt::NoRoomForCosts => {
            tr("To judge it without costs, add --no-costs.")
        }
        Doubt::InputNotRead(_) | Doubt::AsksForNumbers => {
            tr("A sample is given with --sample FILE.")
        }
        Doubt::OtherQuestion => tr("For another question, see --find and --against."),
        Doubt::OtherRules(rules) if let Some(flags) = flags_of(*rules) => {
            &tr!("If that is meant, add {flags}.", flags)
        }
        Doubt::AssumesAPath => tr("If so, add --promise solvable."),
        _ => "",
    };
    sentences([&doubts::explain(doubt, report), advice])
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
    let (name, reason) = (&checked.name, explain_doubt(doubt, report));
    let mut message = tr!("cannot tell whether {name} is right. {reason}", name, reason) + "\n";
    message += &input_and_errors(report);
    if report.trial.transcript.is_some() && !report.trial.printed.lines.is_empty() {
        let ending = tail(&report.trial.printed.lines.join("\n"));
        message += &paragraph(tr("Apart from steps, its output ends:"), &ending);
    }
    printable(message.trim_end())
}

/// A paragraph with the program's input, if that is short, and one with its standard error.
fn input_and_errors(report: &Report) -> String {
    let mut paragraphs = Vec::new();
    if let Some(Transcript { input, finished }) = &report.trial.transcript {
        if input.lines().count() <= 2 * TAIL_LINES && input.len() < 2000 {
            paragraphs.push(paragraph(tr("Its input was:"), input.trim_start_matches('\n')));
        }
        if !finished.stderr.trim().is_empty() {
            paragraphs.push(paragraph(tr("Its standard error ends:"), &tail(&finished.stderr)));
        }
    }
    paragraphs.concat()
}

/// A blank line, a heading, and the text indented under it.
fn paragraph(heading: &str, text: &str) -> String {
    format!("\n{heading}\n{}\n", indented(text))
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
    if key.is_empty() {
        return Ok(());
    }
    writeln!(out, "      {}", tr_in!("key of a drawing", "({key})", key = list(key)))
}
