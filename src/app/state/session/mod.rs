//! The current level's verdict, analysis, mode and editor.

mod analysis;
mod branch;
mod editor;
mod game_record;
mod mode;
mod play;
mod playback;
mod shape;
mod switching;
mod timeline;
mod transition;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use analysis::{Analysis, Claim, Finding, Solved, Status, Tunings};
pub use branch::{Branch, SolveOnRequest};
pub use editor::{Brush, Editor, EditorInput, Sketch, Tool};
pub use mode::{Mode, Tab};
pub use play::{Play, PlayCheckRequest, PlayInput};
pub use playback::{Playback, Step};
pub use shape::{FailingDeal, ShapeFinding, ShapeStudy};
pub use timeline::{GameKind, Timeline};
pub use transition::Transition;

use super::document::{Document, UniqueId};
use crate::design::{Direction, Judgement, Mistake, PairStatus};
use crate::puzzle::{Board, Move, Pos, Position};
use crate::solver::Answer;

/// Long enough for all but the hardest boards, and short enough to wait for.
const FIRST_TIME_LIMIT: Duration = Duration::from_secs(10);
/// Each further search is this much longer.
const TIME_LIMIT_GROWTH: u32 = 6;
const MAX_TIME_LIMIT: Duration = Duration::from_hours(6);

/// More open pairs than this would be a thicket of lines.
pub const MAX_OPEN_PAIRS: usize = 2000;

/// Something drawn over the board on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    OpenPairs,
    Waits,
    Cause,
}

/// Work that the session needs done.
#[derive(Debug)]
pub enum Request {
    Verdict(Duration),
    Analysis(Arc<Solved>),
    Odds(Duration),
    OpenPairs(Box<Position>),
    PlayCheck(Box<PlayCheckRequest>),
    SolveOn(SolveOnRequest),
}

pub struct Session {
    document_id: Option<UniqueId>,
    visit: Option<UniqueId>,
    editor: Editor,
    overlays: Vec<Overlay>,
    /// Whether Harder and Easier may move tiles to other cells, and change walls.
    may_reshape: bool,
    board: BoardSession,
}

/// All that holds for one state of the board and rules. A change of either replaces it whole.
struct BoardSession {
    revision: Option<UniqueId>,
    time_limit: Duration,
    search_started: Option<Instant>,
    solved: Option<Arc<Solved>>,
    analysis: Analysis,
    has_asked_for_analysis: bool,
    open_pairs: Option<Vec<Move>>,
    /// The position whose open pairs were last asked for.
    open_pairs_of: Option<Board>,
    claim: Option<Claim>,
    mode: Mode,
    /// A game that was left for another mode.
    paused_play: Option<Box<Play>>,
}

impl BoardSession {
    fn new(revision: Option<UniqueId>) -> Self {
        Self {
            revision,
            time_limit: FIRST_TIME_LIMIT,
            search_started: None,
            solved: None,
            analysis: Analysis::default(),
            has_asked_for_analysis: false,
            open_pairs: None,
            open_pairs_of: None,
            claim: None,
            mode: Mode::Edit,
            paused_play: None,
        }
    }
}

impl Default for Session {
    fn default() -> Self {
        Self {
            document_id: None,
            visit: None,
            editor: Editor::default(),
            overlays: vec![Overlay::Cause],
            may_reshape: false,
            board: BoardSession::new(None),
        }
    }
}

/// Reading.
impl Session {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn mode(&self) -> &Mode {
        &self.board.mode
    }

    pub fn tab(&self) -> Tab {
        self.mode().tab()
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }

    pub fn answer(&self) -> Option<&Answer> {
        Some(&self.board.solved.as_ref()?.answer)
    }

    /// The solver's own moves.
    pub fn timeline(&self) -> Option<&Arc<Timeline>> {
        Some(&self.board.solved.as_ref()?.timeline)
    }

    /// The moves that are being stepped through, or else the solver's.
    pub fn shown_timeline(&self) -> Option<&Arc<Timeline>> {
        self.mode()
            .playback()
            .map(Playback::timeline)
            .or(self.timeline())
    }

    /// The moves whose order is on show, which clear the board.
    pub fn shown_solution(&self) -> Option<&[Move]> {
        let timeline = self.shown_timeline()?;
        timeline.clears_board().then(|| timeline.moves())
    }

    /// The longest game found, on a board that is impossible or undecided.
    pub fn furthest_game(&self) -> Option<&Arc<Timeline>> {
        let is_best_so_far =
            |game: &&Arc<Timeline>| game.kind() == GameKind::Undecided && !game.moves().is_empty();
        self.analysis()
            .furthest_game()
            .or(self.timeline().filter(is_best_so_far))
    }

    /// Whether the game that is being stepped through has a move of the user's own.
    pub fn has_own_move(&self) -> bool {
        self.mode().playback().and_then(Playback::branch).is_some()
    }

    /// Whether each tile has one partner, and none moves.
    pub fn is_of_pairs(&self) -> bool {
        self.answer().is_some_and(Answer::is_alphabetical)
    }

    pub fn claim(&self) -> Option<&Claim> {
        self.board.claim.as_ref()
    }

    /// The claim's mistake, if the step that is showing is where it is made.
    pub fn mistake_at_this_step(&self) -> Option<&Mistake> {
        let playback = self.mode().playback()?;
        let Judgement::Wrong(mistake) = self.claim()?.judgement.as_ref()? else {
            return None;
        };
        let is_solvers_game = Arc::ptr_eq(playback.timeline(), self.timeline()?);
        (is_solvers_game && playback.step() == mistake.step).then_some(mistake)
    }

    pub fn may_reshape(&self) -> bool {
        self.may_reshape
    }

    pub fn analysis(&self) -> &Analysis {
        &self.board.analysis
    }

    /// The moves that can be made on the board that is showing, if they are to be shown and are known.
    pub fn open_pairs(&self) -> Option<&[Move]> {
        self.board
            .open_pairs
            .as_deref()
            .filter(|_| self.shows(Overlay::OpenPairs))
    }

    pub fn time_spent(&self) -> Duration {
        self.board
            .search_started
            .map_or(Duration::ZERO, |start| start.elapsed())
    }

    pub fn time_limit(&self) -> Duration {
        self.board.time_limit
    }

    pub fn longer_time_limit(&self) -> Duration {
        (TIME_LIMIT_GROWTH * self.board.time_limit).min(MAX_TIME_LIMIT)
    }

    /// Whether tiles are drawn on their way to where the position has them.
    pub fn is_moving_tiles(&self) -> bool {
        let stepping = self.mode().playback().and_then(Playback::transition);
        stepping
            .or(self.mode().play().and_then(Play::transition))
            .is_some()
    }

    pub fn is_animating(&self) -> bool {
        match self.mode() {
            Mode::Edit => false,
            Mode::Solution(playback) => playback.as_deref().is_some_and(Playback::is_animating),
            Mode::Play(play) => play.transition().is_some(),
        }
    }
}

/// Changing.
impl Session {
    /// Forgets whatever was about another board, and says whether there was any.
    pub(super) fn follow(&mut self, document: &Document) -> bool {
        let tab = self.tab();
        let is_outdated = self.board.revision != Some(document.revision());
        if is_outdated {
            self.board = BoardSession::new(Some(document.revision()));
        }
        self.editor.keep_within(document.board());
        let is_same_document = self.document_id.replace(document.id()) == Some(document.id());
        if self.visit.replace(document.visit()) != Some(document.visit()) {
            self.editor.start_afresh(document.board());
            self.board.claim = document.claim().map(|text| Claim {
                text,
                judgement: None,
            });
            // Someone who leafs through solutions or games wants the next one, not the editor.
            if is_same_document && (tab == Tab::Play || document.census().draft().is_none()) {
                self.show(tab, document);
            }
        }
        is_outdated
    }

    /// The work that is needed and has not been asked for yet.
    pub(super) fn take_requests(&mut self, document: &Document) -> Vec<Request> {
        let mut requests = Vec::new();
        let shows_open_pairs = self.shows(Overlay::OpenPairs);
        let board = &mut self.board;
        if board.search_started.is_none() {
            board.search_started = Some(Instant::now());
            if document.is_shape() {
                requests.push(Request::Odds(board.time_limit));
            } else if document.census().draft().is_none() {
                requests.push(Request::Verdict(board.time_limit));
            }
        }
        if let Some(solved) = &board.solved
            && !board.has_asked_for_analysis
        {
            board.has_asked_for_analysis = true;
            requests.push(Request::Analysis(solved.clone()));
        }
        let shown = board
            .mode
            .position()
            .map_or(document.board(), Position::board);
        if shows_open_pairs && board.open_pairs_of.as_ref() != Some(shown) {
            board.open_pairs = None;
            board.open_pairs_of = Some(shown.clone());
            let position = Position::new(shown.clone(), document.puzzle().rules);
            requests.push(Request::OpenPairs(Box::new(position)));
        }
        if let Mode::Play(play) = &mut board.mode {
            let solution = board.solved.as_ref().map(|solved| solved.answer.moves());
            requests.extend(
                play.take_request(solution.unwrap_or_default())
                    .map(Request::PlayCheck),
            );
        }
        if let Mode::Solution(Some(playback)) = &mut board.mode {
            requests.extend(playback.take_request().map(Request::SolveOn));
        }
        requests
    }

    pub(super) fn awaits_rest_of_game(&self) -> bool {
        self.mode().playback().is_some_and(Playback::is_unfinished)
    }

    pub(super) fn take_verdict(&mut self, solved: Arc<Solved>, document: &Document) {
        if let Mode::Solution(playback @ None) = &mut self.board.mode {
            *playback = Some(Box::new(Playback::new(solved.timeline.clone())));
        }
        self.board.solved = Some(solved);
        self.judge_claim(document);
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        self.board.analysis.add(finding);
    }

    pub(super) fn start_tuning(&mut self, direction: Direction) {
        self.board.analysis.start_tuning(direction);
    }

    pub(super) fn toggle_reshaping(&mut self) {
        self.may_reshape = !self.may_reshape;
    }

    pub(super) fn toggle_failing_deal(&mut self) {
        self.board.analysis.toggle_failing_deal();
    }

    pub(super) fn take_open_pairs(&mut self, moves: Vec<Move>) {
        self.board.open_pairs = Some(moves);
    }

    pub(super) fn ask_about(&mut self, tile: Option<Pos>) {
        if let Mode::Solution(Some(playback)) = &mut self.board.mode {
            playback.ask_about(tile);
        }
    }

    pub(super) fn take_pair_status(&mut self, status: Option<Box<PairStatus>>) {
        if let Mode::Solution(Some(playback)) = &mut self.board.mode {
            playback.take_pair_status(status);
        }
    }

    pub(super) fn search_longer(&mut self) {
        self.board.time_limit = self.longer_time_limit();
        self.board.search_started = None;
        self.board.solved = None;
        self.board.analysis = Analysis::default();
        self.board.has_asked_for_analysis = false;
        if let Mode::Solution(playback) = &mut self.board.mode {
            *playback = None;
        }
    }

    pub(super) fn toggle(&mut self, overlay: Overlay) {
        if self.shows(overlay) {
            self.overlays.retain(|&shown| shown != overlay);
        } else {
            self.overlays.push(overlay);
        }
    }

    pub(super) fn work_editor(&mut self, document: &mut Document, input: EditorInput) {
        match (self.tab(), input) {
            (Tab::Edit, input) | (_, input @ EditorInput::Deselect) => {
                self.editor.work(document, input);
            }
            (_, EditorInput::MoveCursor(to) | EditorInput::ExtendSelection(to)) => {
                self.editor.work(document, EditorInput::MoveCursor(to));
            }
            _ => {}
        }
    }

    pub(super) fn end_gesture(&mut self, document: &mut Document) {
        self.editor.end_gesture(document);
    }
}
