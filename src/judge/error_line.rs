//! Finds the line of the user's source that a compiler's errors or a traceback name.

pub(crate) fn line_in_errors(errors: &str) -> Option<usize> {
    let number = |text: &str| text.split(|one: char| !one.is_ascii_digit()).next()?.parse().ok();
    // Python names the innermost call last. A library's file has a folder, and the program's has none.
    let mut frames = errors
        .lines()
        .filter_map(|line| line.trim().strip_prefix("File \"")?.split_once("\", line "));
    if let Some((_, rest)) = frames.rfind(|(file, _)| !file.contains(['/', '\\', '<'])) {
        return number(rest);
    }
    let is_own =
        |line: &&str| !line.contains("java.base") && !line.to_lowercase().contains("mazescope");
    let mut named = errors
        .lines()
        .filter(|line| line.contains("error") || line.contains("\tat "))
        .filter(is_own);
    named.find_map(|line| {
        [".java:", ".c:", ".cpp:", ".cc:"]
            .iter()
            .find_map(|ending| number(line.split_once(ending)?.1))
    })
}
