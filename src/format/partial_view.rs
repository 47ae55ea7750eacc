//! Reads as much of a damaged view as can be read, so that one wrong value costs no other.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::View;

/// Puts a value in its place in an otherwise empty view.
type Place<'a> = &'a dyn Fn(Value) -> Value;

/// Returns the view with no value of the wrong type, and the path of each that was removed.
pub(super) fn readable_part(view: Value) -> (Option<Value>, Vec<String>) {
    let mut removed = Vec::new();
    (keep_readable(view, &|value| value, "view", &mut removed), removed)
}

fn keep_readable(
    value: Value,
    place: Place,
    path: &str,
    removed: &mut Vec<String>,
) -> Option<Value> {
    let fits = |value: &Value| View::deserialize(&place(value.clone())).is_ok();
    if fits(&value) {
        return Some(value);
    }
    let kept = match value {
        // A number typed in quotation marks, or without them, means the same.
        Value::String(text) => {
            text.parse().ok().filter(|value: &Value| value.is_number() || value.is_boolean())
        }
        Value::Number(number) => Some(number.to_string().into()),
        Value::Object(fields) if fits(&json!({})) => {
            let mut kept = Map::new();
            for (key, field) in fields {
                let inner: Place = &|value| place(json!({ &key: value }));
                if let Some(field) = keep_readable(field, inner, &format!("{path}.{key}"), removed)
                {
                    kept.insert(key, field);
                }
            }
            Some(kept.into())
        }
        Value::Array(items) if fits(&json!([])) => {
            let mut kept = Vec::new();
            for (at, item) in items.into_iter().enumerate() {
                let inner: Place = &|value| place(json!([value]));
                kept.extend(keep_readable(item, inner, &format!("{path}.{at}"), removed));
            }
            Some(kept.into())
        }
        _ => None,
    };
    let kept = kept.filter(fits);
    if kept.is_none() {
        removed.push(path.to_owned());
    }
    kept
}
