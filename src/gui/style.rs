//! Applies our typeface and palette to egui.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{
    Color32, Context, FontData, FontFamily, FontId, Stroke, TextStyle, Ui, Vec2, Visuals, vec2,
};

use crate::scene::{Colour, Look, Theme, font};

pub(super) const CONTROL_HEIGHT: f32 = 28.0;
pub(super) const BODY_SIZE: f32 = 13.5;
pub(super) const CARD_RADIUS: u8 = 10;
/// The least size of a control for a finger.
pub(super) const TOUCH_SIZE: f32 = 44.0;
const POINTER_SIZE: Vec2 = vec2(36.0, 22.0);
/// A window that is narrower or lower than this gets the layout for phones.
const COMPACT_BELOW: Vec2 = vec2(860.0, 480.0);

impl From<Colour> for Color32 {
    #[inline]
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub(super) fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { bold_family() } else { FontFamily::Proportional })
}

pub(super) fn install(context: &Context) {
    let add = |name: &str, data, family| {
        let family = InsertFontFamily { family, priority: FontPriority::Highest };
        context.add_font(FontInsert::new(name, FontData::from_static(data), vec![family]));
    };
    // What is added later is tried first.
    add("Icons", epaint_default_fonts::EGUI_ICONS, FontFamily::Proportional);
    add("Hack", include_bytes!("../../assets/fonts/Hack-Regular.ttf"), FontFamily::Monospace);
    add("Inter", font::REGULAR, FontFamily::Proportional);
    add("Inter SemiBold", font::BOLD, bold_family());
    for (ours, theirs) in [(Theme::Dark, egui::Theme::Dark), (Theme::Light, egui::Theme::Light)] {
        context.set_visuals_of(theirs, visuals(ours, theirs.default_visuals()));
    }
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, font(12.0, false)),
            (TextStyle::Body, font(BODY_SIZE, false)),
            (TextStyle::Button, font(BODY_SIZE, false)),
            (TextStyle::Heading, font(17.0, true)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ]
        .into();
        // A bar that shows at rest tells that there is more to see.
        style.spacing.scroll = egui::style::ScrollStyle {
            floating_width: 4.0,
            dormant_handle_opacity: 0.6,
            foreground_color: true,
            ..egui::style::ScrollStyle::thin()
        };
        style.spacing.extra_text_line_spacing = 2.0;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(11.0, 4.0);
        style.spacing.interact_size = POINTER_SIZE;
        style.spacing.icon_width = 16.0;
        style.spacing.icon_width_inner = 10.0;
        style.spacing.icon_spacing = 8.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.menu_margin = 8.into();
        style.spacing.tooltip_width = 340.0;
        style.interaction.selectable_labels = false;
    });
}

/// For a paragraph. Chinese characters fill their line, so they need more room than Latin letters do.
pub(super) fn line_height(text: &str) -> Option<f32> {
    text.contains(font::is_chinese).then_some(18.0)
}

pub(super) fn is_compact(context: &Context) -> bool {
    let size = context.content_rect().size();
    size.x < COMPACT_BELOW.x || size.y < COMPACT_BELOW.y
}

/// Makes the controls large enough for a finger while the window is compact, and returns whether it is.
pub(super) fn fit_to_window(ui: &mut Ui) -> bool {
    let is_compact = is_compact(ui.ctx());
    let size = if is_compact { Vec2::splat(TOUCH_SIZE) } else { POINTER_SIZE };
    if ui.spacing().interact_size != size {
        ui.spacing_mut().interact_size = size;
        ui.ctx().all_styles_mut(|style| style.spacing.interact_size = size);
    }
    is_compact
}

/// The height of a button.
pub(super) fn control_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(CONTROL_HEIGHT)
}

pub(super) fn set_theme(context: &Context, theme: Theme) {
    context.set_theme(if theme == Theme::Dark { egui::Theme::Dark } else { egui::Theme::Light });
}

fn visuals(theme: Theme, mut visuals: Visuals) -> Visuals {
    let palette = Look { theme, ..Look::default() }.palette();
    let shade = |share| Color32::from(palette.control.mix(palette.text, share));
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.inactive, 0),
        (&mut widgets.hovered, 22),
        (&mut widgets.active, 40),
        (&mut widgets.open, 22),
        (&mut widgets.noninteractive, 0),
    ];
    for (state, share) in states {
        (state.weak_bg_fill, state.bg_fill) = (shade(share), shade(share + 16));
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.bg_stroke = Stroke::NONE;
        state.corner_radius = 7.into();
        state.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.control);
    visuals.selection.bg_fill = palette.card.mix(palette.accent, 110).into();
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.weak_text_color = Some(palette.faint.into());
    (visuals.warn_fg_color, visuals.error_fg_color) = (palette.warning.into(), palette.bad.into());
    visuals.hyperlink_color = palette.accent.into();
    (visuals.panel_fill, visuals.window_fill) = (palette.card.into(), palette.card.into());
    visuals.extreme_bg_color = palette.background.into();
    visuals.window_stroke = Stroke::new(1.0, shade(16));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CARD_RADIUS.into(), 8.into());
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals
}
