//! Reads what the user has opened, on a worker, and says which action follows from it.

use super::action::{CodeAction, FileResult, MouseAction, OpenedRun, ProgramAction, Replacement};
use super::source::{OpenResult, Source};
use super::work::WorkResult;
use crate::format::{Input, Purpose};
use crate::judge::mms::is_mouse_source;
use crate::judge::printed::PrintedRun;
use crate::maze::Size;
use crate::mode::UserSolver;
use crate::platform::IN_BROWSER;
use crate::scene::Look;

/// A program with a search goes into the code panel, and any maze in it is opened too. Another source
/// file with no maze in it is offered to be run.
pub(super) fn open(source: Source, look: Look, purpose: Purpose) -> WorkResult {
    let program = match &source {
        Source::Input(_) => source.program_file().map(ToOwned::to_owned),
        _ => None,
    };
    if program.as_deref().is_some_and(is_mouse_source) {
        return Ok(MouseAction::Choose(program).into());
    }
    let code = source.code();
    let opened = source.open(look.notation(), purpose);
    // A file of nothing but a table of directions reads as a grid too, two cells wide.
    let is_maze = |size: Size| size.width().min(size.height()) > 2;
    let has_maze = matches!(&opened, Ok(OpenResult::Opened(opened)) if is_maze(opened.maze.size()));
    if let Some(code) = code
        && (code.source().has_a_search() || (IN_BROWSER && opened.is_err()))
    {
        let maze = match opened {
            Ok(OpenResult::Opened(opened)) if has_maze => Some(opened),
            _ => None,
        };
        return Ok(CodeAction::open(Some(code), maze).into());
    }
    if let Some(program) = program
        && !has_maze
    {
        return Ok(ProgramAction::OfferToRunOrOpen(program).into());
    }
    Ok(match opened? {
        OpenResult::Opened(opened) => FileResult::Ready(Replacement::Opened(opened)).into(),
        OpenResult::Unclear(input, options) => FileResult::Unclear(input, options).into(),
    })
}

/// Reads a run for `pane`. With no pane, what does not look like a run is opened from `source`.
pub(super) fn open_run_or_maze(
    input: Input,
    pane: Option<usize>,
    source: Source,
    look: Look,
    purpose: Purpose,
) -> WorkResult {
    let is_program = || source.program_file().is_some() || source.code().is_some();
    if pane.is_none() && (!PrintedRun::is_in(&input) || is_program()) {
        return open(source, look, purpose);
    }
    let (run, text) = PrintedRun::read(&input).map_err(|error| error.to_string())?;
    let name = if let Input::File(_) = input {
        input.name()
    } else {
        UserSolver::PASTED_RUN.english().to_owned()
    };
    Ok(ProgramAction::ShowSavedRun(OpenedRun { input, name, run, text, pane }.into()).into())
}
