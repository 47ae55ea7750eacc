//! What surrounds the app: a window of the system, or a page in a browser.
//!
//! Both halves have the same items, which `desktop` documents.

cfg_select! {
    target_family = "wasm" => {
        mod browser;
        pub(crate) use browser::*;
    }
    _ => {
        mod desktop;
        pub(crate) use desktop::*;
    }
}
