//! Finds the English texts that are marked for translation.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// What identifies an entry of a catalogue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub context: Option<String>,
    pub english: String,
    pub plural: Option<String>,
}

impl Key {
    pub fn new(context: Option<&str>, english: &str, plural: Option<&str>) -> Self {
        Self {
            context: context.map(str::to_owned),
            english: english.to_owned(),
            plural: plural.map(str::to_owned),
        }
    }
}

/// Every marked text, with the first file that holds it.
pub fn marked_texts() -> Vec<(Key, String)> {
    let mut texts: Vec<(Key, String)> = Vec::new();
    let mut seen = std::collections::BTreeSet::new();
    let mut add = |file: &Path, keys: Vec<Key>| {
        for key in keys {
            if seen.insert(key.clone()) {
                texts.push((key, file.to_string_lossy().replace('\\', "/")));
            }
        }
    };
    for file in [vec!["assets/build.rs".into()], files_in("src", "rs")].concat() {
        add(&file, in_rust(&fs::read_to_string(&file).unwrap()));
    }
    for file in files_in("assets/examples", "json") {
        let lesson: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let note = lesson["view"]["note"].as_str();
        add(&file, Vec::from_iter(note.map(|note| Key::new(Some("lesson"), note, None))));
    }
    for file in files_in("assets/web", "js") {
        add(&file, in_javascript(&fs::read_to_string(&file).unwrap()));
    }
    texts
}

/// In the order of their names, and without the tests.
pub fn files_in(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        let name = path.file_stem().unwrap();
        if name == "tests" || name == "testing" {
            continue;
        }
        if path.is_dir() {
            files.extend(files_in(path, extension));
        } else if path.extension().is_some_and(|ending| ending == extension) {
            files.push(path);
        }
    }
    files
}

pub fn in_rust(code: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    collect(code.parse().unwrap(), &mut keys);
    keys
}

/// It reads tokens and not syntax, so that it also sees the calls inside macros and attributes.
fn collect(tokens: TokenStream, keys: &mut Vec<Key>) {
    let mut last_name = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => last_name = name.to_string(),
            TokenTree::Punct(mark) if mark.as_char() == '!' => {}
            TokenTree::Group(group) => {
                keys.extend(key_of_call(&last_name, &string_arguments(group.stream())));
                if last_name != "tests" {
                    collect(group.stream(), keys);
                }
                last_name.clear();
            }
            _ => last_name.clear(),
        }
    }
}

fn key_of_call(function: &str, arguments: &[Option<String>]) -> Option<Key> {
    match (function, arguments) {
        ("tr" | "msg", [Some(english), ..]) => Some(Key::new(None, english, None)),
        ("tr_in" | "msg_in", [Some(context), Some(english), ..]) => {
            Some(Key::new(Some(context), english, None))
        }
        ("count", [_, Some(one), Some(several), ..]) => Some(Key::new(None, one, Some(several))),
        _ => None,
    }
}

/// For each argument, its value if it is a string literal.
fn string_arguments(tokens: TokenStream) -> Vec<Option<String>> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    let value = |argument: &[TokenTree]| match argument {
        [literal @ TokenTree::Literal(_)] => {
            syn::parse2::<syn::LitStr>(literal.clone().into()).ok().map(|text| text.value())
        }
        _ => None,
    };
    tokens.split(is_comma).map(value).collect()
}

fn in_javascript(code: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    for (at, _) in code.match_indices("tr(\"") {
        let mut strings = serde_json::Deserializer::from_str(&code[at + 3..]).into_iter::<String>();
        keys.push(Key::new(Some("page"), &strings.next().unwrap().unwrap(), None));
    }
    keys
}
