//! The card that holds the selected pane's search tree.

use egui::{Label, Rect, RichText, Role, Sense, Ui, WidgetInfo};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::paint::{TextureCache, rect_to_scene, to_scene};
use crate::gui::style::{CARD_RADIUS, font};
use crate::gui::widgets::{close_button, faint, label_at_left, row_from_right};
use crate::mode::CompareAction;
use crate::scene::{Mark, Shape, TreeDrawing, TreePane};
use crate::translation::{count, tr};

const HEADER: f32 = 38.0;

/// Adds to `marks` the cell of the node under the pointer.
pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    pane: &TreePane,
    card: Rect,
    marks: &mut Vec<Mark>,
    textures: &mut TextureCache,
    actions: &mut Actions,
) {
    let zoom = view.text_zoom;
    ui.painter().rect_filled(card, CARD_RADIUS, view.palette().card);
    let (header, canvas) =
        card.shrink2([8.0, 0.0].into()).split_top_bottom_at_y(card.top() + HEADER * zoom);
    let mut header = row_from_right(ui, header);
    if !view.presenting
        && close_button(&mut header, tr("Close the search tree"), tr("Close the search tree"))
            .clicked()
    {
        actions.push(CompareAction::ShowTree(false));
    }
    label_at_left(&mut header, RichText::new(&pane.title).font(font(14.5 * zoom, true)));
    let tree = match pane.tree(view.step()) {
        Ok(tree) => tree,
        Err(sentence) => return drop(ui.put(canvas.shrink(20.0), Label::new(faint(sentence)))),
    };
    let room = rect_to_scene(canvas).inset((-4.0, -4.0, -4.0, -12.0));
    let drawing = TreeDrawing::new(&tree, view.stage.look, view.maze().size(), room, zoom.into());
    let response = ui.interact(canvas, ui.scope_id().with("tree"), Sense::hover());
    let under_pointer = response.hover_pos().and_then(|at| drawing.cell_at(to_scene(at)));
    marks.extend(under_pointer.map(Mark::Highlight));
    let lit = under_pointer.or(view.hovered_cell());
    response.widget_info(|| {
        let nodes_for = |cell| tree.nodes.iter().filter(|node| node.cell == cell).count();
        let mut name = count(tree.nodes.len(), "Tree of {n} node", "Tree of {n} nodes");
        if let Some(cell) = lit {
            let (nodes, cell) = (nodes_for(cell), view.written(cell));
            name = tr!("{tree}, {nodes} for {cell}", tree = name, nodes, cell);
        }
        WidgetInfo::labeled(Role::Image, true, name)
    });
    textures.draw(ui.painter(), Shape::Clipped(rect_to_scene(canvas), drawing.shapes(lit)));
}
