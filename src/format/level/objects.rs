//! A level's objects, which stand at pixels: as the start and the goals, and as shapes of walls.

use kurbo::{BezPath, ParamCurve, ParamCurveExtrema, PathEl, PathSeg, Point, Rect, Shape};

use super::{Grid, names};
use crate::format::lines::quoted;
use crate::format::{Decision, DefaultEndpoints, ReadError, ReadOptions, Reading, Role, TileKind};
use crate::maze::{Cell, SOLID};
use crate::translation::tr;

/// The most tests of a cell against a shape's edge that one layer may take.
const MAX_EDGE_TESTS: f64 = 3e8;

pub(super) struct EndObject {
    name: String,
    role: Role,
    rank: usize,
    pub centre: Point,
}

impl EndObject {
    /// `None` unless one of the object's names is that of a start or a goal.
    pub fn new(object_names: &[&str], centre: Point) -> Option<Self> {
        object_names.iter().find_map(|&name| {
            let (role, rank) = names::end_of(name)?;
            Some(Self { name: name.to_owned(), role, rank, centre })
        })
    }
}

/// Takes from the objects each start or goal that no tile marks and no option gives.
pub(super) fn mark_ends(
    objects: &[EndObject],
    grid: Grid,
    reading: &mut Reading,
    options: &ReadOptions,
) {
    let Reading { draft, marked, decisions, .. } = reading;
    marked.default_ends = DefaultEndpoints::FarApart;
    let needs_start = marked.start.is_none() && options.start.is_none();
    let needs_goals = marked.goals.is_empty() && options.goals.is_empty();
    let (mut starts, mut left_out) = (Vec::new(), Vec::new());
    for object in objects {
        let is_start = object.role == Role::Start;
        if !(if is_start { needs_start } else { needs_goals }) {
            continue;
        }
        // Without the nudge, rounding could put a point on a grid line into the cell before it.
        let Point { x, y } = grid.cell_from_pixel * (object.centre + (1e-6, 1e-6));
        let cell = Cell::new(x as u32, y as u32);
        let is_inside = x >= 0.0 && y >= 0.0 && grid.size.contains(cell);
        if !is_inside || draft.ground[grid.size.index(cell) as usize] == SOLID {
            left_out.push(&object.name);
        } else if is_start {
            starts.push((object, cell));
        } else {
            marked.goals.push(cell);
        }
    }
    if let Some(&(EndObject { name, .. }, cell)) =
        starts.iter().min_by_key(|(object, _)| object.rank)
    {
        marked.start = Some(cell);
        let (count, cell) = (starts.len(), options.cell(cell, grid.size));
        if count > 1 {
            decisions.push(Decision::new(tr!(
                "Of {count} objects that could be the start, {name} at {cell} was taken",
                count,
                cell,
                name = quoted(name)
            )));
        } else if names::may_spawn_others(name) {
            decisions.push(Decision::new(tr!(
                "The object {name} at {cell} was taken as the start",
                cell,
                name = quoted(name)
            )));
        }
    }
    if let Some(name) = left_out.first() {
        let decision = Decision::new(tr!(
            "The object {name} was not taken as the start or a goal",
            name = quoted(name)
        ));
        decisions.push(decision.because(tr("it is on a wall or outside the map")));
    }
}

/// A tile for each cell, which is 0 unless a shape covers its centre. An open line, or a shape so thin
/// that it covers no centre, takes the cells that it passes through.
pub(super) fn covered_cells(shapes: &[BezPath], grid: Grid) -> Result<Vec<u32>, ReadError> {
    let whole = Rect::new(0.0, 0.0, grid.size.width().into(), grid.size.height().into());
    let shapes: Vec<BezPath> = shapes.iter().map(|shape| grid.cell_from_pixel * shape).collect();
    let bounds = |shape: &BezPath| shape.control_box().expand().intersect(whole);
    let tests = |shape: &BezPath| {
        bounds(shape).area() * shape.elements().len() as f64
            + shape.segments().map(point_count).sum::<f64>()
    };
    if shapes.iter().map(tests).sum::<f64>() > MAX_EDGE_TESTS {
        return Err(ReadError::too_large(tr(
            "its shapes are too many and too large to be turned into cells",
        )));
    }
    let mut tiles = vec![0; grid.size.cell_count()];
    let mut cover = |point: Point| {
        if whole.contains(point) {
            tiles[grid.size.index(Cell::new(point.x as u32, point.y as u32)) as usize] =
                TileKind::SHAPE;
        }
    };
    for shape in &shapes {
        let mut covers_a_centre = false;
        if shape.elements().last() == Some(&PathEl::ClosePath) {
            let Rect { x0, y0, x1, y1 } = bounds(shape);
            for y in y0 as u32..y1 as u32 {
                for x in x0 as u32..x1 as u32 {
                    let centre = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
                    if shape.contains(centre) {
                        cover(centre);
                        covers_a_centre = true;
                    }
                }
            }
        }
        if !covers_a_centre {
            points_along(shape).for_each(&mut cover);
        }
    }
    Ok(tiles)
}

/// How many points on a segment leave at most half a cell between any two.
fn point_count(segment: PathSeg) -> f64 {
    (4.0 * ParamCurveExtrema::bounding_box(&segment).size().max_side()).ceil() + 1.0
}

/// Points of a shape's outline. Each is moved a little inward, so that one on a grid line counts for the
/// cell on the shape's own side.
fn points_along(shape: &BezPath) -> impl Iterator<Item = Point> {
    let middle = shape.control_box().center();
    shape.segments().flat_map(move |segment| {
        let count = point_count(segment);
        (0..=count as u32).map(move |at| segment.eval(f64::from(at) / count).lerp(middle, 1e-9))
    })
}
