//! Prints how much memory a recording, the peer, the regions and the count of shortest paths take.
//!
//! It is a program of its own, since counting allocations would slow the timed benchmarks.

#[expect(dead_code, reason = "the timed benchmarks use the rest")]
#[path = "ratios/peer.rs"]
mod peer;
#[path = "ratios/workloads.rs"]
mod workloads;

use mazescope::{
    Algorithm, CornerCutting, Field, FillMethod, Maze, Moves, RegionOptions, Regions, RegionsOf,
    Rules, Size, Solver,
};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDE: u32 = 2048;

/// What `work` makes, the bytes that that holds, and the most that were held on the way.
fn weigh<T>(work: impl FnOnce() -> T) -> (T, [f64; 2]) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let made = work();
    (made, [HEAP.current_usage(), HEAP.peak_usage()].map(|bytes| (bytes - before) as f64))
}

/// Bytes per cell, without the path.
fn recording(algorithm: Algorithm, maze: &Maze) -> f64 {
    let (recording, [held, _]) =
        weigh(|| Solver::new(algorithm).record(maze).expect("it suits the maze"));
    (held - 4.0 * recording.outcome().path().len() as f64) / maze.size().cell_count() as f64
}

/// The most that each fill takes, for floor or for walls.
fn report_regions() {
    const SIDE: u32 = 4096;
    println!(
        "\n| Bytes per cell, at most | `queue` | `recursive` | `scanline` |\n|---|--:|--:|--:|"
    );
    for (name, maze) in workloads::all(SIDE) {
        let most = |method| {
            let peak = |of| weigh(|| Regions::find_by(method, &maze, RegionOptions::new(of))).1[1];
            let bytes = peak(RegionsOf::Floor).max(peak(RegionsOf::Walls));
            format!("{:.1}", bytes / f64::from(SIDE * SIDE))
        };
        let row = [FillMethod::Queue, FillMethod::Recursive, FillMethod::Scanline].map(most);
        println!("| {SIDE}² {name} | {} |", row.join(" | "));
    }
}

fn main() {
    report_regions();
    let mut most = vec![[0.0f64; 3]; Algorithm::all().len()];
    for (_, mut maze) in workloads::all(SIDE) {
        let grid = peer::Grid::new(&maze);
        for (&algorithm, most) in Algorithm::all().iter().zip(&mut most) {
            for (moves, most) in [Moves::Four, Moves::Eight].into_iter().zip(&mut *most) {
                maze.set_rules(Rules::new(moves, CornerCutting::Never));
                *most = most.max(recording(algorithm, &maze));
            }
            for (_, rival) in peer::RIVALS.iter().filter(|(other, _)| *other == algorithm) {
                most[2] = most[2].max(weigh(|| rival(&grid)).1[1] / f64::from(SIDE * SIDE));
            }
        }
    }
    println!(
        "\n| Bytes per cell, at most | Recording | With diagonals | Peer, recording nothing |\n|---|--:|--:|--:|"
    );
    for (algorithm, [four, eight, peer]) in Algorithm::all().iter().zip(most) {
        let peer = if peer > 0.0 { format!("{peer:.0}") } else { String::new() };
        println!("| `{algorithm}` | {four:.1} | {eight:.1} | {peer} |");
    }

    let maze = Maze::new(Size::new(SIDE, SIDE, 1).expect("the side is within the limits"));
    let field = Field::new(&maze);
    let (count, [_, peak]) = weigh(|| mazescope::internal::count_paths(&maze, &field));
    println!(
        "\nCounting the shortest paths on open {SIDE}² ({} bits) takes {:.1} MB.",
        count.bits(),
        peak / 1e6
    );
}
