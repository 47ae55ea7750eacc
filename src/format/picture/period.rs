//! Finds the distances at which a picture's edges repeat along one axis.

use std::f64::consts::{PI, TAU};

use super::ink::InkMap;
use super::rect::PixelRect;

/// Frequencies are tried this many times between one whole number of cells and the next.
const OVERSAMPLING: f64 = 6.0;
const MAX_PERIODS: usize = 6;

/// Ink begins at `phase` + k × `period`, and ends `width` later, for whole k.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridPeriod {
    pub period: f64,
    pub phase: f64,
    pub width: f64,
}

/// Where paper turns to ink along an axis, and where ink turns to paper: each place with its count.
pub(super) struct Edges([Vec<(f64, f64)>; 2]);

impl Edges {
    pub fn new(ink: &InkMap, area: &PixelRect, axis: usize) -> Self {
        let range = &area.0[axis];
        let mut counts = vec![[0u32; 2]; range.len()];
        for pixel in area.with(axis, range.start + 1..range.end).pixels() {
            let mut before = pixel;
            before[axis] -= 1;
            let [was, is] = [before, pixel].map(|pixel| ink.is_ink(pixel));
            counts[(pixel[axis] - range.start) as usize][usize::from(was)] += u32::from(was != is);
        }
        Self([0, 1].map(|turn| {
            let places = range.clone().zip(&counts).filter(|(_, counts)| counts[turn] > 0);
            places.map(|(at, counts)| (at.into(), counts[turn].into())).collect()
        }))
    }

    pub fn count(&self) -> f64 {
        self.0.iter().flatten().map(|edge| edge.1).sum()
    }

    /// For each kind of edge, the Fourier transform of the counts at one frequency, as `[re, im]`.
    fn fourier_coefficients(&self, frequency: f64) -> [[f64; 2]; 2] {
        self.0.each_ref().map(|edges| {
            edges.iter().fold([0.0; 2], |[x, y], &(at, count)| {
                let (sine, cosine) = (((at * frequency).fract() * TAU) as f32).sin_cos();
                [x + count * f64::from(cosine), y + count * f64::from(sine)]
            })
        })
    }

    /// How nearly the edges are in phase at a frequency: 1 if all are, and near 0 if scattered.
    fn coherence(&self, frequency: f64) -> f64 {
        self.fourier_coefficients(frequency).iter().map(|[x, y]| x.hypot(*y)).sum::<f64>()
            / self.count()
    }

    /// The periods at which the edges repeat, longest first, within the range `periods`.
    /// They are the peaks of the spectrum of an axis that is `extent` pixels long.
    pub fn grid_periods(&self, extent: f64, periods: [f64; 2]) -> Vec<GridPeriod> {
        // A sample of the strongest places finds the candidates, so that this takes linear time.
        let sample = Self(self.0.clone().map(|mut edges| {
            edges.sort_by(|a, b| b.1.total_cmp(&a.1));
            edges.truncate(192);
            edges
        }));
        let step = 1.0 / (OVERSAMPLING * extent);
        let [first, last] = [periods[1], periods[0]].map(|period| (1.0 / period / step) as usize);
        let frequencies = (first.max(1) - 1..last + 2).map(|at| at as f64 * step);
        let scores: Vec<(f64, f64)> = frequencies.map(|at| (at, sample.coherence(at))).collect();
        let is_peak = |three: &&[(f64, f64)]| three[1].1 >= three[0].1.max(three[2].1);
        let peaks = scores.windows(3).filter(|three| three[1].1 > 0.55 && is_peak(three));
        let refined =
            peaks.take(8 * MAX_PERIODS).map(|three| self.refine([three[0].0, three[2].0]));
        // An edge is placed to the nearest pixel, which blurs a short period more than a long one.
        let kept = refined.filter(|&frequency| {
            self.coherence(frequency) >= 0.82 * (PI * frequency).sin() / (PI * frequency)
        });
        kept.take(MAX_PERIODS).map(|frequency| self.grid_period(frequency)).collect()
    }

    /// Ternary search for the frequency of greatest coherence.
    fn refine(&self, [mut low, mut high]: [f64; 2]) -> f64 {
        for _ in 0..14 {
            let third = (high - low) / 3.0;
            if self.coherence(low + third) < self.coherence(high - third) {
                low += third;
            } else {
                high -= third;
            }
        }
        low.midpoint(high)
    }

    fn grid_period(&self, frequency: f64) -> GridPeriod {
        let period = 1.0 / frequency;
        let [phase, end] =
            self.fourier_coefficients(frequency).map(|[x, y]| y.atan2(x) / TAU * period);
        let one_kind = self.0.iter().position(Vec::is_empty);
        match one_kind {
            Some(missing) => GridPeriod { period, phase: [end, phase][missing], width: 0.0 },
            None => GridPeriod { period, phase, width: (end - phase).rem_euclid(period) },
        }
    }
}
