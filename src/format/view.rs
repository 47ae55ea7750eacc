//! How a maze was being looked at, as plain data that files and settings can hold.
//!
//! Names are kept as text, and a reader passes over those that it does not know. So a view never
//! stops its maze from opening.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    pub panes: Vec<PaneView>,
    /// The step shown; `None` for the last.
    pub step: Option<usize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PaneView {
    pub algorithm: String,
    /// Direction names; empty for the default order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
}
