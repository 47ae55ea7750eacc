//! The canvases: where they are, what the camera sees, and what the pointer does on them.

use egui::{Context, CursorIcon, Event, Modifiers, MultiTouchInfo, Order, PointerButton, Pos2};
use kurbo::Point;

use super::contacts::{Contacts, EventUse};
use super::paint::to_scene;
use crate::document::{Brush, Document, DocumentChange, Pointer, Stroke, Tool};
use crate::maze::{Cell, Maze, MazeError};
use crate::scene::{Camera, Motion, Overview, Projection};

/// How much one point of scrolling zooms.
const ZOOM_RATE: f64 = 0.004;
/// A player or a wrong step is never shown at fewer points per cell than this.
const LEGIBLE_SCALE: f64 = 7.0;
/// A press that moves less than this many points is a click, and does not pan.
const MAX_CLICK_DISTANCE: f64 = 6.0;

#[derive(Default)]
pub(super) struct Viewport {
    pub camera: Camera,
    pub motion: Motion,
    /// For the document's maze, and for any other that a pane shows.
    overviews: [Overview; 2],
    /// The pane that has all the room.
    pub maximised: Option<usize>,
    /// The canvas of each pane that is shown, as it was last drawn.
    pub canvases: Vec<Projection>,
    /// The pane that the first of those belongs to.
    pub first_pane: usize,
    /// The pane under the pointer, and the place in the maze.
    pub hover: Option<(usize, Pointer)>,
    pub cursor: CellCursor,
    /// Whether the maze has been edited since the timeline was last used. The floor then stays where the
    /// user is drawing.
    pub is_being_drawn_on: bool,
    drag: Option<Drag>,
    /// The cell that will be picked when the button is released. Until then, a touch may become a pinch.
    pressed_cell: Option<Cell>,
    contacts: Contacts,
}

/// The cell cursor, with which the keyboard draws.
#[derive(Default)]
pub(super) struct CellCursor {
    /// `None` while it is off.
    pub cell: Option<Cell>,
    /// The stroke that goes on while Shift is held.
    pub stroke: Option<Stroke>,
}

impl CellCursor {
    fn end_stroke(&mut self, document: &mut Document) {
        if let Some(stroke) = self.stroke.take() {
            stroke.end(document);
        }
    }
}

struct Drag {
    pane: usize,
    button: PointerButton,
    last: Point,
    /// `None` if the drag pans the camera.
    stroke: Option<Stroke>,
}

/// What a press on a canvas leaves for the app to act on.
#[derive(Default)]
pub(super) struct PointerOutcome {
    /// The pane that was pressed.
    pub pane: Option<usize>,
    pub refusal: Option<MazeError>,
    /// A cell that was clicked with no brush, or with Ctrl held.
    pub cell: Option<Cell>,
    pub is_command_click: bool,
}

impl Viewport {
    pub(super) fn pending_rectangle(&self) -> Option<[Pointer; 2]> {
        self.drag.as_ref()?.stroke.as_ref()?.pending_rectangle()
    }

    pub(super) fn invalidate(&mut self, maze: &Maze, latest_change: &DocumentChange) {
        match latest_change {
            DocumentChange::None => {}
            DocumentChange::Edited(change) => {
                self.overviews[0].invalidate(maze, change);
                self.is_being_drawn_on = true;
            }
            DocumentChange::Replaced => self.overviews[0] = Overview::default(),
        }
    }

    pub(super) fn begin_frame(&mut self) {
        for overview in &mut self.overviews {
            overview.begin_frame();
        }
    }

    /// Whether a pane was drawn in less detail than it will be in a later frame.
    pub(super) fn lacks_detail(&self) -> bool {
        self.overviews.iter().any(Overview::is_unfinished)
    }

    pub(super) fn overview(&mut self, shown: &Maze, edited: &Maze) -> &mut Overview {
        &mut self.overviews[usize::from(shown.revision() != edited.revision())]
    }

    /// The keyboard's cell, or else that under the pointer.
    pub(super) fn pointed_cell(&self, maze: &Maze) -> Option<Cell> {
        let floor = self.camera.floor(maze.size());
        let cursor = self.cursor.cell.map(|cell| Pointer::over(cell.on_floor(floor)));
        cursor.or(self.hover.map(|(_, at)| at))?.cell(maze)
    }

    /// Moves the camera so that a cell can be seen clearly.
    pub(super) fn bring_into_view(&mut self, cell: Option<Cell>) {
        if let (Some(canvas), Some(cell)) = (self.canvases.first(), cell) {
            self.camera.track(canvas, cell, LEGIBLE_SCALE);
        }
    }

    /// Zooms about the middle of the panes.
    pub(super) fn zoom(&mut self, factor: f64) {
        if let Some(canvas) = self.canvases.first() {
            self.camera.zoom(canvas, canvas.rect.center(), factor);
        }
    }

    pub(super) fn end_drag(&mut self, document: &mut Document) {
        self.cursor.end_stroke(document);
        if let Some(stroke) = self.drag.take().and_then(|drag| drag.stroke) {
            stroke.end(document);
        }
    }

    /// For the frames in which the pointer is not followed, as behind a dialog.
    pub(super) fn forget_pointer(&mut self, document: &mut Document) {
        self.end_drag(document);
        (self.hover, self.pressed_cell, self.contacts) = (None, None, Contacts::default());
    }

    pub(super) fn cancel_drag(&mut self, document: &mut Document) {
        self.drag = None;
        self.cursor.stroke = None;
        document.cancel_stroke();
        document.select(None);
    }

    /// Follows every pointer event of the frame, so that a fast stroke keeps its shape. With no
    /// brush, a click picks a cell.
    pub(super) fn handle_pointer(
        &mut self,
        context: &Context,
        document: &mut Document,
        brush: Option<Brush>,
    ) -> PointerOutcome {
        let mut outcome = PointerOutcome::default();
        for event in context.input(|input| input.events.clone()) {
            match self.contacts.record(&event) {
                EventUse::Follow => {
                    self.follow_event(context, document, brush, &event, &mut outcome)
                }
                EventUse::Ignore => {}
                EventUse::TakeBack => {
                    self.pressed_cell = None;
                    if self.drag.take().is_some() {
                        document.cancel_stroke();
                    }
                }
            }
        }
        if let Some(touch) = context.multi_touch() {
            self.follow_fingers(context, touch);
            return outcome;
        }
        let locate = |pos| Some((self.canvas_at(context, pos)?, to_scene(pos)));
        let under = context.pointer_hover_pos().and_then(locate);
        self.hover =
            under.map(|(pane, at)| (self.first_pane + pane, self.canvases[pane].pointer(at, None)));
        if let Some((pane, at)) = under {
            let (scroll, pinch) =
                context.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
            let factor = (f64::from(scroll.y) * ZOOM_RATE).exp() * f64::from(pinch);
            if (factor - 1.0).abs() > f64::EPSILON {
                self.camera.zoom(&self.canvases[pane], at, factor);
            }
            let cursor = if let Some(brush) = brush {
                self.cursor_icon(document, brush.tool)
            } else {
                CursorIcon::Default
            };
            context.set_cursor_icon(cursor);
        }
        if !context.input(|input| input.modifiers.shift) {
            self.cursor.end_stroke(document);
        }
        outcome
    }

    fn follow_event(
        &mut self,
        context: &Context,
        document: &mut Document,
        brush: Option<Brush>,
        event: &Event,
        outcome: &mut PointerOutcome,
    ) {
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                // A press while this button is thought to be down means that its release was lost.
                self.release(document, button);
                self.pressed_cell = None;
                if self.drag.is_none()
                    && let Some(pane) = self.canvas_at(context, pos)
                {
                    self.cursor.end_stroke(document);
                    self.cursor.cell = None;
                    let at = to_scene(pos);
                    let brush = if modifiers.command { None } else { brush };
                    if brush.is_none() && button == PointerButton::Primary && !modifiers.shift {
                        self.pressed_cell =
                            self.canvases[pane].pointer(at, None).cell(document.maze());
                    }
                    outcome.refusal =
                        self.press(document, brush, pane, at, button, modifiers).err();
                    outcome.pane = Some(self.first_pane + pane);
                }
            }
            Event::PointerButton { button, modifiers, .. } => {
                outcome.is_command_click = modifiers.command;
                self.release(document, button);
                outcome.cell = self.pressed_cell.take().or(outcome.cell);
            }
            Event::PointerMoved(pos) => self.drag_to(document, to_scene(pos)),
            Event::WindowFocused(false) | Event::PointerGone => self.end_drag(document),
            _ => {}
        }
    }

    /// Two fingers pan and zoom.
    fn follow_fingers(&mut self, context: &Context, touch: MultiTouchInfo) {
        if let Some(pane) = self.canvas_at(context, touch.start_pos) {
            let (canvas, by) = (&self.canvases[pane], touch.translation_delta);
            self.camera.pan(canvas, (f64::from(by.x), f64::from(by.y)).into());
            self.camera.zoom(canvas, to_scene(touch.center_pos), touch.zoom_delta.into());
        }
    }

    fn canvas_at(&self, context: &Context, pos: Pos2) -> Option<usize> {
        let covered = context.any_popup_open()
            || context.layer_id_at(pos).is_some_and(|layer| layer.order != Order::Background);
        if covered {
            return None;
        }
        self.canvases.iter().position(|canvas| canvas.rect.contains(to_scene(pos)))
    }

    fn press(
        &mut self,
        document: &mut Document,
        brush: Option<Brush>,
        pane: usize,
        at: Point,
        button: PointerButton,
        modifiers: Modifiers,
    ) -> Result<(), MazeError> {
        let pointer = self.canvases[pane].pointer(at, None);
        let stroke = match button {
            PointerButton::Primary | PointerButton::Secondary
                if let Some(brush) = brush
                    && !modifiers.shift =>
            {
                self.camera.set_floor(pointer.floor);
                Some(Stroke::begin(document, brush, pointer, button == PointerButton::Secondary)?)
            }
            _ => None,
        };
        let pans = modifiers.shift || button == PointerButton::Middle || !self.camera.is_fitted();
        self.drag = (pans || stroke.is_some()).then_some(Drag { pane, button, last: at, stroke });
        Ok(())
    }

    fn release(&mut self, document: &mut Document, button: PointerButton) {
        if self.drag.as_ref().is_some_and(|drag| drag.button == button) {
            self.end_drag(document);
        }
    }

    fn drag_to(&mut self, document: &mut Document, at: Point) {
        let Some(drag) = &mut self.drag else { return };
        let Some(canvas) = self.canvases.get(drag.pane) else { return };
        match &mut drag.stroke {
            Some(stroke) if stroke.carries_marker() => {
                stroke.extend(document, canvas.pointer(at, None))
            }
            Some(stroke) => stroke.extend(document, canvas.pointer(at, Some(stroke.floor()))),
            None if self.pressed_cell.is_some() && at.distance(drag.last) < MAX_CLICK_DISTANCE => {
                return;
            }
            None => {
                self.pressed_cell = None;
                self.camera.pan(canvas, at - drag.last);
            }
        }
        drag.last = at;
    }

    fn cursor_icon(&self, document: &Document, tool: Tool) -> CursorIcon {
        let maze = document.maze();
        let hovered = self.hover.and_then(|(_, at)| at.cell(maze));
        let on_marker = hovered.is_some_and(|cell| cell == maze.start() || maze.is_goal(cell));
        let on_selection =
            hovered.zip(document.selection()).is_some_and(|(cell, area)| area.contains(cell));
        match &self.drag {
            Some(drag) if drag.stroke.as_ref().is_none_or(Stroke::carries_marker) => {
                CursorIcon::Grabbing
            }
            None if on_selection => CursorIcon::Move,
            _ if tool == Tool::Select => CursorIcon::Crosshair,
            None if on_marker => CursorIcon::Grab,
            _ => CursorIcon::Default,
        }
    }
}
