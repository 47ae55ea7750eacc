//! Turns the reader's alternatives into the flags that choose them.

use clap::ValueEnum;

use crate::format::{Alternative, Correction, Loaded, ReadError, Role};
use crate::maze::{Notation, PLAIN};
use crate::translation::tr;

/// Adds to each assumption, or to the error, the flags for its first alternative.
pub(super) fn with_flags(
    result: Result<Loaded, ReadError>,
    notation: Notation,
) -> Result<Loaded, ReadError> {
    let advice = |other: Option<&Alternative>| {
        let Alternative { label, correction } = other?;
        let flags = flags(correction, notation)?;
        Some(tr!(" ({label}: {flags})", label, flags))
    };
    match result {
        Ok(mut loaded) => {
            let mut assumptions = Vec::new();
            for decision in loaded.doubtful_decisions() {
                let advice = advice(decision.alternatives.first()).unwrap_or_default();
                assumptions.push(decision.sentence() + &advice);
            }
            loaded.assumptions = assumptions;
            Ok(loaded)
        }
        Err(error) => {
            let advice = advice(error.remedy.as_deref()).unwrap_or_default();
            Err(error.with_advice(&advice))
        }
    }
}

/// `None` if only the window offers this correction.
fn flags(correction: &Correction, notation: Notation) -> Option<String> {
    let flag =
        |name: &str, value: &str| Some(format!("--{name} {}", shlex::try_quote(value).ok()?));
    let mut flags = Vec::new();
    match correction {
        Correction::Maze(index) => flags.push(format!("--maze {}", index + 1)),
        Correction::Roles(roles) => {
            // Once a wall is named, the other symbols are floor without being named.
            let names_a_wall = roles.iter().any(|(_, role)| *role == Role::Wall);
            for (symbol, role) in roles {
                flags.push(match role {
                    Role::Wall => flag("wall", symbol)?,
                    Role::Open(PLAIN) if names_a_wall => continue,
                    Role::Open(PLAIN) => flag("floor", symbol)?,
                    Role::Open(cost) => flag("cost", &format!("{symbol}={cost}"))?,
                    Role::Start => flag("start-mark", symbol)?,
                    Role::Goal => flag("goal-mark", symbol)?,
                });
            }
        }
        Correction::Ends { start, goals } if goals.len() <= 1 => {
            let named = start.iter().map(|cell| ("start", cell));
            for (name, &cell) in named.chain(goals.iter().map(|cell| ("goal", cell))) {
                let numbers = notation.ordered(cell).to_string().replace(' ', "");
                flags.push(format!("--{name} {numbers}"));
            }
        }
        Correction::Letters(letters) => {
            flags.push(flag("letters", letters.to_possible_value()?.get_name())?);
        }
        Correction::LightWalls(true) => flags.push("--invert".to_owned()),
        Correction::LightWalls(false) => flags.push("--no-invert".to_owned()),
        Correction::ByColour(Some(floor)) => flags.push(flag("floor", floor)?),
        Correction::Layer(Some(name)) => flags.push(flag("layer", name)?),
        _ => return None,
    }
    Some(flags.join(" "))
}
