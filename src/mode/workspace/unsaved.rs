//! Whether the window shows anything that no file holds.

use super::Workspace;
use crate::format::{FloodView, PaneView, View};
use crate::maze::Maze;
use crate::mode::view::{pane_of, question_of, solver_of};
use crate::mode::{Compare, ExploreOptions, Flood, OpenCode, Timeline};

impl Workspace {
    pub(crate) fn is_unsaved(&self) -> bool {
        self.has_unsaved_maze() || self.code.as_ref().is_some_and(OpenCode::is_unsaved)
    }

    pub(crate) fn has_unsaved_maze(&self) -> bool {
        self.document.is_unsaved() || self.document.origin.is_missing || self.has_changed_setup()
    }

    /// Whether the panes or the settings differ from those in the document's file.
    pub(crate) fn has_changed_setup(&self) -> bool {
        let setup_of = |view| setup_of(view, self.document.maze());
        let Some(saved) = self.document.origin.view.clone().map(setup_of) else { return false };
        let mut view = self.view();
        if setup_of(view.clone()) == saved {
            return false;
        }
        // No file holds a program, so a pane that was added for one is no change.
        let mut panes = self.compare.panes().iter();
        view.panes.retain(|_| panes.next().is_some_and(|pane| !pane.has_program()));
        setup_of(view) != saved
    }
}

/// The panes and the settings of a view as the window would write them, without the moment shown.
fn setup_of(view: View, maze: &Maze) -> View {
    let rewritten = |pane: PaneView| match pane.run {
        Some(run) => Some(PaneView { run: Some(run), ..PaneView::default() }),
        None => solver_of(&pane).map(pane_of),
    };
    let defaults = question_of(&view).default_algorithms_for(maze);
    let mut panes: Vec<PaneView> =
        view.panes.into_iter().filter_map(rewritten).take(Compare::MAX_PANES).collect();
    if panes.is_empty() {
        panes.extend(defaults.iter().map(|&algorithm| pane_of(algorithm.into())));
    }
    let flood = FloodView { toggled: Vec::new(), ..view.flood };
    View {
        panes,
        tree: view.tree,
        flood: Flood::new(&flood, Timeline::default()).view(),
        explore: ExploreOptions::of(&view.explore).view(),
        fog: view.fog,
        ..View::default()
    }
}
