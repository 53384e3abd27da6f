//! What each command does.

use eframe::egui::ViewportCommand;

use super::Command as C;
use crate::app::document::Area;
use crate::app::document::reshape::{self, Axis};
use crate::app::files::{Purpose, Then};
use crate::app::modes::{Mode, Play, Playback, Tab, Tool};
use crate::app::preferences::SCALES;
use crate::app::{App, canvas, dialogs};
use crate::format;
use crate::puzzle::{Board, Move, Rules};
use crate::solver::Answer;

const ZOOM_STEP: f32 = 1.3;
const SCALE_STEP: f32 = 0.125;

impl App {
    pub fn run(&mut self, command: C) {
        let cursor = self.editor.cursor;
        match command {
            C::New => self.open_dialog(dialogs::Size::for_new(self.document.puzzle())),
            C::Open => self.choose_file(Purpose::Open),
            C::Save => self.save(Then::Stay),
            C::SaveAs => self.save_as(Then::Stay),
            C::Export => self.open_dialog(dialogs::Commission::new(self)),
            C::Gallery => self.open_dialog(dialogs::Gallery::new(&self.ctx)),
            C::Details => self.open_dialog(dialogs::Details::of(self.document.puzzle())),
            C::Quit => self.guard_unsaved(Then::Quit),

            C::Undo => self
                .mode
                .play_mut()
                .map_or_else(|| self.document.undo(), Play::undo),
            C::Redo => self
                .mode
                .play_mut()
                .map_or_else(|| self.document.redo(), Play::redo),
            C::Cut => self.cut(),
            C::Copy => self.copy(format::to_rows, "rows"),
            C::CopyAsList => self.copy(format::to_list, "a list"),
            C::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            C::SelectAll => {
                self.editor.choose(Tool::Select);
                self.editor.select(Area::whole(self.document.board()));
            }
            C::Use(tool) => self.editor.choose(tool),
            C::MirrorWalls(Axis::Row) => self.editor.mirrors_rows ^= true,
            C::MirrorWalls(Axis::Column) => self.editor.mirrors_columns ^= true,

            C::Resize => self.open_dialog(dialogs::Size::for_resize(self.document.puzzle())),
            C::InsertBefore(axis) => self.reshape("insert", |board| {
                reshape::with_line(board, axis, axis.of(cursor))
            }),
            C::InsertAfter(axis) => {
                self.reshape("insert", |board| {
                    reshape::with_line(board, axis, axis.of(cursor) + 1)
                });
            }
            C::Delete(axis) => self.reshape("delete", |board| {
                reshape::without_line(board, axis, axis.of(cursor))
            }),
            C::Flip(axis) => self.reshape("flip", |board| reshape::flipped(board, axis)),
            C::Rotate { clockwise } => {
                self.reshape("rotate", |board| reshape::rotated(board, clockwise))
            }
            C::Settle => {
                self.document.edit("settle", |puzzle| {
                    puzzle.board = reshape::settled(&puzzle.board, puzzle.rules)
                });
            }
            C::Preset(index) => self.set_rules(Rules::PRESETS[index].1),
            C::Rename => self.open_dialog(dialogs::Rename::new(&self.document, &self.editor)),
            C::Clear => self.reshape("clear", |board| Board::new(board.rows(), board.cols())),

            C::Show(Tab::Edit) => self.switch_to(Mode::Edit),
            C::Show(Tab::Play) => self.start_playing(),
            C::StepToDeadEnd => self.step_to_dead_end(),
            C::Hint => self.mode.play_mut().map_or((), |play| {
                (play.wants_hint, play.picked, play.refusal) = (true, None, None)
            }),
            C::Restart => self.mode.play_mut().map_or((), Play::restart),
            C::SolveFromHere => self.solve_from_here(),
            C::WarnOfLostGames => {
                self.change_preferences(|preferences| preferences.warns_of_lost_games ^= true)
            }
            C::Generate(deal) => {
                self.open_dialog(dialogs::Generate::new(deal, self.document.puzzle()))
            }
            C::Waits => self.editor.shows_waits ^= true,
            C::Cause => self.editor.hides_cause ^= true,
            C::Solve | C::Show(Tab::Solution) => self.enter(Mode::Solution(None)),
            C::StopSearch => self.check.stop(),
            C::SearchLonger => self.search_longer(),
            C::CopyOrder => {
                self.copy_text(
                    self.check
                        .answer()
                        .and_then(Answer::order)
                        .unwrap_or_default(),
                    "the order",
                );
            }
            C::PinAnswer => self.expect(self.check.answer().map(Answer::to_expect)),
            C::ClearExpected => self.expect(None),
            C::FirstMove => self.steer(|playback| playback.seek(0)),
            C::Back => self.steer(Playback::back),
            C::PlayOrPause => self.steer(Playback::play_or_pause),
            C::Forward => self.steer(Playback::forward),
            C::LastMove => self.steer(|playback| playback.seek(usize::MAX)),

            C::OpenPairs => self.editor.shows_open_pairs ^= true,
            C::ZoomIn => self.camera.zoom(ZOOM_STEP, None),
            C::ZoomOut => self.camera.zoom(1.0 / ZOOM_STEP, None),
            C::Fit => self.camera = canvas::Camera::default(),
            C::Theme(theme) => self.change_preferences(|preferences| preferences.theme = theme),
            C::Enlarge => self.rescale(self.preferences.scale + SCALE_STEP),
            C::Shrink => self.rescale(self.preferences.scale - SCALE_STEP),
            C::NaturalSize => self.rescale(1.0),
            C::Motion => self.change_preferences(|preferences| preferences.has_motion ^= true),
            C::FocusMenus => self.wants_menu_focus = true,
            C::Shortcuts => self.open_dialog(dialogs::Shortcuts),
            C::About => self.open_dialog(dialogs::About),
        }
        self.follow_document();
        self.ctx.request_repaint();
    }

    pub fn reshape(&mut self, name: &'static str, change: impl FnOnce(&Board) -> Board) {
        self.editor.deselect();
        self.document.replace_board(name, change);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.document.edit("rules", |puzzle| puzzle.rules = rules);
    }

    fn expect(&mut self, expect: Option<crate::puzzle::Expect>) {
        self.document
            .edit("expected answer", |puzzle| puzzle.expect = expect);
    }

    fn search_longer(&mut self) {
        self.check.search_longer(&self.ctx, &self.document);
        if let Mode::Solution(playback) = &mut self.mode {
            *playback = None;
        }
    }

    pub fn steer(&mut self, action: impl FnOnce(&mut Playback)) {
        if let Some(playback) = self.mode.playback_mut() {
            action(playback);
            let next = playback.next_move().map(Move::pair);
            self.camera.reveal(next.as_ref().map_or(&[], |pair| pair));
        }
    }

    fn rescale(&mut self, scale: f32) {
        self.change_preferences(|preferences| {
            preferences.scale = scale.clamp(SCALES[0], SCALES[1])
        });
    }

    fn start_playing(&mut self) {
        if self.mode.tab() != Tab::Play {
            let play = self
                .paused_play
                .take()
                .unwrap_or_else(|| Play::new(self.document.puzzle()));
            self.enter(Mode::Play(play));
        }
    }

    fn step_to_dead_end(&mut self) {
        if let Some((_, game)) = self
            .check
            .findings()
            .as_deref()
            .and_then(|findings| findings.why.get())
        {
            self.enter(Mode::Solution(Some(Playback::new(game.clone()))));
            self.steer(|playback| playback.seek(usize::MAX));
        }
    }

    /// Leaves the editor for a mode that needs a finished board.
    fn enter(&mut self, mode: Mode) {
        if let Some(draft) = self.document.census().draft() {
            return self.warn(format!("The board is not finished: {draft}."));
        }
        self.editor.deselect();
        (self.editor.label_entry, self.notice) = (None, None);
        self.switch_to(mode);
    }
}
