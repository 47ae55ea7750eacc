//! Every command, defined once. Menus, buttons, keys and the F1 list all read this table.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::platform::IN_BROWSER;
use crate::translation::{Message, msg, msg_in, tr, tr_in};

pub(super) const COMMAND_CLICK: Message =
    if cfg!(target_os = "macos") { msg("Cmd+click") } else { msg("Ctrl+click") };

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn cmd(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn cmd_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn cmd_alt(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::ALT), key)
}

/// In place of the keys that browsers keep for themselves.
const BROWSER_KEYS: &[(Command, [KeyboardShortcut; 1])] = &[
    (Command::New, [cmd_alt(Key::N)]),
    (Command::CopyPicture, [cmd_alt(Key::C)]),
    (Command::Compare, [cmd_alt(Key::Num1)]),
    (Command::Flood, [cmd_alt(Key::Num2)]),
    (Command::Explore, [cmd_alt(Key::Num3)]),
    (Command::Play, [cmd_alt(Key::Num4)]),
    (Command::Present, [shift(Key::P)]),
];

macro_rules! commands {
    ($($group:expr => { $($name:ident: $label:expr, [$($keys:expr),*], $tip:expr;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Command {
            $($($name,)*)*
        }

        impl Command {
            pub(super) const GROUPS: &[(Message, &[Self])] = &[$(($group, &[$(Self::$name),*])),*];

            pub(super) fn label(self) -> &'static str {
                match self { $($(Self::$name => $label.text(),)*)* }
            }

            pub(super) fn tip(self) -> &'static str {
                match self { $($(Self::$name => $tip.text(),)*)* }
            }

            fn desktop_keys(self) -> &'static [KeyboardShortcut] {
                use Key as K;
                match self { $($(Self::$name => const { &[$($keys),*] },)*)* }
            }
        }
    };
}

commands! {
    msg("Files") => {
        New: msg("New…"), [cmd(K::N)], msg("Start an empty maze");
        Open: msg("Open…"), [cmd(K::O)], msg("Open a maze in any known format");
        OpenPath: msg("Open by path…"), [cmd_shift(K::O)], msg("Type the path of a file to open");
        Reimport: msg("Read differently…"), [], msg("Correct how the open file was read, beside a preview");
        Save: msg("Save"), [cmd(K::S)], msg("Save the maze and its panes as .maze.json");
        SaveAs: msg("Save as…"), [cmd_shift(K::S)], msg("Save under another name, or in another format");
        Export: msg("Export…"), [cmd(K::E)], msg("Make a picture of the panes");
        ClassSet: msg("Worksheets for a class…"), [], msg("Make numbered worksheets for the selected pane's solver, with a key");
        Quit: msg("Quit"), [cmd(K::Q)], msg("Close the window");
    }
    msg("Editing") => {
        Undo: msg("Undo"), [cmd(K::Z)], msg("Take back the last edit, or bring back the maze that was replaced");
        Redo: msg("Redo"), [cmd_shift(K::Z), cmd(K::Y)], msg("Do again what was undone");
        Copy: msg("Copy"), [cmd(K::C)], msg("Copy the selection, or else the whole maze, as text");
        CopyPicture: msg("Copy picture"), [cmd_shift(K::C)], msg("Copy a picture of the panes at this step");
        CopyLink: msg("Copy link"), [shift(K::L)], msg("Copy an address that opens this maze with its panes, step and note");
        Paste: msg("Paste"), [cmd(K::V)], msg("Open what is on the clipboard; with the Select tool, place it into this maze");
        Generate: msg("Generate…"), [cmd(K::G)], msg("Make a maze from a seed");
        FreshMaze: msg("New maze"), [key(K::G)], msg("Generate another maze with the same settings");
        WatchCarving: msg("Watch the carving"), [], msg("Play the making of this generated maze");
        Note: msg("Note…"), [], msg("Write what to watch, for whoever opens this maze");
        Resize: msg("Resize…"), [], msg("Cut or extend the maze");
        Clear: msg_in("command", "Clear"), [], msg("Remove every wall and cost");
        Invert: msg("Invert"), [], msg("Swap walls and open cells");
        AddFloor: msg("Add a floor"), [], msg("Add an empty floor above this one");
        CopyFloor: msg("Copy this floor"), [], msg("Add a copy of this floor above it");
        RemoveFloor: msg("Remove this floor"), [], msg("Remove the floor that is shown");
    }
    msg("Selection") => {
        SelectAll: msg("Select all"), [cmd(K::A)], msg("Select the whole floor");
        Cut: msg("Cut"), [cmd(K::X)], msg("Copy the selection, and leave open ground");
        Delete: msg("Delete"), [key(K::Delete), key(K::Backspace)], msg("Leave open ground in place of the selection");
        MirrorLeftRight: msg("Mirror left to right"), [shift(K::H)], msg("Swap the selection's left and right");
        MirrorTopBottom: msg("Mirror top to bottom"), [shift(K::V)], msg("Swap the selection's top and bottom");
        Rotate: msg("Rotate"), [shift(K::R)], msg("Turn the selection a quarter turn clockwise");
        Crop: msg("Crop"), [], msg("Cut the maze down to the selection");
    }
    msg("Modes") => {
        Compare: msg("Compare"), [cmd(K::Num1)], msg("Run solvers side by side");
        Flood: msg("Distances"), [cmd(K::Num2)], msg("Show every cell's distance to the goal, and watch it change as you edit the maze");
        Explore: msg("Explore"), [cmd(K::Num3)], msg("Watch a robot find the walls as it meets them");
        Play: msg("Game"), [cmd(K::Num4)], msg("Walk the maze yourself, for a score");
        Back: msg("Leave"), [key(K::Escape)], msg("Leave the game, the carving, the exercise or the presentation");
    }
    msg_in("commands of the game", "Playing") => {
        Hint: msg("Hint"), [key(K::H)], msg("Show the shortest path from here; it is noted beside the score");
        Fog: msg("Fog"), [], msg("Draw only what you have seen");
        Again: msg_in("command", "Again"), [key(K::R)], msg("Play this maze again from the start");
    }
    msg("Tools") => {
        Look: msg_in("command", "Look"), [key(K::Num0), key(K::V)], msg("Click to select a pane, and drag to move the view. Nothing is changed.");
        DrawWalls: msg("Draw walls"), [], msg("Let a click add or remove a wall");
        Bucket: msg("Bucket"), [key(K::Num9)], msg("Click a cell to fill only its region. The maze is not changed.");
        Wall: msg("Wall"), [key(K::Num1)], msg("Drag to add walls, or from a wall to remove them");
        ThinWall: msg("Thin wall"), [key(K::Num2)], msg("Click an edge between cells, or drag along edges");
        Terrain: msg("Terrain"), [key(K::Num3)], msg("Paint what it costs to enter cells");
        Erase: msg("Erase"), [key(K::Num4)], msg("Remove walls and costs; right-drag does so with any tool");
        Start: msg_in("command", "Start"), [key(K::Num5)], msg("Place the start; it can also be dragged");
        Goal: msg("Goal"), [key(K::Num6)], msg("Move, add and remove goals");
        Items: msg("Keys, doors and portals"), [key(K::X)], msg("Click to place one, or to take it away");
        Stairs: msg("Stairs"), [key(K::Num7)], msg("Open or close the way to the floor above");
        Select: msg("Select"), [key(K::Num8)], msg("Drag to select a rectangle, and drag that to move it");
        Cursor: msg("Keyboard cursor"), [key(K::K), key(K::ArrowDown), key(K::ArrowUp)], msg("Draw, or answer Predict, with the arrows and Enter");
        Pin: msg("Pin a path"), [key(K::U)], msg("In Distances, keep the path from the cell under the pointer drawn");
        SmallerBrush: msg("Smaller brush"), [key(K::OpenBracket)], msg("Paint fewer cells at once");
        LargerBrush: msg("Larger brush"), [key(K::CloseBracket)], msg("Paint more cells at once");
    }
    msg("Playback") => {
        PlayOrPause: msg("Play or pause"), [key(K::Space)], msg("Play or pause");
        StepBack: msg("Step back"), [key(K::ArrowLeft)], msg("One step back");
        StepForward: msg("Step forward"), [key(K::ArrowRight)], msg("One step forward");
        WaveBack: msg("Wavefront back"), [shift(K::ArrowLeft)], msg("Back a whole wavefront of the selected pane");
        WaveForward: msg("Wavefront forward"), [shift(K::ArrowRight)], msg("Forward a whole wavefront of the selected pane");
        First: msg("First step"), [key(K::Home)], msg("Go to the first step");
        Last: msg("Last step"), [key(K::End)], msg("Go to the last step");
        Slower: msg("Slower"), [key(K::Minus)], msg("Halve the speed");
        Faster: msg("Faster"), [key(K::Plus), key(K::Equals)], msg("Double the speed");
    }
    msg("Your code") => {
        MyCode: msg("Type or paste code"), [shift(K::M)], msg("Open the code panel, to run your own search line by line");
        RunCode: msg("Run"), [cmd(K::Enter)], msg("Run your code on this maze, and again after each change");
        LineBack: msg("Previous line"), [key(K::Comma)], msg("Back one line of your Python code");
        LineForward: msg("Next line"), [key(K::Period)], msg("Forward one line of your Python code");
    }
    msg("Teaching") => {
        Predict: msg("Predict"), [key(K::N)], msg("Hide the frontier's order, and click the cell that comes next");
        Tree: msg("Search tree"), [key(K::Y)], msg("Grow the selected pane's search tree beside the maze");
        GoToCell: msg("Go to this cell's step"), [key(K::J)], msg("Go to the step that reached the cell under the pointer");
        GoToDifference: msg("First difference"), [key(K::D)], msg("Go to where the other panes first differ from the selected one");
        RowsFirst: msg("Cells as row, column"), [], msg("Write cells as textbooks and Python lists do, in place of x, y");
        FromBottomLeft: msg("Cells from the bottom left"), [], msg("Count rows from the bottom, as the mms micromouse simulator does");
        Present: msg("Present"), [key(K::F5)], msg("Fill the screen with the panes, the step in words and the frontier");
        NextLesson: msg("Next lesson"), [key(K::F6)], msg("Open the next lesson, or the next maze in this file's folder");
        PreviousLesson: msg("Previous lesson"), [shift(K::F6)], msg("Open the lesson or the file before this one");
    }
    msg("View") => {
        ZoomIn: msg("Zoom in"), [key(K::I)], msg("Look closer; the wheel zooms at the pointer");
        ZoomOut: msg("Zoom out"), [key(K::O)], msg("Step back from the maze");
        Fit: msg("Fit"), [key(K::F)], msg("Show the whole maze");
        FloorUp: msg("Floor up"), [key(K::PageUp)], msg("Show the floor above");
        FloorDown: msg("Floor down"), [key(K::PageDown)], msg("Show the floor below");
        AllFloors: msg("All floors"), [key(K::L)], msg("Show the floors side by side");
        Follow: msg("Follow across floors"), [], msg("Change floor with the selected pane's current cell");
        Numbers: msg("Numbers"), [], msg("Write numbers in cells that are large enough");
        FoldCopies: msg("Fold into one"), [], msg("Draw all states of a puzzle in one maze, and not in a copy for each set of keys");
        Arrows: msg("Arrows"), [], msg("Show where each cell points, in cells that are large enough");
        Animation: msg("Animation"), [], msg("At slow speeds, let cells, marks and the path appear gradually");
        LightTheme: msg("Light theme"), [key(K::T)], msg("Switch between the dark and the light colours");
        Chart: msg("Chart"), [key(K::C)], msg("Show or hide the chart along the timeline");
        LargeChart: msg("Larger chart"), [shift(K::C)], msg("Open the chart larger, with its axes");
        Table: msg("Table"), [shift(K::T)], msg("Show every figure of each pane's whole run, with its time");
        StatusBar: msg("Status bar"), [], msg("Show the maze's size, seed, start, goal and shortest path");
        SidePanel: msg("Side panel"), [key(K::B)], msg("Show or fold away the side panel");
        Maximise: msg("Maximise a pane"), [key(K::M)], msg("Give one pane all the room, or show them all again");
        AddPane: msg("Add a pane"), [key(K::P)], msg("Run another solver, up to six");
        Benchmark: msg("Benchmark…"), [], msg("Run the panes' solvers over many random starts and goals, and plot the results");
        Menu: msg("Menu"), [], msg("Everything else: modes, lessons, tools, files and details");
        Keys: msg("All keys"), [key(K::F1)], msg("List the keys and the mouse's gestures");
        About: msg("About Mazescope"), [], msg("The version, and credits");
    }
}

impl Command {
    /// The groups of the selection's menu.
    pub(super) const OF_SELECTION: &[&[Self]] = &[
        &[Self::SelectAll],
        &[Self::Cut, Self::Copy, Self::Paste, Self::Delete],
        &[Self::MirrorLeftRight, Self::MirrorTopBottom, Self::Rotate],
        &[Self::Crop],
    ];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().flat_map(|(_, commands)| commands.iter().copied())
    }

    /// A page cannot close itself, or open a file by its path.
    pub(super) fn is_offered(self) -> bool {
        !(IN_BROWSER && matches!(self, Self::Quit | Self::OpenPath))
    }

    pub(super) fn keys(self) -> &'static [KeyboardShortcut] {
        match BROWSER_KEYS.iter().find(|(command, _)| *command == self) {
            Some((_, keys)) if IN_BROWSER => keys,
            _ if self.is_offered() => self.desktop_keys(),
            _ => &[],
        }
    }

    /// The command for a key press. Many keyboards need Shift for a digit or a sign, so there it is ignored.
    pub(super) fn pressed(key: Key, mut modifiers: Modifiers) -> Option<Self> {
        let is_digit_or_sign = |sign: char| sign.is_ascii_digit() || "+=[]".contains(sign);
        modifiers.shift &= !key.symbol_or_name().starts_with(is_digit_or_sign);
        let matches = |keys: &KeyboardShortcut| {
            keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
        };
        Self::all().find(|command| command.keys().iter().any(matches))
    }

    /// Whether holding its key down repeats it.
    pub(super) fn repeats(self) -> bool {
        use Command as C;
        matches!(self, C::StepBack | C::StepForward | C::WaveBack | C::WaveForward)
            || matches!(self, C::LineBack | C::LineForward)
            || matches!(self, C::Undo | C::Redo | C::SmallerBrush | C::LargerBrush)
            || matches!(self, C::ZoomIn | C::ZoomOut | C::FloorUp | C::FloorDown)
    }

    /// Its first shortcut as it is written on this system, or nothing.
    pub(super) fn shortcut(self) -> String {
        self.shortcuts().next().unwrap_or_default()
    }

    pub(super) fn shortcuts(self) -> impl Iterator<Item = String> {
        self.keys().iter().copied().map(Self::shortcut_text)
    }

    fn shortcut_text(keys: KeyboardShortcut) -> String {
        let name = match keys.logical_key {
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
            Key::Space => tr_in("key", "Space"),
            other => other.symbol_or_name(),
        };
        let command = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        let command = if keys.modifiers.command { command } else { "" };
        let shift = if keys.modifiers.shift { "Shift+" } else { "" };
        let alt = if keys.modifiers.alt { "Alt+" } else { "" };
        format!("{command}{alt}{shift}{name}")
    }

    pub(super) fn tooltip(self) -> String {
        match self.keys() {
            [] => self.tip().to_owned(),
            _ => tr!("{tip} ({shortcut})", tip = self.tip(), shortcut = self.shortcut()),
        }
    }
}
