//! Each catalogue in `assets/languages/` translates exactly the texts that the source marks.
//!
//! With `MAZESCOPE_UPDATE=1`, missing entries are first added empty, and unused ones are removed.

mod sources;

use std::collections::BTreeSet;
use std::fs;

use polib::catalog::Catalog;
use polib::message::{Message, MessageView};
use polib::po_file;
use skrifa::{FontRef, MetadataProvider};
use sources::{Key, files_in, in_rust, marked_texts};

/// The rules that `src/translation/catalogue.rs` can follow, each with its number of forms.
const PLURAL_RULES: [(usize, &str); 2] = [(1, "0"), (2, "(n != 1)")];

#[test]
fn no_entry_is_missing_unused_or_mismatched() {
    let texts = marked_texts();
    let keys: Vec<Key> = texts.iter().map(|(key, _)| key.clone()).collect();
    for file in files_in("assets/languages", "po") {
        if std::env::var_os("MAZESCOPE_UPDATE").is_some() {
            po_file::write_to_file(&updated(&po_file::parse(&file).unwrap(), &texts), &file)
                .unwrap();
        }
        let faults = faults(&po_file::parse(&file).unwrap(), &keys);
        assert!(faults.is_empty(), "{}:\n{}", file.display(), faults.join("\n"));
    }
}

#[test]
fn our_fonts_have_every_letter_of_the_chinese() {
    let files = ["Inter-Regular", "NotoSansSC-Regular"]
        .map(|name| fs::read(format!("assets/fonts/{name}.otf")).unwrap());
    let fonts = files.each_ref().map(|file| FontRef::new(file).unwrap().charmap());
    let catalogue = fs::read_to_string("assets/languages/zh-CN.po").unwrap();
    let mut missing: BTreeSet<char> = catalogue.chars().filter(|one| !one.is_ascii()).collect();
    missing.retain(|&letter| fonts.iter().all(|font| font.map(letter).is_none()));
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn each_kind_of_fault_is_found() {
    let keys = in_rust(
        r#"fn f() {
            show(tr("Absent"), tr!("At {cell}", cell), format!("{}", msg("  indented")), tr("Empty"));
            count(a.min(1, 2), "{n} move", "{n} moves"); tr_in("verdict", "Right");
        }
        mod tests { fn g() { tr("Only in a test"); } }"#,
    );
    let catalogue = r#"
msgid ""
msgstr "Plural-Forms: nplurals=1; plural=0;\n"

msgid "At {cell}"
msgstr "在 {place}"

msgid "  indented"
msgstr "缩进"

msgid "Empty"
msgstr ""

msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "{n} 步"

msgid "Right"
msgstr "右"
"#;
    let catalogue = po_file::parse_from_reader(catalogue.as_bytes()).unwrap();
    let expected = [
        "missing: Absent",
        "other names in braces: At {cell}",
        "other indentation:   indented",
        "not translated: Empty",
        "missing: Right",
        "unused: Right",
    ];
    assert_eq!(faults(&catalogue, &keys), expected);
}

fn faults(catalogue: &Catalog, keys: &[Key]) -> Vec<String> {
    let mut faults = Vec::new();
    let rule = &catalogue.metadata.plural_rules;
    if !PLURAL_RULES.contains(&(rule.nplurals, &rule.expr)) {
        faults.push(format!("a rule for plurals that is not supported: {}", rule.expr));
    }
    for key in keys {
        let fault = match find(catalogue, key) {
            Some(entry) => fault_of(entry, key, rule.nplurals),
            None => Some("missing"),
        };
        faults.extend(fault.map(|fault| format!("{fault}: {}", key.english)));
    }
    let used: BTreeSet<&Key> = keys.iter().collect();
    for entry in catalogue.messages() {
        if !used.contains(&Key::new(entry.msgctxt(), entry.msgid(), entry.msgid_plural().ok())) {
            faults.push(format!("unused: {}", entry.msgid()));
        }
    }
    faults
}

fn find<'a>(catalogue: &'a Catalog, key: &Key) -> Option<&'a dyn MessageView> {
    catalogue.find_message(key.context.as_deref(), &key.english, key.plural.as_deref())
}

fn forms_of(entry: &dyn MessageView) -> Vec<String> {
    match entry.msgstr() {
        Ok(text) => vec![text.to_owned()],
        Err(_) => entry.msgstr_plural().unwrap().clone(),
    }
}

fn fault_of(entry: &dyn MessageView, key: &Key, plural_forms: usize) -> Option<&'static str> {
    let (forms, english) = (forms_of(entry), key.plural.as_ref().unwrap_or(&key.english));
    let indentation = |text: &str| text.len() - text.trim_start().len();
    if !entry.is_translated() || entry.is_fuzzy() {
        Some("not translated")
    } else if key.plural.is_some() && forms.len() != plural_forms {
        Some("another number of plural forms")
    } else if forms.iter().any(|form| names_in(form) != names_in(english)) {
        Some("other names in braces")
    } else if english.starts_with("  ")
        && forms.iter().any(|form| indentation(form) != indentation(english))
    {
        Some("other indentation")
    } else {
        None
    }
}

fn names_in(template: &str) -> BTreeSet<String> {
    let text = template.replace("{{", "").replace("}}", "");
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
}

/// The catalogue with an entry for each of `texts`, in their order.
fn updated(old: &Catalog, texts: &[(Key, String)]) -> Catalog {
    let mut new = Catalog::new(old.metadata.clone());
    new.preheader.clone_from(&old.preheader);
    for (key, file) in texts {
        let known = find(old, key);
        let mut entry;
        if let Some(plural) = &key.plural {
            let empty = vec![String::new(); old.metadata.plural_rules.nplurals];
            entry = Message::build_plural();
            entry.with_msgid_plural(plural.clone());
            entry.with_msgstr_plural(known.map_or(empty, forms_of));
        } else {
            entry = Message::build_singular();
            entry.with_msgstr(known.map(forms_of).unwrap_or_default().concat());
        }
        if let Some(known) = known {
            entry.with_translator_comments(known.translator_comments().to_owned());
            entry.with_flags(known.flags().clone());
        }
        entry.with_msgctxt(key.context.clone().unwrap_or_default());
        new.append_or_update(
            entry.with_msgid(key.english.clone()).with_source(file.clone()).done(),
        );
    }
    new
}
