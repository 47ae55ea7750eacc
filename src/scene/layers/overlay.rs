//! The other ways to colour a finished field: by the paths through each cell, and by region.

use std::sync::Arc;

use crate::field::ShortestPathDag;
use crate::maze::Index;
use crate::mode::{Colouring, FieldSummary, Flood};
use crate::scene::legend::Ramp;
use crate::scene::{CellColours, Legend, Palette, words};
use crate::translation::{number, tr, tr_in};

pub(super) enum Overlay {
    Paths(Arc<ShortestPathDag>),
    Regions(Arc<FieldSummary>),
}

impl Overlay {
    /// The one that is chosen, and whether it is of an earlier maze.
    pub(super) fn of(flood: &Flood) -> Option<(Self, bool)> {
        let (paths, summary) = (&flood.path_dag, &flood.field_summary);
        Some(match flood.options().colouring {
            Colouring::Distance | Colouring::NearestGoal => return None,
            Colouring::Paths => (Self::Paths(paths.latest()?.clone()), paths.current().is_none()),
            Colouring::Region => {
                (Self::Regions(summary.latest()?.clone()), summary.current().is_none())
            }
        })
    }

    pub(super) fn legend(&self, palette: &Palette) -> Legend {
        let path = (palette.path, tr("Path"));
        if let Self::Regions(_) = self {
            let regions = (palette.region(1), tr("One colour for each connected region"));
            return Legend { note: None, ramp: None, keys: vec![regions, path] };
        }
        let [title, low, high] =
            [tr("Share of paths"), tr_in("share of paths", "few"), tr_in("share of paths", "most")]
                .map(str::to_owned);
        Legend {
            note: None,
            ramp: Some(Ramp { title, low, high }),
            keys: vec![
                (palette.frontier, tr("On every shortest path")),
                (palette.floor, tr_in("share of paths", "On none")),
                path,
            ],
        }
    }

    pub(super) fn colour(&self, colours: &mut CellColours, palette: &Palette) {
        match self {
            Self::Paths(path_dag) => {
                // Most cells have a small share, so the root spreads those over the scale.
                let heat = palette.heat();
                colours.tint(|index| {
                    Some(heat[usize::from((path_dag.share(index)?.sqrt() * 255.0) as u8)])
                });
                if path_dag.unavoidable().len() < colours.samples() {
                    colours.plot(path_dag.unavoidable().iter().copied(), palette.frontier);
                } else {
                    colours.tint_where(palette.frontier, |index| path_dag.is_unavoidable(index));
                }
                colours.round_frontier();
            }
            Self::Regions(field_summary) => {
                colours.tint(|index| Some(palette.region(field_summary.regions.label(index))))
            }
        }
    }

    /// What to write in a cell.
    pub(super) fn label(&self, index: Index) -> Option<String> {
        match self {
            Self::Paths(path_dag) if path_dag.is_unavoidable(index) => {
                Some(tr_in("share of paths", "all").to_owned())
            }
            Self::Paths(path_dag) => path_dag.share(index).map(words::percentage),
            Self::Regions(_) => None,
        }
    }

    pub(super) fn describe(&self, index: Index) -> String {
        match self {
            Self::Paths(path_dag) => match path_dag.share(index).map(words::percentage) {
                _ if path_dag.is_unavoidable(index) => {
                    tr("on all of the shortest paths").to_owned()
                }
                Some(share) => tr!("on {share} of the shortest paths", share),
                None => tr("on none of the shortest paths").to_owned(),
            },
            Self::Regions(field_summary) => {
                tr!("region {region}", region = number(field_summary.regions.label(index)))
            }
        }
    }
}
