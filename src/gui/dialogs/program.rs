//! Asks which program to run and what to give it. Nothing runs before Run is pressed.

use std::path::PathBuf;
use std::time::Duration;

use egui::{DragValue, RichText, ScrollArea, TextEdit, Ui};

use super::reply::{Reply, buttons};
use crate::format::Input;
use crate::gui::action::{Action, CodeAction, FileAction, PathPurpose, ProgramAction};
use crate::gui::source::Source;
use crate::gui::widgets::{
    checkbox, choice_buttons, faint, focus_once, named, plain_button, row, text_frame,
};
use crate::judge::{CheckSetup, ExpectedAlgorithm, InputFormat, Promise, UserProgram};
use crate::mode::UserSolver;
use crate::process::Program;
use crate::translation::{Message, msg, tr, tr_in};

const DETECT: &str = "automatic";
const DETECT_TIP: Message =
    msg("Find out from its source, from its sample input, or by trying each format");
const TEMPLATE: &str = "template";
const TEMPLATE_TIP: Message = msg(
    "Text with {h} {w} {grid}, and {sr} {sc} {gr} {gc} for the start's and the goal's row and column; {sr1} and so on count from 1",
);

pub(in crate::gui) struct ProgramDialog {
    /// The file that was opened, in case the user wanted a maze from it.
    pub opened_file: Option<PathBuf>,
    /// `None` for the code in the code panel, which has no command.
    pane: Option<usize>,
    line: String,
    /// Its input is made again from the fields below.
    setup: CheckSetup,
    /// The name of an input format, [`DETECT`] or [`TEMPLATE`].
    format: &'static str,
    template: String,
    symbols: String,
    file: String,
    no_path: String,
    sample: String,
    needs_focus: bool,
}

impl ProgramDialog {
    pub fn new(pane: usize, line: &str, setup: CheckSetup) -> Self {
        Self { pane: Some(pane), line: line.to_owned(), ..Self::for_open_code(setup) }
    }

    pub fn for_open_code(setup: CheckSetup) -> Self {
        let input = &setup.input;
        let mut names = InputFormat::NAMES.iter().map(|(name, _)| *name);
        let (format, symbols) = if setup.detects_input {
            (DETECT, setup.symbols.as_ref())
        } else {
            (names.find(|name| *name == input.name).unwrap_or(TEMPLATE), Some(&input.symbols))
        };
        Self {
            opened_file: None,
            pane: None,
            line: String::new(),
            format,
            template: input.template.replace('\n', "\\n"),
            symbols: symbols.map_or(String::new(), ToString::to_string),
            file: input.file.clone().unwrap_or_default(),
            no_path: setup.no_path.clone().unwrap_or_default(),
            sample: setup.sample.clone().unwrap_or_default(),
            setup,
            needs_focus: true,
        }
    }

    /// Also chooses the algorithm, if it is another program and its name says which it is.
    pub fn set_line(&mut self, line: String) {
        let name_in =
            |line: &str| Program::from_line(line).map(|program| program.name()).unwrap_or_default();
        let [old, new] =
            [&self.line, &line].map(|line| ExpectedAlgorithm::named_in(&name_in(line)));
        if let Some(named) = new
            && new != old
        {
            self.setup.expected = named;
        }
        self.line = line;
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        ui.set_width(680.0);
        ui.heading(tr("Your program"));
        if self.pane.is_some() && self.program_field(ui) {
            return Reply::Paused(PathPurpose::Program);
        }
        row(ui, |ui| {
            ui.label(faint(tr("Judge it as")));
            choice_buttons(ui, &mut self.setup.expected, &ExpectedAlgorithm::CHOICES);
        });
        ui.separator();
        let setup = self.checked_setup();
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(500.0);
                self.input_fields(ui);
            });
            ui.vertical(|ui| match &setup {
                Ok(_) if self.format == DETECT => self.sample_field(ui),
                _ => example(ui, &setup),
            });
        });
        ui.separator();
        ui.label(faint(tr(
            "It runs with your rights, and again whenever the maze or its file changes.",
        )));
        let run = setup.ok().and_then(|setup| self.run_action(setup));
        let labels = &[tr("Run"), tr("Cancel"), tr("Open as a maze")]
            [..2 + usize::from(self.opened_file.is_some())];
        match (buttons(ui, labels, run.is_some()), run, self.opened_file.clone()) {
            (None, ..) => Reply::Open,
            (Some(0), Some(run), _) => Reply::Chose(run),
            (Some(2), _, Some(file)) => {
                Reply::Chose(FileAction::Open(Source::as_maze(Input::File(file))).into())
            }
            _ => Reply::Closed,
        }
    }

    fn run_action(&self, setup: CheckSetup) -> Option<Action> {
        let Some(pane) = self.pane else { return Some(CodeAction::SetSetup(setup.into()).into()) };
        let program = UserProgram::Command(Program::from_line(&self.line)?);
        Some(ProgramAction::Run(UserSolver::of_program(program, setup).into(), pane).into())
    }

    fn sample_field(&mut self, ui: &mut Ui) {
        let label = ui.label(faint(tr("Sample input, if any")));
        ScrollArea::both().max_height(126.0).show(ui, |ui| {
            ui.add(
                TextEdit::multiline(&mut self.sample)
                    .code_editor()
                    .lock_focus(false)
                    .desired_rows(7),
            )
            .labelled_by(label.id)
        });
    }

    /// Returns whether Browse was pressed.
    fn program_field(&mut self, ui: &mut Ui) -> bool {
        let label = ui.label(faint(tr(
            "A source file (.py .js .java .c .cpp .rs), or a command with its arguments",
        )));
        let line_of_controls = ui.horizontal(|ui| {
            let mut line = self.line.clone();
            let field = TextEdit::singleline(&mut line).desired_width(520.0).margin(6);
            let field = ui.add(field).labelled_by(label.id);
            focus_once(ui, &field, &mut self.needs_focus);
            if field.changed() {
                self.set_line(line);
            }
            plain_button(ui, tr("Browse…"), tr("Choose the program's file")).clicked()
        });
        line_of_controls.inner
    }

    fn input_fields(&mut self, ui: &mut Ui) {
        let mut formats = vec![(DETECT, tr_in("input format", "automatic"), DETECT_TIP.text())];
        formats.extend(InputFormat::NAMES.map(|(name, tip)| (name, name, tip.text())));
        formats.push((TEMPLATE, tr_in("input format", "template"), TEMPLATE_TIP.text()));
        let old_format = self.format;
        ui.horizontal_wrapped(|ui| {
            ui.label(faint(tr("It reads")));
            choice_buttons(ui, &mut self.format, &formats);
        });
        if self.format != old_format {
            let input: InputFormat = self.format.parse().unwrap_or_default();
            let is_detected = self.format == DETECT;
            self.symbols = if is_detected { String::new() } else { input.symbols.to_string() };
            if self.format != TEMPLATE {
                self.template = input.template.replace('\n', "\\n");
                self.setup.input.promises = input.promises;
            }
        }
        if self.format == TEMPLATE {
            text_field(ui, tr("Template"), &mut self.template, 340.0, TEMPLATE_TIP.text());
        }
        checkbox(ui, &mut self.setup.input.has_costs, tr("Costs, as digits from 2 to 9"));
        ui.collapsing(faint(tr("More settings")), |ui| self.more_fields(ui));
    }

    fn more_fields(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.label(faint(tr("It assumes")));
            let promises = &mut self.setup.input.promises;
            for (promise, label, tip) in Promise::CHOICES {
                let mut is_made = promises.contains(&promise);
                if checkbox(ui, &mut is_made, label.text()).on_hover_text(tip.text()).changed() {
                    promises.retain(|other| *other != promise);
                    promises.extend(is_made.then_some(promise));
                }
            }
        });
        ui.horizontal(|ui| {
            let tip = tr("For a wall and a floor, and perhaps the start and the goal");
            text_field(ui, tr("Symbols"), &mut self.symbols, 70.0, tip);
            let tip = tr("The file that it reads, if not its standard input");
            text_field(ui, tr("Input file"), &mut self.file, 110.0, tip);
        });
        ui.horizontal(|ui| {
            let tip = tr("If they are not -1, NO, None or No path");
            text_field(ui, tr("Its words for no path"), &mut self.no_path, 110.0, tip);
            let mut seconds = self.setup.timeout.as_secs_f64();
            named(
                ui,
                tr("Time limit"),
                DragValue::new(&mut seconds).range(0.1..=600.0).suffix(tr_in("seconds", " s")),
            );
            self.setup.timeout = Duration::from_secs_f64(seconds);
        });
    }

    fn checked_setup(&self) -> Result<CheckSetup, String> {
        let (mut setup, file) = (self.setup.clone(), self.file.trim());
        (setup.detects_input, setup.symbols, setup.sample) = (self.format == DETECT, None, None);
        let mut input: InputFormat = match self.format {
            DETECT => InputFormat::default(),
            TEMPLATE => self.template.parse()?,
            name => name.parse()?,
        };
        if !setup.detects_input {
            input.replace_symbols(self.symbols.parse()?);
        } else if !self.symbols.is_empty() {
            setup.symbols = Some(self.symbols.parse()?);
        }
        if setup.detects_input && !self.sample.trim().is_empty() {
            setup.sample = Some(self.sample.clone());
        }
        if !file.is_empty() {
            input.file = Some(InputFormat::file_name(file)?);
        }
        setup.input = InputFormat {
            promises: setup.input.promises,
            has_costs: setup.input.has_costs,
            ..input
        };
        setup.no_path = Some(self.no_path.trim().to_owned()).filter(|words| !words.is_empty());
        Ok(setup)
    }
}

fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32, tip: &str) {
    ui.horizontal(|ui| {
        named(ui, name, TextEdit::singleline(text).desired_width(width).margin(4))
            .on_hover_text(tip)
    });
}

/// The input for a small maze, or what is wrong with the fields.
fn example(ui: &mut Ui, setup: &Result<CheckSetup, String>) {
    ui.label(faint(tr("For example")));
    text_frame(ui).show(ui, |ui| {
        ui.set_min_size(egui::vec2(ui.available_width(), 110.0));
        match setup {
            Ok(setup) => ui.label(RichText::new(setup.input.example().trim_end()).monospace()),
            Err(error) => ui.colored_label(ui.visuals().error_fg_color, error),
        }
    });
}
