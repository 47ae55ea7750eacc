//! Game levels. Each editor's file becomes a [`Level`], from which the walls, the start and the goals are chosen.

mod ldtk;
mod merge;
mod names;
mod objects;
mod tile_data;
mod tiled;
mod tiled_objects;
mod tileset;
mod tmx;
mod walls;

use std::rc::Rc;

use kurbo::{Affine, Point};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Attempt, Decision, ReadError, Reading, Role, TileSheet};
use crate::maze::Size;
use crate::translation::tr;
use objects::EndObject;

/// Decodes a layer's tiles, in reading order. Only the layers that are used are decoded.
type Decoder = Box<dyn Fn() -> Result<Vec<u32>, ReadError>>;

#[derive(Default)]
struct Level {
    /// From the bottom up.
    layers: Vec<LevelLayer>,
    ends: Vec<EndObject>,
    decisions: Vec<Decision>,
    /// What could not be read.
    faults: Vec<Decision>,
    sheets: Vec<TileSheet>,
}

struct LevelLayer {
    name: String,
    kind: LayerKind,
    /// What its name, its class or its properties say of all its tiles.
    role: Option<Role>,
    tile_roles: Rc<TileRoles>,
    grid: Grid,
    decode: Decoder,
}

#[derive(Default)]
struct TileRoles {
    by_tile: FxHashMap<u32, Role>,
    /// The tiles that are walls only because they have a collision shape.
    by_shape: FxHashSet<u32>,
}

impl LevelLayer {
    /// What is said of a tile counts before what is said of its layer.
    fn role_of(&self, tile: u32) -> Option<Role> {
        self.tile_roles.by_tile.get(&tile).copied().or(self.role.filter(|_| tile != 0))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LayerKind {
    Tiles,
    /// Values that have no picture, and so are there for the game's rules.
    Values,
    /// Shapes, which give [`TileKind::SHAPE`](super::TileKind::SHAPE) to each cell that they cover.
    Objects,
}

#[derive(Clone, Copy, PartialEq)]
struct Grid {
    size: Size,
    cell_from_pixel: Affine,
}

impl Grid {
    /// `first` is the column and the row that the editor gives to the top left cell.
    fn new(size: Size, tile: [f64; 2], first: Point) -> Result<Self, ReadError> {
        if tile.iter().any(|&side| side < 1.0) {
            return Err(ReadError::new(tr("the level's tiles have no size")));
        }
        let scale = Affine::scale_non_uniform(1.0 / tile[0], 1.0 / tile[1]);
        Ok(Self { size, cell_from_pixel: scale.then_translate(-first.to_vec2()) })
    }
}

/// `None` if the text is no level.
pub(super) fn read(text: &str, attempt: &mut Attempt) -> Result<Option<Reading>, ReadError> {
    refuse_other_editors(text)?;
    let level = if tmx::recognises(text) {
        tiled::read(
            serde_json::from_value(tmx::to_json(text)?).map_err(damaged("Tiled"))?,
            attempt,
        )?
    } else if tiled::recognises(text) {
        tiled::read(serde_json::from_str(text).map_err(damaged("Tiled"))?, attempt)?
    } else if ldtk::recognises(text) {
        ldtk::read(text, attempt)?
    } else {
        return Ok(None);
    };
    Ok(Some(walls::read(&level, attempt)?.after(level.decisions)))
}

/// Their tile numbers would pass for a grid.
fn refuse_other_editors(text: &str) -> Result<(), ReadError> {
    let start = text.trim_start();
    let is_tileset = || {
        tmx::root_name(text) == Some("tileset".to_owned())
            || (start.starts_with('{')
                && text.contains("\"tilecount\"")
                && !text.contains("\"layers\""))
    };
    let cause = if start.starts_with("[gd_scene") || start.starts_with("[gd_resource") {
        tr(
            "it is a Godot scene, whose tiles cannot be read; print its cells as rows of text, and open that",
        )
    } else if (start.starts_with("return {") && text.contains("tilewidth"))
        || start.starts_with("(function(name,data)")
    {
        tr("it is a Tiled map that was exported as Lua or JavaScript; open the .tmx or .tmj itself")
    } else if is_tileset() {
        tr("it is a Tiled tileset; open a map that uses it")
    } else {
        return Ok(());
    };
    Err(ReadError::new(cause))
}

fn damaged(editor: &str) -> impl Fn(serde_json::Error) -> ReadError {
    move |error| ReadError::new(tr!("the {editor} file is damaged: {error}", editor, error))
}

fn check_tile_count(count: usize) -> Result<(), ReadError> {
    if count > 1 << 28 {
        return Err(ReadError::too_large(tr("its layers have more than 268,435,456 tiles in all")));
    }
    Ok(())
}
