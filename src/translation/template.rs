//! Fills in the names in braces in a text.

use std::fmt::Display;

use super::Locale;

/// `template` with each `{name}` replaced by its value. `{{` and `}}` stand for braces, as in `format!`.
///
/// It takes one pass, so braces inside a value stay as they are. So does a name that has no value.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some(at) = rest.find(['{', '}']) {
        append(&mut filled, &rest[..at]);
        let (brace, after) = rest[at..].split_at(1);
        if brace == "{"
            && let Some((name, after_name)) = after.split_once('}')
            && let Some((_, value)) = values.iter().find(|(known, _)| *known == name)
        {
            append(&mut filled, &value.to_string());
            rest = after_name;
        } else {
            filled.push_str(brace);
            rest = after.strip_prefix(brace).unwrap_or(after);
        }
    }
    append(&mut filled, rest);
    filled
}

/// In Chinese, a space separates a character from a Latin word, a number or a cell, but never from
/// another character. A template cannot know which of those a value is, so the space is decided here.
fn append(text: &mut String, next: &str) {
    if Locale::current() == Locale::ENGLISH {
        return text.push_str(next);
    }
    let is_character = |letter: char| matches!(letter, '\u{4e00}'..='\u{9fff}');
    let is_latin = |letter: char| letter.is_ascii_alphanumeric() || "()*".contains(letter);
    let (before, after) =
        (text.strip_suffix(' ').unwrap_or(text), next.strip_prefix(' ').unwrap_or(next));
    let gap = match (before.chars().next_back(), after.chars().next()) {
        (Some(last), Some(first)) if is_character(last) && is_character(first) => "",
        (Some(last), Some(first)) if is_character(last) && is_latin(first) => " ",
        (Some(last), Some(first)) if is_latin(last) && is_character(first) => " ",
        _ => return text.push_str(next),
    };
    text.truncate(before.len());
    text.extend([gap, after]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_filled_in_any_order_and_as_often_as_they_stand() {
        assert_eq!(fill("{b}，{a}{b}", &[("a", &1), ("b", &"二")]), "二，1二");
    }

    #[test]
    fn chinese_has_a_space_beside_a_latin_value_and_none_beside_a_chinese_one() {
        assert_eq!(fill("in {file}", &[("file", &"迷宫")]), "in 迷宫");
        "zh-CN".parse::<Locale>().unwrap().make_current();
        for template in ["用{solver}搜索。", "用 {solver} 搜索。"] {
            assert_eq!(fill(template, &[("solver", &"A*")]), "用 A* 搜索。");
            assert_eq!(fill(template, &[("solver", &"贪心")]), "用贪心搜索。");
        }
        assert_eq!(fill("{a}和{b}。", &[("a", &"(0, 1)"), ("b", &"(1, 0)")]), "(0, 1) 和 (1, 0)。");
    }

    #[test]
    fn a_value_with_braces_stays_text() {
        assert_eq!(fill("{a} {b}", &[("a", &"{b} {{"), ("b", &2)]), "{b} {{ 2");
    }

    #[test]
    fn doubled_braces_and_unknown_names_are_text() {
        assert_eq!(fill("{{a}} {{{a}}} {c} {", &[("a", &1)]), "{a} {1} {c} {");
    }
}
