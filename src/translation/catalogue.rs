//! The translations of one language, read from a gettext PO file.

use rustc_hash::FxHashMap;

/// For each context, each English text with its translation, or with all its plural forms.
pub(super) struct Catalogue(FxHashMap<String, FxHashMap<String, Vec<String>>>);

impl Catalogue {
    /// `None` if it is not a PO file. Entries that are not translated are left out.
    pub(super) fn parse(file: &[u8]) -> Option<Self> {
        let mut contexts: FxHashMap<String, FxHashMap<_, _>> = FxHashMap::default();
        for entry in polib::po_file::parse_from_reader(file).ok()?.messages() {
            if !entry.is_translated() {
                continue;
            }
            let forms = match entry.msgstr() {
                Ok(text) => vec![text.to_owned()],
                Err(_) => entry.msgstr_plural().ok()?.clone(),
            };
            let context = if entry.is_plural() { PLURAL } else { entry.msgctxt().unwrap_or("") };
            contexts.entry(context.to_owned()).or_default().insert(entry.msgid().to_owned(), forms);
        }
        Some(Self(contexts))
    }

    pub(super) fn text(&self, context: &str, english: &str) -> Option<&str> {
        Some(self.0.get(context)?.get(english)?.first()?)
    }

    /// A language has either one form for all numbers, or one for 1 and another for the rest.
    pub(super) fn plural(&self, things: usize, english_for_one: &str) -> Option<&str> {
        let forms = self.0.get(PLURAL)?.get(english_for_one)?;
        Some(if things == 1 { forms.first() } else { forms.last() }?)
    }
}

/// The context under which entries with plural forms are kept.
const PLURAL: &str = "plural";
