//! Looks for a maze on which a user's solver is wrong.

use crate::format::{Purpose, View};
use crate::gui::action::Action;
use crate::gui::opening;
use crate::gui::shared::SharedState;
use crate::gui::source::Source;
use crate::judge::Outcome;
use crate::mode::{Job, SolverPane};
use crate::scene::{doubts, faults};
use crate::translation::{sentences, tr};

/// Checks a pane's program on seeded mazes, and opens the smallest that it fails.
pub(super) fn find(pane: usize, shared: &mut SharedState) {
    let compare = &shared.workspace.compare;
    let Some(code) = compare.panes().get(pane).and_then(SolverPane::user_solver).cloned() else {
        return;
    };
    let (rules, view) =
        (shared.workspace.document.maze().rules(), shared.workspace.view().carried_over());
    let (label, look) =
        (tr!("Looking for a maze that breaks {name}…", name = code.name), shared.preferences.look);
    let job = Job::spawn(move |control| {
        let report = code.find_breaking_maze(rules, control);
        let report = report
            .map_err(|error| tr!("Cannot check {name}: {error}.", name = code.name, error))?;
        let (name, runs) = (&code.name, report.runs);
        let fault = match &report.outcome {
            Outcome::Wrong(fault) => fault,
            Outcome::CannotTell(doubt) => {
                let reason = doubts::explain(doubt, &report);
                return Err(tr!("Cannot tell whether {name} is right. {reason}", name, reason));
            }
            Outcome::Right => {
                let sentence = tr!(
                    "No maze breaks {name}: it was right on all {runs} that were tried.",
                    name,
                    runs
                );
                let parts = [sentence].into_iter().chain(faults::untested(&report));
                return Ok(Action::Say(sentences(parts)));
            }
        };
        let view = View { step: fault.step, ..view };
        opening::open(
            Source::Failing(report.trial.maze.clone().into(), view.into()),
            look,
            Purpose::Paths,
        )
    });
    shared.work.start(label, job);
}
