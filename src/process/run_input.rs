//! What one run of a program is given.

pub(crate) struct RunInput<'a> {
    pub text: &'a str,
    /// The name of a file that holds the text, in place of standard input.
    pub file: Option<&'a str>,
    /// Environment variables.
    pub variables: Vec<(&'static str, String)>,
}
