//! The panes that hold the user's own code.

use super::Compare;
use crate::judge::{CheckSetup, Fault};
use crate::maze::Maze;
use crate::mode::{OwnCode, PaneSource, SolverPane, Timeline};

impl Compare {
    /// The user's code, and our solver of the same algorithm beside it.
    pub(crate) fn beside_ours(code: OwnCode) -> Self {
        let mut compare =
            Self::new(&[code.setup.expected.algorithm().into(); 2], Timeline::at(None));
        compare.set_source(0, PaneSource::Own(code.into()));
        compare
    }

    /// What is wrong with a pane's run, if that is the user's own.
    pub(crate) fn fault(&self, pane: usize) -> Option<&Fault> {
        self.panes.get(pane)?.current()?.fault()
    }

    /// The pane that already has code of this name, or else a new one.
    pub(crate) fn pane_for_own_code(&self, name: &str) -> usize {
        let has_it = |pane: &SolverPane| pane.own_code().is_some_and(|code| code.name == name);
        self.panes.iter().position(has_it).unwrap_or(self.panes.len())
    }

    /// Builds and runs a pane's code again, to be judged with `setup`.
    pub(crate) fn rerun(&mut self, pane: usize, setup: CheckSetup, maze: &Maze) {
        if let Some(pane) = self.panes.get_mut(pane)
            && let Some(code) = pane.own_code()
        {
            pane.rerun(code.renewed(setup), maze.size());
        }
    }

    /// Takes over the user's code from the panes of another maze, since no view holds it.
    pub(in crate::mode) fn adopt_own_code(&mut self, old: &Self) {
        let selected = self.selected;
        for (at, pane) in old.panes.iter().enumerate().filter(|(_, pane)| pane.own_code().is_some())
        {
            let stands_in = self
                .panes
                .get(at)
                .is_some_and(|own| own.own_code().is_none() && own.solver() == pane.solver());
            self.set_source(if stands_in { at } else { usize::MAX }, pane.source.clone());
        }
        if old.panes[old.selected].own_code().is_none() {
            self.selected = selected;
        }
    }
}
