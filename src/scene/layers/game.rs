//! A game: the player, the trail, and at the end the way that was shortest.

use std::sync::Arc;

use super::state_paths::marks_of_path;
use crate::maze::{Aim, Maze, MemoryShortage, Movement};
use crate::mode::{Fog, Game, Play};
use crate::scene::layer::Layer;
use crate::scene::words::length;
use crate::scene::{Caption, CellColours, Chart, Legend, Look, Mark, Palette, Pane, Stage, Tone};
use crate::translation::{count, tr};

pub(super) fn stage(play: &Play, maze: &Arc<Maze>, look: Look) -> Stage {
    let (palette, game) = (look.palette(), play.game());
    let mut keys = vec![(palette.accent, tr("Your route"))];
    if game.is_some_and(|game| game.shortest.is_some()) {
        keys.push((palette.good, tr("A shortest path")));
    }
    if game.is_some_and(|game| game.score().is_some()) {
        keys.push((palette.frontier, tr("A move off a shortest path")));
    }
    if play.fog().is_some() {
        keys.push((palette.fog, tr("Not seen")));
    }
    let layer = GameLayer {
        game: game.cloned(),
        fog: play.fog().cloned(),
        unsolvable: play.is_unsolvable(),
        shortage: play.shortage(),
        refusal: play.refusal().map(ToString::to_string),
        palette,
    };
    let title = match maze.puzzle_rules().aim {
        Aim::AnyGoal => tr("Walk from S to G"),
        Aim::EveryGoal => tr("Visit every goal"),
        Aim::EveryKey => tr("Pick up every key"),
    };
    let panes = vec![Pane::new(title, palette.accent, maze, layer)];
    let legend = Legend { keys, ..Legend::default() };
    Stage::new(panes, legend, Chart::default(), Look { numbers: false, ..look })
}

struct GameLayer {
    game: Option<Game>,
    fog: Option<Fog>,
    unsolvable: bool,
    shortage: Option<MemoryShortage>,
    refusal: Option<String>,
    palette: &'static Palette,
}

impl Layer for GameLayer {
    fn maze(&self, _: usize) -> Option<Arc<Maze>> {
        self.fog.as_ref().map(|fog| Arc::clone(&fog.known))
    }

    fn keys_held(&self) -> u8 {
        self.game.as_ref().map_or(0, |game| game.guide.space.keys_held(game.state().memory))
    }

    fn colour(&self, colours: &mut CellColours, _: usize) {
        let palette = self.palette;
        if let Some(fog) = &self.fog {
            colours.tint_where(palette.fog, |index| !fog.seen[index as usize]);
        }
        if let Some(shortest) = self.game.as_ref().and_then(|game| game.shortest.as_ref()) {
            colours.plot(
                shortest.iter().map(|state| state.cell),
                palette.floor.mix(palette.good, 130),
            );
        }
    }

    fn marks(&self, maze: &Maze, _: usize) -> Vec<Mark> {
        let (palette, size) = (self.palette, maze.size());
        if let Some(shortage) = self.shortage {
            return vec![Mark::memory_notice(shortage)];
        }
        if let Some(refusal) = &self.refusal {
            return vec![Mark::Notice(refusal.clone())];
        }
        let Some(game) = &self.game else {
            let sentence = tr("This maze cannot be played, since it has no path.");
            return if self.unsolvable { vec![Mark::Notice(sentence.to_owned())] } else { vec![] };
        };
        let mut marks = marks_of_path(maze, &game.walked, None, Mark::path_through, palette.accent);
        if maze.puzzle_rules().movement == Movement::Knight {
            let landings = game.legal_moves(maze).into_iter().map(|step| size.cell(step.to.cell));
            marks.extend(landings.map(|cell| Mark::Ring(cell, palette.frontier)));
        }
        if game.score().is_some() {
            for ends in &game.wrong_moves {
                marks.push(Mark::Arrow(ends.map(|index| size.cell(index)), palette.frontier));
            }
        }
        marks.push(Mark::Walker(size.cell(game.at())));
        marks
    }

    fn caption(&self, maze: &Maze, _: usize) -> Caption {
        let Some(game) = &self.game else {
            return match (self.unsolvable, self.shortage) {
                (true, _) => Caption::new("", tr("No path"), Tone::Bad),
                _ if self.refusal.is_some() => Caption::default(),
                (false, Some(_)) => Caption::default(),
                (false, None) => {
                    Caption::new("", tr("Checking that there is a path…"), Tone::Plain)
                }
            };
        };
        let verdict = match (game.score(), game.help()) {
            _ if game.is_stuck() => tr("No path is left from here").to_owned(),
            (None, _) => game.guide.space.words(game.state().memory).long,
            (Some(score), None) => tr!("Score {score}", score),
            (Some(score), Some(help)) => tr!("Score {score}, {help}", score, help),
        };
        let tone = if game.is_stuck() { Tone::Bad } else { Tone::Good };
        let caption = Caption::new(count(game.steps(), "{n} step", "{n} steps"), verdict, tone);
        if maze.has_unit_moves() { caption } else { caption.with_count(&length(maze, game.cost)) }
    }
}
