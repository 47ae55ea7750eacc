//! What the user has chosen in Flood mode.

use crate::format::FloodView;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colouring {
    #[default]
    Distance,
    /// The share of the shortest paths that cross each cell.
    Paths,
    Region,
}

impl Colouring {
    /// Its name in a saved view.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Distance => "",
            Self::Paths => "paths",
            Self::Region => "region",
        }
    }
}

/// Which of the shortest paths is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathChoice {
    /// From 0, in neighbour order.
    Number(u64),
    FewestTurns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FloodOptions {
    pub colouring: Colouring,
    pub contours: bool,
    pub pointer_path: bool,
    /// Whether a full flood runs beside the repair.
    pub beside: bool,
    pub path: PathChoice,
    /// The seed of the moving obstacles, while they move.
    pub obstacles: Option<u64>,
    /// Toggles a second.
    pub rate: f64,
}

impl FloodOptions {
    pub(super) fn of(view: &FloodView) -> Self {
        let colouring = [Colouring::Paths, Colouring::Region]
            .into_iter()
            .find(|colouring| colouring.name() == view.colouring);
        Self {
            colouring: colouring.unwrap_or_default(),
            contours: view.contours,
            pointer_path: true,
            beside: view.beside,
            path: PathChoice::Number(0),
            obstacles: None,
            rate: 4.0,
        }
    }
}
