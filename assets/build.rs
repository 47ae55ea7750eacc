//! Lists the translations, and gives the program its icon on Windows.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const LANGUAGES: &str = "assets/languages";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("translations.rs"), list_translations()?)?;

    println!("cargo::rerun-if-changed=assets/icon.ico");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows"
        && let Err(error) =
            winresource::WindowsResource::new().set_icon("assets/icon.ico").compile()
    {
        println!("cargo::warning=The program will have no icon: {error}");
    }
    Ok(())
}

/// The source of the array that `src/translation/locale.rs` includes.
fn list_translations() -> Result<String, Box<dyn Error>> {
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(LANGUAGES)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "po"));
    files.sort();

    let is_page = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut source = format!("static TRANSLATIONS: [Translation; {}] = [", files.len());
    for file in files {
        let tag = file.file_stem().unwrap_or_default().to_string_lossy();
        let catalogue = polib::po_file::parse(&file)?;
        let tr_in = |context, english| -> Result<&str, Box<dyn Error>> {
            let found = catalogue.find_message(Some(context), english, None);
            Ok(found.map(|entry| entry.msgstr()).transpose()?.unwrap_or(english))
        };
        let name = tr_in("the name of this language", "English")?;
        let rows_first = tr_in("the order in a cell: x,y or y,x", "x,y")? == "y,x";
        let bytes = if is_page {
            "&[]".to_owned()
        } else {
            format!(
                r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/{LANGUAGES}/{tag}.po"))"#
            )
        };
        let catalogue = "OnceLock::new()";
        write!(
            source,
            "Translation {{ tag: {tag:?}, name: {name:?}, writes_rows_first: {rows_first}, \
             file: {bytes}, catalogue: {catalogue} }},"
        )?;
    }
    Ok(source + "];")
}
