//! The small controls and pieces of text that the panels and dialogs share.

use std::fmt::Display;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Align, Atom, Button, Color32, Frame, Label, Layout, PopupCloseBehavior, Rect, Response,
    RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use super::action::{Action, Actions};
use super::icons::Icon;
use super::style::{CONTROL_HEIGHT, control_height, font, line_height};

pub(super) fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(font(13.5, true))
}

pub(super) fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

/// Begins a section of the side panel.
pub(super) fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(12.0);
    ui.add(Label::new(bold(text)).truncate());
}

/// A line as high as a control, so that a label before one is level with it.
pub(super) fn row<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) {
    let size = vec2(ui.available_width(), control_height(ui));
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents);
}

/// Fills the rest of a row from its right edge.
pub(super) fn from_right<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) {
    ui.with_layout(Layout::right_to_left(Align::Center), contents);
}

/// A label at the left of the space that remains in a row, cut short if it does not fit.
pub(super) fn label_at_left(ui: &mut Ui, text: RichText) {
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(text).truncate()));
}

/// A row that covers `rect` and is filled from its right edge. It takes no space in `ui`.
pub(super) fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}

/// Gives a dialog or a menu its width, or as much of it as the window has.
pub(super) fn set_width(ui: &mut Ui, width: f32) {
    const MARGINS: f32 = 40.0;
    ui.set_width(width.min(ui.ctx().content_rect().width() - MARGINS));
}

/// The box around a log or a file's text.
pub(super) fn text_frame(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(6).inner_margin(8)
}

/// Makes a scroll area keep one size, whatever it holds.
pub(super) fn fixed_height(area: ScrollArea, height: f32) -> ScrollArea {
    area.auto_shrink(false).max_height(height).min_scrolled_height(height)
}

/// Gives a dialog's field the keyboard when the dialog first appears.
pub(super) fn focus_once(ui: &Ui, field: &Response, needs_focus: &mut bool) {
    if *needs_focus && !ui.is_sizing_pass() {
        field.request_focus();
        *needs_focus = false;
    }
}

/// A name on the left and its value on the right.
pub(super) fn fact(ui: &mut Ui, name: &str, value: impl Into<RichText>) -> Response {
    // A line of text needs no room for a finger.
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.min(22.0));
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(faint(name));
        from_right(ui, |ui| ui.add(Label::new(value.into()).truncate()));
    });
    row.response
}

/// A button that is filled with the accent colour while it is `highlighted`.
pub(super) fn button(ui: &Ui, label: &str, highlighted: bool) -> Button<'static> {
    let (accent, ink) = (ui.visuals().hyperlink_color, ui.visuals().panel_fill);
    let button = if highlighted {
        Button::new(RichText::new(label).color(ink)).fill(accent)
    } else {
        Button::new(label.to_owned())
    };
    button.min_size(vec2(0.0, CONTROL_HEIGHT))
}

/// Adds a button that is not highlighted.
pub(super) fn plain_button(ui: &mut Ui, label: &str, tip: &str) -> Response {
    ui.add(button(ui, label, false)).on_hover_text(tip)
}

/// One of a row of buttons of which one is chosen.
pub(super) fn toggle(ui: &mut Ui, label: &str, chosen: bool) -> Response {
    let response = ui.add(button(ui, label, chosen));
    response.widget_info(|| {
        egui::WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), chosen, label)
    });
    response
}

/// A row of buttons that choose a value. Each has a label and a tooltip.
pub(super) fn choices<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, impl Display, impl Display)],
) {
    ui.horizontal_wrapped(|ui| choice_buttons(ui, value, options));
}

/// The buttons of [`choices`], for a row that holds more.
pub(super) fn choice_buttons<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, impl Display, impl Display)],
) {
    for (option, label, tip) in options {
        let button = toggle(ui, &label.to_string(), value == option);
        if button.on_hover_text(tip.to_string()).clicked() {
            *value = *option;
        }
    }
}

/// A line of a menu that asks for an action.
pub(super) fn menu_line(
    ui: &mut Ui,
    label: &str,
    tip: &str,
    action: impl Into<Action>,
    actions: &mut Actions,
) {
    if ui.add(Button::selectable(false, label)).on_hover_text(tip).clicked() {
        actions.push(action);
        ui.close();
    }
}

/// A line of a menu that chooses a value.
pub(super) fn option<T: PartialEq>(ui: &mut Ui, value: &mut T, option: T, label: &str, tip: &str) {
    if ui.add(Button::selectable(*value == option, label)).on_hover_text(tip).clicked() {
        *value = option;
        ui.close();
    }
}

/// Lines of a menu that choose a value. Each has a label and a tooltip.
pub(super) fn options<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    lines: &[(T, impl Display, impl Display)],
) {
    for (choice, label, tip) in lines {
        option(ui, value, *choice, &label.to_string(), &tip.to_string());
    }
}

/// When a control's frame is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framed {
    Always,
    OnHover,
}

/// A button that opens a menu, which stays open until something in it closes it.
pub(super) fn dropdown(
    ui: &mut Ui,
    label: impl Into<RichText>,
    framed: Framed,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let arrow = Atom { size: Some(vec2(8.0, 8.0)), ..Atom::default() };
    let button = Button::new((label.into(), arrow)).min_size(vec2(0.0, CONTROL_HEIGHT));
    let button = button.truncate().frame_when_inactive(framed == Framed::Always);
    let response = menu_of(ui, button, contents);
    let centre = response.rect.right_center() - vec2(ui.spacing().button_padding.x + 3.0, 0.0);
    Icon::Down.paint(ui.painter(), centre, ui.visuals().weak_text_color());
    response
}

/// As [`dropdown`], for any button.
pub(super) fn menu_of(ui: &mut Ui, button: Button, contents: impl FnOnce(&mut Ui)) -> Response {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (response, _) = MenuButton::from_button(button).config(config).ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        scroll_if_too_high(ui, contents);
    });
    response
}

/// Lets a dialog or a menu scroll where the window is too low for it.
pub(super) fn scroll_if_too_high<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    const MARGINS: f32 = 48.0;
    let height = ui.ctx().content_rect().height() - MARGINS;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents).inner
}

/// A small cross that closes something.
pub(super) fn close_button(ui: &mut Ui, name: &str, tip: &str) -> Response {
    icon_button(ui, Icon::Close, name, Framed::OnHover).on_hover_text(tip)
}

/// A button that shows an icon, and has a name for those who cannot see it.
pub(super) fn icon_button(ui: &mut Ui, icon: Icon, name: &str, framed: Framed) -> Response {
    let side = control_height(ui);
    let size = if framed == Framed::Always { vec2(side.max(36.0), side) } else { vec2(side, side) };
    let button = Button::new("").frame_when_inactive(framed == Framed::Always);
    with_icon(ui, button.min_size(size), icon, name, ui.visuals().text_color())
}

/// Adds a button with no text, and paints an icon on it.
pub(super) fn with_icon(
    ui: &mut Ui,
    button: Button,
    icon: Icon,
    name: &str,
    colour: Color32,
) -> Response {
    let response = ui.add(button);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, ui.is_enabled(), name));
    icon.paint(ui.painter(), response.rect.center(), colour);
    response
}

/// A field with its name before it.
pub(super) fn named(ui: &mut Ui, name: &str, field: impl egui::Widget) -> Response {
    let label = ui.label(faint(name));
    ui.add(field).labelled_by(label.id)
}

/// A checkbox that is filled with the accent colour while it is on.
pub(super) fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let visuals = ui.visuals().clone();
    let label = RichText::new(label).color(visuals.text_color());
    if *on {
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.bg_fill = visuals.hyperlink_color;
            state.fg_stroke = egui::Stroke::new(2.0, visuals.panel_fill);
            state.corner_radius = 4.into();
        }
    }
    let response = ui.checkbox(on, label);
    *ui.visuals_mut() = visuals;
    response
}

/// A label that stays as high as it has ever had to be, so that what is below it does not move.
pub(super) fn steady_label(ui: &mut Ui, text: RichText) {
    let id = ui.next_auto_id();
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(36.0);
    let view = ui.scope(|ui| {
        ui.set_min_height(height);
        let height = line_height(text.text());
        ui.label(text.line_height(height));
    });
    ui.data_mut(|data| data.insert_temp(id, view.response.rect.height().min(72.0)));
}

/// The line of a program's errors that most likely names the cause.
pub(super) fn error_line(ui: &mut Ui, errors: &str) {
    const MAX_LENGTH: usize = 200;
    let names_an_error =
        |line: &&str| ["error", "Error", "Exception"].iter().any(|word| line.contains(word));
    if let Some(line) =
        errors.lines().find(names_an_error).or(errors.trim_end().lines().next_back())
    {
        ui.label(faint(line.trim().chars().take(MAX_LENGTH).collect::<String>()).monospace());
    }
}
