//! The font for Chinese, which a page fetches only when it is needed.

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "the desktop has it built in"))]
pub(crate) enum ChineseFont {
    NotYetLoaded,
    Loaded(&'static [u8]),
    Failed,
}
