//! Which tiles of Tiled's tilesets are solid.

use std::path::Path;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::{names, tmx};
use crate::format::file::{find_beside, read_file};
use crate::format::text;

/// The numbers of the solid tiles, and the name of a tileset whose file could not be read.
pub(super) fn solid_tiles(
    tilesets: &[Value],
    folder: Option<&Path>,
) -> (FxHashSet<u32>, Option<String>) {
    let (mut solid, mut missing) = (FxHashSet::default(), None);
    for tileset in tilesets {
        let ids = match tileset["source"].as_str().map(|name| (name, load(name, folder))) {
            None => solid_ids(tileset),
            Some((_, Some(loaded))) => solid_ids(&loaded),
            Some((name, None)) => {
                missing = Some(name.to_owned());
                continue;
            }
        };
        let first = tileset["firstgid"].as_u64().unwrap_or(1);
        solid.extend(ids.into_iter().map(|id| first.saturating_add(id) as u32));
    }
    (solid, missing)
}

fn load(name: &str, folder: Option<&Path>) -> Option<Value> {
    let bytes = read_file(&find_beside(name, folder, "tileset").ok()?).ok()?;
    let text = text::decode(&bytes);
    if tmx::root_name(&text).is_some() {
        tmx::to_json(&text).ok()
    } else {
        serde_json::from_str(&text).ok()
    }
}

/// A tile is solid by a property, by its class, or by having a collision shape.
fn solid_ids(tileset: &Value) -> Vec<u64> {
    let mut ids = Vec::new();
    for tile in tileset["tiles"].as_array().into_iter().flatten() {
        let is_of_wall_class =
            ["type", "class"].iter().any(|key| tile[key].as_str().is_some_and(names::means_wall));
        if says_solid(&tile["properties"])
            || is_of_wall_class
            || tile["objectgroup"]["objects"][0].is_object()
        {
            ids.extend(tile["id"].as_u64());
        }
    }
    // Before Tiled 1.2, JSON kept the tiles' properties apart.
    for (id, properties) in tileset["tileproperties"].as_object().into_iter().flatten() {
        if says_solid(properties) {
            ids.extend(id.parse::<u64>().ok());
        }
    }
    ids
}

/// Whether a property such as `collides` is true, or one such as `walkable` is false.
pub(super) fn says_solid(properties: &Value) -> bool {
    let says = |name: &str, value: &Value| {
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
        if name.eq_ignore_ascii_case("walkable") || name.eq_ignore_ascii_case("passable") {
            return matches!(&*value, "false" | "0");
        }
        names::means_wall(name) && matches!(&*value, "true" | "1" | "yes" | "")
    };
    match properties {
        Value::Array(list) => {
            list.iter().any(|one| says(one["name"].as_str().unwrap_or(""), &one["value"]))
        }
        Value::Object(map) => map.iter().any(|(name, value)| says(name, value)),
        _ => false,
    }
}
