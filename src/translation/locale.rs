//! The languages that there are, and the one that is in use.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::catalogue::Catalogue;

/// What the build script found in `assets/languages/`.
struct Translation {
    tag: &'static str,
    /// The language's name for itself.
    name: &'static str,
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

    pub(crate) fn current() -> Self {
        Self(with_current(|current| current.load(Ordering::Relaxed)))
    }

    pub(crate) fn make_current(self) {
        with_current(|current| current.store(self.0, Ordering::Relaxed));
    }

    /// Such as `zh-CN`.
    pub(crate) fn tag(self) -> &'static str {
        self.translation().map_or("en", |translation| translation.tag)
    }

    pub(crate) fn name(self) -> &'static str {
        self.translation().map_or("English", |translation| translation.name)
    }

    fn translation(self) -> Option<&'static Translation> {
        TRANSLATIONS.get(self.0.checked_sub(1)?)
    }

    pub(super) fn catalogue(self) -> Option<&'static Catalogue> {
        let translation = self.translation()?;
        translation.catalogue.get_or_init(|| Catalogue::parse(translation.file)).as_ref()
    }
}
