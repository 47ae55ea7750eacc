//! The programs in `tests/fixtures`, each built once for all the tests that start it.

use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs};

pub(crate) const SOURCE: &str = include_str!("../../tests/fixtures/solver.rs");
pub(crate) const MOUSE_SOURCE: &str = include_str!("../../tests/fixtures/mouse.rs");

pub(crate) static SOLVER: LazyLock<PathBuf> = LazyLock::new(|| build("solver"));
pub(crate) static MOUSE: LazyLock<PathBuf> = LazyLock::new(|| build("mouse"));

/// The result stands beside the tests' own binary. Several processes may build it at once.
fn build(name: &str) -> PathBuf {
    let folder = env::current_exe().unwrap().with_file_name(format!("{name}-{}", process::id()));
    let source = format!("{}/tests/fixtures/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    let mut rustc = Command::new("rustc");
    rustc.args([&source, "--edition=2021", "--out-dir"]).arg(&folder);
    assert!(rustc.status().unwrap().success());
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let binary = folder.with_file_name(&name);
    fs::rename(folder.join(name), &binary).unwrap();
    fs::remove_dir_all(folder).unwrap();
    binary
}
