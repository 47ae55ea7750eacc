//! ROS occupancy maps: a YAML file that names a picture and says how to read it.

use serde::Deserialize;
use serde_saphyr::NonFiniteFloatPolicy;

use super::file::parse_file;
use super::lines::non_blank_lines;
use super::loaded::Reading;
use super::{Attempt, DefaultEndpoints, MarkedEndpoints, ReadError, picture};
use crate::maze::{Draft, PLAIN, SOLID, Size};
use crate::translation::tr;

/// A real one is a few hundred bytes.
const MAX_YAML_BYTES: usize = 1 << 16;

#[derive(Deserialize)]
struct Description {
    image: String,
    free_thresh: f64,
    negate: Option<Flag>,
    mode: Option<String>,
}

#[derive(Deserialize, PartialEq)]
#[serde(untagged)]
enum Flag {
    Number(u8),
    Word(bool),
}

pub(super) fn recognises(text: &str) -> bool {
    let keys = || non_blank_lines(text).filter_map(|(_, line)| line.split_once(':'));
    let has = |key: &str| keys().any(|(name, _)| name.trim() == key);
    text.len() <= MAX_YAML_BYTES && has("image") && (has("resolution") || has("free_thresh"))
}

pub(super) fn read(text: &str, attempt: &mut Attempt) -> Result<Reading, ReadError> {
    // Tools write `.nan` in the origin, which is not used.
    let yaml =
        serde_saphyr::options! { non_finite_float_policy: NonFiniteFloatPolicy::PassThrough };
    let map: Description = serde_saphyr::from_str_with_options(text, yaml).map_err(|error| {
        let cause = error.without_snippet().to_string();
        ReadError::new(tr!("it is not a ROS map: {cause}", cause))
    })?;
    if !(0.0..=1.0).contains(&map.free_thresh) {
        let cause = tr!("free_thresh is {value}, but must be from 0 to 1", value = map.free_thresh);
        return Err(ReadError::new(cause));
    }
    let pixels = parse_file(&attempt.find_referenced(&map.image)?, picture::decode)?;
    let negated = !matches!(map.negate, None | Some(Flag::Number(0) | Flag::Word(false)));
    let raw = map.mode.is_some_and(|mode| mode.eq_ignore_ascii_case("raw"));
    let ground = pixels.pixels().map(|&image::Rgba([red, green, blue, alpha])| {
        let value = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let occupancy = match (raw, negated) {
            (true, _) => value / 100.0,
            (_, true) => value / 255.0,
            _ => (255.0 - value) / 255.0,
        };
        if alpha == u8::MAX && occupancy <= map.free_thresh { PLAIN } else { SOLID }
    });
    let draft = Draft::new(Size::new(pixels.width(), pixels.height(), 1)?, ground.collect());
    let marked =
        MarkedEndpoints { default_ends: DefaultEndpoints::FarApart, ..MarkedEndpoints::default() };
    Ok(Reading::new(draft, marked))
}
