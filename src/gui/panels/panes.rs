//! The pane cards: a title, a canvas and a caption each.

use egui::{
    Align, Label, Layout, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::caption::{self, CaptionLayout};
use super::{GAP, ViewContext, solver_menu, tool_marks};
use crate::gui::action::{Actions, ViewAction};
use crate::gui::command::Command;
use crate::gui::icons::Icon;
use crate::gui::paint::{TextureCache, rect_from_scene, rect_to_scene, to_scene};
use crate::gui::style::{CARD_RADIUS, font};
use crate::gui::viewport::Viewport;
use crate::gui::widgets::{Framed, close_button, dropdown, faint, icon_button, row_from_right};
use crate::mode::{Compare, CompareAction, Mode};
use crate::scene::{
    Camera, Mark, Motion, PaneView, Shape, best_columns, split_for_structure, tile,
};
use crate::translation::tr;

const HEADER: f32 = 36.0;
const PADDING: f32 = 6.0;
/// About what a card takes besides its maze, with the gap to the next card.
const CHROME: egui::Vec2 = vec2(24.0, 130.0);
/// A narrower card needs the room for its title, and is maximised by key or from the menu.
const MAXIMISE_FROM: f32 = 270.0;

pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    room: Rect,
    marks: &[Mark],
    viewport: &mut Viewport,
    textures: &mut TextureCache,
    actions: &mut Actions,
) {
    let zoom = view.text_zoom;
    let (panes, room) = (&view.stage.panes, rect_to_scene(room));
    let chrome = kurbo::Vec2::new(CHROME.x.into(), (CHROME.y * zoom).into());
    let shown = view.maximised.map_or(0..panes.len(), |pane| pane..pane + 1);
    let columns =
        best_columns(shown.len(), view.camera.extent(view.maze().size()), room.size(), chrome);
    viewport.canvases.clear();
    viewport.first_pane = shown.start;
    // On a phone, the title of a single pane is on its tab.
    let has_titles = !view.is_compact || view.maximised.is_none();
    let cards = tile(shown.len(), columns, room, GAP.into()).into_iter().map(rect_from_scene);
    for (at, card) in shown.zip(cards) {
        let (pane, layout) = (&panes[at], CaptionLayout::of(view, card));
        let (header, rest) = card
            .split_top_bottom_at_y(card.top() + if has_titles { HEADER * zoom } else { PADDING });
        let (canvas, footer) =
            rest.split_top_bottom_at_y((card.bottom() - layout.height(zoom)).max(rest.top() + 1.0));
        // Slim outer walls stand inside their cells, which is margin enough.
        let canvas = canvas.shrink2(vec2(if pane.lattice.is_some() { 1.0 } else { PADDING }, 0.0));
        let (mut canvas, mut beside) = (canvas, None);
        if view.stage.shows_structures {
            let extent = pane.extent(view.camera, rect_to_scene(canvas).size());
            let [maze, structure] =
                split_for_structure(rect_to_scene(canvas), extent, structure_zoom(view));
            (canvas, beside) = (rect_from_scene(maze), Some(structure));
        }
        let selected = has_titles && panes.len() > 1 && view.workspace.selected_pane() == Some(at);
        let edge = if selected { Stroke::new(1.5, view.palette().accent) } else { Stroke::NONE };
        ui.painter().rect(card, CARD_RADIUS, view.palette().card, edge, StrokeKind::Inside);
        if ui.interact(card, ui.scope_id().with(("card", at)), Sense::CLICK).clicked() {
            actions.push(CompareAction::Select(at));
        }
        if has_titles {
            title(
                &mut row_from_right(ui, header.shrink2(vec2(PADDING, 0.0))),
                view,
                at,
                card,
                actions,
            );
        }
        caption::show(ui, view, at, footer, layout, actions);
        let density = ui.pixels_per_point().into();
        let text_size = Camera::RULER_TEXT * f64::from(zoom);
        let pane_view = PaneView::new(pane, view.camera, rect_to_scene(canvas), density, text_size);
        // The pointer works on the copy of the maze where it was pressed, or else where it is.
        let pointer = ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
        let projection = pane_view.projection_at(pointer.map(to_scene)).clone();
        let response =
            ui.interact(canvas, ui.scope_id().with(("canvas", at)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, tr!("Maze in pane {pane}", pane = at + 1))
        });
        let mut pointer_marks = Vec::new();
        if let Some(rect) = beside {
            pointer_marks.extend(structure(ui, view, at, rect, &viewport.motion, textures));
        }
        if let Some(cell) = view.hovered_cell() {
            pointer_marks.extend(pane.pointer_mark(cell, view.step()));
            pointer_marks.push(Mark::Ring(cell, view.palette().accent));
        }
        pointer_marks.extend_from_slice(marks);
        let motion = viewport.motion.clone();
        let overview = viewport.overview(&pane.maze_at(view.step()), view.maze());
        let picture =
            pane_view.paint(view.step(), view.stage.look, &motion, overview, &pointer_marks);
        textures.draw(ui.painter(), picture);
        textures.draw(
            ui.painter(),
            Shape::Clipped(projection.rect, tool_marks::shapes(view, viewport, &projection)),
        );
        if viewport.hover.map_or(0, |(pane, _)| pane) == at {
            tool_marks::wall_preview(ui, view, &projection);
        }
        viewport.canvases.push(projection);
    }
}

/// While presenting, it grows less than the text, to leave room for the maze.
fn structure_zoom(view: &ViewContext) -> f64 {
    1.0 + f64::from(view.text_zoom - 1.0) * 0.7
}

/// Draws a pane's queue or stack. Returns a mark for the cell of the entry under the pointer.
fn structure(
    ui: &mut Ui,
    view: &ViewContext,
    at: usize,
    rect: kurbo::Rect,
    motion: &Motion,
    textures: &mut TextureCache,
) -> Option<Mark> {
    let pane = &view.stage.panes[at];
    let drawing = pane.structure(view.step(), rect, view.stage.look, structure_zoom(view), motion);
    let response =
        ui.interact(rect_from_scene(rect), ui.scope_id().with(("structure", at)), Sense::hover());
    let cell = response.hover_pos().and_then(|pointer| drawing.cell_at(to_scene(pointer)));
    response.widget_info(|| {
        let name = match cell {
            Some(cell) => {
                tr!(
                    "Frontier of pane {pane}, pointing at {cell}",
                    pane = at + 1,
                    cell = view.written(cell)
                )
            }
            None => tr!("Frontier of pane {pane}", pane = at + 1),
        };
        WidgetInfo::labeled(Role::Image, true, name)
    });
    for shape in drawing.shapes {
        textures.draw(ui.painter(), shape);
    }
    cell.map(Mark::Highlight)
}

fn title(ui: &mut Ui, view: &ViewContext, at: usize, card: Rect, actions: &mut Actions) {
    let (pane, count) = (&view.stage.panes[at], view.stage.panes.len());
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let is_comparing = view.workspace.mode() == Mode::Compare && !view.presenting;
    // The buttons show while they are likely to be wanted.
    let is_wanted = view.is_compact
        || view.maximised.is_some()
        || ui.ctx().pointer_hover_pos().is_some_and(|pointer| card.contains(pointer))
        || ui.memory(|memory| memory.focused().is_some());
    ui.set_opacity(if is_wanted { 0.8 } else { 0.0 });
    if is_comparing
        && count > 1
        && close_button(ui, &tr!("Close pane {pane}", pane = at + 1), tr("Close this pane"))
            .clicked()
    {
        actions.push(CompareAction::Close(at));
    }
    if view.maximised.is_some() {
        view.icon(ui, Command::Maximise, Icon::Restore, Framed::OnHover, actions);
    } else if count > 1 && card.width() >= MAXIMISE_FROM {
        let name = tr!("Maximise pane {pane}", pane = at + 1);
        let button = icon_button(ui, Icon::Maximise, &name, Framed::OnHover);
        if button.on_hover_text(Command::Maximise.tooltip()).clicked() {
            actions.push(ViewAction::Maximise(Some(at)));
        }
    }
    if is_comparing && at + 1 == count && count < Compare::MAX_PANES {
        view.icon(ui, Command::AddPane, Icon::Add, Framed::OnHover, actions);
    }
    ui.set_opacity(1.0);
    // While the buttons are hidden, the title may use their room.
    let room = if is_wanted { ui.available_rect_before_wrap() } else { ui.max_rect() };
    let layout = Layout::left_to_right(Align::Center);
    ui.scope_builder(egui::UiBuilder::new().max_rect(room).layout(layout), |ui| {
        let (dot, _) = ui.allocate_exact_size(vec2(17.0, 17.0), Sense::hover());
        ui.painter().circle_filled(dot.center() + vec2(2.0, 0.0), 5.0, pane.accent);
        let text = RichText::new(&pane.title).font(font(14.5 * view.text_zoom, true));
        if is_comparing {
            let name = tr!("Solver of pane {pane}: {solver}", pane = at + 1, solver = pane.title);
            dropdown(ui, text, Framed::OnHover, |ui| solver_menu::show(ui, view, at, actions))
                .on_hover_text(tr("Choose this pane's solver and its settings"))
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        } else {
            ui.add_space(6.0);
            ui.add(Label::new(text).truncate());
        }
        let size = 12.5 * view.text_zoom;
        let width = crate::scene::font::width(pane.subtitle, size.into(), false) as f32;
        if !pane.subtitle.is_empty() && 8.0 + width <= ui.available_width() {
            ui.add_space(8.0);
            ui.add(Label::new(faint(pane.subtitle).size(size)).extend());
        }
    });
}
