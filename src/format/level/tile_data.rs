//! The tile numbers of a Tiled layer: a list, CSV, or base64 that may be compressed.

use std::fmt;
use std::io::Read;

use base64::Engine;
use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor, value::SeqAccessDeserializer};

use crate::format::ReadError;
use crate::format::lines::excerpt;
use crate::translation::tr;

/// The top four bits of a tile number say how it is flipped and turned.
pub(super) const WITHOUT_FLIPS: u32 = 0x0fff_ffff;

pub(super) enum TileData {
    List(Vec<u32>),
    Text(String),
}

impl TileData {
    /// Exactly `count` tiles. Compressed data is never inflated further than that.
    pub fn decode(
        &self,
        encoding: &str,
        compression: &str,
        count: usize,
    ) -> Result<Vec<u32>, ReadError> {
        let mut tiles = match self {
            Self::List(tiles) => tiles.clone(),
            Self::Text(text) if encoding == "base64" => {
                let bytes =
                    inflate(text, compression, 4 * (count as u64 + 1)).map_err(ReadError::new)?;
                bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
            }
            Self::Text(text) => {
                let fields =
                    text.split([',', ' ', '\t', '\r', '\n']).filter(|field| !field.is_empty());
                let tile = |field: &str| {
                    field.parse().map_err(|_| {
                        ReadError::new(tr!("{text} is no tile number", text = excerpt(field)))
                    })
                };
                fields.take(count + 1).map(tile).collect::<Result<_, _>>()?
            }
        };
        if tiles.len() != count {
            let found = tiles.len();
            return Err(ReadError::new(if found > count {
                tr!("there should be {count} tiles, but there are more", count)
            } else {
                tr!("there should be {count} tiles, but there are {found}", count, found)
            }));
        }
        for tile in &mut tiles {
            *tile &= WITHOUT_FLIPS;
        }
        Ok(tiles)
    }
}

fn inflate(base64: &str, compression: &str, max_bytes: u64) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn fmt::Display| tr!("the tiles are damaged: {error}", error);
    let letters: String = base64.split_whitespace().collect();
    let packed =
        base64::prelude::BASE64_STANDARD.decode(letters).map_err(|error| damaged(&error))?;
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(&packed[..])
                .map_err(|error| damaged(&error))?,
        ),
        other => return Err(tr!("the compression {name} is not known", name = excerpt(other))),
    };
    let mut bytes = Vec::new();
    stream.take(max_bytes).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}

/// An untagged enum would first copy the list, at 32 bytes per tile.
impl<'de> Deserialize<'de> for TileData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListOrText)
    }
}

struct ListOrText;

impl<'de> Visitor<'de> for ListOrText {
    type Value = TileData;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of tiles")
    }

    fn visit_str<E>(self, text: &str) -> Result<TileData, E> {
        Ok(TileData::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<TileData, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(TileData::List)
    }
}
