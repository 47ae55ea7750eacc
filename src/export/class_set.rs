//! Writes a class set: numbered worksheets and their key, as one HTML file.

use std::io::{self, Write};

use super::html::write_page;
use super::options::NAME_LINE;
use super::sheets::{ClassSet, Sheet};
use super::svg::{write_svg_among_others, xml_text};
use super::trace_table::{MAX_STEPS, TraceTable};
use super::{Figure, FigureStyle, Framing};
use crate::maze::{Cell, Size};
use crate::mode::Workspace;
use crate::platform::Progress;
use crate::scene::words::length;
use crate::scene::{Camera, Look, Stage};
use crate::search::{AllPaths, Question};
use crate::translation::{list, sentences, tr, tr_in};

const STYLE: &str = "\
@page { margin: 15mm }
body { font: 11pt/1.4 Inter, Helvetica, Arial, sans-serif; color: black; background: white; max-width: 180mm; margin: auto }
section { break-inside: avoid; padding-top: 1mm }
.sheet { break-after: page }
h2 { display: flex; justify-content: space-between; font-size: 14pt }
h2 span { font-weight: normal }
.question { font-weight: bold; white-space: pre-line }
svg { display: block; width: 100%; height: auto; max-height: 165mm }
.key svg { max-height: 85mm }
.key p { font-size: 9pt; margin: 1mm 0 }
table { width: 100%; border-collapse: collapse; margin-top: 3mm; font-size: 9pt; text-align: left }
th, td { border: 1px solid grey; padding: 0 2mm; height: 7mm }
th:nth-child(-n+2) { width: 16mm }
.key td { height: auto }
.traced { break-inside: auto }
.traced.sheet svg { max-height: 85mm }
@media screen { .sheet { margin-bottom: 10mm; border-bottom: 1px dashed grey } }";

impl ClassSet {
    pub(crate) fn write(
        &self,
        sheets: &[Sheet],
        question: &str,
        out: &mut dyn Write,
        progress: &dyn Progress,
    ) -> io::Result<()> {
        let title = tr!("Worksheets: {title}", title = self.solver.title());
        write_page(&title, STYLE, out, |out| self.write_body(sheets, question, out, progress))
    }

    fn write_body(
        &self,
        sheets: &[Sheet],
        question: &str,
        out: &mut dyn Write,
        progress: &dyn Progress,
    ) -> io::Result<()> {
        let (title, mut clips) = (self.solver.title(), 0);
        let traced = if self.has_trace_table { " traced" } else { "" };
        let longest =
            sheets.iter().map(|sheet| sheet.recording.outcome().expanded()).max().unwrap_or(0);
        for (sheet, number) in sheets.iter().zip(1..) {
            progress.check(number, 2 * sheets.len())?;
            let (stage, heading) =
                (self.stage(sheet), tr_in!("worksheet", "Sheet {number}", number));
            writeln!(
                out,
                "<section class=\"sheet{traced}\">\n<h2>{heading} <span>{NAME_LINE}</span></h2>"
            )?;
            if !question.trim().is_empty() {
                writeln!(
                    out,
                    "<p class=\"question\" dir=\"auto\">{}</p>",
                    xml_text(question.trim())
                )?;
            }
            let task = match self.solver.question() {
                Question::ShortestPath => tr!("Run {title} from S to G.", title),
                Question::EveryPath => tr!("Find every path from S to G with {title}.", title),
                Question::Regions => tr!("Find the regions with {title}.", title),
            };
            write_paragraph(&sentences([task, stage.panes[0].rules()]), out)?;
            let table = self.trace_table(sheet, stage.look)?;
            write_figure(stage.blank(self.solver.question()), 0, &mut clips, out)?;
            if let Some(table) = table {
                write_table(&table.blank(longest), out)?;
            }
            writeln!(out, "</section>")?;
        }
        writeln!(out, "<h1>{}</h1>", tr("Answer key"))?;
        for (sheet, number) in sheets.iter().zip(1..) {
            progress.check(sheets.len() + number, 2 * sheets.len())?;
            let stage = self.stage(sheet);
            let look = stage.look;
            let (heading, seed) =
                (tr!("Answer {number}", number), tr!("Seed {seed}", seed = sheet.seed));
            writeln!(
                out,
                "<section class=\"key{traced}\">\n<h2>{heading} <span>{seed}</span></h2>"
            )?;
            write_figure(stage, sheet.recording.last_step(), &mut clips, out)?;
            write_answer(sheet, look, out)?;
            if let Some(table) = self.trace_table(sheet, look)? {
                write_table(&table, out)?;
            }
            writeln!(out, "</section>")?;
        }
        Ok(())
    }

    fn stage(&self, sheet: &Sheet) -> Stage {
        let workspace = Workspace::comparing(sheet.maze.clone(), &[self.solver]);
        Stage { shows_structures: false, ..Stage::of(&workspace, self.look.on_paper()) }
    }

    fn trace_table(&self, sheet: &Sheet, look: Look) -> io::Result<Option<TraceTable>> {
        let table =
            self.has_trace_table.then(|| TraceTable::of(&sheet.recording, &sheet.maze, look));
        table.transpose().map_err(io::Error::other)
    }
}

fn write_answer(
    Sheet { maze, recording, .. }: &Sheet,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (outcome, size) = (recording.outcome(), maze.size());
    match recording.solver().question() {
        Question::ShortestPath => {
            let length = length(maze, outcome.cost().unwrap_or_default());
            let cells = listed(outcome.path(), look, size);
            write_paragraph(&tr!("Path, {length}: {cells}", length, cells), out)?;
            if outcome.expanded() <= MAX_STEPS && !recording.solver().backtracks_step_by_step() {
                let cells = (1..=outcome.expanded()).filter_map(|step| recording.current(step));
                let cells = listed(cells, look, size);
                write_paragraph(&tr!("Order of expansion: {cells}", cells), out)?;
            }
        }
        Question::EveryPath => {
            for (path, number) in AllPaths::with_order(maze, recording.solver().order()).zip(1..) {
                let cells = listed(path.into_iter(), look, size);
                write_paragraph(&tr!("Path {number}: {cells}", number, cells), out)?;
            }
        }
        Question::Regions => {
            let size_of = |region| recording.region_size(region, usize::MAX);
            let sizes = list((1..=recording.result_steps().len()).map(size_of));
            write_paragraph(&tr!("Sizes of the regions: {sizes}", sizes), out)?;
        }
    }
    Ok(())
}

fn write_paragraph(text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<p>{}</p>", xml_text(text))
}

fn listed(cells: impl Iterator<Item = Cell>, look: Look, size: Size) -> String {
    let unbreakable = |cell| look.cell(cell, size).replace(' ', "\u{a0}");
    cells.map(unbreakable).collect::<Vec<_>>().join(" ")
}

fn write_table(TraceTable(rows): &TraceTable, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<table>")?;
    for (at, row) in rows.iter().enumerate() {
        let tag = if at == 0 { "th" } else { "td" };
        let fields = row.each_ref().map(|field| format!("<{tag}>{}</{tag}>", xml_text(field)));
        writeln!(out, "<tr>{}</tr>", fields.concat())?;
    }
    writeln!(out, "</table>")
}

pub(super) fn write_figure(
    stage: Stage,
    step: usize,
    clips: &mut usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let style = FigureStyle::PLAIN;
    let figure = Figure::new(stage, step, Camera::default(), Framing::Whole, style, 1000);
    write_svg_among_others(&mut figure.map_err(io::Error::other)?, step, clips, out)
}
