//! The dialogs. One is open at a time, and it holds the keyboard and the pointer.

mod export;
mod generate;
mod help;
mod import;
mod note;
mod path;
mod preview;
mod question;
mod size;

use egui::{Align, Context, Frame, Id, Key, Layout, Modal, Ui};
pub(super) use export::ExportDialog;
pub(super) use generate::GenerateDialog;
pub(super) use import::ImportDialog;
pub(super) use note::NoteDialog;
pub(super) use path::PathDialog;
pub(super) use preview::picture_of;
pub(super) use question::Question;
pub(super) use size::SizeDialog;

use super::action::{Action, Actions};
use super::panels::ViewContext;
use super::widgets::button;

pub(super) enum Dialog {
    Size(SizeDialog),
    Generate(GenerateDialog),
    Path(PathDialog),
    Note(NoteDialog),
    Export(Box<ExportDialog>),
    Import(Box<ImportDialog>),
    Question(Question),
    Keys,
    About,
}

/// How a frame left a dialog.
enum Reply {
    Open,
    Closed,
    Chose(Action),
}

impl Dialog {
    /// Returns the dialog if it stays open.
    pub(super) fn show(
        mut self,
        context: &Context,
        shown: &ViewContext,
        actions: &mut Actions,
    ) -> Option<Self> {
        let id = Id::unique(std::mem::discriminant(&self));
        let modal = Modal::new(id).frame(frame(context)).show(context, |ui| {
            ui.spacing_mut().item_spacing.y = 9.0;
            match &mut self {
                Self::Size(dialog) => dialog.show(ui),
                Self::Generate(dialog) => dialog.show(ui),
                Self::Path(dialog) => dialog.show(ui),
                Self::Note(dialog) => dialog.show(ui),
                Self::Export(dialog) => dialog.show(ui, shown),
                Self::Import(dialog) => dialog.show(ui, shown),
                Self::Question(dialog) => dialog.show(ui),
                Self::Keys => help::keys(ui),
                Self::About => help::about(ui),
            }
        });
        // A stray click beside the dialog must not throw away a typed note.
        let is_stray_click = matches!(self, Self::Note(_)) && modal.backdrop_response.clicked();
        let dismissed = modal.should_close() && !is_stray_click;
        match modal.inner {
            Reply::Open if !dismissed => return Some(self),
            Reply::Chose(action) => actions.push(action),
            Reply::Open | Reply::Closed => context.request_repaint(),
        }
        None
    }
}

impl From<Question> for Dialog {
    fn from(question: Question) -> Self {
        Self::Question(question)
    }
}

pub(super) fn frame(context: &Context) -> Frame {
    Frame::popup(&context.global_style()).inner_margin(20).corner_radius(12)
}

/// The buttons at the foot of a dialog, from the right. Enter presses the first. Returns which was pressed.
fn buttons(ui: &mut Ui, labels: &[&str], first_enabled: bool) -> Option<usize> {
    ui.add_space(6.0);
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (at, label) in labels.iter().enumerate() {
                let (first, widget) = (at == 0, button(ui, label, at == 0));
                let response = ui.add_enabled(first_enabled || !first, widget);
                pressed = pressed.or(response.clicked().then_some(at));
            }
        });
    });
    let unclaimed = ui.memory(|memory| memory.focused().is_none());
    pressed.or((first_enabled && unclaimed && ui.input(|input| input.key_pressed(Key::Enter)))
        .then_some(0))
}

/// A button that does something if that is possible, and Cancel.
fn confirm(ui: &mut Ui, label: &str, action: Option<impl Into<Action>>) -> Reply {
    match (buttons(ui, &[label, "Cancel"], action.is_some()), action) {
        (Some(0), Some(action)) => Reply::Chose(action.into()),
        (Some(_), _) => Reply::Closed,
        (None, _) => Reply::Open,
    }
}

fn close(ui: &mut Ui) -> Reply {
    buttons(ui, &["Close"], true).map_or(Reply::Open, |_| Reply::Closed)
}
