//! What Tiled's tilesets, templates and custom properties say of tiles and objects.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{TileRoles, names, tmx};
use crate::format::file::{find_beside, last_part, read_file};
use crate::format::lines::{self, excerpt, quoted};
use crate::format::meanings::FLOOR;
use crate::format::{Decision, Role, TileSheet};
use crate::translation::tr;

/// Where more tiles than this say that they do not collide, the property was given to the whole
/// tileset, and does not make a tile a bridge.
const MAX_BRIDGE_TILES: usize = 16;

#[derive(Default)]
pub(super) struct Tilesets {
    pub roles: TileRoles,
    pub sheets: Vec<TileSheet>,
    /// The tilesets and templates that were read.
    pub files: Vec<PathBuf>,
    /// The first of each kind of thing that could not be read.
    pub faults: [Option<Decision>; 2],
    folder: Option<PathBuf>,
    /// Each tileset's first tile number, the name of its file, and its `objectalignment`.
    sets: Vec<(u64, String, String)>,
    templates: HashMap<String, Value>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Anything but a list has none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Tilesets {
    pub fn of(tilesets: &[Value], folder: Option<&Path>) -> Self {
        let mut all = Self { folder: folder.map(Path::to_owned), ..Self::default() };
        for tileset in tilesets {
            let (first, source) =
                (tileset["firstgid"].as_u64().unwrap_or(1), text(&tileset["source"]));
            let loaded = all.load(source);
            let (folder, tileset) = match &loaded {
                Some((path, file)) => (path.parent(), file),
                None => (folder, tileset),
            };
            let alignment = text(&tileset["objectalignment"]);
            all.sets.push((first, last_part(source).into(), alignment.into()));
            all.add_tiles(tileset, first, folder);
        }
        let roles = &mut all.roles.by_tile;
        if roles.values().filter(|&&role| role == FLOOR).count() > MAX_BRIDGE_TILES {
            roles.retain(|_, role| *role != FLOOR);
        }
        all
    }

    /// A tile's properties count first, then its class, and then a collision shape.
    fn add_tiles(&mut self, tileset: &Value, first: u64, folder: Option<&Path>) {
        let number = |id: Option<u64>| first.saturating_add(id.unwrap_or(0)) as u32;
        self.sheets.extend(sheet(tileset, number(None), folder));
        for tile in items(&tileset["tiles"]) {
            let number = number(tile["id"].as_u64());
            self.sheets.extend(sheet(tile, number, folder));
            let mut role =
                self.role_of(&tile["properties"], &[text(&tile["type"]), text(&tile["class"])]);
            if role.is_none() && tile["objectgroup"]["objects"][0].is_object() {
                self.roles.by_shape.insert(number);
                role = Some(Role::Wall);
            }
            self.roles.by_tile.extend(Some(number).zip(role));
        }
        // Before Tiled 1.2, JSON kept the tiles' properties apart.
        for (id, properties) in tileset["tileproperties"].as_object().into_iter().flatten() {
            let role = self.role_of(properties, &[]);
            self.roles.by_tile.extend(Some(number(id.parse().ok())).zip(role));
        }
    }

    fn load(&mut self, name: &str) -> Option<(PathBuf, Value)> {
        if name.is_empty() {
            return None;
        }
        let loaded = find_beside(name, self.folder.as_deref()).ok().and_then(|path| {
            let bytes = read_file(&path).ok()?;
            let text = lines::decode(&bytes);
            Some((path, tmx::to_json(&text).ok().or_else(|| serde_json::from_str(&text).ok())?))
        });
        match &loaded {
            Some((path, _)) => self.files.push(path.clone()),
            None => {
                _ = self.faults[0].get_or_insert(Decision::new(tr!(
                    "The file {name} could not be read",
                    name = quoted(name)
                )))
            }
        }
        loaded
    }

    /// The role that some properties give, or else one of some names. A wall counts before a cost.
    pub fn role_of(&mut self, properties: &Value, classes: &[&str]) -> Option<Role> {
        let listed = items(properties).iter().map(|one| (text(&one["name"]), &one["value"]));
        let mapped =
            properties.as_object().into_iter().flatten().map(|(name, value)| (&**name, value));
        let mut roles = Vec::new();
        for (name, value) in listed.chain(mapped) {
            let value = value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
            match (names::role_of(name), &*value) {
                _ if names::has_word(name, "cost") => match value.trim_end_matches(".0").parse() {
                    Ok(cost @ 1..) => roles.push(Role::Open(cost)),
                    Ok(0) => {}
                    Err(_) => {
                        let decision = Decision::new(tr!(
                            "The cost {cost} was left out",
                            cost = excerpt(&value)
                        ));
                        self.faults[1].get_or_insert(
                            decision.because(tr("a cost is a whole number from 1 to 255")),
                        );
                    }
                },
                (Some(role), "true" | "1" | "yes" | "") => roles.push(role),
                (Some(Role::Wall), "false" | "0") => roles.push(FLOOR),
                (Some(_), "false" | "0") if !name.eq_ignore_ascii_case("bridge") => {
                    roles.push(Role::Wall)
                }
                _ => {}
            }
        }
        let strongest = roles.into_iter().max_by_key(|role| role.ground().wrapping_sub(1));
        strongest.or_else(|| classes.iter().find_map(|class| names::role_of(class)))
    }

    /// The point of a tile at which an object's position lies, from 0 to 1 on each axis.
    pub fn anchor_of(&self, tile: u32) -> [f64; 2] {
        let set = self.sets.iter().rfind(|(first, ..)| *first <= tile.into());
        match set.map_or("", |(.., alignment)| alignment) {
            "" | "unspecified" => [0.0, 1.0],
            name => [["left", "right"], ["top", "bottom"]].map(|sides| {
                sides.iter().position(|side| name.contains(side)).map_or(0.5, |side| side as f64)
            }),
        }
    }

    /// Gives an object the fields and the properties of its template that it lacks.
    pub fn apply_template(&mut self, object: &mut Value) {
        let name = text(&object["template"]).to_owned();
        if !self.templates.contains_key(&name) {
            let template = self.load(&name).map(|(_, file)| self.object_in(&file));
            self.templates.insert(name.clone(), template.unwrap_or_default());
        }
        for (key, value) in self.templates[&name].as_object().into_iter().flatten() {
            match (&mut object[key], value) {
                (own @ Value::Null, _) => *own = value.clone(),
                (Value::Array(own), Value::Array(others)) if key == "properties" => {
                    let is_new =
                        |other: &&Value| own.iter().all(|one| one["name"] != other["name"]);
                    own.extend(others.iter().filter(is_new).cloned().collect::<Vec<_>>());
                }
                _ => {}
            }
        }
    }

    /// A template's object, with its tile numbered as in the map.
    fn object_in(&self, template: &Value) -> Value {
        // XML has lists where JSON has single values.
        let part = |key: &str| template.get(key).unwrap_or(&template[format!("{key}s")][0]);
        let (mut object, tileset) = (part("object").clone(), part("tileset"));
        let in_map =
            self.sets.iter().find(|(_, name, _)| name == last_part(text(&tileset["source"])));
        if let Some(tile) = object["gid"].as_u64() {
            let own_first = tileset["firstgid"].as_u64().unwrap_or(1);
            object["gid"] =
                in_map.map_or(0, |set| set.0.wrapping_add(tile).wrapping_sub(own_first)).into();
        }
        object
    }
}

/// The picture of a tileset, or of one tile, if it lies beside the file.
fn sheet(owner: &Value, first: u32, folder: Option<&Path>) -> Option<TileSheet> {
    let name = owner["image"].as_str().or(owner["image"]["source"].as_str())?;
    let [width, height, margin, spacing] = ["tilewidth", "tileheight", "margin", "spacing"]
        .map(|key| owner[key].as_u64().unwrap_or(0).min(1 << 16) as u32);
    Some(TileSheet {
        path: find_beside(name, folder).ok()?,
        first,
        tile_size: [width, height],
        margin,
        spacing,
    })
}
