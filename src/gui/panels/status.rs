//! The status bar: facts about the maze and the cell under the pointer, then hints.

use egui::{Label, RichText, Ui};

use super::ViewContext;
use crate::gui::widgets::from_right;
use crate::maze::{Notation, Size};
use crate::mode::{Mode, Shortest};
use crate::scene::words;
use crate::translation::{Message, count, msg, tr};

const NO_PATH: Message = msg("No path: walls cut the start off from every goal");
const HINTS: [Message; 5] = [
    msg("Space run"),
    msg("← → step"),
    msg("Wheel zoom"),
    msg("Right-drag erase"),
    msg("F1 all keys"),
];

pub(super) fn show(ui: &mut Ui, view: &ViewContext) {
    let (maze, look) = (view.maze(), view.look());
    let small = |text: String| RichText::new(text).size(12.5).weak();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        let (mut size, mut order) = (maze.size(), tr("Columns × rows"));
        if look.notation() == Notation::RowColumn {
            size = Size::new(size.height(), size.width(), size.floors()).unwrap_or(size);
            order = tr("Rows × columns");
        }
        ui.label(small(size.to_string())).on_hover_text(order);
        if let Some(recipe) = view.workspace.recipe() {
            let generator = recipe.generator.title();
            ui.label(small(tr!("{generator}, seed {seed}", generator, seed = recipe.seed)));
        }
        ui.label(small(tr!("Start {cell}", cell = view.written(maze.start()))));
        ui.label(small(match maze.goals() {
            [goal] => tr!("Goal {cell}", cell = view.written(*goal)),
            goals => count(goals.len(), "{n} goal", "{n} goals"),
        }));
        if let Some(shortest) = view.workspace.shortest() {
            ui.label(match shortest {
                Shortest::Path(cost) => {
                    small(tr!("Shortest path {length}", length = words::length(maze, cost)))
                }
                Shortest::Unknown => small(tr("The shortest path is not known").to_owned()),
                Shortest::NoPath => small(NO_PATH.to_string()).color(view.palette().bad),
            });
        }
        let playing = view.workspace.mode() == Mode::Play;
        if let Some(cell) = view.hovered_cell()
            && view.workspace.mode().is_editable()
        {
            let ground =
                maze.cost(cell).map_or(tr("wall").to_owned(), |cost| tr!("cost {cost}", cost));
            let text = small(tr!("Cell {cell} · {ground}", cell = view.written(cell), ground));
            ui.label(text.color(view.palette().text));
        }
        from_right(ui, |ui| {
            for hint in HINTS.into_iter().rev().take(if playing { 1 } else { HINTS.len() }) {
                if ui.available_width() > 110.0 {
                    ui.add(Label::new(small(hint.to_string())));
                }
            }
        });
    });
}
