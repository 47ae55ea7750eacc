//! Fills in the names in braces in a text.

use std::fmt::{Display, Write};

/// `template` with each `{name}` replaced by its value. `{{` and `}}` stand for braces, as in `format!`.
///
/// It takes one pass, so braces inside a value stay as they are. So does a name that has no value.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some(at) = rest.find(['{', '}']) {
        filled.push_str(&rest[..at]);
        let (brace, after) = rest[at..].split_at(1);
        if brace == "{"
            && let Some((name, after_name)) = after.split_once('}')
            && let Some((_, value)) = values.iter().find(|(known, _)| *known == name)
        {
            write!(filled, "{value}").expect("a String takes any text");
            rest = after_name;
        } else {
            filled.push_str(brace);
            rest = after.strip_prefix(brace).unwrap_or(after);
        }
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_filled_in_any_order_and_as_often_as_they_stand() {
        assert_eq!(fill("{b}，{a}{b}", &[("a", &1), ("b", &"二")]), "二，1二");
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
