//! Chooses the layers of a level that are read, and says what was made of them.

use super::merge::{Merged, merge};
use super::objects::mark_ends;
use super::{LayerKind, Level, LevelLayer};
use crate::format::grid::read_tiles;
use crate::format::lines::quoted;
use crate::format::meanings::FLOOR;
use crate::format::tiles::{TileKind, TileMap};
use crate::format::{Attempt, Correction, Decision, ReadError, ReadOptions, Reading, Role};
use crate::translation::{list, tr, tr_in};

/// How many layers a message lists.
const MAX_LISTED: usize = 8;

pub(super) fn read(level: &Level, attempt: &mut Attempt) -> Result<Reading, ReadError> {
    attempt.detection.layers = level.layers.iter().map(|layer| layer.name.clone()).collect();
    attempt.detection.layers.dedup();
    let options = attempt.options;
    let mut layers = choose_layers(level, options)?;
    let of_walls = layers.iter().rfind(|layer| layer.role == Some(Role::Wall));
    let grid = of_walls.unwrap_or(&layers[layers.len() - 1]).grid;
    let on_other_grids: Vec<&LevelLayer> =
        layers.extract_if(.., |layer| layer.grid != grid).collect();

    // A layer that the user names is all walls, unless it says more or is full of tiles.
    let mut merged = merge(&layers, None, options)?;
    let is_full = layers[0].kind == LayerKind::Tiles && !merged.top_tiles.contains(&0);
    let is_all_walls = options.layer.is_some() && !merged.has_own_roles && !is_full;
    if is_all_walls {
        merged = merge(&layers, Some(Role::Wall), options)?;
    }
    let mut decisions = describe(&merged, &layers, is_all_walls, options);
    let Merged { cells, top_tiles, drawn, has_own_roles, .. } = merged;
    let (kind, size, sheets) = (TileKind::Number, grid.size, level.sheets.clone());
    attempt.detection.tile_map =
        Some(TileMap { kind, size, tiles: top_tiles, layers: drawn, sheets });
    let role_of = |(_, role): (u32, Option<Role>), _| role.unwrap_or(FLOOR);
    let mut reading = read_tiles(size, &cells, |(tile, _)| kind.symbol(tile), role_of, attempt)?;

    if !has_own_roles
        && options.roles.is_empty()
        && layers.iter().all(|layer| layer.role != Some(Role::Wall))
    {
        let cause = tr!("nothing says which tiles of {layers} are walls", layers = listed(&layers));
        let error = ReadError::new(match level.faults.first() {
            Some(fault) => tr!("{cause}. {sentence}", cause, sentence = fault.sentence()),
            None => cause,
        });
        // The floor is a tile that is said to be walkable, or else the commonest one.
        let walkable = cells.iter().find(|(_, role)| role.is_some());
        let walkable = walkable.map(|&(tile, _)| kind.symbol(tile));
        let mut others = attempt.detection.symbols.iter().skip(usize::from(walkable.is_none()));
        let Some(wall) = others.find(|symbol| Some(&symbol.name) != walkable.as_ref()) else {
            return Err(error);
        };
        return Err(error.or(
            tr_in("before a flag", "For example"),
            Correction::Roles(vec![(wall.name.clone(), Role::Wall)]),
        ));
    }
    if let Some(LevelLayer { name, .. }) = on_other_grids.first() {
        let decision = Decision::new(tr!("The layer {name} was left out", name = quoted(name)))
            .because(tr("its cells have another size or offset"));
        decisions.push(
            decision.or(
                tr!("Read {layer}", layer = quoted(name)),
                Correction::Layer(Some(name.clone())),
            ),
        );
    }
    decisions.extend_from_slice(&level.faults);
    mark_ends(&level.ends, grid, &mut reading, options);
    Ok(reading.after(decisions))
}

fn describe(
    merged: &Merged,
    layers: &[&LevelLayer],
    is_all_walls: bool,
    options: &ReadOptions,
) -> Vec<Decision> {
    let mut decisions = Vec::new();
    let mut of_walls = layers.to_vec();
    of_walls.retain(|layer| is_all_walls || layer.role == Some(Role::Wall));
    if layers.iter().any(|layer| layer.role_of(0).is_some()) {
        decisions.push(
            Decision::new(tr("Empty cells were read as walls"))
                .because(tr("the values are named as floor")),
        );
    } else if !of_walls.is_empty() && !options.is_exclusive(Role::Wall) {
        let decision = Decision::new(tr!(
            "The tiles of {layers} were read as walls",
            layers = listed(&of_walls)
        ));
        let mut values = merged.top_tiles.iter().filter(|&&tile| tile != 0);
        let first = values.next();
        let has_other_values =
            of_walls[0].kind == LayerKind::Values && values.any(|value| Some(value) != first);
        decisions.push(decision.certain_unless(of_walls.len() > 1 || has_other_values));
    }
    let mut by_shape =
        layers.iter().map(|layer| &layer.tile_roles.by_shape).filter(|tiles| !tiles.is_empty());
    if let Some(tiles) = by_shape.next()
        && merged.cells.iter().any(|(tile, _)| tiles.contains(tile))
    {
        decisions
            .push(Decision::new(tr("The tiles that have a collision shape were read as walls")));
    }
    if let Some(tile) = merged.bridge.map(|tile| TileKind::Number.symbol(tile)) {
        let decision =
            Decision::new(tr!("The tile {tile} lies over a wall, and makes it walkable", tile));
        decisions.push(
            decision.or(tr!("{tile} is a wall", tile), Correction::Roles(vec![(tile, Role::Wall)])),
        );
    }
    if let Some(tile) = merged.decoration.map(|tile| TileKind::Number.symbol(tile)) {
        let decision =
            Decision::new(tr!("The tile {tile} lies over a wall, which stays a wall", tile));
        decisions.push(
            decision.or(tr!("{tile} is floor", tile), Correction::Roles(vec![(tile, FLOOR)])),
        );
    }
    decisions
}

/// The layers of the name given; or else those of tiles, and any other that has roles. Where a level
/// has values, its tiles are only the picture of them. There is at least one.
fn choose_layers<'a>(
    level: &'a Level,
    options: &ReadOptions,
) -> Result<Vec<&'a LevelLayer>, ReadError> {
    let all: Vec<&LevelLayer> = level.layers.iter().collect();
    let has_values = all.iter().any(|layer| layer.kind == LayerKind::Values);
    let mut layers = all.clone();
    layers.retain(|layer| match &options.layer {
        Some(name) => layer.name.to_lowercase() == name.to_lowercase(),
        None if layer.kind == LayerKind::Tiles => !has_values,
        None => layer.role.is_some() || !layer.tile_roles.by_tile.is_empty(),
    });
    match &options.layer {
        _ if !layers.is_empty() => Ok(layers),
        Some(name) if !all.is_empty() => Err(ReadError::new(tr!(
            "there is no layer {name}, but only {layers}",
            name = quoted(name),
            layers = listed(&all)
        ))),
        _ => Err(ReadError::new(tr("the level has no layer of tiles"))),
    }
}

/// Such as `"Ground", "Walls"`.
fn listed(layers: &[&LevelLayer]) -> String {
    let names = layers.iter().take(MAX_LISTED).map(|layer| quoted(&layer.name));
    list(names.chain((layers.len() > MAX_LISTED).then(|| "…".to_owned())))
}
