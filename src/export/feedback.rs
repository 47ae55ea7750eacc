//! A page of feedback on one student's program: its scores, and the maze that it fails.

use std::io::{self, Write};
use std::sync::Arc;

use super::class_set::write_figure;
use super::html::write_page;
use super::svg::xml_text;
use crate::code::SourceCode;
use crate::judge::{Assignment, Category, ExpectedAlgorithm, Outcome, Report, Scores, Transcript};
use crate::maze::Notation;
use crate::mode::Run;
use crate::scene::{Look, Stage, Theme, faults, hints};
use crate::translation::{tr, tr_in};

/// Of a longer input or output, only this many lines are shown.
const MAX_LINES: usize = 40;
const STYLE: &str = "body { font: 16px/1.5 system-ui, sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
td, th { padding: 0.1em 1.5em 0.1em 0; text-align: left }
svg { max-width: 100%; height: auto; max-height: 26em }
pre { background: #f3f4f6; padding: 0.8em; overflow-x: auto; font-size: 14px }
mark { background: #ffd9d9 }
.message { white-space: pre-wrap }";

pub(crate) struct Feedback<'a> {
    pub name: &'a str,
    pub expected: ExpectedAlgorithm,
    /// What is wrong, or why it was not judged. It is empty for a right program.
    pub message: &'a str,
    pub code: Option<&'a SourceCode>,
    /// The line of the source to mark.
    pub line: Option<usize>,
    /// `None` if it could not be built or started.
    pub report: Option<Report>,
    pub scores: Option<Scores>,
}

impl Feedback<'_> {
    pub(crate) fn write(self, out: &mut dyn Write) -> io::Result<()> {
        write_page(self.name, STYLE, out, |out| self.write_body(out))
    }

    fn write_body(mut self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "<h1>{}</h1>", xml_text(self.name))?;
        let headline = self.report.as_ref().map_or(tr("Not run").to_owned(), faults::headline);
        writeln!(out, "<h2>{}</h2>", xml_text(&headline))?;
        let mut sentences = vec![self.message.to_owned()];
        if let Some(report) = &self.report {
            sentences.extend(faults::line_sentence(report, Notation::RowColumn));
            sentences
                .extend(report.hint.map(|hint| tr!("Hint: {hint}", hint = hints::sentence(hint))));
            sentences.extend(report.warnings.iter().cloned().chain(faults::untested(report)));
        }
        for sentence in sentences.iter().filter(|sentence| !sentence.is_empty()) {
            writeln!(out, "<p class=\"message\">{}</p>", xml_text(sentence))?;
        }
        if let Some(scores) = self.scores {
            write_scores(scores, out)?;
        }
        if let Some(report) = self.report.take().filter(|report| report.outcome != Outcome::Right) {
            self.write_run(report, out)?;
        }
        if let (Some(code), Some(line)) = (self.code, self.line) {
            write_source(code, line, out)?;
        }
        Ok(())
    }

    fn write_run(&self, report: Report, out: &mut dyn Write) -> io::Result<()> {
        let transcript = report.trial.transcript.clone();
        let has_endpoints =
            !matches!(report.assignment, Assignment::RegionCount(_) | Assignment::SameOutput);
        if let Some(fault) = report.fault().filter(|_| has_endpoints) {
            writeln!(out, "<h2>{}</h2>", tr("A maze that it gets wrong"))?;
            let step = fault.step.unwrap_or(report.trial.printed.steps.len());
            let maze = Arc::new(report.trial.maze.clone());
            let look = Look { theme: Theme::Light, rows_first: true, ..Look::default() };
            let run = Arc::new(Run::of_report(report, self.expected));
            write_figure(Stage::of_user_run(run, &maze, self.name, look), step, &mut 0, out)?;
        }
        let Some(Transcript { input, finished }) = transcript else { return Ok(()) };
        for (title, text) in [
            (tr("Its input"), input),
            (tr("Its output"), finished.stdout),
            (tr("Its errors"), finished.stderr),
        ] {
            let lines: Vec<&str> = text.trim_matches('\n').lines().take(MAX_LINES).collect();
            if !lines.is_empty() {
                writeln!(out, "<h3>{title}</h3>\n<pre>{}</pre>", xml_text(&lines.join("\n")))?;
            }
        }
        Ok(())
    }
}

fn write_scores(scores: Scores, out: &mut dyn Write) -> io::Result<()> {
    let title = |category| match category {
        Category::Small => tr_in("kind of maze", "Small"),
        Category::NoPath => tr("With no path"),
        Category::Edges => tr("With a path along the edge"),
        Category::Large => tr_in("kind of maze", "Large"),
    };
    let (mazes, right) = (tr_in("column", "Mazes"), tr_in("column", "Right"));
    writeln!(out, "<table>\n<tr><th>{mazes}</th><th>{right}</th></tr>")?;
    let rows = Category::ALL.map(|category| (title(category), scores.of(category)));
    for (title, score) in rows.into_iter().chain([(tr_in("kind of maze", "All"), scores.total())]) {
        if score.mazes > 0 {
            let share = tr!("{right} of {mazes}", right = score.right, mazes = score.mazes);
            writeln!(out, "<tr><td>{title}</td><td>{share}</td></tr>")?;
        }
    }
    writeln!(out, "</table>")
}

fn write_source(code: &SourceCode, marked_line: usize, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "<h3>{}</h3>\n<pre>", tr("Its source"))?;
    for (line, text) in (1..).zip(code.text.lines()) {
        let text = format!("{line:4}  {}", xml_text(&text.replace('\t', "    ")));
        if line == marked_line {
            writeln!(out, "<mark>{text}</mark>")?;
        } else {
            writeln!(out, "{text}")?;
        }
    }
    writeln!(out, "</pre>")
}
