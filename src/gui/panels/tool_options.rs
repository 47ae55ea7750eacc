//! The row above the panes: the rules of movement, the floor, and the chosen tool's settings.

use egui::{DragValue, Label, Ui};

use super::{ViewContext, moves_menu, question};
use crate::document::{Brush, StrokeShape, Tool};
use crate::gui::action::{Actions, ViewAction};
use crate::gui::command::Command as C;
use crate::gui::widgets::{Framed, dropdown, faint, named, option, options, toggle};
use crate::maze::Item;
use crate::mode::Mode;
use crate::translation::{Message, msg, msg_in, tr, tr_in};

const CURSOR_HELP: Message = msg(
    "Arrows move the cursor. Enter acts as a click, Shift+arrow as a drag, and Delete erases. Esc leaves.",
);

const SHAPES: [(StrokeShape, Message, Message); 5] = [
    (StrokeShape::Freehand, msg("Freehand"), msg("Follow the pointer")),
    (StrokeShape::Line, msg_in("stroke", "Line"), msg("A straight line from where the drag began")),
    (StrokeShape::Rectangle, msg("Rectangle"), msg("A filled rectangle")),
    (StrokeShape::Frame, msg_in("stroke", "Frame"), msg("The outline of a rectangle")),
    (
        StrokeShape::Fill,
        msg_in("stroke", "Fill"),
        msg("All connected cells that are like the one clicked"),
    ),
];

const GOAL_CLICKS: [(bool, Message, Message); 2] = [
    (false, msg_in("verb", "Move"), msg("A click brings the nearest goal here")),
    (true, msg("Add or remove"), msg("A click adds a goal, or removes the one clicked")),
];

const TERRAINS: [(u8, Message); 5] =
    [(1, msg("Road")), (2, msg("Grass")), (3, msg("Sand")), (5, msg("Swamp")), (10, msg("Water"))];

pub(in crate::gui) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    if !view.workspace.is_drawable() {
        view.buttons(ui, &[C::Back], actions);
    }
    if view.workspace.mode() == Mode::Compare {
        question::menus(ui, view, actions);
    }
    if !view.workspace.is_filling_regions() {
        moves_menu::show(ui, view, actions);
    }
    if view.brush.is_none() && view.workspace.has_several_memories() {
        view.buttons(ui, &[C::FoldCopies], actions);
    }
    if view.maze().size().floors() > 1 {
        floor(ui, view, actions);
    }
    match view.brush {
        Some(Brush { tool: Tool::Select, .. }) => selection(ui, view, actions),
        Some(old) => actions.change(old, brush(ui, old)),
        None => {}
    }
    if !view.camera.is_fitted() {
        view.buttons(ui, &[C::Fit], actions);
    }
    if view.cursor.is_some() {
        ui.add(Label::new(faint(CURSOR_HELP.text())).truncate());
    }
}

fn selection(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    dropdown(ui, tr("Selection"), Framed::Always, |ui| view.menu(ui, C::OF_SELECTION, actions))
        .on_hover_text(tr("What can be done with the selected cells"));
    if let Some(area) = view.workspace.document.selection() {
        let [first, last] = [area.corner, area.last()].map(|cell| view.written(cell));
        ui.label(faint(tr!("Selected {first} to {last}", first, last)));
    }
}

fn brush(ui: &mut Ui, mut brush: Brush) -> Brush {
    if brush.tool == Tool::Goal {
        let label = if brush.adds_goals { tr("Add or remove") } else { tr_in("verb", "Move") };
        let lines = |ui: &mut Ui| options(ui, &mut brush.adds_goals, &GOAL_CLICKS);
        dropdown(ui, label, Framed::Always, lines).on_hover_text(tr("What a click does"));
    }
    if brush.tool == Tool::Items {
        brush.item = item(ui, brush.item);
    }
    if matches!(brush.tool, Tool::Start | Tool::Goal | Tool::Items) {
        return brush;
    }
    let name =
        SHAPES.iter().find(|shape| shape.0 == brush.shape).map_or("", |shape| shape.1.text());
    let label = if brush.size > 1 { format!("{name} ×{}", brush.size) } else { name.to_owned() };
    let menu = dropdown(ui, label, Framed::Always, |ui| {
        options(ui, &mut brush.shape, &SHAPES);
        ui.separator();
        let size = DragValue::new(&mut brush.size).range(1..=Brush::MAX_SIZE).speed(0.1);
        ui.horizontal(|ui| {
            named(ui, tr("Brush size"), size)
                .on_hover_text(tr("The width of a stroke in cells ([ and ])"))
        });
    });
    menu.on_hover_text(tr("The shape and the width of a stroke"));
    if brush.tool == Tool::Terrain {
        let menu = dropdown(ui, tr!("Cost {cost}", cost = brush.cost), Framed::Always, |ui| {
            for (cost, terrain) in TERRAINS {
                let label = tr!("{terrain}, {cost}", terrain, cost);
                option(ui, &mut brush.cost, cost, &label, tr("What entering such a cell costs"));
            }
            ui.separator();
            let cost = DragValue::new(&mut brush.cost).range(1..=255).speed(0.2);
            ui.horizontal(|ui| named(ui, tr("Any cost"), cost).on_hover_text(tr("From 1 to 255")));
        });
        menu.on_hover_text(tr("The cost to paint"));
    }
    brush
}

/// What the tool places, and with which letter.
fn item(ui: &mut Ui, old: Item) -> Item {
    let mut number = old.number();
    let kinds = [
        (Item::Key(number), tr_in("item", "Key"), tr("It is picked up on entry")),
        (Item::Door(number), tr("Door"), tr("It needs the key of its letter")),
        (
            Item::Portal(number),
            tr("Portal"),
            tr("It leads to the other portal of its letter. Place two."),
        ),
    ];
    let mut new = old;
    for (kind, name, tip) in kinds {
        if toggle(ui, name, kind == old).on_hover_text(tip).clicked() {
            new = kind;
        }
    }
    let menu = dropdown(ui, old.letter().to_string(), Framed::Always, |ui| {
        for other in 0..Item::MAX_KEYS {
            option(
                ui,
                &mut number,
                other,
                &old.numbered(other).letter().to_string(),
                tr("Place this letter"),
            );
        }
    });
    menu.on_hover_text(tr("The letter"));
    new.numbered(number)
}

fn floor(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let size = view.maze().size();
    let mut floor = view.camera.floor(size);
    let shows_all = view.camera.shows_all_floors();
    let label = if shows_all {
        tr_in("all that are shown", "Floors").to_owned()
    } else {
        tr!("Floor {floor}", floor)
    };
    let menu = dropdown(ui, label, Framed::Always, |ui| {
        let slider =
            egui::Slider::new(&mut floor, 0..=size.floors() - 1).text(tr_in("storey", "Floor"));
        if ui.add(slider).changed() {
            actions.push(ViewAction::Floor(floor));
        }
        let edits = [C::AddFloor, C::CopyFloor, C::RemoveFloor];
        view.menu(ui, &[&[], &[C::AllFloors, C::Follow], &edits], actions);
    });
    menu.on_hover_text(tr("The floor that is shown (Page Up and Page Down)"));
}
