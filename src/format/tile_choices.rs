//! How a user chose to read a level or a colour-coded picture, as the settings keep it.

use serde::{Deserialize, Serialize};

use super::{ReadOptions, Role};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TileChoices {
    /// From 0.
    level: Option<usize>,
    layer: Option<String>,
    by_colour: bool,
    roles: Vec<(String, SavedRole)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedRole {
    Wall,
    Cost(u8),
    Start,
    Goal,
}

impl TileChoices {
    pub fn of(options: &ReadOptions) -> Self {
        let saved = |role| match role {
            Role::Wall => SavedRole::Wall,
            Role::Open(cost) => SavedRole::Cost(cost),
            Role::Start => SavedRole::Start,
            Role::Goal => SavedRole::Goal,
        };
        let roles =
            options.roles.iter().map(|(symbol, role)| (symbol.clone(), saved(*role))).collect();
        Self {
            level: options.maze,
            layer: options.layer.clone(),
            by_colour: options.by_colour,
            roles,
        }
    }

    pub fn options(&self) -> ReadOptions {
        let role = |saved| match saved {
            SavedRole::Wall => Role::Wall,
            SavedRole::Cost(cost) => Role::Open(cost.max(1)),
            SavedRole::Start => Role::Start,
            SavedRole::Goal => Role::Goal,
        };
        let mut options = ReadOptions::new();
        (options.maze, options.layer, options.by_colour) =
            (self.level, self.layer.clone(), self.by_colour);
        options.roles =
            self.roles.iter().map(|(symbol, saved)| (symbol.clone(), role(*saved))).collect();
        options
    }
}
