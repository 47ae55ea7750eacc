//! Classifies each pixel as ink, paper or a coloured marker.

use image::RgbaImage;

use super::rect::PixelRect;

/// A pixel whose channels differ by this much has a colour.
const MIN_CHROMA: u8 = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Grey,
    Red,
    Green,
    Blue,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WallShade {
    Dark,
    Light,
    /// Dark, or of the commonest colour.
    Coloured,
}

pub(super) struct InkMap {
    pub whole: PixelRect,
    /// From 0 for ink to 255 for paper. Coloured marks count as paper.
    shades: Vec<u8>,
    hues: Vec<Hue>,
    /// Shades below this are ink.
    pub threshold: u8,
}

/// Brightness by the weights of Rec. 601, in 256ths.
pub(super) fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

pub(super) fn hue([red, green, blue]: [u8; 3]) -> Hue {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let dominates = |own: u8, others: [u8; 2]| {
        own == most && others.iter().all(|other| own - other >= (most - least) / 3)
    };
    match () {
        () if most - least < MIN_CHROMA => Hue::Grey,
        () if dominates(red, [green, blue]) => Hue::Red,
        () if dominates(green, [red, blue]) => Hue::Green,
        () if blue == most && blue - red >= (most - least) / 3 => Hue::Blue,
        () if green == most && green - red >= (most - least) / 2 => Hue::Green,
        () => Hue::Other,
    }
}

/// Otsu's method (Otsu, 1979): finds the cut of the histogram with the greatest variance between
/// its two classes. The threshold is halfway between their means.
fn otsu_threshold(counts: &[usize; 256]) -> u8 {
    let count_and_sum = |shades: std::ops::Range<usize>| {
        shades.fold([0.0; 2], |[pixels, sum], shade| {
            [pixels + counts[shade] as f64, sum + (counts[shade] * shade) as f64]
        })
    };
    let means = (1..256).filter_map(|cut| {
        let ([dark, dark_sum], [light, light_sum]) =
            (count_and_sum(0..cut), count_and_sum(cut..256));
        let [low, high] = [dark_sum / dark, light_sum / light];
        (high - low > 24.0).then(|| (dark * light * (high - low).powi(2), low.midpoint(high)))
    });
    means.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(128, |(_, middle)| middle.ceil() as u8)
}

impl InkMap {
    pub fn new(picture: &RgbaImage, walls: WallShade, threshold: Option<u8>) -> Self {
        let mut shades = Vec::with_capacity(picture.len() / 4);
        let mut hues = Vec::with_capacity(picture.len() / 4);
        let mut counts = [[0; 256]; 5];
        for &image::Rgba([red, green, blue, alpha]) in picture.pixels() {
            let light = luma([red, green, blue]);
            let dark = if walls == WallShade::Light { light } else { 255 - light };
            // A transparent pixel is paper.
            let shade = 255 - (u32::from(dark) * u32::from(alpha) / 255) as u8;
            let hue = if alpha < 128 { Hue::Grey } else { hue([red, green, blue]) };
            counts[hue as usize][usize::from(shade)] += 1;
            shades.push(shade);
            hues.push(hue);
        }
        let mut is_marker = marker_hues(&counts, shades.len());
        let commonest = (1..5).max_by_key(|&hue| counts[hue].iter().sum::<usize>()).unwrap_or(0);
        is_marker[commonest] &= walls != WallShade::Coloured;
        let histogram = std::array::from_fn(|shade| {
            (0..5).filter(|&hue| !is_marker[hue]).map(|hue| counts[hue][shade]).sum()
        });
        for (shade, hue) in shades.iter_mut().zip(&mut hues) {
            if is_marker[*hue as usize] {
                *shade = u8::MAX;
            } else {
                *hue = Hue::Grey;
            }
        }
        let threshold = threshold.unwrap_or_else(|| otsu_threshold(&histogram));
        let whole = PixelRect([0..picture.width(), 0..picture.height()]);
        Self { whole, shades, hues, threshold }
    }

    #[inline]
    fn index(&self, [x, y]: [u32; 2]) -> usize {
        y as usize * self.whole.0[0].len() + x as usize
    }

    #[inline]
    pub fn shade(&self, pixel: [u32; 2]) -> u8 {
        self.shades[self.index(pixel)]
    }

    #[inline]
    pub fn hue(&self, pixel: [u32; 2]) -> Hue {
        self.hues[self.index(pixel)]
    }

    #[inline]
    pub fn is_ink(&self, pixel: [u32; 2]) -> bool {
        self.shade(pixel) < self.threshold
    }

    /// Whether markers cover more of the picture than a start and a goal would.
    pub fn has_much_colour(&self) -> bool {
        200 * self.hues.iter().filter(|&&hue| hue != Hue::Grey).count() > self.hues.len()
    }

    pub fn count(&self, area: &PixelRect) -> usize {
        area.pixels().filter(|&pixel| self.is_ink(pixel)).count()
    }

    /// An empty area is paper.
    pub fn mean(&self, area: &PixelRect) -> u8 {
        let sum: usize = area.pixels().map(|pixel| usize::from(self.shade(pixel))).sum();
        sum.checked_div(area.count()).unwrap_or(255) as u8
    }

    /// Whether every side of the area is mostly ink.
    pub fn encloses(&self, area: &PixelRect) -> bool {
        // A side's outermost line may be the faint fringe of its wall.
        let inner = area.inset();
        let inked = |side: &PixelRect| 5 * self.count(side) >= 3 * side.count();
        let is_wall = |(outer, inner)| inked(&outer) || (area.count() > 2500 && inked(&inner));
        !inner.is_empty() && area.sides().into_iter().zip(inner.sides()).all(is_wall)
    }
}

/// Which hues are markers, given a histogram of shades for each. A hue that far outnumbers the grey
/// ink or paper is the colour of the walls or the floor, and is classified by its shade.
fn marker_hues(counts: &[[usize; 256]; 5], pixels: usize) -> [bool; 5] {
    let [dark, light] =
        [&counts[0][..160], &counts[0][160..]].map(|counts| counts.iter().sum::<usize>());
    std::array::from_fn(|hue| {
        let own: usize = counts[hue].iter().sum();
        hue != Hue::Grey as usize && (own < 4 * dark.min(light) || own < (pixels / 100).max(2))
    })
}
