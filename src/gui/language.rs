//! Keeps the window in the language that the user has chosen, or else in the system's.

use super::chinese_font::FETCH_POLL_INTERVAL;
use super::shared::SharedState;
use super::shell;
use crate::platform::{self, Asset};
use crate::scene::font::is_chinese;
use crate::translation::{Locale, tr};

/// Whether a language can be used yet. A page has to fetch its catalogue and its font first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Availability {
    Ready,
    Loading,
    Failed,
}

/// The first of the system's or the browser's languages that we have.
pub(super) fn of_system() -> Locale {
    sys_locale::get_locales().find_map(|tag| Locale::nearest_to(&tag)).unwrap_or(Locale::ENGLISH)
}

pub(super) struct LanguageSwitch {
    /// The language for a user who has chosen none.
    default: Locale,
    /// One that could not be fetched. It stays in the settings, and is tried again at the next start.
    failed: Option<Locale>,
}

impl LanguageSwitch {
    pub(super) fn start(chosen: Option<Locale>) -> Self {
        let default = Locale::current();
        let locale = chosen.unwrap_or(default);
        switch_to(if load(locale) == Availability::Ready { locale } else { Locale::ENGLISH });
        Self { default, failed: None }
    }

    /// Call it before each frame.
    pub(super) fn update(&mut self, shared: &mut SharedState) {
        let locale = shared.preferences.language.unwrap_or(self.default);
        if locale == Locale::current() || self.failed == Some(locale) {
            return;
        }
        match load(locale) {
            Availability::Loading => shared.context.request_repaint_after(FETCH_POLL_INTERVAL),
            Availability::Ready => {
                switch_to(locale);
                // These hold sentences of the old language.
                shared.notices.clear();
                let workspace = &mut shared.workspace;
                workspace.compare.judge_again(workspace.document.maze());
            }
            Availability::Failed => {
                self.failed = Some(locale);
                shared.notices.fail(tr("That language could not be fetched. Reload the page."));
            }
        }
    }
}

fn switch_to(locale: Locale) {
    locale.make_current();
    shell::set_language(locale);
}

/// Begins to load a language's catalogue, and the font for its letters.
fn load(locale: Locale) -> Availability {
    let mut assets = Vec::new();
    if !locale.is_ready() {
        let catalogue = platform::fetch_catalogue(locale.tag());
        if let Asset::Loaded(file) = catalogue {
            locale.provide(file);
        }
        assets.push(catalogue);
    }
    if locale.name().contains(is_chinese) {
        platform::load_chinese_font();
        assets.push(platform::chinese_font());
    }
    if assets.contains(&Asset::NotYetLoaded) {
        Availability::Loading
    } else if locale.is_ready() && !assets.contains(&Asset::Failed) {
        Availability::Ready
    } else {
        Availability::Failed
    }
}
