//! Imports point down only, as `docs/architecture.md` lays out.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A module may use its own row and those below.
const LAYERS: [&[&str]; 10] = [
    &["gui", "cli"],
    &["export"],
    &["scene"],
    &["mode"],
    &["document"],
    &["judge", "process"],
    &["search", "field"],
    &["generate", "format"],
    &["maze"],
    &["platform"],
];

/// Tests may reach anywhere for their answers, so they are left out.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn no_module_uses_one_above_it_and_only_the_window_uses_egui() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            for file in sources(&root.join(module)) {
                let code = fs::read_to_string(&file).unwrap();
                for above in LAYERS[..depth].concat() {
                    assert!(
                        !code.contains(&format!("crate::{above}::")),
                        "{} uses {above}",
                        file.display()
                    );
                }
                assert!(
                    *module == "gui" || !code.contains("egui::"),
                    "{} uses egui",
                    file.display()
                );
            }
        }
    }
}
