//! The program in the code panel: its text, how it is judged, and the line that is shown.

mod position;
mod variables;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use position::CodePosition;
pub(crate) use variables::{
    OverlayChoice, OverlayValue, ShownVariable, VariableOverlay, VariableSummary,
};

use super::UserSolver;
use super::judged_text::{algorithm_in, options_of, setup_of};
use crate::code::{Language, SourceCode};
use crate::format::JudgedText;
use crate::judge::{CheckSetup, ExpectedAlgorithm, UserProgram};
use crate::platform::{self, Instant};
use crate::search::Algorithm;

/// The name of code that was typed or pasted. Its ending follows the language of the text.
const UNNAMED: &str = "my_code";
/// How long after the last key it runs again.
const PYTHON_DELAY: Duration = Duration::from_millis(500);
const COMPILER_DELAY: Duration = Duration::from_millis(1200);

pub(crate) struct OpenCode {
    /// It differs for each code that is opened, so that Undo in the editor stays within one.
    pub id: u64,
    source: SourceCode,
    /// Its algorithm counts only if the user has chosen that.
    setup: CheckSetup,
    is_algorithm_chosen: bool,
    /// The text as a file or a template holds it.
    saved_text: Arc<str>,
    reads_numbers: bool,
    /// When it was last changed, unless it has run since.
    changed_at: Option<Instant>,
    pub(super) overlay: OverlayChoice,
    pub(super) position: Option<CodePosition>,
}

impl OpenCode {
    pub(crate) fn new(source: SourceCode) -> Self {
        Self {
            id: platform::random_seed(),
            setup: CheckSetup::new(ExpectedAlgorithm::of_code(&source)),
            is_algorithm_chosen: false,
            saved_text: Arc::clone(&source.text),
            reads_numbers: source.reads_numbers(),
            changed_at: None,
            overlay: OverlayChoice::Automatic,
            position: None,
            source,
        }
    }

    /// Code with no name of its own.
    pub(crate) fn pasted(text: &str) -> Self {
        let name = format!("{UNNAMED}.{}", Language::of_text(text).extension());
        Self::new(SourceCode::new(&name, &text.replace("\r\n", "\n")))
    }

    /// `None` if its text is too long.
    pub(super) fn of_view(view: &JudgedText) -> Option<Self> {
        if view.text.len() > SourceCode::MAX_BYTES {
            return None;
        }
        let (code, chosen) =
            (Self::new(SourceCode::new(&view.name, &view.text)), algorithm_in(&view.options));
        let setup = setup_of(&view.options, chosen.unwrap_or(code.setup.expected));
        Some(Self { setup, is_algorithm_chosen: chosen.is_some(), ..code })
    }

    pub(super) fn view(&self) -> JudgedText {
        let mut options = options_of(&self.setup);
        if !self.is_algorithm_chosen {
            options.remove("algorithm");
        }
        JudgedText { name: self.source.name.clone(), text: Arc::clone(&self.source.text), options }
    }

    /// As it was before the changes that no file holds.
    pub(crate) fn saved_view(&self) -> JudgedText {
        JudgedText { text: Arc::clone(&self.saved_text), ..self.view() }
    }

    pub(crate) fn source(&self) -> &SourceCode {
        &self.source
    }

    pub(crate) fn setup(&self) -> &CheckSetup {
        &self.setup
    }

    pub(crate) fn reads_numbers(&self) -> bool {
        self.reads_numbers
    }

    /// Where its run stands at the step that is shown.
    pub(crate) fn position(&self) -> Option<&CodePosition> {
        self.position.as_ref()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.source.text != self.saved_text && !self.source.text.trim().is_empty()
    }

    pub(crate) fn set_saved_text(&mut self, text: Arc<str>) {
        self.saved_text = text;
    }

    pub(crate) fn set_text(&mut self, text: &str) {
        self.source.text = text.replace("\r\n", "\n").into();
        if self.source.path.is_none() && self.source.name.starts_with(&format!("{UNNAMED}.")) {
            self.source = Self::pasted(text).source;
        }
        self.reads_numbers = self.source.reads_numbers();
        if !self.is_algorithm_chosen {
            self.setup.expected = ExpectedAlgorithm::of_code(&self.source);
        }
        self.changed_at = Some(Instant::now());
    }

    /// Makes `file` its own. It takes that file's text, unless it has unsaved changes.
    pub(crate) fn set_file(&mut self, file: SourceCode) {
        let text = Arc::clone(if self.is_unsaved() { &self.source.text } else { &file.text });
        self.saved_text = Arc::clone(&file.text);
        self.source = file;
        self.set_text(&text);
    }

    pub(crate) fn set_sample(&mut self, sample: String) {
        self.setup.sample = Some(sample).filter(|sample| !sample.is_empty());
        self.changed_at = Some(Instant::now());
    }

    pub(crate) fn set_setup(&mut self, setup: CheckSetup) {
        self.is_algorithm_chosen |= setup.expected != self.setup.expected;
        self.setup = setup;
    }

    /// Has a run that is waiting for a pause in typing wait again from now.
    pub(crate) fn delay_run(&mut self) {
        if self.is_changed() {
            self.changed_at = Some(Instant::now());
        }
    }

    /// Whether it has been changed since it last ran.
    pub(super) fn is_changed(&self) -> bool {
        self.changed_at.is_some()
    }

    /// Whether the user has changed it, and has since stopped typing.
    pub(super) fn is_due(&self) -> bool {
        let is_python = self.source.language == Language::Python;
        let delay = if is_python { PYTHON_DELAY } else { COMPILER_DELAY };
        self.changed_at.is_some_and(|time| time.elapsed() >= delay)
    }

    /// The program as it is now, for a pane to run.
    pub(super) fn take_solver(&mut self) -> UserSolver {
        self.changed_at = None;
        let mut setup = self.setup.clone();
        setup.sample.take_if(|sample| sample.trim().is_empty());
        UserSolver::of_program(UserProgram::Code(self.source.clone()), setup)
    }

    /// Our own solver, to stand beside it.
    pub(super) fn right_algorithm(&self) -> Algorithm {
        let is_flood = self.source.words().iter().any(|word| word.starts_with("flood"));
        match self.setup.expected {
            ExpectedAlgorithm::Bfs if is_flood => Algorithm::FLOOD,
            expected => expected.algorithm(),
        }
    }
}
