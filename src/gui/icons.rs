//! Icons, painted as shapes since the typeface has none.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Play,
    Pause,
    /// These three point forward if true.
    Step(bool),
    Wave(bool),
    End(bool),
    Down,
    Close,
    Add,
    Maximise,
    Restore,
    /// A window whose right or bottom part is filled while that is shown.
    SidePanel(bool),
    Chart(bool),
}

impl Icon {
    pub(super) fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        let points_left = matches!(self, Self::Step(false) | Self::Wave(false) | Self::End(false));
        let mirror = if points_left { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| centre + vec2(x * mirror, y);
        let polygon = |corners: [Pos2; 3]| {
            painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
        };
        let arrow = |from, to, half: f32| {
            polygon([at(from, -half * mirror), at(to, 0.0), at(from, half * mirror)])
        };
        let bar = |from, to| {
            painter.rect_filled(Rect::from_two_pos(at(from, -6.0), at(to, 6.0)), 0.5, colour);
        };
        // Two lines through the centre, at right angles.
        let cross = |x: f32, y: f32| {
            for (x, y) in [(x, y), (y, -x)] {
                painter.line_segment([at(-x, -y), at(x, y)], Stroke::new(1.6, colour));
            }
        };
        let frame = |from: Pos2, to: Pos2| {
            painter.rect_stroke(
                Rect::from_two_pos(from, to),
                1.5,
                Stroke::new(1.3, colour),
                StrokeKind::Middle,
            );
        };
        let window = |part: Pos2, is_shown: bool| {
            frame(at(-7.0, -6.0), at(7.0, 6.0));
            frame(part, at(7.0, 6.0));
            if is_shown {
                painter.rect_filled(Rect::from_two_pos(part, at(7.0, 6.0)), 1.0, colour);
            }
        };
        match self {
            Self::Maximise => frame(at(-4.5, -4.5), at(4.5, 4.5)),
            Self::Restore => {
                frame(at(-6.0, -4.5), at(-1.0, 4.5));
                frame(at(1.5, -4.5), at(6.5, 4.5));
            }
            Self::SidePanel(is_shown) => window(at(2.0, -6.0), is_shown),
            Self::Chart(is_shown) => window(at(-7.0, 1.5), is_shown),
            Self::Play => arrow(-5.0, 8.0, 7.5),
            Self::Pause => {
                bar(-5.5, -1.5);
                bar(1.5, 5.5);
            }
            Self::Step(_) => arrow(-4.0, 5.5, 6.0),
            Self::Wave(_) => {
                arrow(-7.0, 0.5, 5.5);
                arrow(0.5, 8.0, 5.5);
            }
            Self::End(_) => {
                arrow(-6.0, 3.5, 6.0);
                bar(3.5, 6.0);
            }
            Self::Down => polygon([at(-4.0, -2.0), at(4.0, -2.0), at(0.0, 3.5)]),
            Self::Close => cross(4.0, 4.0),
            Self::Add => cross(5.0, 0.0),
        }
    }
}
