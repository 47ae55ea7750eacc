//! The languages that there are, and the one that is in use.

use std::str::FromStr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::catalogue::Catalogue;

/// What the build script found in `assets/languages/`.
struct Translation {
    tag: &'static str,
    /// The language's name for itself.
    name: &'static str,
    /// Whether its textbooks write a cell as row, column.
    writes_rows_first: bool,
    /// Empty in a page, which fetches the file when it is needed.
    file: &'static [u8],
    catalogue: OnceLock<Option<Catalogue>>,
}

include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// A human language: English, or one of the translations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Locale(usize);

#[cfg(not(test))]
fn with_current<T>(access: impl FnOnce(&AtomicUsize) -> T) -> T {
    static CURRENT: AtomicUsize = AtomicUsize::new(0);
    access(&CURRENT)
}

/// Tests run side by side in one process, so each of their threads has its own language.
#[cfg(test)]
fn with_current<T>(access: impl FnOnce(&AtomicUsize) -> T) -> T {
    thread_local!(static CURRENT: AtomicUsize = const { AtomicUsize::new(0) });
    CURRENT.with(access)
}

impl Locale {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=TRANSLATIONS.len()).map(Self)
    }

    /// The nearest to a tag such as `zh-CN`, `zh_SG.UTF-8` or `zh-Hans`: the same region if there is
    /// one, or else the same language.
    pub(crate) fn nearest_to(tag: &str) -> Option<Self> {
        let parts = |tag: &str| -> Vec<String> {
            tag.split(['-', '_', '.']).map(str::to_ascii_lowercase).collect()
        };
        let asked = parts(tag);
        let same_region = Self::all().find(|locale| asked.starts_with(&parts(locale.tag())));
        same_region.or_else(|| Self::all().find(|locale| parts(locale.tag())[0] == asked[0]))
    }

    pub(crate) fn current() -> Self {
        Self(with_current(|current| current.load(Ordering::Relaxed)))
    }

    pub(crate) fn make_current(self) {
        with_current(|current| current.store(self.0, Ordering::Relaxed));
    }

    /// Has `work` use the language of this test, on whichever thread it runs.
    #[cfg(test)]
    pub(crate) fn keep_in<A, T>(work: impl FnOnce(&A) -> T) -> impl FnOnce(&A) -> T {
        let locale = Self::current();
        move |argument| {
            locale.make_current();
            work(argument)
        }
    }

    /// Such as `zh-CN`.
    pub(crate) fn tag(self) -> &'static str {
        self.translation().map_or("en", |translation| translation.tag)
    }

    pub(crate) fn name(self) -> &'static str {
        self.translation().map_or("English", |translation| translation.name)
    }

    pub(crate) fn writes_rows_first(self) -> bool {
        self.translation().is_some_and(|translation| translation.writes_rows_first)
    }

    /// Whether it can be used. In a page, its catalogue has to be [provided](Self::provide) first.
    pub(crate) fn is_ready(self) -> bool {
        self == Self::ENGLISH || self.catalogue().is_some()
    }

    /// Takes the file of its catalogue, unless it has one.
    pub(crate) fn provide(self, file: &[u8]) {
        if let Some(translation) = self.translation() {
            translation.catalogue.get_or_init(|| Catalogue::parse(file));
        }
    }

    fn translation(self) -> Option<&'static Translation> {
        TRANSLATIONS.get(self.0.checked_sub(1)?)
    }

    pub(super) fn catalogue(self) -> Option<&'static Catalogue> {
        let translation = self.translation()?;
        if !translation.file.is_empty() {
            self.provide(translation.file);
        }
        translation.catalogue.get()?.as_ref()
    }
}

impl FromStr for Locale {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let known: Vec<&str> = Self::all().map(Self::tag).collect();
        Self::nearest_to(tag).ok_or_else(|| format!("the languages are {}", known.join(", ")))
    }
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// A language that this version lacks is read as English, so that the other settings are kept.
impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::nearest_to(&String::deserialize(deserializer)?).unwrap_or(Self::ENGLISH))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_understood_as_systems_and_browsers_write_it() {
        for tag in ["zh-CN", "zh_CN.UTF-8", "zh", "ZH-cn", "zh-Hans-CN", "zh-SG"] {
            assert_eq!(Locale::nearest_to(tag).map(Locale::tag), Some("zh-CN"), "{tag}");
        }
        assert_eq!(Locale::nearest_to("en-GB"), Some(Locale::ENGLISH));
        for tag in ["", "C", "zha", "xx-CN"] {
            assert_eq!(Locale::nearest_to(tag), None, "{tag}");
        }
    }
}
