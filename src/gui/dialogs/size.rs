//! Asks for the size of a new maze, or a new size for this one.

use egui::{DragValue, Ui};

use super::reply::{Reply, confirm};
use crate::gui::action::{EditAction, FileAction};
use crate::gui::source::Source;
use crate::gui::widgets::{faint, named, set_width};
use crate::maze::Size;
use crate::translation::{count, tr, tr_in};

pub(in crate::gui) struct SizeDialog {
    sides: SizeFields,
    resizing: bool,
}

impl SizeDialog {
    pub fn for_new_maze(size: Size) -> Self {
        Self { sides: size.into(), resizing: false }
    }

    pub fn for_resizing(size: Size) -> Self {
        Self { sides: size.into(), resizing: true }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        set_width(ui, 400.0);
        ui.heading(if self.resizing {
            tr("Resize the maze")
        } else {
            tr_in("an empty one", "New maze")
        });
        let size = self.sides.show(ui);
        if self.resizing {
            ui.label(faint(tr("The top left corner stays put. Undo brings back what is cut off.")));
            confirm(ui, tr("Resize"), size.map(EditAction::Resize))
        } else {
            confirm(ui, tr("Create"), size.map(|size| FileAction::Open(Source::Blank(size))))
        }
    }
}

/// A size as it is being typed, which may be past the limit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SizeFields([u32; 3]);

impl From<Size> for SizeFields {
    fn from(size: Size) -> Self {
        Self([size.width(), size.height(), size.floors()])
    }
}

impl SizeFields {
    /// Shows the fields, and under them the number of cells or what is wrong.
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Size> {
        ui.horizontal_wrapped(|ui| {
            for (side, name) in
                self.0.iter_mut().zip([tr("Width"), tr("Height"), tr_in("how many", "Floors")])
            {
                named(ui, name, DragValue::new(side).range(1..=Size::MAX_CELLS).speed(0.3))
                    .on_hover_text(tr("Drag, or click and type"));
                ui.add_space(8.0);
            }
        });
        let size = Size::new(self.0[0], self.0[1], self.0[2]);
        match &size {
            Ok(size) => ui.label(faint(count(size.cell_count(), "{n} cell", "{n} cells"))),
            Err(error) => ui.colored_label(ui.visuals().error_fg_color, error.to_string()),
        };
        size.ok()
    }
}
