//! A font or a catalogue. The desktop has it built in, and a page fetches it only when it is needed.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asset {
    NotYetLoaded,
    Loaded(&'static [u8]),
    Failed,
}
