//! Prints Mazescope's speed as ratios against its peers, all measured in this one run.
//!
//!     cargo bench --bench ratios -- [SECTION…] [SIDE…]
//!
//! `docs/performance.md` explains the method.

mod commands;
#[cfg(feature = "gui")]
mod frames;
mod generators;
mod peer;
mod programs;
mod puzzles;
mod regions;
mod repair;
mod scenarios;
mod solvers;
mod timing;
#[cfg(feature = "gui")]
mod window;
mod workloads;

/// Prints one table for mazes of the given sides.
type Section = fn(&[u32]);

const SECTIONS: &[(&str, Section)] = &[
    ("solvers", solvers::report),
    ("scenarios", scenarios::report),
    ("short", scenarios::short_query),
    ("puzzles", puzzles::report),
    ("regions", regions::report),
    ("repair", repair::report),
    ("terrain", repair::costly_ground),
    ("files", commands::solve_a_file),
    ("commands", commands::ten_times_the_size),
    ("generators", generators::report),
    ("programs", programs::report),
    #[cfg(feature = "gui")]
    ("frames", frames::report),
    #[cfg(feature = "gui")]
    ("flooding", frames::flooding),
    #[cfg(feature = "gui")]
    ("events", frames::events),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let sides: Vec<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let sides = if sides.is_empty() { vec![512, 4096] } else { sides };
    let named = |name: &str| words.iter().any(|word| word == name);
    let all = !SECTIONS.iter().any(|(name, _)| named(name));
    for (_, report) in SECTIONS.iter().filter(|(name, _)| all || named(name)) {
        report(&sides);
    }
}
