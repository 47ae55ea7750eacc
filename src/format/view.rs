//! How a maze was being looked at, as plain data that files and settings can hold.
//!
//! Names are kept as text, and one that is not known is left out with a notice. So a view never
//! stops its maze from opening.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    /// Empty for Compare.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub mode: String,
    /// The question of Compare; empty for a shortest path.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub find: String,
    pub panes: Vec<PaneView>,
    /// The position of the selected pane.
    #[serde(skip_serializing_if = "is_default")]
    pub selected: usize,
    /// The floor shown; `None` for the start's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<u32>,
    /// Whether Compare shows a search tree.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tree: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub flood: FloodView,
    #[serde(skip_serializing_if = "is_default")]
    pub explore: ExploreView,
    /// Whether Play mode hides what has not been seen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fog: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub game: GameView,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<RecipeView>,
    /// The step shown; `None` for the last.
    pub step: Option<usize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The program in the code panel. Opening a view never runs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<JudgedText>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PaneView {
    pub algorithm: String,
    /// Direction names; empty for the default order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
    /// Empty for the one that suits the maze.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub heuristic: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// Empty for the newest.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ties: String,
    /// Any other settings, by their names on the command line.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: BTreeMap<String, String>,
    /// The user's own run, which the pane shows in place of the algorithm.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<JudgedText>,
}

/// A saved run or the source of a program, and the options of `check` that it is judged with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct JudgedText {
    pub name: String,
    pub text: Arc<str>,
    /// By their names on the command line.
    pub options: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FloodView {
    /// Empty for distance.
    pub colouring: String,
    pub contours: bool,
    /// Whether a full flood runs beside the repair.
    pub beside: bool,
    /// The cells that have just been toggled, whose repair is on the timeline.
    pub toggled: Vec<[u32; 3]>,
    /// Whether the blocking cells are marked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub blocking: bool,
    /// The cells whose paths are pinned.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<[u32; 3]>,
    /// The mouse whose fastest route is shown, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fastest: Option<MotionView>,
}

/// In metres and seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MotionView {
    pub acceleration: Option<f64>,
    pub top_speed: Option<f64>,
    pub turn_speed: Option<f64>,
    pub cell_length: Option<f64>,
    pub diagonals: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ExploreView {
    /// Empty for the one that suits the maze or, with `step_through_plans`, for the repair.
    pub planners: Vec<String>,
    /// Whether each step of a planner is a step of the timeline.
    pub step_through_plans: bool,
}

/// The walk of Play mode so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameView {
    /// Direction names, separated by spaces.
    pub moves: String,
    pub hinted: bool,
    /// Whether a move has been taken back.
    pub undone: bool,
}

/// The generator's settings as they were last used.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RecipeView {
    pub generator: String,
    pub size: [u32; 3],
    pub seed: u64,
    pub thin_walls: bool,
    pub loops: u8,
    pub density: u8,
    pub terrain: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub keys: u8,
    /// Whether the maze is what they made.
    pub made: bool,
}

impl View {
    pub(crate) fn without_note(self) -> Self {
        Self { note: String::new(), ..self }
    }

    /// What is kept of this view when another maze is opened: the choices, but nothing about the maze.
    pub(crate) fn carried_over(mut self) -> Self {
        self.panes.retain(|pane| pane.run.is_none());
        for pane in &mut self.panes {
            pane.settings.remove("at");
        }
        let recipe = self.recipe.map(|recipe| RecipeView { made: false, ..recipe });
        Self {
            flood: FloodView { toggled: Vec::new(), pins: Vec::new(), ..self.flood },
            selected: 0,
            floor: None,
            game: GameView::default(),
            recipe,
            step: None,
            note: String::new(),
            code: None,
            ..self
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
