//! A user's own search as the source of a pane: a program, or a run that was saved.

use std::sync::Arc;

use crate::code::SourceCode;
use crate::judge::printed::PrintedRun;
use crate::judge::{CheckError, CheckSetup, Checker, Report, UserProgram};
use crate::maze::{Maze, Rules};
use crate::platform::{CancelWhen, Progress};
use crate::process::{BuildCache, Program, StartError};
use crate::translation::{Message, msg, tr};

/// A user's program or saved run. Clones share the build of a program.
#[derive(Clone)]
pub(crate) struct UserSolver {
    pub name: String,
    pub setup: CheckSetup,
    origin: CodeOrigin,
}

#[derive(Clone)]
enum CodeOrigin {
    /// The run, and the text that it was read from.
    SavedRun(Arc<PrintedRun>, Arc<str>),
    Program(UserProgram, BuildCache<Result<Arc<Checker>, CheckError>>),
}

impl UserSolver {
    /// The name of a run that has no file. It is stored in English, and translated to be shown.
    pub(crate) const PASTED_RUN: Message = msg("Pasted run");

    pub(crate) fn of_program(program: UserProgram, setup: CheckSetup) -> Self {
        Self {
            name: program.name(),
            setup,
            origin: CodeOrigin::Program(program, BuildCache::default()),
        }
    }

    pub(crate) fn of_saved_run(
        name: String,
        run: PrintedRun,
        text: Arc<str>,
        setup: CheckSetup,
    ) -> Self {
        Self { name, setup, origin: CodeOrigin::SavedRun(Arc::new(run), text) }
    }

    /// The name as the user reads it.
    pub(crate) fn shown_name(&self) -> &str {
        Self::translate_name(&self.name)
    }

    /// A file's name stays as it is.
    pub(crate) fn translate_name(name: &str) -> &str {
        if name == Self::PASTED_RUN.english() { Self::PASTED_RUN.text() } else { name }
    }

    /// The text of a saved run.
    pub(crate) fn run_text(&self) -> Option<&Arc<str>> {
        if let CodeOrigin::SavedRun(_, text) = &self.origin { Some(text) } else { None }
    }

    pub(crate) fn program(&self) -> Option<&UserProgram> {
        if let CodeOrigin::Program(program, _) = &self.origin { Some(program) } else { None }
    }

    pub(crate) fn command(&self) -> Option<&Program> {
        if let UserProgram::Command(command) = self.program()? { Some(command) } else { None }
    }

    pub(crate) fn source_code(&self) -> Option<&SourceCode> {
        if let UserProgram::Code(code) = self.program()? { Some(code) } else { None }
    }

    /// The same code, to be built again and judged with `setup`.
    pub(crate) fn renewed(&self, setup: CheckSetup) -> Self {
        match self.program() {
            Some(program) => Self::of_program(program.clone(), setup),
            None => Self { setup, ..self.clone() },
        }
    }

    /// Runs it on `maze` if it is a program, and judges the run.
    pub(super) fn judge(&self, maze: &Maze, progress: &dyn Progress) -> Result<Report, CheckError> {
        if maze.is_puzzle() {
            return Err(CheckError::Unfit(
                tr("the judge does not know the rules of puzzles").to_owned(),
            ));
        }
        if let CodeOrigin::SavedRun(run, _) = &self.origin {
            return Report::of_saved_run(maze.clone(), PrintedRun::clone(run), &self.setup);
        }
        let (checker, quiet) =
            (self.checker(maze.rules(), progress)?, CancelWhen(|| progress.is_cancelled()));
        let mut report = checker.check_given(&[checker.as_given(maze)?], progress)?;
        checker.log_lines(&mut report, &quiet)?;
        if maze.has_terrain() && !report.trial.maze.has_terrain() {
            report.assumptions.push(tr("It is not given the maze's costs.").to_owned());
        }
        Ok(report)
    }

    /// Checks the program on seeded mazes, and shrinks the first that it fails.
    pub(crate) fn find_breaking_maze(
        &self,
        rules: Rules,
        progress: &dyn Progress,
    ) -> Result<Report, CheckError> {
        let checker = self.checker(rules, progress)?;
        checker.check_seeded(
            &checker.kind(rules)?,
            Checker::DEFAULT_SEED,
            Checker::DEFAULT_RUNS,
            progress,
        )
    }

    /// Builds the program, and finds how it gets its mazes, the first time that it is needed.
    pub(crate) fn checker(
        &self,
        rules: Rules,
        progress: &dyn Progress,
    ) -> Result<Arc<Checker>, CheckError> {
        let CodeOrigin::Program(program, build) = &self.origin else {
            return Err(CheckError::Unfit(
                tr("a saved run cannot be run on another maze").to_owned(),
            ));
        };
        build.get_or_build(|| match Checker::new(program, self.setup.clone(), rules, progress) {
            Err(CheckError::Start(StartError::Cancelled)) => Err(StartError::Cancelled),
            built => Ok(built.map(Arc::new)),
        })?
    }
}
