//! Which part of the maze is looked at, and where that puts each cell.
//!
//! The world is measured in cells. It holds one floor, or several side by side.

use std::ops::Range;

use kurbo::{Point, Rect, Size as Extent, Vec2};

use super::best_columns;
use crate::document::Pointer;
use crate::maze::{Cell, Size};

/// The most floors that stand side by side. A taller maze is shown a page of them at a time.
const PAGE: u32 = 64;
/// From this many pixels on, a cell is a whole number of pixels wide.
const WHOLE_PIXELS: f64 = 12.0;
/// From this many points per cell, cells show numbers.
pub(super) const NUMBERS_FROM: f64 = 20.0;
/// The limit of zooming in, in points per cell.
const MAX_SCALE: f64 = 160.0;
/// On small cells, the start and the goals stand out this far from a corner.
const MARGIN: f64 = 7.0;
/// The room for the name above each of several floors.
const FLOOR_NAME: f64 = 20.0;

/// The zoom, the position and the floor that all panes share.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// `None` fits the whole world into the pane.
    focus: Option<Focus>,
    floor: u32,
    all_floors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Focus {
    centre: Point,
    scale: f64,
}

impl Camera {
    /// The default size of the coordinates along the edges, in points.
    pub(crate) const RULER_TEXT: f64 = 11.0;

    pub(crate) fn fit(&mut self) {
        self.focus = None;
    }

    pub(crate) fn is_fitted(&self) -> bool {
        self.focus.is_none()
    }

    pub(crate) fn floor(&self, size: Size) -> u32 {
        self.floor.min(size.floors() - 1)
    }

    pub(crate) fn set_floor(&mut self, floor: u32) {
        self.floor = floor;
    }

    pub(crate) fn shows_all_floors(&self) -> bool {
        self.all_floors
    }

    pub(crate) fn show_all_floors(&mut self, all_floors: bool) {
        self.all_floors = all_floors;
        self.fit();
    }

    /// Zooms so that what is under `anchor` stays there. Zooming out ends at the fitted view.
    pub(crate) fn zoom(&mut self, view: &Projection, anchor: Point, factor: f64) {
        let scale = (self.focus.map_or(view.scale, |focus| focus.scale) * factor)
            .min(MAX_SCALE.max(view.fitted));
        let centre = view.world_from_screen(anchor)
            - (anchor - view.rect.center()) / snap_to_pixels(scale, view.density);
        self.focus = (scale > view.fitted * 1.001)
            .then(|| Focus { centre: view.clamp_to_world(centre), scale });
    }

    pub(crate) fn pan(&mut self, view: &Projection, by: Vec2) {
        let centre = view.world_from_screen(view.rect.center());
        let Focus { centre, scale } = self.focus.unwrap_or(Focus { centre, scale: view.scale });
        self.focus = Some(Focus { centre: view.clamp_to_world(centre - by / view.scale), scale });
    }

    /// Moves as little as keeps `cell` in the middle half of the pane, at `least` points per cell or more.
    pub(crate) fn track(&mut self, view: &Projection, cell: Cell, least: f64) {
        self.floor = cell.z;
        if self.focus.is_none() && view.scale >= least {
            return;
        }
        let at = view.world_from_screen(view.cell_rect(cell).center());
        let scale = view.scale.max(least);
        let slack = view.rect.size().to_vec2() / (4.0 * scale);
        let centre = self.focus.map_or(at, |focus| focus.centre);
        let x = centre.x.clamp(at.x - slack.x, at.x + slack.x);
        let y = centre.y.clamp(at.y - slack.y, at.y + slack.y);
        self.focus = Some(Focus { centre: Point::new(x, y), scale });
    }

    /// The width and height of what there is to see, as near as is known without a pane.
    pub(crate) fn extent(&self, size: Size) -> Extent {
        World::new(self, size, Extent::new(4.0, 3.0)).extent
    }

    /// Lays the world out in `rect`, on a screen with `density` pixels per point. `ruler_text` is
    /// the size of the coordinates.
    pub(crate) fn project(
        &self,
        size: Size,
        rect: Rect,
        density: f64,
        ruler_text: f64,
    ) -> Projection {
        let world = World::new(self, size, rect.size());
        let digits = f64::from(size.height().ilog10() + 1);
        let rulers = Vec2::new(0.65 * digits + 0.7, 1.6) * ruler_text;
        // The scale that fits the whole world, with margins at the top left and at the bottom right.
        let scale_within = |[before, after]: [Vec2; 2]| {
            let room = rect.size().to_vec2() - before - after;
            let scale =
                (room.x.max(1.0) / world.extent.width).min(room.y.max(1.0) / world.extent.height);
            snap_to_pixels(scale.min(MAX_SCALE), density)
        };
        let (margin, line) = (Vec2::new(MARGIN, MARGIN), Vec2::new(1.0, 1.0));
        let with_rulers = [rulers + 2.0 * line, margin];
        // Small cells need the room more than the rulers, except where text is enlarged for a projector.
        let has_room_for_rulers =
            scale_within(with_rulers) >= NUMBERS_FROM || ruler_text > Self::RULER_TEXT;
        let margins = if world.floors.len() > 1 {
            [Vec2::new(MARGIN, FLOOR_NAME), margin]
        } else if has_room_for_rulers {
            with_rulers
        } else if scale_within([line; 2]) > 2.0 * MARGIN {
            [line; 2]
        } else {
            [margin; 2]
        };
        let fitted = scale_within(margins);
        let centre = world.extent.to_rect().center() - (margins[0] - margins[1]) / (2.0 * fitted);
        let Focus { centre, scale } = self.focus.unwrap_or(Focus { centre, scale: fitted });
        let scale = snap_to_pixels(scale, density);
        // Put the focus in the middle of the pane, with the origin on a whole pixel.
        let origin =
            ((rect.center().to_vec2() - centre.to_vec2() * scale) * density).round() / density;
        Projection {
            rect,
            scale,
            density,
            origin: origin.to_point(),
            fitted,
            size,
            world,
            ruler_text,
            rulers: (has_room_for_rulers || scale > fitted).then_some(rulers),
        }
    }
}

fn snap_to_pixels(scale: f64, density: f64) -> f64 {
    if scale * density >= WHOLE_PIXELS { (scale * density + 1e-6).floor() / density } else { scale }
}

#[derive(Clone, Debug)]
struct World {
    floors: Range<u32>,
    columns: u32,
    /// From one floor's corner to the next one's.
    pitch: Vec2,
    extent: Extent,
}

impl World {
    fn new(camera: &Camera, size: Size, room: Extent) -> Self {
        let floor = camera.floor(size);
        let page = floor / PAGE * PAGE;
        let floors =
            if camera.all_floors { page..size.floors().min(page + PAGE) } else { floor..floor + 1 };
        let one = Extent::new(size.width().into(), size.height().into());
        let gap = (one.max_side() / 7.0).ceil();
        let pitch = one.to_vec2() + Vec2::new(gap, gap);
        let columns = best_columns(floors.len(), pitch.to_size(), room, Vec2::ZERO);
        let rows = floors.len().div_ceil(columns);
        let extent = Extent::new(columns as f64 * pitch.x - gap, rows as f64 * pitch.y - gap);
        Self { floors, columns: columns as u32, pitch, extent }
    }

    fn corner(&self, floor: u32) -> Vec2 {
        let at = floor.saturating_sub(self.floors.start);
        let (column, row) = (at % self.columns, at / self.columns);
        Vec2::new(f64::from(column) * self.pitch.x, f64::from(row) * self.pitch.y)
    }
}

/// The part of one floor that a pane shows.
#[derive(Clone, Debug)]
pub(crate) struct VisibleCells {
    pub floor: u32,
    pub columns: Range<u32>,
    pub rows: Range<u32>,
}

impl VisibleCells {
    /// Adds a cell on each side, where the maze has one.
    pub(super) fn grow(&mut self, size: Size) {
        self.columns = self.columns.start.saturating_sub(1)..size.width().min(self.columns.end + 1);
        self.rows = self.rows.start.saturating_sub(1)..size.height().min(self.rows.end + 1);
    }

    /// The columns and the rows, counted in blocks of 2^`level` × 2^`level` cells.
    pub(super) fn in_blocks(&self, level: u32) -> [Range<u32>; 2] {
        [&self.columns, &self.rows]
            .map(|cells| cells.start >> level..cells.end.div_ceil(1 << level))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let row = move |y| self.columns.clone().map(move |x| Cell { x, y, z: self.floor });
        self.rows.clone().flat_map(row)
    }
}

/// A camera's view in one pane.
#[derive(Clone, Debug)]
pub(crate) struct Projection {
    pub rect: Rect,
    /// Points per cell.
    pub scale: f64,
    /// Pixels per point.
    pub density: f64,
    pub(super) ruler_text: f64,
    /// The width of the ruler on the left, and the height of the one above, if they are drawn.
    pub(super) rulers: Option<Vec2>,
    origin: Point,
    fitted: f64,
    size: Size,
    world: World,
}

impl Projection {
    pub(super) fn shows_several_floors(&self) -> bool {
        self.world.floors.len() > 1
    }

    /// The top left corner of a cell, which may lie one past the last.
    pub(crate) fn corner(&self, cell: Cell) -> Point {
        self.origin
            + (self.world.corner(cell.z) + Vec2::new(cell.x.into(), cell.y.into())) * self.scale
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_origin_size(self.corner(cell), (self.scale, self.scale))
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        self.cell_rect(cell).center()
    }

    /// A square on a cell that is never too small to see.
    pub(crate) fn badge(&self, cell: Cell, smallest: f64) -> Rect {
        let side = self.scale.max(smallest);
        Rect::from_center_size(self.cell_rect(cell).center(), (side, side))
    }

    pub(crate) fn floor_rect(&self, z: u32) -> Rect {
        let far = Cell { x: self.size.width(), y: self.size.height(), z };
        Rect::from_points(self.corner(Cell { x: 0, y: 0, z }), self.corner(far))
    }

    /// Where a screen position lies on `floor`, or else on the floor that is nearest to it.
    pub(crate) fn pointer(&self, at: Point, floor: Option<u32>) -> Pointer {
        let world = self.world_from_screen(at).to_vec2();
        let middle = Vec2::new(self.size.width().into(), self.size.height().into()) / 2.0;
        let distance = |&floor: &u32| (world - self.world.corner(floor) - middle).hypot2();
        let nearest =
            || self.world.floors.clone().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let floor = floor.or_else(nearest).unwrap_or(0);
        let Vec2 { x, y } = world - self.world.corner(floor);
        Pointer { x, y, floor }
    }

    pub(super) fn visible_cells(&self) -> impl Iterator<Item = VisibleCells> + '_ {
        self.world.floors.clone().filter_map(|floor| {
            let [near, far] = [self.rect.origin(), Point::new(self.rect.x1, self.rect.y1)]
                .map(|at| self.pointer(at, Some(floor)));
            let clip = |from: f64, to: f64, side: u32| from as u32..(to.ceil() as u32).min(side);
            let columns = clip(near.x, far.x, self.size.width());
            let rows = clip(near.y, far.y, self.size.height());
            let is_visible = !columns.is_empty() && !rows.is_empty();
            is_visible.then_some(VisibleCells { floor, columns, rows })
        })
    }

    fn world_from_screen(&self, at: Point) -> Point {
        ((at - self.origin) / self.scale).to_point()
    }

    /// Keeps the middle of the pane over the world, so that the maze cannot be lost.
    fn clamp_to_world(&self, centre: Point) -> Point {
        let Extent { width, height } = self.world.extent;
        Point::new(centre.x.clamp(0.0, width), centre.y.clamp(0.0, height))
    }
}
