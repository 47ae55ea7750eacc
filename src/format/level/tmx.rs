//! Tiled's XML files, turned into the JSON that Tiled would have written for them.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde_json::{Value, json};

use crate::format::ReadError;
use crate::format::lines::count_line_ends;
use crate::format::meanings::is_among;
use crate::translation::tr;

const MAX_DEPTH: usize = 64;
/// The attributes that JSON holds as numbers.
const NUMBERS: &str =
    "x y width height tilewidth tileheight offsetx offsety rotation firstgid gid id margin spacing";

/// An element whose end has not come yet.
struct Element {
    name: String,
    fields: Value,
    text: String,
}

pub(super) fn root_name(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text.trim_start().starts_with('<').then_some(text)?);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(tag.name().0.to_owned()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

pub(super) fn recognises(text: &str) -> bool {
    root_name(text).is_some_and(|name| name == "map") && text.contains("tilewidth")
}

pub(super) fn to_json(text: &str) -> Result<Value, ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    read_root(&mut reader).map_err(|cause| {
        let before = &text[..text.floor_char_boundary(reader.buffer_position() as usize)];
        ReadError::at(count_line_ends(before) + 1, tr!("the XML is damaged: {cause}", cause))
    })
}

fn read_root(reader: &mut Reader<&[u8]>) -> Result<Value, Box<dyn std::error::Error>> {
    let mut open: Vec<Element> = Vec::new();
    loop {
        match reader.read_event()? {
            Event::Start(_) if open.len() == MAX_DEPTH => {
                return Err(tr("it is nested too deeply").into());
            }
            Event::Start(tag) => open.push(Element::new(&tag)?),
            Event::Text(text) if let Some(element) = open.last_mut() => {
                element.text.push_str(&text)
            }
            Event::CData(text) if let Some(element) = open.last_mut() => {
                element.text.push_str(&text)
            }
            Event::End(_) if let Some(element) = open.pop() => match open.last_mut() {
                Some(parent) => parent.add(element),
                None => return Ok(element.fields),
            },
            Event::Eof => return Err(tr("it is cut short").into()),
            _ => {}
        }
    }
}

impl Element {
    fn new(tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut fields = json!({});
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let (key, value) =
                (attribute.key.0, attribute.normalized_value(XmlVersion::Implicit1_0)?);
            fields[key] = match value.trim().parse() {
                Ok(number) if is_among(key, NUMBERS) => Value::Number(number),
                _ => value.into(),
            };
        }
        Ok(Self { name: tag.name().0.to_owned(), fields, text: String::new() })
    }

    fn add(&mut self, Self { name, mut fields, text }: Self) {
        match &*name {
            // The oldest maps have an element for each tile.
            "tile" if self.name != "tileset" => {
                self.text += &fields["gid"].as_u64().unwrap_or(0).to_string();
                self.text.push(',');
            }
            "layer" | "objectgroup" | "group" if self.name != "tile" => self.push("layers", fields),
            "tileset" | "tile" | "object" => self.push(&format!("{name}s"), fields),
            "property" => self.push("list", fields),
            "properties" => self.fields["properties"] = fields["list"].take(),
            "chunk" => {
                fields["data"] = text.into();
                self.push("chunks", fields);
            }
            "data" => {
                fields["data"] = text.into();
                for key in ["data", "encoding", "compression", "chunks"] {
                    if let Some(value) = fields.get_mut(key) {
                        self.fields[key] = value.take();
                    }
                }
            }
            "polygon" | "polyline" => {
                let point = |pair: &str| {
                    let (x, y) = pair.split_once(',')?;
                    Some(json!({"x": x.parse::<f64>().ok()?, "y": y.parse::<f64>().ok()?}))
                };
                self.fields[name] =
                    fields["points"].as_str().unwrap_or("").split_whitespace().map(point).collect();
            }
            "ellipse" => self.fields[name] = true.into(),
            _ => self.fields[name] = fields,
        }
    }

    fn push(&mut self, list: &str, item: Value) {
        match &mut self.fields[list] {
            Value::Array(items) => items.push(item),
            other => *other = Value::Array(vec![item]),
        }
    }
}
