//! The playback controls.

use egui::{Align, Button, DragValue, Layout, Slider, Ui, Vec2, vec2};

use super::{ViewContext, chart, scrubber};
use crate::gui::action::Actions;
use crate::gui::command::Command as C;
use crate::gui::icons::Icon;
use crate::gui::style::TOUCH_SIZE;
use crate::gui::widgets::{Framed, bold, dropdown, faint, from_right, named, with_icon};
use crate::mode::TimelineAction;
use crate::scene::font;
use crate::translation::{number, tr, tr_in};

const HEIGHT: f32 = 38.0;

/// All in one row, under the larger chart if that is open.
pub(super) fn bar(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    if view.preferences.large_chart {
        chart::show(ui, view, actions);
    }
    let size = vec2(ui.available_width(), HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        buttons(ui, view, actions);
        ui.add_space(6.0);
        step_field(ui, view, actions);
        ui.add_space(8.0);
        from_right(ui, |ui| {
            speed(ui, view, actions);
            view.icon(ui, C::LargeChart, Icon::CHART, Framed::OnHover, actions);
            scrubber::show(ui, view, HEIGHT, actions);
        });
    });
}

pub(super) fn two_rows(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        step_field(ui, view, actions);
        ui.add_space(6.0);
        scrubber::show(ui, view, TOUCH_SIZE, actions);
    });
    ui.horizontal(|ui| {
        buttons(ui, view, actions);
        from_right(ui, |ui| speed(ui, view, actions));
    });
}

fn buttons(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    view.icon(ui, C::First, Icon::End(false), Framed::OnHover, actions);
    view.icon(ui, C::StepBack, Icon::Step(false), Framed::OnHover, actions);
    view.control(ui, C::PlayOrPause, actions, |ui| {
        let (palette, side) = (view.palette(), HEIGHT.max(ui.spacing().interact_size.y));
        let icon = if view.workspace.timeline().is_playing() { Icon::Pause } else { Icon::Play };
        let round = Button::new("").fill(palette.accent).corner_radius(side / 2.0);
        let name = C::PlayOrPause.label();
        with_icon(ui, round.min_size(Vec2::splat(side)), icon, name, palette.card.into())
    });
    view.icon(ui, C::StepForward, Icon::Step(true), Framed::OnHover, actions);
    view.icon(ui, C::Last, Icon::End(true), Framed::OnHover, actions);
}

/// "Step 12 of 340", in which the step can be typed.
fn step_field(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let timeline = view.workspace.timeline();
    // The room is that of the widest count, so that what follows does not move.
    let last = number(timeline.last());
    let widest = font::width(&last.replace(char::is_numeric, "0"), 13.5, false) as f32 + 12.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 4.0;
        ui.spacing_mut().interact_size.x = 0.0;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
        ui.label(bold(tr_in("before the number of the step", "Step")));
        let mut step = timeline.step();
        let field = DragValue::new(&mut step)
            .range(0..=timeline.last())
            .custom_formatter(|step, _| number(step))
            .custom_parser(|text| text.replace([',', ' '], "").parse().ok())
            .update_while_editing(false);
        let size = [widest, ui.spacing().interact_size.y.max(24.0)];
        let field = ui.add_sized(size, field).on_hover_text(tr("Click and type a step"));
        let name = tr!("Step {step} of {last}", step = number(step), last);
        field.ctx.accesskit_node_builder(field.id, |node| node.set_label(name));
        if field.changed() || field.gained_focus() {
            actions.push(TimelineAction::Seek(step));
        }
        ui.label(faint(tr_in!("after the number of the step", "of {last}", last)));
    });
}

fn speed(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let timeline = view.workspace.timeline();
    let mut speed = timeline.speed();
    let shown = number(speed.round());
    let label = if view.is_compact {
        tr!("{speed}/s", speed = shown)
    } else {
        tr!("{speed} steps/s", speed = shown)
    };
    let menu = dropdown(ui, label, Framed::Always, |ui| {
        ui.spacing_mut().slider_width = 190.0;
        let slider =
            Slider::new(&mut speed, 1.0..=timeline.top_speed()).logarithmic(true).show_value(false);
        let tip = tr("From one step a second to the whole run in a second");
        if ui.horizontal(|ui| named(ui, tr("Speed"), slider)).inner.on_hover_text(tip).changed() {
            actions.push(TimelineAction::Speed(speed));
        }
        let jumps = [C::WaveBack, C::WaveForward];
        view.menu(ui, &[&[C::Slower, C::Faster], &jumps, &[C::Animation]], actions);
    });
    menu.on_hover_text(tr("The speed of playback"));
}
