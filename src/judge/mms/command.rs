//! The lines that a mouse may write.

use std::fmt;

use super::MmsStats;
use crate::maze::Direction;
use crate::translation::{Message, msg, tr};

/// The letters of mms's colours.
const COLOURS: &str = "kbacgorwyBCAGRYOV";

pub(super) enum MmsCommand<'a> {
    Request(MmsRequest),
    Draw(DrawCommand<'a>),
}

/// A command that gets a reply. Angles are in eighths of a turn, clockwise from the heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MmsRequest {
    Width,
    Height,
    Wall {
        eighths: i32,
        half_steps: i64,
    },
    Move {
        half_steps: i64,
    },
    Turn {
        eighths: i32,
    },
    WasReset,
    AckReset,
    /// By its position in [`MmsStats::NAMES`].
    Stat(usize),
}

/// A command that gets no reply. A cell is `[x, y]` from the bottom left, and may lie outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DrawCommand<'a> {
    SetWall([i32; 2], Direction),
    ClearWall([i32; 2], Direction),
    SetColour([i32; 2], char),
    ClearColour([i32; 2]),
    ClearAllColour,
    SetText([i32; 2], &'a str),
    ClearText([i32; 2]),
    ClearAllText,
}

/// Why a line is no command. It prints as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InvalidCause {
    Empty,
    Tab,
    UnknownName,
    LetterCase(&'static str),
    LeadingSpace,
    UnknownStat,
    Arguments(Message),
}

impl fmt::Display for InvalidCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => tr("the line is empty"),
            Self::Tab => tr("words must be separated by spaces, not tabs"),
            Self::UnknownName => {
                tr("mms has no such command; write other output to standard error")
            }
            Self::LetterCase(name) => {
                return f.write_str(&tr!("the command is written {name}", name));
            }
            Self::LeadingSpace => tr("a drawing command may not begin with a space"),
            Self::UnknownStat => tr("there is no such stat; one is total-distance"),
            Self::Arguments(usage) => usage.text(),
        })
    }
}

/// The names of the commands, with what to say when their arguments are wrong.
const USAGE: [(&[&str], Message); 7] = [
    (
        &[
            "mazeWidth",
            "mazeHeight",
            "turnLeft",
            "turnRight",
            "turnLeft90",
            "turnRight90",
            "turnLeft45",
            "turnRight45",
            "wasReset",
            "ackReset",
            "clearAllColor",
            "clearAllText",
        ],
        msg("it takes no argument"),
    ),
    (
        &[
            "moveForward",
            "moveForwardHalf",
            "wallFront",
            "wallFrontRight",
            "wallRight",
            "wallBackRight",
            "wallBack",
            "wallBackLeft",
            "wallLeft",
            "wallFrontLeft",
        ],
        msg("it takes one number at most"),
    ),
    (&["getStat"], msg("it takes the name of one stat")),
    (&["setWall", "clearWall"], msg("it takes two whole numbers and one of n, e, s and w")),
    (&["setColor"], msg("it takes two whole numbers and one letter of kbacgorwyBCAGRYOV")),
    (&["clearColor", "clearText"], msg("it takes two whole numbers")),
    (&["setText"], msg("it takes two whole numbers and a text, with single spaces before them")),
];

impl<'a> MmsCommand<'a> {
    pub(super) fn parse(line: &'a str) -> Result<Self, InvalidCause> {
        // No command but `setText` has more than four words.
        let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).take(5).collect();
        if let Some(request) = request(&words) {
            return Ok(Self::Request(request));
        }
        match draw_command(line.trim_start_matches(' '), &words) {
            Some(_) if line.starts_with(' ') => Err(InvalidCause::LeadingSpace),
            Some(command) => Ok(Self::Draw(command)),
            None => Err(why_invalid(line, &words)),
        }
    }
}

fn why_invalid(line: &str, words: &[&str]) -> InvalidCause {
    let Some(written) = line.split_whitespace().next() else { return InvalidCause::Empty };
    for (names, arguments) in USAGE {
        let Some(&name) = names.iter().find(|name| name.eq_ignore_ascii_case(written)) else {
            continue;
        };
        return if name != written {
            InvalidCause::LetterCase(name)
        } else if line.contains('\t') {
            InvalidCause::Tab
        } else if matches!(words, ["getStat", _]) {
            InvalidCause::UnknownStat
        } else {
            InvalidCause::Arguments(arguments)
        };
    }
    InvalidCause::UnknownName
}

fn request(words: &[&str]) -> Option<MmsRequest> {
    Some(match *words {
        ["mazeWidth"] => MmsRequest::Width,
        ["mazeHeight"] => MmsRequest::Height,
        ["turnLeft" | "turnLeft90"] => MmsRequest::Turn { eighths: -2 },
        ["turnRight" | "turnRight90"] => MmsRequest::Turn { eighths: 2 },
        ["turnLeft45"] => MmsRequest::Turn { eighths: -1 },
        ["turnRight45"] => MmsRequest::Turn { eighths: 1 },
        ["wasReset"] => MmsRequest::WasReset,
        ["ackReset"] => MmsRequest::AckReset,
        ["getStat", name] => {
            MmsRequest::Stat(MmsStats::NAMES.iter().position(|&stat| stat == name)?)
        }
        [name] => sensor_or_move(name, 1)?,
        [name, count] => sensor_or_move(name, number(count).unwrap_or(0).into())?,
        _ => return None,
    })
}

fn sensor_or_move(name: &str, count: i64) -> Option<MmsRequest> {
    let eighths = match name {
        "moveForward" => return Some(MmsRequest::Move { half_steps: 2 * count }),
        "moveForwardHalf" => return Some(MmsRequest::Move { half_steps: count }),
        "wallFront" => 0,
        "wallFrontRight" => 1,
        "wallRight" => 2,
        "wallBackRight" => 3,
        "wallBack" => 4,
        "wallBackLeft" => -3,
        "wallLeft" => -2,
        "wallFrontLeft" => -1,
        _ => return None,
    };
    Some(MmsRequest::Wall { eighths, half_steps: count.max(1) })
}

fn draw_command<'a>(line: &'a str, words: &[&str]) -> Option<DrawCommand<'a>> {
    let cell = |x, y| Some([number(x)?, number(y)?]);
    Some(match *words {
        ["setWall", x, y, letter] => DrawCommand::SetWall(cell(x, y)?, side(letter)?),
        ["clearWall", x, y, letter] => DrawCommand::ClearWall(cell(x, y)?, side(letter)?),
        ["setColor", x, y, letter] => {
            let letter = letter.parse().ok().filter(|&letter: &char| COLOURS.contains(letter))?;
            DrawCommand::SetColour(cell(x, y)?, letter)
        }
        ["clearColor", x, y] => DrawCommand::ClearColour(cell(x, y)?),
        ["clearAllColor"] => DrawCommand::ClearAllColour,
        ["clearText", x, y] => DrawCommand::ClearText(cell(x, y)?),
        ["clearAllText"] => DrawCommand::ClearAllText,
        ["setText", ..] => {
            let mut parts = line.splitn(4, ' ').skip(1);
            let cell = cell(parts.next()?, parts.next()?)?;
            // With no text, mms writes the command itself.
            DrawCommand::SetText(cell, parts.next().unwrap_or(line))
        }
        _ => return None,
    })
}

fn number(word: &str) -> Option<i32> {
    word.trim().parse().ok()
}

fn side(letter: &str) -> Option<Direction> {
    match letter {
        "n" => Some(Direction::Up),
        "e" => Some(Direction::Right),
        "s" => Some(Direction::Down),
        "w" => Some(Direction::Left),
        _ => None,
    }
}
