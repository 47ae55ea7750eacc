//! Whether a generator's time grows in line with the cells.

use mazescope::{Generator, Recipe, Size};

use crate::timing::{median, seconds};

pub fn report(sides: &[u32]) {
    let columns: Vec<String> = sides.iter().map(|side| format!("{side}², ns per cell")).collect();
    println!("\n| Generator | {} |\n|---|{}", columns.join(" | "), "--:|".repeat(sides.len()));
    for &generator in Generator::all() {
        let time = |&side: &u32| {
            let size = Size::new(side, side, 1).expect("the side is within the limits");
            let once = |seed| {
                seconds(|| {
                    Recipe::new(generator, size).with_seed(seed).generate().expect("it fits")
                })
            };
            format!("{:.1}", median(&mut [1, 2, 3].map(once)) * 1e9 / size.cell_count() as f64)
        };
        println!("| `{generator}` | {} |", sides.iter().map(time).collect::<Vec<_>>().join(" | "));
    }
}
