//! `LDtk`'s projects (`.ldtk`), and the levels that it saves apart (`.ldtkl`).

use kurbo::Point;
use serde::Deserialize;

use super::objects::EndObject;
use super::tile_data::TileData;
use super::tileset::items;
use super::{Decoder, Grid, LayerKind, Level, LevelLayer, TileRoles, damaged, names};
use crate::format::file::parse_file;
use crate::format::lines::quoted;
use crate::format::meanings::FLOOR;
use crate::format::{Attempt, Correction, Decision, ReadError, Role, lines};
use crate::maze::{Cell, Size};
use crate::translation::tr;

/// A project, one of its worlds, or a level. Each has only some of these fields.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LevelTree {
    worlds: Vec<LevelTree>,
    levels: Vec<LevelTree>,
    identifier: String,
    defs: serde_json::Value,
    layer_instances: Option<Vec<LayerInstance>>,
    external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerInstance {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: u64,
    #[serde(rename = "__cHei")]
    height: u64,
    #[serde(rename = "__gridSize")]
    grid_size: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    offset_y: f64,
    int_grid_csv: Vec<u32>,
    grid_tiles: Vec<TileInstance>,
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
struct TileInstance {
    px: [f64; 2],
    /// From 0.
    t: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    /// Where in it `px` lies, from 0 to 1 on each axis.
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    px: [f64; 2],
    width: f64,
    height: f64,
}

pub(super) fn recognises(text: &str) -> bool {
    text.contains("\"layerInstances\":")
}

pub(super) fn read(text: &str, attempt: &mut Attempt) -> Result<Level, ReadError> {
    let mut file: LevelTree = serde_json::from_str(text).map_err(damaged("LDtk"))?;
    let (definitions, mut levels) = (file.defs.take(), std::mem::take(&mut file.levels));
    levels.extend(file.worlds.drain(..).flat_map(|world| world.levels));
    if levels.is_empty() {
        levels.push(file);
    }
    let (count, mut level) = (levels.len(), Level::default());
    attempt.detection.mazes = levels.iter().map(|level| level.identifier.clone()).collect();
    let mut chosen = levels.swap_remove(attempt.choose_maze(0)?);
    if count > 1 && attempt.options.maze.is_none() {
        let choice = tr!(
            "The file holds {count} levels, and the first was opened ({name})",
            count,
            name = quoted(&chosen.identifier)
        );
        level.decisions.push(Decision::new(choice).or(tr("Level 2"), Correction::Maze(1)));
    }
    if let (None, Some(name)) = (&chosen.layer_instances, &chosen.external_rel_path) {
        let parse =
            |bytes: &[u8]| serde_json::from_str(&lines::decode(bytes)).map_err(damaged("LDtk"));
        chosen = parse_file(&attempt.find_referenced(name)?, parse)?;
    }
    // The file lists the top layer first.
    for layer in chosen.layer_instances.into_iter().flatten().rev() {
        for Entity { name, pivot, px, width, height } in &layer.entity_instances {
            let centre =
                Point::new(px[0] + (0.5 - pivot[0]) * width, px[1] + (0.5 - pivot[1]) * height);
            level.ends.extend(EndObject::new(&[name], centre + (layer.offset_x, layer.offset_y)));
        }
        level.layers.extend(read_layer(layer, &definitions)?);
    }
    // With no layer of values that is named for its role, the top one holds the walls.
    let mut values: Vec<_> =
        level.layers.iter_mut().filter(|layer| layer.kind == LayerKind::Values).collect();
    if values.iter().all(|layer| layer.role.is_none())
        && let Some(top) = values.pop()
    {
        top.role = Some(Role::Wall);
        let decision = Decision::new(tr!(
            "The top layer of values, {name}, was taken for the walls",
            name = quoted(&top.name)
        ));
        level.decisions.push(decision.certain_unless(!values.is_empty()));
    }
    Ok(level)
}

/// The roles that the names of a layer's values give. Where all of it is floor, the rest is wall.
fn value_roles(name: &str, definitions: &serde_json::Value) -> TileRoles {
    let layer = items(&definitions["layers"]).iter().find(|layer| layer["identifier"] == name);
    let values = layer.map_or(&[][..], |layer| items(&layer["intGridValues"]));
    let (mut roles, mut is_all_floor) = (TileRoles::default(), !values.is_empty());
    for (value, position) in values.iter().zip(1..) {
        let name = value["identifier"].as_str().unwrap_or_default();
        let role =
            names::role_of(name)
                .or(names::has_word(name, "floor path road grass ladder door").then_some(FLOOR));
        roles.by_tile.extend(Some(value["value"].as_u64().unwrap_or(position) as u32).zip(role));
        is_all_floor &= role == Some(FLOOR) && !names::has_word(name, "ladder door");
    }
    if is_all_floor && names::role_of(name).is_none()
        || names::has_word(name, "walkable") && names::role_of(name) == Some(FLOOR)
    {
        roles.by_tile.insert(0, Role::Wall);
    }
    roles
}

fn read_layer(
    layer: LayerInstance,
    definitions: &serde_json::Value,
) -> Result<Option<LevelLayer>, ReadError> {
    let LayerInstance { name, kind, int_grid_csv, grid_tiles, .. } = layer;
    let kind = match &*kind {
        "IntGrid" => LayerKind::Values,
        "Tiles" => LayerKind::Tiles,
        _ => return Ok(None),
    };
    if kind == LayerKind::Values && int_grid_csv.is_empty() {
        return Err(ReadError::new(tr(
            "it is from before LDtk 0.8; save it again with a newer LDtk",
        )));
    }
    let size = Size::checked([layer.width, layer.height, 1])?;
    let grid = Grid::new(
        size,
        [layer.grid_size; 2],
        Point::new(layer.offset_x / layer.grid_size, layer.offset_y / layer.grid_size),
    )?;
    let decode: Decoder = if kind == LayerKind::Values {
        let values = TileData::List(int_grid_csv);
        Box::new(move || values.decode("", "", size.cell_count()))
    } else {
        Box::new(move || {
            let mut tiles = vec![0; size.cell_count()];
            for TileInstance { px, t } in &grid_tiles {
                let [x, y] = px.map(|pixel| (pixel + 0.5) / layer.grid_size);
                tiles[size.locate(Cell::new(x as u32, y as u32))? as usize] = t.saturating_add(1);
            }
            Ok(tiles)
        })
    };
    let tile_roles = value_roles(&name, definitions).into();
    Ok(Some(LevelLayer { role: names::role_of(&name), name, kind, tile_roles, grid, decode }))
}
