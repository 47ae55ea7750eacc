//! Putting another document in the open one's place, and undoing that.

use std::mem;

use super::{Mode, Workspace};
use crate::document::{Document, Origin, StateId};
use crate::format::View;
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::mode::{Carve, OpenCode, Timeline};

/// The oldest replaced documents are forgotten once all together have more cells than this.
const MAX_CELLS: usize = 1 << 27;

#[derive(Default)]
pub(super) struct OtherDocuments {
    /// Those that Undo brings back, the oldest first.
    replaced: Vec<Document>,
    /// Those that Redo brings back, each with the state of the document that it replaced.
    undone: Vec<(Document, StateId)>,
}

impl OtherDocuments {
    fn push_replaced(&mut self, mut document: Document) {
        document.forget_redo();
        self.undone.clear();
        self.replaced.push(document);
        let cells = |document: &Document| document.maze().size().cell_count();
        while self.replaced.iter().map(cells).sum::<usize>() > MAX_CELLS {
            self.replaced.remove(0);
        }
    }
}

impl Workspace {
    /// Shows another document with its own view, as one undo step.
    pub(crate) fn open(&mut self, document: Document) {
        let old = self.switch_to(document);
        self.others.push_replaced(old);
    }

    /// Shows the window's first document. Undo does not bring back the blank one before it.
    pub(crate) fn open_first(&mut self, document: Document) {
        self.switch_to(document);
    }

    /// Shows a generated maze in the modes as they are, as one undo step.
    pub(crate) fn open_generated(&mut self, recipe: Recipe, maze: Maze, watch: bool) {
        self.store_view();
        if self.mode == Mode::Carve {
            self.go_back();
        }
        self.compare.close_saved_runs();
        self.floor = 0;
        self.generated = Some(maze.layout_revision());
        let document = Document::open(maze, View::default(), Origin::generated());
        self.others.push_replaced(mem::replace(&mut self.document, document));
        self.carve = Carve::new(recipe, Timeline::at(None));
        if watch && Carve::can_record(recipe.size) {
            self.set_mode(Mode::Carve);
        }
    }

    /// Shows a newer reading of the open file. The modes stay as they are unless its view has changed.
    /// Code with unsaved changes stays too.
    pub(crate) fn reload(&mut self, mut newer: Document) {
        if self.code.as_ref().is_some_and(OpenCode::is_unsaved) {
            newer.view.code = None;
        }
        if newer.origin.view.is_some() && newer.origin.view != self.document.origin.view {
            let older = self.switch_to(newer);
            newer = mem::replace(&mut self.document, older);
        }
        self.document.reload(newer);
    }

    /// Whether the next undo brings back another document.
    pub(crate) fn can_undo_opening(&self) -> bool {
        !self.document.can_undo() && !self.others.replaced.is_empty()
    }

    /// Whether the next redo brings back another document.
    pub(crate) fn can_redo_opening(&self) -> bool {
        let state = self.document.state();
        !self.document.can_redo() && self.others.undone.last().is_some_and(|next| next.1 == state)
    }

    /// Whether a view brings code of its own, other than the open code.
    pub(crate) fn is_code_replaced_by(&self, view: &View) -> bool {
        view.code.is_some() && view.code != self.code.as_ref().map(OpenCode::view)
    }

    /// The views of the documents that Undo and Redo would bring back.
    pub(crate) fn neighbouring_views(&self) -> [Option<&View>; 2] {
        let undone = self.others.undone.last().map(|(document, _)| document);
        [self.others.replaced.last(), undone].map(|document| Some(&document?.view))
    }

    pub(crate) fn undo_opening(&mut self) {
        if let Some(document) = self.others.replaced.pop() {
            let old = self.switch_to(document);
            self.others.undone.push((old, self.document.state()));
        }
    }

    pub(crate) fn redo_opening(&mut self) {
        if let Some((document, _)) = self.others.undone.pop() {
            let old = self.switch_to(document);
            self.others.replaced.push(old);
        }
    }

    /// Returns the document that was open.
    fn switch_to(&mut self, document: Document) -> Document {
        let replaces_code = self.is_code_replaced_by(&document.view);
        self.store_view();
        let mut old = mem::replace(self, Self::of(document));
        if replaces_code {
            old.document.view.code = old.code.as_ref().map(OpenCode::view);
            old.compare.close_code_pane();
        } else {
            self.code = old.code;
        }
        self.compare.adopt_programs(&old.compare);
        self.explore.adopt_mouse(old.explore, self.document.maze().size());
        self.export_text.question = old.export_text.question;
        self.others = old.others;
        old.document
    }

    /// Prepares the document to be replaced. New modes will start from its view, not from its edits.
    fn store_view(&mut self) {
        // Going back to a maze must not take back what has since been typed into the code.
        self.document.view = View { code: None, ..self.view().without_note() };
        self.document.take_change();
    }
}
