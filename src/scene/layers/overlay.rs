//! The other ways to colour a finished field: by the paths through each cell, and by region.

use std::sync::Arc;

use crate::field::Atlas;
use crate::maze::Index;
use crate::mode::{Colouring, Flood, Survey};
use crate::scene::canvas::Sheet;
use crate::scene::legend::Ramp;
use crate::scene::{Legend, Palette, words};

pub(super) enum Overlay {
    Paths(Arc<Atlas>),
    Regions(Arc<Survey>),
}

impl Overlay {
    /// The one that is chosen, and whether it is of an earlier maze.
    pub(super) fn of(flood: &Flood) -> Option<(Self, bool)> {
        Some(match flood.options().colouring {
            Colouring::Distance => return None,
            Colouring::Paths => {
                (Self::Paths(Arc::clone(flood.atlas.latest()?)), flood.atlas.current().is_none())
            }
            Colouring::Region => (
                Self::Regions(Arc::clone(flood.survey.latest()?)),
                flood.survey.current().is_none(),
            ),
        })
    }

    pub(super) fn legend(&self, palette: &Palette) -> Legend {
        match self {
            Self::Paths(_) => Legend {
                ramp: Some(Ramp {
                    title: "Share of paths".to_owned(),
                    low: "few".to_owned(),
                    high: "most".to_owned(),
                    knee: None,
                }),
                keys: vec![
                    (palette.frontier, "On every shortest path"),
                    (palette.floor, "On none"),
                    (palette.path, "Path"),
                ],
            },
            Self::Regions(_) => Legend {
                ramp: None,
                keys: vec![
                    (Palette::region(1), "One colour for each connected region"),
                    (palette.path, "Path"),
                ],
            },
        }
    }

    pub(super) fn colour(&self, sheet: &mut Sheet, palette: &Palette) {
        match self {
            Self::Paths(atlas) => {
                // Most cells have a small share, so the root spreads those over the scale.
                let heat = palette.heat();
                sheet.tint(|index| {
                    Some(heat[usize::from((atlas.share(index)?.sqrt() * 255.0) as u8)])
                });
                if atlas.unavoidable().len() < sheet.samples() {
                    sheet.plot(atlas.unavoidable().iter().copied(), palette.frontier);
                } else {
                    sheet.tint(|index| atlas.is_unavoidable(index).then_some(palette.frontier));
                }
            }
            Self::Regions(survey) => {
                sheet.tint(|index| Some(Palette::region(survey.regions.label(index))))
            }
        }
    }

    /// What to write in a cell.
    pub(super) fn label(&self, index: Index) -> Option<String> {
        match self {
            Self::Paths(atlas) if atlas.is_unavoidable(index) => Some("all".to_owned()),
            Self::Paths(atlas) => atlas.share(index).map(words::percentage),
            Self::Regions(_) => None,
        }
    }

    pub(super) fn describe(&self, index: Index) -> String {
        match self {
            Self::Paths(_) => format!(
                "on {} of the shortest paths",
                self.label(index).unwrap_or("none".to_owned())
            ),
            Self::Regions(survey) => {
                format!("region {}", words::number(survey.regions.label(index)))
            }
        }
    }
}
