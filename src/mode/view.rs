//! Solvers to and from the plain data that files hold.

use crate::format::PaneView;
use crate::maze::Direction;
use crate::search::Solver;

/// `None` for an algorithm that this version does not have.
pub(super) fn solver_of(pane: &PaneView) -> Option<Solver> {
    let order: Vec<Direction> = pane.order.iter().filter_map(|name| name.parse().ok()).collect();
    Some(Solver::new(pane.algorithm.parse().ok()?).with_order(&order))
}

pub(crate) fn pane_of(solver: Solver) -> PaneView {
    let order = solver.order().iter().filter(|_| solver.order() != Direction::ALL);
    PaneView {
        algorithm: solver.algorithm().name().to_owned(),
        order: order.map(|direction| direction.name().to_owned()).collect(),
    }
}
