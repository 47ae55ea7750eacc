//! The input formats that list the cells of the walls, and have no grid.

use super::sample_grid::numbers_in;
use crate::judge::{InputFormat, InputOrigin, Promise};

/// Those that a sample fits. Its first line has the sizes and the number of walls.
pub(super) fn formats(sample: &str) -> Vec<InputFormat> {
    let lines: Vec<Vec<i32>> = sample
        .replace(['\u{feff}', '\u{a0}', '\u{3000}'], " ")
        .split(['\n', '\r'])
        .map(|line| numbers_in(line).into_iter().map(|(_, number)| number).collect())
        .filter(|numbers: &Vec<i32>| !numbers.is_empty())
        .collect();
    let Some((header, rest)) = lines.split_first() else { return Vec::new() };
    let (&[height, width, walls], cells) = (&header[..], rest.concat()) else { return Vec::new() };
    let has_short_lines = rest.iter().all(|line| [2, 4].contains(&line.len()));
    if !has_short_lines || cells.len() as i64 != 4 + 2 * i64::from(walls) {
        return Vec::new();
    }
    let mut formats = Vec::new();
    for (base, ends, list) in
        [(1, "{sr1} {sc1} {gr1} {gc1}", "{walls1}"), (0, "{sr} {sc} {gr} {gc}", "{walls}")]
    {
        let is_inside = |cell: &[i32]| {
            (0..height).contains(&cell[0].saturating_sub(base))
                && (0..width).contains(&cell[1].saturating_sub(base))
        };
        for [first, second] in [[ends, list], [list, ends]] {
            if cells.chunks(2).all(is_inside) {
                formats.push(InputFormat {
                    name: "sample".to_owned(),
                    template: format!("{{h}} {{w}} {{count}}\n{first}\n{second}"),
                    origin: InputOrigin::Sample,
                    promises: vec![Promise::Distinct],
                    has_room_for_costs: false,
                    ..InputFormat::default()
                });
            }
        }
    }
    formats
}
