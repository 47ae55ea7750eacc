//! Colours source code.

use egui::text::LayoutJob;
use egui::{FontId, TextFormat};
use egui_code_editor::{Syntax, Token, TokenType};

use crate::code::Language;
use crate::scene::Palette;

/// Of C, C++ and Java together.
const KEYWORDS: [&str; 32] = [
    "break",
    "case",
    "catch",
    "class",
    "const",
    "continue",
    "default",
    "define",
    "delete",
    "do",
    "else",
    "extends",
    "final",
    "for",
    "goto",
    "if",
    "import",
    "include",
    "namespace",
    "new",
    "package",
    "private",
    "public",
    "return",
    "sizeof",
    "static",
    "struct",
    "switch",
    "try",
    "typedef",
    "using",
    "while",
];
const TYPES: [&str; 12] = [
    "auto", "bool", "boolean", "char", "double", "float", "int", "long", "short", "String",
    "unsigned", "void",
];
const CONSTANTS: [&str; 6] = ["false", "NULL", "null", "nullptr", "this", "true"];

pub(super) fn highlight(
    text: &str,
    language: Language,
    format: &TextFormat,
    palette: &Palette,
) -> LayoutJob {
    let syntax = match language {
        Language::Python => Syntax::python(),
        _ => Syntax::new("C")
            .with_quotes(['\'', '"'])
            .with_keywords(KEYWORDS)
            .with_types(TYPES)
            .with_special(CONSTANTS),
    };
    let mut job = LayoutJob::default();
    for token in Token::default().tokens(&syntax, text) {
        let colour = match token.ty() {
            TokenType::Comment(_) => palette.faint,
            TokenType::Keyword | TokenType::Type => palette.accent,
            TokenType::Str(_) => palette.good,
            TokenType::Numeric(_) | TokenType::Special => palette.warning,
            _ => palette.text,
        };
        job.append(token.buffer(), 0.0, TextFormat { color: colour.into(), ..format.clone() });
    }
    // The cursor counts characters, so the text that is laid out must be the text that is edited.
    if job.text != text || text.is_empty() {
        let plain = TextFormat { color: palette.text.into(), ..format.clone() };
        job = LayoutJob::single_section(text.to_owned(), plain);
    }
    job
}

pub(super) fn font() -> FontId {
    FontId::monospace(13.0)
}
