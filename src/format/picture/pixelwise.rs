//! A picture with no lattice, at one pixel per cell, with whatever lies outside its outer wall closed off.

use std::collections::HashSet;
use std::ops::Range;

use super::crop::MazeBounds;
use super::ink::InkMap;
use super::markers;
use super::rect::PixelRect;
use crate::format::loaded::Reading;
use crate::format::{Decision, DefaultEndpoints, ReadError};
use crate::maze::{Cell, Direction, Draft, Maze, PLAIN, RegionLabels, SOLID, Size};
use crate::platform::Unwatched;
use crate::translation::tr;

/// How far inside the hull the maze is cut, in pixels, so that no sliver runs around its wall.
const INSET: f64 = 1.5;

/// Also returns where the part that was read begins and ends on each axis.
pub(super) fn read(
    ink: &InkMap,
    bounds: &MazeBounds,
) -> (Result<Reading, ReadError>, [Vec<f64>; 2]) {
    let hull = if bounds.enclosed { None } else { inside_hull(ink, &bounds.area) };
    let area = if bounds.enclosed || hull.is_some() { &bounds.area } else { &ink.whole };
    let lines = area.0.clone().map(|range| vec![range.start.into(), range.end.into()]);
    (cells(ink, area, hull.as_deref(), bounds.enclosed), lines)
}

fn cells(
    ink: &InkMap,
    area: &PixelRect,
    hull: Option<&[Range<u32>]>,
    enclosed: bool,
) -> Result<Reading, ReadError> {
    let size = Size::new(area.0[0].len() as u32, area.0[1].len() as u32, 1)?;
    let pixel = |cell: Cell| [area.0[0].start + cell.x, area.0[1].start + cell.y];
    let is_inside =
        |cell: Cell| hull.is_none_or(|rows| rows[cell.y as usize].contains(&pixel(cell)[0]));
    let all =
        || PixelRect([0..size.width(), 0..size.height()]).pixels().map(|[x, y]| Cell::new(x, y));
    let is_open = |cell: Cell| is_inside(cell) && !ink.is_ink(pixel(cell));
    let ground: Vec<u8> = all().map(|cell| if is_open(cell) { PLAIN } else { SOLID }).collect();
    let open = || all().filter(|&cell| is_open(cell));
    let with_pixel = |cell| (cell, PixelRect(pixel(cell).map(|at| at..at + 1)));
    let mut marked = markers::find(ink, open().map(with_pixel), size);

    let faces_out = |cell: Cell| {
        Direction::STRAIGHT[..4].iter().any(|&side| !size.beside(cell, side).is_some_and(is_inside))
    };
    let has_outer_wall = enclosed || hull.is_some();
    let openings: Vec<Cell> =
        if has_outer_wall { open().filter(|&cell| faces_out(cell)).collect() } else { Vec::new() };
    if (hull.is_some() || openings.len() > 2)
        && let Some(maze) = Draft::new(size, ground.clone()).finish()
    {
        marked.default_ends = ends(&maze, &openings);
    }
    let choice = match hull {
        Some(_) => tr("The picture was read at one pixel per cell, with its outside closed off"),
        None => tr("The picture was read at one pixel per cell"),
    };
    let decision = Decision::new(choice).because(tr("no lattice of larger cells was found in it"));
    Ok(Reading::new(Draft::new(size, ground), marked).after(vec![decision]))
}

/// For each row, the columns within the convex hull of the ink; or `None` if no wall runs around that.
fn inside_hull(ink: &InkMap, area: &PixelRect) -> Option<Vec<Range<u32>>> {
    // The left end is negated, so that the hull of each side is an upper hull.
    let extent = |y| {
        let mut inked = area.0[0].clone().filter(|&x| ink.is_ink([x, y]));
        inked.next().map(|first| [-f64::from(first), f64::from(inked.next_back().unwrap_or(first))])
    };
    let extents: Vec<Option<[f64; 2]>> = area.0[1].clone().map(extent).collect();
    let [left, right] = [0, 1]
        .map(|side| upper_hull(extents.iter().map(|extent| extent.map(|extent| extent[side]))));
    // A row keeps only what the rows next to it have too, which insets the top and the bottom.
    let narrowest = |side: &[f64], y: usize| {
        let at = |y: usize| side.get(y).copied().unwrap_or(f64::NEG_INFINITY);
        side[y].min(at(y.wrapping_sub(1))).min(at(y + 1)) - INSET
    };
    let row = |y| (-narrowest(&left, y)).ceil() as u32..(narrowest(&right, y) + 1.0) as u32;
    let rows: Vec<Range<u32>> = (0..extents.len()).map(row).collect();
    let near_ink =
        |x: u32, y| (x.saturating_sub(2)..(x + 3).min(area.0[0].end)).any(|x| ink.is_ink([x, y]));
    let walled =
        |&(y, row): &(u32, &Range<u32>)| near_ink(row.start, y) && near_ink(row.end - 1, y);
    let non_empty = || area.0[1].clone().zip(&rows).filter(|(_, row)| !row.is_empty());
    let (all, walled) = (non_empty().count(), non_empty().filter(walled).count());
    (all >= 24 && 4 * walled >= 3 * all).then_some(rows)
}

/// The height of the points' upper convex hull at each position, by the monotone chain algorithm
/// (Andrew, 1979). Beyond the outermost points it is minus infinity.
fn upper_hull(values: impl ExactSizeIterator<Item = Option<f64>>) -> Vec<f64> {
    let mut heights = vec![f64::NEG_INFINITY; values.len()];
    let mut corners: Vec<(usize, f64)> = Vec::new();
    let slope = |from: (usize, f64), to: (usize, f64)| (to.1 - from.1) / (to.0 - from.0) as f64;
    for point in values.enumerate().filter_map(|(at, value)| Some((at, value?))) {
        while matches!(corners[..], [.., before, last] if slope(before, last) <= slope(last, point))
        {
            corners.pop();
        }
        corners.push(point);
    }
    for pair in corners.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        for (step, height) in heights[from.0..=to.0].iter_mut().enumerate() {
            *height = from.1 + slope(from, to) * step as f64;
        }
    }
    heights
}

/// The two gaps that lead into the largest region, or its one gap and the centre.
fn ends(maze: &Maze, openings: &[Cell]) -> DefaultEndpoints {
    let size = maze.size();
    let Some(regions) = RegionLabels::of(maze, &Unwatched) else {
        return DefaultEndpoints::FarApart;
    };
    let main = regions.label(maze.far_apart_cells()[0]);
    let is_main = |cell: &Cell| regions.label(size.index(*cell)) == main;
    let mut unclaimed: HashSet<Cell> = openings.iter().copied().filter(is_main).collect();
    // Openings that touch form one gap.
    let mut gaps: Vec<Vec<Cell>> = Vec::new();
    for &opening in openings {
        if !unclaimed.remove(&opening) {
            continue;
        }
        let mut gap = vec![opening];
        for at in 0.. {
            let Some(&cell) = gap.get(at) else { break };
            let around = Direction::ALL.iter().filter_map(|&way| size.beside(cell, way));
            gap.extend(around.filter(|next| unclaimed.remove(next)));
        }
        gap.sort_by_key(|&cell| size.index(cell));
        gaps.push(gap);
    }
    // A notch in a ragged wall is far narrower than a true gap.
    let widest = gaps.iter().map(Vec::len).max().unwrap_or(0);
    let middles: Vec<Cell> =
        gaps.iter().filter(|gap| 3 * gap.len() >= widest).map(|gap| gap[gap.len() / 2]).collect();
    let off_centre = |cell: &Cell| {
        u64::from(cell.x.abs_diff(size.width() / 2)).pow(2)
            + u64::from(cell.y.abs_diff(size.height() / 2)).pow(2)
    };
    match middles[..] {
        [start] => DefaultEndpoints::Suggested {
            start,
            goals: size.cells().filter(is_main).min_by_key(off_centre).into_iter().collect(),
            why: tr("the only gap, and the centre"),
        },
        [_, _] => DefaultEndpoints::Gaps(middles),
        _ => DefaultEndpoints::FarApart,
    }
}
