//! Puts a run that was saved or pasted into a pane.

use crate::gui::action::{FileAction, OpenedRun, ProgramAction};
use crate::gui::dialogs::{AlgorithmDialog, Dialog};
use crate::gui::notices::Offer;
use crate::gui::shared::SharedState;
use crate::gui::source::Source;
use crate::gui::storage::MAX_KEPT_TEXT;
use crate::judge::{CheckSetup, ExpectedAlgorithm};
use crate::mode::{SolverPane, UserSolver};
use crate::translation::tr;

pub(super) fn show(run: OpenedRun, shared: &mut SharedState) {
    let OpenedRun { input, name, run, text, pane } = run;
    let shown_name = UserSolver::translate_name(&name);
    let document = &mut shared.workspace.document;
    if run.has_other_endpoints(document.maze()) {
        let moved = document.draw(|maze| run.set_endpoints(maze));
        document.end_stroke();
        match moved {
            Ok(()) => {
                shared.notices.say(tr("The start and the goal were moved to the trace's own."))
            }
            Err(error) => {
                let text = tr!(
                    "{name} is not of this maze: {error}. Open its maze first.",
                    name = shown_name,
                    error
                );
                return shared.notices.fail(text);
            }
        }
    } else if pane.is_none() && run.is_bare_list {
        let tip = tr("Read its numbers as a grid, in place of this maze");
        let offer = Offer::new(tr("Open as a maze"), tip, FileAction::Open(Source::as_maze(input)));
        let text = tr("The numbers were read as the cells of a run.");
        shared.notices.offer(text, Some(offer));
    }
    // The algorithm is that of the pane that the run goes into, or else the one in the file's name.
    let compare = &shared.workspace.compare;
    let pane = pane.unwrap_or_else(|| compare.pane_for_user_solver(&name));
    let old_pane = compare.panes().get(pane);
    let expected = old_pane.and_then(SolverPane::expected).or(ExpectedAlgorithm::named_in(&name));
    let mut setup = CheckSetup::new(expected.unwrap_or(ExpectedAlgorithm::Any));
    if let Some(old) = old_pane.and_then(SolverPane::user_solver).filter(|old| old.name == name) {
        setup.overrides = old.setup.overrides;
    }
    if text.len() > MAX_KEPT_TEXT {
        shared.notices.warn(tr!(
            "{name} is too long to come back at the next start. Save keeps it with the maze.",
            name = shown_name
        ));
    }
    let code = UserSolver::of_saved_run(name, run, text.into(), setup);
    if expected.is_some() {
        shared.then(ProgramAction::Run(code.into(), pane));
    } else {
        shared.dialog = Some(Dialog::Algorithm(AlgorithmDialog { code, pane }.into()));
    }
}
