//! The open document, and the modes that look at it.

mod open_code;
mod switching;
mod unsaved;

use switching::OtherDocuments;

use super::mode_state::ModeState;
use super::view::{pane_of, pane_view, question_of, recipe_of, recipe_view, source_of};
use super::{
    Carve, Compare, Explore, Flood, OpenCode, PaneSource, Play, PlayAction, Shortest, SolverPane,
    Timeline,
};
use crate::document::{Document, DocumentChange, Origin};
use crate::format::{FloodView, GameView, Purpose, View};
use crate::generate::{Generator, Recipe};
use crate::maze::{Cell, Maze, MemoryShortage, Revision, Size};
use crate::search::{Question, Solver};
use crate::translation::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Compare,
    Flood,
    Explore,
    Play,
    /// Watching the maze being generated. It lasts until the maze is edited.
    Carve,
}

impl Mode {
    const ALL: [Self; 5] = [Self::Compare, Self::Flood, Self::Explore, Self::Play, Self::Carve];

    /// Whether the maze can be drawn on. An accidental click must not end a game.
    pub(crate) fn is_editable(self) -> bool {
        !matches!(self, Self::Play | Self::Carve)
    }

    /// Why it cannot show this maze, if it cannot.
    pub(crate) fn why_unsuited(self, maze: &Maze) -> Option<&'static str> {
        (maze.is_puzzle() && matches!(self, Self::Flood | Self::Explore)).then_some(tr(
            "Distances and Explore know only walls and costs. A puzzle is shown in Compare, and played in Game.",
        ))
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let name = if name == "compare" { "" } else { name };
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    /// Its name in a saved view.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Compare => "",
            Self::Flood => "flood",
            Self::Explore => "explore",
            Self::Play => "play",
            Self::Carve => "carve",
        }
    }
}

/// The teacher's own words for exports. They are not saved with the maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExportText {
    /// The title of a slide. Empty for [`Workspace::default_title`].
    pub title: String,
    /// The question of a worksheet.
    pub question: String,
}

/// The open document and the state of each mode. Only the mode that is shown does any work.
pub(crate) struct Workspace {
    pub document: Document,
    mode: Mode,
    /// The mode that a game or a carving goes back to.
    previous_mode: Mode,
    pub compare: Compare,
    pub flood: Flood,
    pub explore: Explore,
    pub play: Play,
    pub carve: Carve,
    /// The program in the code panel. It stays when another maze is opened, unless that has its own.
    pub code: Option<OpenCode>,
    pub export_text: ExportText,
    /// The floor that is shown.
    pub floor: u32,
    /// The revision of the walls as they were generated. Any other means that they were edited.
    generated: Option<Revision>,
    /// The mode in which the note was written or opened.
    note_mode: Mode,
    others: OtherDocuments,
}

impl Workspace {
    pub(crate) fn new(maze: Maze, view: &View) -> Self {
        Self::of(Document::open(maze, view.clone(), Origin::untitled()))
    }

    /// Sets the modes up as the document's view says.
    pub(crate) fn of(document: Document) -> Self {
        let (maze, view) = (document.maze(), &document.view);
        let mut sources: Vec<PaneSource> =
            view.panes.iter().filter_map(source_of).take(Compare::MAX_PANES).collect();
        if sources.is_empty() {
            let defaults = question_of(view).default_algorithms_for(maze).iter();
            sources.extend(defaults.map(|&algorithm| PaneSource::Solver(algorithm.into())));
        }
        let recipe = view.recipe.as_ref().and_then(recipe_of);
        let made = recipe.is_some_and(|recipe| recipe.size == maze.size())
            && view.recipe.as_ref().is_some_and(|recipe| recipe.made);
        let suits =
            |&mode: &Mode| (made || mode != Mode::Carve) && mode.why_unsuited(maze).is_none();
        let mode = Mode::named(&view.mode).filter(suits).unwrap_or_default();
        let timeline = |owner| Timeline::at(if mode == owner { view.step } else { None });
        let size = Size::new(41, 31, 1).expect("a small size is within the limits");
        let default = Recipe::new(Generator::default(), size);
        let mut compare =
            Compare::new(question_of(view), sources, view.selected, timeline(Mode::Compare));
        compare.shows_tree = view.tree;
        Self {
            generated: made.then(|| maze.layout_revision()),
            mode,
            previous_mode: Mode::Compare,
            compare,
            flood: Flood::new(&view.flood, timeline(Mode::Flood)),
            explore: Explore::new(&view.explore, timeline(Mode::Explore)),
            play: Play::new(view.fog, view.game.clone()),
            carve: Carve::new(recipe.unwrap_or(default), timeline(Mode::Carve)),
            code: view.code.as_ref().and_then(OpenCode::of_view),
            export_text: ExportText::default(),
            floor: view
                .floor
                .filter(|&floor| floor < maze.size().floors())
                .unwrap_or(maze.start().z),
            note_mode: mode,
            others: OtherDocuments::default(),
            document,
        }
    }

    /// With everything worked out already, for a caller that does not draw frames.
    pub(crate) fn settled(maze: Maze, view: &View) -> Self {
        let mut workspace = Self::new(maze, view);
        workspace.settle();
        workspace
    }

    /// A settled workspace in Compare mode. With no solvers, it has the default panes.
    pub(crate) fn comparing(maze: Maze, solvers: &[Solver]) -> Self {
        let panes = solvers.iter().copied().map(pane_of).collect();
        Self::settled(maze, &View { panes, ..View::default() })
    }

    /// Applies the edits, and finishes all work before it returns.
    pub(crate) fn settle(&mut self) {
        let latest_change = self.document.take_change();
        let (mode_state, document) = self.mode_state_mut();
        mode_state.update(document, &latest_change, None);
    }

    pub(crate) fn view(&self) -> View {
        View {
            mode: self.mode.name().to_owned(),
            find: self.compare.question().name().to_owned(),
            panes: self.compare.panes().iter().map(pane_view).collect(),
            selected: self.compare.selected(),
            floor: (self.floor != self.document.maze().start().z).then_some(self.floor),
            tree: self.compare.shows_tree,
            flood: self.flood.view(),
            explore: self.explore.options().view(),
            fog: self.play.has_fog,
            game: self.play.view(),
            recipe: Some(recipe_view(self.carve.recipe, self.recipe().is_some())),
            step: self.timeline().bookmark(),
            note: self.document.note().to_owned(),
            code: self.code.as_ref().map(OpenCode::view),
        }
    }

    /// Whether the note was written for the mode that is shown.
    pub(crate) fn is_note_for_this_mode(&self) -> bool {
        self.note_mode == self.mode
    }

    pub(crate) fn set_note(&mut self, note: &str) {
        self.document.set_note(note);
        self.note_mode = self.mode;
    }

    /// Whether the pointer draws on the maze.
    pub(crate) fn is_drawable(&self) -> bool {
        self.mode.is_editable() && !self.is_predicting()
    }

    pub(crate) fn is_filling_regions(&self) -> bool {
        self.mode == Mode::Compare && self.compare.question() == Question::Regions
    }

    /// Whether a pane has reached some cell with different keys, breaks or goals.
    pub(crate) fn has_several_memories(&self) -> bool {
        let mut stores =
            self.compare.panes().iter().filter_map(|pane| pane.latest()?.recording.puzzle());
        self.mode == Mode::Compare && stores.any(|store| store.memories.len() > 1)
    }

    /// How a file is read to suit the question that is shown.
    pub(crate) fn reading_purpose(&self) -> Purpose {
        let solver = self.compare.panes()[self.compare.selected()].solver();
        if self.mode == Mode::Compare { super::purpose_of(solver) } else { Purpose::Paths }
    }

    /// Whether a click on the maze is a guess.
    pub(crate) fn is_predicting(&self) -> bool {
        self.mode == Mode::Compare && self.compare.quiz().is_some()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn set_mode(&mut self, mode: Mode) {
        if mode == self.mode || (mode == Mode::Carve && self.recipe().is_none()) {
            return;
        }
        if self.mode.is_editable() {
            self.previous_mode = self.mode;
        }
        self.mode = mode;
        self.flood =
            Flood::new(&FloodView { toggled: Vec::new(), ..self.flood.view() }, Timeline::at(None));
        let explore = Explore::new(&self.explore.options().view(), Timeline::at(Some(0)));
        let old = std::mem::replace(&mut self.explore, explore);
        self.explore.adopt_mouse(old, self.document.maze().size());
        self.play = Play::new(self.play.has_fog, GameView::default());
        self.carve = Carve::new(self.carve.recipe, Timeline::at(Some(0)));
        if mode == Mode::Carve {
            self.timeline_mut().play_from_the_start();
        }
    }

    /// Goes to Compare if the mode cannot show the maze as it is now, and says why.
    pub(crate) fn leave_unsuited_mode(&mut self) -> Option<&'static str> {
        let reason = self.mode.why_unsuited(self.document.maze())?;
        self.set_mode(Mode::Compare);
        Some(reason)
    }

    /// Leaves a game or a carving.
    pub(crate) fn go_back(&mut self) {
        if !self.mode.is_editable() {
            self.set_mode(self.previous_mode);
        }
    }

    /// The recipe of the maze, if it was generated and its walls have not been edited since.
    pub(crate) fn recipe(&self) -> Option<Recipe> {
        (self.generated == Some(self.document.maze().layout_revision()))
            .then_some(self.carve.recipe)
    }

    /// Makes a move in the game, or changes its options.
    pub(crate) fn play(&mut self, action: PlayAction) {
        // Until `update` has passed an edit on to the game, the game is still of the old maze.
        if self.mode == Mode::Play && !self.document.has_change() {
            self.play.apply(action, self.document.maze());
        }
    }

    fn mode_state(&self) -> &dyn ModeState {
        match self.mode {
            Mode::Compare => &self.compare,
            Mode::Flood => &self.flood,
            Mode::Explore => &self.explore,
            Mode::Play => &self.play,
            Mode::Carve => &self.carve,
        }
    }

    fn mode_state_mut(&mut self) -> (&mut dyn ModeState, &Document) {
        let mode_state: &mut dyn ModeState = match self.mode {
            Mode::Compare => &mut self.compare,
            Mode::Flood => &mut self.flood,
            Mode::Explore => &mut self.explore,
            Mode::Play => &mut self.play,
            Mode::Carve => &mut self.carve,
        };
        (mode_state, &self.document)
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        match self.mode {
            Mode::Compare => &self.compare.timeline,
            Mode::Flood => &self.flood.timeline,
            Mode::Explore => &self.explore.timeline,
            Mode::Play => &self.play.timeline,
            Mode::Carve => &self.carve.timeline,
        }
    }

    pub(crate) fn timeline_mut(&mut self) -> &mut Timeline {
        match self.mode {
            Mode::Compare => &mut self.compare.timeline,
            Mode::Flood => &mut self.flood.timeline,
            Mode::Explore => &mut self.explore.timeline,
            Mode::Play => &mut self.play.timeline,
            Mode::Carve => &mut self.carve.timeline,
        }
    }

    /// Jumps a whole wavefront.
    pub(crate) fn jump(&mut self, forward: bool) {
        self.mode_state_mut().0.jump(forward);
    }

    pub(crate) fn selected_pane(&self) -> Option<usize> {
        (self.mode == Mode::Compare).then(|| self.compare.selected())
    }

    /// The title of a slide or a presentation: the maze's name or, if it has none, the question.
    pub(crate) fn default_title(&self) -> String {
        if self.mode != Mode::Compare || !self.document.origin.is_nameless() {
            return self.document.origin.stem();
        }
        let title = match self.compare.question() {
            Question::ShortestPath => tr("Finding a path"),
            Question::EveryPath => tr("Finding every path"),
            Question::Regions => tr("Connected regions"),
        };
        title.to_owned()
    }

    pub(crate) fn maximised_pane(&self) -> Option<usize> {
        self.selected_pane().filter(|_| self.compare.is_maximised)
    }

    pub(crate) fn shortest(&self) -> Option<Shortest> {
        self.mode_state().shortest(&self.document)
    }

    /// The lack of memory that keeps a pane empty, if any.
    pub(crate) fn shortage(&self) -> Option<MemoryShortage> {
        match self.mode {
            Mode::Compare => self.compare.panes().iter().rev().find_map(SolverPane::shortage),
            Mode::Flood => self.flood.shortage(),
            Mode::Play => self.play.shortage(),
            Mode::Explore | Mode::Carve => None,
        }
    }

    /// The cell that the selected pane is working on.
    pub(crate) fn current_cell(&self) -> Option<Cell> {
        if self.document.has_change() {
            return None;
        }
        Some(self.document.maze().size().cell(self.mode_state().current_cell()?))
    }

    /// Whether the next frame will differ from this one.
    pub(crate) fn is_moving(&self) -> bool {
        self.timeline().is_playing() || self.mode_state().is_moving()
    }

    /// Whether all that is shown is of the maze as it is now.
    pub(crate) fn is_current(&self) -> bool {
        self.mode_state().is_current() && !self.is_code_waiting()
    }

    /// Whether anything will change with no further input.
    pub(crate) fn is_busy(&self) -> bool {
        self.mode_state().is_busy() || self.is_code_waiting()
    }

    /// Lets time pass and catches up with edits. Returns what those were.
    pub(crate) fn update(&mut self, seconds: f64) -> DocumentChange {
        if self.mode == Mode::Carve && self.recipe().is_none() {
            self.go_back();
        }
        self.run_code_if_due();
        let latest_change = self.document.take_change();
        let (mode_state, document) = self.mode_state_mut();
        mode_state.update(document, &latest_change, Some(seconds));
        self.follow_timeline();
        latest_change
    }
}
