//! One file for each thing that can be shown, with the stage that shows it.

mod backtracking;
mod carving;
mod compare;
mod field;
mod flood;
mod game;
mod mouse;
mod overlay;
mod plain;
mod puzzle;
mod regions;
mod robot;
mod search;
mod state_paths;
mod statistics;
mod user_run;
mod worksheet;

use super::{Look, Stage};
use crate::maze::Movement;
use crate::mode::{Mode, OpenCode, Workspace};
use crate::search::RegionsOf;
use crate::translation::tr;

impl Stage {
    pub(crate) fn of(workspace: &Workspace, look: Look) -> Self {
        let (document, flood) = (&workspace.document, &workspace.flood);
        let mut stage = match workspace.mode() {
            Mode::Compare => {
                let position = workspace.shown_code().and_then(OpenCode::position);
                let overlay = position.and_then(|position| position.overlay.as_ref());
                compare::stage(&workspace.compare, overlay, document.maze(), look)
            }
            Mode::Flood => flood::stage(flood, flood.maze(document), look),
            Mode::Explore if let Some(mouse) = workspace.explore.mouse() => {
                mouse::stage(mouse, document.maze(), look)
            }
            Mode::Explore => robot::stage(&workspace.explore, document.maze(), look),
            Mode::Play => game::stage(&workspace.play, document.maze(), look),
            Mode::Carve => carving::stage(&workspace.carve, document.maze(), look),
        };
        let compare = &workspace.compare;
        let is_filling = workspace.is_filling_regions();
        let fills_walls = is_filling && compare.region_options().of == RegionsOf::Walls;
        // Walls that can be entered, or jumped over, have to be as wide as other cells.
        let rules = document.maze().puzzle_rules();
        let needs_tiles = fills_walls || rules.breaks > 0 || rules.movement == Movement::Knight;
        for pane in &mut stage.panes {
            pane.lattice = document.lattice().filter(|_| !needs_tiles);
            for copy in &mut pane.copies.shown {
                copy.pane.lattice = pane.lattice;
            }
        }
        if document.maze().size().floors() > 1 {
            stage.legend.keys.push((look.palette().stairs, tr("Stairs up or down")));
        }
        if document.maze().has_terrain()
            && (!is_filling || compare.region_options().of == RegionsOf::Floor)
        {
            stage.legend.keys.push((look.palette().terrain, tr("Terrain")));
        }
        stage
    }
}
