//! The arguments that choose solvers and their settings.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::maze::Direction;
use crate::search::{Algorithm, Solver};

#[derive(clap::Args)]
pub(super) struct Settings {
    /// The directions to look in first, such as right,down,left,up
    #[arg(long, value_name = "DIRECTIONS", value_delimiter = ',')]
    order: Vec<Direction>,
}

impl Settings {
    pub fn solver(&self, algorithm: Algorithm) -> Solver {
        Solver::new(algorithm).with_order(&self.order)
    }
}

/// Parses an algorithm's name, and lists them all in the help.
pub(super) fn algorithms() -> impl TypedValueParser<Value = Algorithm> {
    let names = Algorithm::all()
        .iter()
        .map(|algorithm| PossibleValue::new(algorithm.name()).help(algorithm.0.about));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Algorithm>())
}
