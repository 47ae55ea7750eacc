//! Imports point down only and form no circle, as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// From the top. A module may use its own row and those below.
const LAYERS: [&[&str]; 11] = [
    &["gui", "cli"],
    &["export"],
    &["scene"],
    &["mode"],
    &["document"],
    &["judge", "process"],
    &["search", "field", "code"],
    &["generate", "format"],
    &["maze"],
    &["platform"],
    &["translation"],
];

/// The parts of a path such as `maze::size`. That of the crate itself has none.
type ModulePath = Vec<String>;

/// The paths that one file names, outside its tests.
#[derive(Default)]
struct Module {
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, ModulePath>,
    paths: Vec<ModulePath>,
}

impl Module {
    fn add_use(&mut self, mut path: ModulePath, tree: &syn::UseTree) {
        let (last, alias) = match tree {
            syn::UseTree::Path(part) => {
                path.push(part.ident.to_string());
                return self.add_use(path, &part.tree);
            }
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(path.clone(), item);
                }
                return;
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(name) => (&name.ident, &name.ident),
            syn::UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        path.push(last.to_string());
        self.aliases.insert(alias.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// A visibility such as `pub(in crate::gui)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }
}

struct Crate(BTreeMap<ModulePath, Module>);

impl Crate {
    fn of_sources() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        modules
    }

    /// Tests may reach anywhere for their answers, so they are left out.
    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_str().unwrap();
            let path = [parent, &[name.to_owned()]].concat();
            match name {
                "tests" | "testing" | "main" => {}
                _ if file.is_dir() => self.add_folder(&file, &path),
                "mod" | "lib" => self.add(parent.to_vec(), &fs::read_to_string(&file).unwrap()),
                _ => self.add(path, &fs::read_to_string(&file).unwrap()),
            }
        }
    }

    fn add(&mut self, path: ModulePath, code: &str) {
        self.0.entry(path).or_default().visit_file(&syn::parse_file(code).unwrap());
    }

    /// The module that defines what `path` names in `module`, through any re-exports.
    fn resolve(&self, mut module: ModulePath, path: &[String]) -> ModulePath {
        let Some((first, rest)) = path.split_first() else { return module };
        let child = [&module[..], &path[..1]].concat();
        match first.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if self.0.contains_key(&child) => module = child,
            _ => match self.0[&module].aliases.get(first) {
                Some(alias) if alias[0] != *first => {
                    return self.resolve(module, &[alias, rest].concat());
                }
                _ => return module,
            },
        }
        self.resolve(module, rest)
    }

    /// For each module, the modules with the same parent that it or its submodules use.
    fn imports(&self) -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
        let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (from, module) in &self.0 {
            for path in &module.paths {
                let to = self.resolve(from.clone(), path);
                if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                    imports.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
                }
            }
        }
        imports
    }

    /// The modules that import themselves through others.
    fn modules_in_circles(&self) -> Vec<String> {
        let (imports, mut found) = (self.imports(), Vec::new());
        for (module, imported) in &imports {
            let (mut frontier, mut reached) = (Vec::from_iter(imported), BTreeSet::new());
            while let Some(next) = frontier.pop() {
                if reached.insert(next) {
                    frontier.extend(imports.get(next).into_iter().flatten());
                }
            }
            if reached.contains(module) {
                found.push(module.join("::"));
            }
        }
        found
    }
}

#[test]
fn no_layer_uses_one_above_it() {
    let depth =
        |module: &ModulePath| LAYERS.iter().position(|row| row.contains(&&*module[0])).unwrap();
    for (module, imported) in Crate::of_sources().imports() {
        for other in imported {
            assert!(depth(&module) <= depth(&other), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn only_the_window_uses_egui() {
    for (path, module) in Crate::of_sources().0 {
        let uses_egui = module.paths.iter().any(|used| used[0] == "egui");
        assert!(!uses_egui || path[0] == "gui", "{path:?} uses egui");
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(Crate::of_sources().modules_in_circles(), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let mut modules = Crate(BTreeMap::new());
    for (path, code) in [
        ("", ""),
        ("layer", "pub use first::Thing;"),
        ("layer first", "fn call() { super::second::call() }"),
        ("layer second", "use crate::layer::{self, Thing};"),
        ("layer third", "use super::Thing;"),
    ] {
        modules.add(path.split_whitespace().map(str::to_owned).collect(), code);
    }
    assert_eq!(modules.modules_in_circles(), ["layer::first", "layer::second"]);
}
