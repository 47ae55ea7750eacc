//! Every command, defined once. Menus, buttons, keys and the F1 list all read this table.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::platform::IN_BROWSER;

pub(super) const COMMAND_CLICK: &str =
    if cfg!(target_os = "macos") { "Cmd+click" } else { "Ctrl+click" };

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
    ($($group:literal { $($name:ident: $label:literal, [$($keys:expr),*], $tip:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Command {
            $($($name,)*)*
        }

        impl Command {
            pub(super) const GROUPS: &[(&str, &[Self])] = &[$(($group, &[$(Self::$name),*])),*];

            pub(super) fn label(self) -> &'static str {
                match self { $($(Self::$name => $label,)*)* }
            }

            pub(super) fn tip(self) -> &'static str {
                match self { $($(Self::$name => $tip,)*)* }
            }

            fn desktop_keys(self) -> &'static [KeyboardShortcut] {
                use Key as K;
                match self { $($(Self::$name => const { &[$($keys),*] },)*)* }
            }
        }
    };
}

commands! {
    "Files" {
        New: "New…", [cmd(K::N)], "Start an empty maze";
        Open: "Open…", [cmd(K::O)], "Open a maze in any known format";
        OpenPath: "Open by path…", [cmd_shift(K::O)], "Type the path of a file to open";
        Reimport: "Read differently…", [], "Correct how the open file was read, beside a preview";
        Save: "Save", [cmd(K::S)], "Save the maze and its panes as .maze.json";
        SaveAs: "Save as…", [cmd_shift(K::S)], "Save under another name, or in another format";
        Export: "Export…", [cmd(K::E)], "Make a picture of the panes";
        ClassSet: "Worksheets for a class…", [], "Make numbered worksheets for the selected pane's solver, with a key";
        Quit: "Quit", [cmd(K::Q)], "Close the window";
    }
    "Editing" {
        Undo: "Undo", [cmd(K::Z)], "Take back the last edit, or bring back the maze that was replaced";
        Redo: "Redo", [cmd_shift(K::Z), cmd(K::Y)], "Do again what was undone";
        Copy: "Copy", [cmd(K::C)], "Copy the selection, or else the whole maze, as text";
        CopyPicture: "Copy picture", [cmd_shift(K::C)], "Copy a picture of the panes at this step";
        CopyLink: "Copy link", [shift(K::L)], "Copy an address that opens this maze with its panes, step and note";
        Paste: "Paste", [cmd(K::V)], "Open what is on the clipboard; with the Select tool, place it into this maze";
        Generate: "Generate…", [cmd(K::G)], "Make a maze from a seed";
        FreshMaze: "New maze", [key(K::G)], "Generate another maze with the same settings";
        WatchCarving: "Watch the carving", [], "Play the making of this generated maze";
        Note: "Note…", [], "Write what to watch, for whoever opens this maze";
        Resize: "Resize…", [], "Cut or extend the maze";
        Clear: "Clear", [], "Remove every wall and cost";
        Invert: "Invert", [], "Swap walls and open cells";
        AddFloor: "Add a floor", [], "Add an empty floor above this one";
        CopyFloor: "Copy this floor", [], "Add a copy of this floor above it";
        RemoveFloor: "Remove this floor", [], "Remove the floor that is shown";
    }
    "Selection" {
        SelectAll: "Select all", [cmd(K::A)], "Select the whole floor";
        Cut: "Cut", [cmd(K::X)], "Copy the selection, and leave open ground";
        Delete: "Delete", [key(K::Delete), key(K::Backspace)], "Leave open ground in place of the selection";
        MirrorLeftRight: "Mirror left to right", [shift(K::H)], "Swap the selection's left and right";
        MirrorTopBottom: "Mirror top to bottom", [shift(K::V)], "Swap the selection's top and bottom";
        Rotate: "Rotate", [shift(K::R)], "Turn the selection a quarter turn clockwise";
        Crop: "Crop", [], "Cut the maze down to the selection";
    }
    "Modes" {
        Compare: "Compare", [cmd(K::Num1)], "Run solvers side by side";
        Flood: "Distances", [cmd(K::Num2)], "Show every cell's distance to the goal, and watch it change as you edit the maze";
        Explore: "Explore", [cmd(K::Num3)], "Watch a robot find the walls as it meets them";
        Play: "Game", [cmd(K::Num4)], "Walk the maze yourself, for a score";
        Back: "Leave", [key(K::Escape)], "Leave the game, the carving, the exercise or the presentation";
    }
    "Playing" {
        Hint: "Hint", [key(K::H)], "Show the shortest path from here; it is noted beside the score";
        Fog: "Fog", [], "Draw only what you have seen";
        Again: "Again", [key(K::R)], "Play this maze again from the start";
    }
    "Tools" {
        Look: "Look", [key(K::Num0), key(K::V)], "Click to select a pane, and drag to move the view. Nothing is changed.";
        DrawWalls: "Draw walls", [], "Let a click add or remove a wall";
        Bucket: "Bucket", [key(K::Num9)], "Click a cell to fill only its region. The maze is not changed.";
        Wall: "Wall", [key(K::Num1)], "Drag to add walls, or from a wall to remove them";
        ThinWall: "Thin wall", [key(K::Num2)], "Click an edge between cells, or drag along edges";
        Terrain: "Terrain", [key(K::Num3)], "Paint what it costs to enter cells";
        Erase: "Erase", [key(K::Num4)], "Remove walls and costs; right-drag does so with any tool";
        Start: "Start", [key(K::Num5)], "Place the start; it can also be dragged";
        Goal: "Goal", [key(K::Num6)], "Move, add and remove goals";
        Items: "Keys, doors and portals", [key(K::X)], "Click to place one, or to take it away";
        Stairs: "Stairs", [key(K::Num7)], "Open or close the way to the floor above";
        Select: "Select", [key(K::Num8)], "Drag to select a rectangle, and drag that to move it";
        Cursor: "Keyboard cursor", [key(K::K), key(K::ArrowDown), key(K::ArrowUp)], "Draw, or answer Predict, with the arrows and Enter";
        Pin: "Pin a path", [key(K::U)], "In Distances, keep the path from the cell under the pointer drawn";
        SmallerBrush: "Smaller brush", [key(K::OpenBracket)], "Paint fewer cells at once";
        LargerBrush: "Larger brush", [key(K::CloseBracket)], "Paint more cells at once";
    }
    "Playback" {
        PlayOrPause: "Play or pause", [key(K::Space)], "Play or pause";
        StepBack: "Step back", [key(K::ArrowLeft)], "One step back";
        StepForward: "Step forward", [key(K::ArrowRight)], "One step forward";
        WaveBack: "Wavefront back", [shift(K::ArrowLeft)], "Back a whole wavefront of the selected pane";
        WaveForward: "Wavefront forward", [shift(K::ArrowRight)], "Forward a whole wavefront of the selected pane";
        First: "First step", [key(K::Home)], "Go to the first step";
        Last: "Last step", [key(K::End)], "Go to the last step";
        Slower: "Slower", [key(K::Minus)], "Halve the speed";
        Faster: "Faster", [key(K::Plus), key(K::Equals)], "Double the speed";
    }
    "Your code" {
        MyCode: "Type or paste code", [shift(K::M)], "Open the code panel, to run your own search line by line";
        RunCode: "Run", [cmd(K::Enter)], "Run your code on this maze, and again after each change";
        LineBack: "Previous line", [key(K::Comma)], "Back one line of your Python code";
        LineForward: "Next line", [key(K::Period)], "Forward one line of your Python code";
    }
    "Teaching" {
        Predict: "Predict", [key(K::N)], "Hide the frontier's order, and click the cell that comes next";
        Tree: "Search tree", [key(K::Y)], "Grow the selected pane's search tree beside the maze";
        GoToCell: "Go to this cell's step", [key(K::J)], "Go to the step that reached the cell under the pointer";
        GoToDifference: "First difference", [key(K::D)], "Go to where the other panes first differ from the selected one";
        RowsFirst: "Cells as row, column", [], "Write cells as textbooks and Python lists do, in place of x, y";
        FromBottomLeft: "Cells from the bottom left", [], "Count rows from the bottom, as the mms micromouse simulator does";
        Present: "Present", [key(K::F5)], "Fill the screen with the panes, the step in words and the frontier";
        NextLesson: "Next lesson", [key(K::F6)], "Open the next lesson, or the next maze in this file's folder";
        PreviousLesson: "Previous lesson", [shift(K::F6)], "Open the lesson or the file before this one";
    }
    "View" {
        ZoomIn: "Zoom in", [key(K::I)], "Look closer; the wheel zooms at the pointer";
        ZoomOut: "Zoom out", [key(K::O)], "Step back from the maze";
        Fit: "Fit", [key(K::F)], "Show the whole maze";
        FloorUp: "Floor up", [key(K::PageUp)], "Show the floor above";
        FloorDown: "Floor down", [key(K::PageDown)], "Show the floor below";
        AllFloors: "All floors", [key(K::L)], "Show the floors side by side";
        Follow: "Follow across floors", [], "Change floor with the selected pane's current cell";
        Numbers: "Numbers", [], "Write numbers in cells that are large enough";
        FoldCopies: "Fold into one", [], "Draw all states of a puzzle in one maze, and not in a copy for each set of keys";
        Arrows: "Arrows", [], "Show where each cell points, in cells that are large enough";
        Animation: "Animation", [], "At slow speeds, let cells, marks and the path appear gradually";
        LightTheme: "Light theme", [key(K::T)], "Switch between the dark and the light colours";
        Chart: "Chart", [key(K::C)], "Show or hide the chart along the timeline";
        LargeChart: "Larger chart", [shift(K::C)], "Open the chart larger, with its axes";
        Table: "Table", [shift(K::T)], "Show every figure of each pane's whole run, with its time";
        StatusBar: "Status bar", [], "Show the maze's size, seed, start, goal and shortest path";
        SidePanel: "Side panel", [key(K::B)], "Show or fold away the side panel";
        Maximise: "Maximise a pane", [key(K::M)], "Give one pane all the room, or show them all again";
        AddPane: "Add a pane", [key(K::P)], "Run another solver, up to six";
        Benchmark: "Benchmark…", [], "Run the panes' solvers over many random starts and goals, and plot the results";
        Menu: "Menu", [], "Everything else: modes, lessons, tools, files and details";
        Keys: "All keys", [key(K::F1)], "List the keys and the mouse's gestures";
        About: "About Mazescope", [], "The version, and credits";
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
            _ => format!("{} ({})", self.tip(), self.shortcut()),
        }
    }
}
