//! Tiled's maps, as its JSON describes them.

use std::rc::Rc;

use kurbo::{Point, Rect, Vec2};
use serde::Deserialize;
use serde_json::Value;

use super::objects::{EndObject, covered_cells};
use super::tile_data::TileData;
use super::tileset::Tilesets;
use super::{Grid, LayerKind, Level, LevelLayer, check_tile_count, tiled_objects};
use crate::format::lines::excerpt;
use crate::format::text::is_program;
use crate::format::{Attempt, Decision, ReadError, Role};
use crate::maze::{Cell, Size};
use crate::translation::tr;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    orientation: String,
    width: u64,
    height: u64,
    tilewidth: f64,
    tileheight: f64,
    layers: Vec<MapLayer>,
    tilesets: Vec<Value>,
    /// Whether any layer came in chunks.
    #[serde(skip)]
    is_infinite: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MapLayer {
    name: String,
    class: String,
    offsetx: f64,
    offsety: f64,
    properties: Value,
    encoding: String,
    compression: String,
    data: Option<TileData>,
    /// In place of `data`, in an infinite map.
    chunks: Vec<Chunk>,
    objects: Vec<Value>,
    /// Those of a group.
    layers: Vec<MapLayer>,
    /// What it or its group says of all its tiles.
    #[serde(skip)]
    role: Option<Role>,
}

/// A rectangle of tiles. Its place is in tiles too.
#[derive(Deserialize)]
struct Chunk {
    x: f64,
    y: f64,
    width: u64,
    height: u64,
    data: TileData,
}

pub(super) fn recognises(text: &str) -> bool {
    text.contains("\"tilewidth\"") && text.contains("\"layers\"") && !is_program(text)
}

pub(super) fn read(mut map: Map, attempt: &mut Attempt) -> Result<Level, ReadError> {
    if !matches!(&*map.orientation, "" | "orthogonal") {
        let kind = excerpt(&map.orientation.replace("staggered", "staggered isometric"));
        return Err(ReadError::new(tr!(
            "this Tiled map is {kind}, and only square grids can be read",
            kind
        )));
    }
    let (mut level, mut tilesets) = (Level::default(), Tilesets::of(&map.tilesets, attempt.folder));
    map.layers = ungrouped(std::mem::take(&mut map.layers), &mut tilesets);
    map.is_infinite = map.layers.iter().any(|layer| !layer.chunks.is_empty());
    let mut shapes = Vec::new();
    for layer in &mut map.layers {
        let (offset, role) = (Vec2::new(layer.offsetx, layer.offsety), layer.role);
        let objects = std::mem::take(&mut layer.objects);
        shapes.push(tiled_objects::read(objects, (offset, role), &mut tilesets, &mut level.ends)?);
        // A finite layer is one chunk.
        if let Some(data) = layer.data.take()
            && !map.is_infinite
        {
            layer.chunks.push(Chunk { x: 0.0, y: 0.0, width: map.width, height: map.height, data });
        }
        for chunk in &mut layer.chunks {
            chunk.x += (offset.x / map.tilewidth).round();
            chunk.y += (offset.y / map.tileheight).round();
        }
    }
    let area = extent(&map, &tilesets, &level.ends)?;
    let size = Size::checked([area.width() as u64, area.height() as u64, 1])?;
    let grid = Grid::new(size, [map.tilewidth, map.tileheight], area.origin())?;
    let Rect { x0, y0, .. } = area;
    if map.is_infinite {
        let choice = tr!(
            "The map is infinite, and was cut to what is painted; its tile {x0}, {y0} is the top left cell",
            x0,
            y0
        );
        level.decisions.push(Decision::new(choice));
    } else if size.cell_count() as u64 != map.width * map.height {
        let choice = tr!(
            "The map was enlarged for a layer's offset; its tile {x0}, {y0} is the top left cell",
            x0,
            y0
        );
        level.decisions.push(Decision::new(choice));
    }

    let tile_roles = Rc::new(tilesets.roles);
    for (layer, groups) in map.layers.into_iter().zip(shapes) {
        for (role, shapes) in groups {
            let (name, kind, tile_roles) = (layer.name.clone(), LayerKind::Objects, Rc::default());
            let decode = Box::new(move || covered_cells(&shapes, grid));
            level.layers.push(LevelLayer { name, kind, role, tile_roles, grid, decode });
        }
        if !layer.chunks.is_empty() {
            let (name, kind, role) = (layer.name.clone(), LayerKind::Tiles, layer.role);
            let tile_roles = Rc::clone(&tile_roles);
            let decode = Box::new(move || layer.tiles_in(area, size));
            level.layers.push(LevelLayer { name, kind, role, tile_roles, grid, decode });
        }
    }
    level.faults.extend(tilesets.faults.into_iter().flatten());
    attempt.detection.referenced_files.extend(tilesets.files);
    Ok(Level { sheets: tilesets.sheets, ..level })
}

/// Replaces each group with its layers, which take on its offset and its role.
fn ungrouped(layers: Vec<MapLayer>, tilesets: &mut Tilesets) -> Vec<MapLayer> {
    let mut flat = Vec::new();
    for mut layer in layers {
        // A layer that does not collide leaves the walls under it, unless it is named as a bridge.
        let by_properties =
            tilesets.role_of(&layer.properties, &[]).filter(|&role| role != Role::Open(1));
        let by_name = tilesets.role_of(&Value::Null, &[&layer.class, &layer.name]);
        layer.role = by_properties.or(by_name).or(layer.role);
        let mut members = std::mem::take(&mut layer.layers);
        for member in &mut members {
            member.offsetx += layer.offsetx;
            member.offsety += layer.offsety;
            member.role = layer.role;
        }
        flat.push(layer);
        flat.extend(ungrouped(members, tilesets));
    }
    flat
}

/// The tiles that the maze covers. An infinite map is cut to what is painted, with its start and
/// goals. A finite one is enlarged if an offset moves a layer of walls or costs past its edge.
fn extent(map: &Map, tilesets: &Tilesets, ends: &[EndObject]) -> Result<Rect, ReadError> {
    let cell_at = |corner: Point| Rect::from_origin_size(corner, (1.0, 1.0));
    let is_moved = |layer: &&MapLayer| {
        layer.chunks.iter().any(|chunk| map.is_infinite || chunk.x != 0.0 || chunk.y != 0.0)
    };
    let chunks = map.layers.iter().filter(is_moved).flat_map(|layer| &layer.chunks);
    check_tile_count(
        chunks.map(|chunk| chunk.width as f64 * chunk.height as f64).sum::<f64>() as usize
    )?;
    let mut areas = Vec::new();
    for layer in map.layers.iter().filter(is_moved) {
        let (mut painted, mut matters) = (None::<Rect>, map.is_infinite || layer.role.is_some());
        layer
            .for_each_tile(|place, tile| {
                painted = Some(painted.map_or(cell_at(place), |area| area.union(cell_at(place))));
                matters = matters || tilesets.roles.by_tile.contains_key(&tile);
            })
            .map_err(|error| error.in_layer(&layer.name))?;
        areas.extend(painted.filter(|_| matters));
    }
    if map.is_infinite {
        let tile_at =
            |pixel: Point| Point::new(pixel.x / map.tilewidth, pixel.y / map.tileheight).floor();
        areas.extend(ends.iter().map(|end| cell_at(tile_at(end.centre))));
    } else {
        areas.push(Rect::new(0.0, 0.0, map.width as f64, map.height as f64));
    }
    Ok(areas.into_iter().reduce(|all, area| all.union(area)).unwrap_or_default())
}

impl MapLayer {
    /// Calls `visit` with the place and the number of each tile that is not empty.
    fn for_each_tile(&self, mut visit: impl FnMut(Point, u32)) -> Result<(), ReadError> {
        for chunk in &self.chunks {
            let size = Size::checked([chunk.width, chunk.height, 1])?;
            let tiles = chunk.data.decode(&self.encoding, &self.compression, size.cell_count())?;
            for (cell, tile) in size.cells().zip(tiles).filter(|&(_, tile)| tile != 0) {
                visit(Point::new(chunk.x + f64::from(cell.x), chunk.y + f64::from(cell.y)), tile);
            }
        }
        Ok(())
    }

    fn tiles_in(&self, area: Rect, size: Size) -> Result<Vec<u32>, ReadError> {
        let mut tiles = vec![0; size.cell_count()];
        self.for_each_tile(|place, tile| {
            let cell = Cell::new((place.x - area.x0) as u32, (place.y - area.y0) as u32);
            if area.contains(place) && size.contains(cell) {
                tiles[size.index(cell) as usize] = tile;
            }
        })?;
        Ok(tiles)
    }
}
