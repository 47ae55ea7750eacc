//! A rectangle of pixels, with its two axes treated alike.

use std::ops::Range;

/// The range of columns (axis 0) and the range of rows (axis 1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PixelRect(pub [Range<u32>; 2]);

impl PixelRect {
    pub fn is_empty(&self) -> bool {
        self.0.iter().any(Range::is_empty)
    }

    pub fn count(&self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    pub fn pixels(&self) -> impl Iterator<Item = [u32; 2]> + Clone + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    /// The same, but with `range` on one axis.
    pub fn with(&self, axis: usize, range: Range<u32>) -> Self {
        let mut ranges = self.0.clone();
        ranges[axis] = range;
        Self(ranges)
    }

    /// One of its columns, or rows.
    pub fn line(&self, axis: usize, at: u32) -> Self {
        self.with(axis, at..at + 1)
    }

    /// Its outermost lines. It must not be empty.
    pub fn sides(&self) -> [Self; 4] {
        let [columns, rows] = &self.0;
        [(0, columns.start), (0, columns.end - 1), (1, rows.start), (1, rows.end - 1)]
            .map(|(axis, at)| self.line(axis, at))
    }

    /// The same without its outermost lines.
    pub fn inset(&self) -> Self {
        Self(self.0.clone().map(|range| range.start + 1..range.end.saturating_sub(1)))
    }

    /// What is left when the outer lines that are `is_margin` have been cut off.
    pub fn trimmed(&self, is_margin: impl Fn(&Self) -> bool) -> Self {
        let mut area = self.clone();
        for axis in [1, 0] {
            let mut kept = area.0[axis].clone().filter(|&at| !is_margin(&area.line(axis, at)));
            let (first, last) = (kept.next(), kept.next_back());
            area.0[axis] = first.map_or(0..0, |first| first..last.unwrap_or(first) + 1);
        }
        area
    }
}
