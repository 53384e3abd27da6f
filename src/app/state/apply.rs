//! The one function that changes the state, and that invalidates what depended on the change.

use super::State;
use super::action::{Action, FileAction};
use super::dialog::Dialog;
use super::effect::Effect;
use super::files::request::{Intent, PendingAction, Purpose};
use super::job::{Ending, JobKind, Report, Task};
use super::notice::Notice;
use super::preferences::Setting;
use super::program::request::TestStage;
use super::question::{Choice, Failure, Question};
use super::session::{PlayInput, Request, Tab};
use crate::design::{Dealer, Direction};
use crate::disk::Consent;
use crate::puzzle::Pos;

/// The jobs that answer a question about the board, and so die with it.
const BOARD_JOBS: [JobKind; 7] = [
    JobKind::Tuning,
    JobKind::Reshuffle,
    JobKind::Verdict,
    JobKind::Analysis,
    JobKind::OpenPairs,
    JobKind::PairStatus,
    JobKind::PlayCheck,
];

impl State {
    /// Makes a change, drops whatever it has outdated, and gives what the machine must do next.
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        if action.ends_gesture() {
            self.session.end_gesture(&mut self.document);
        }
        let dialog_jobs = self.dialogs.jobs();
        let notice = self.change(action);
        let notice = self.go_on_after_write().or(notice);
        if !self.dialogs.is_empty() {
            self.session.end_gesture(&mut self.document);
        }
        let file_notice = self.follow_file();
        if self.session.follow(&self.document) {
            self.notices.forget_board();
            for kind in BOARD_JOBS {
                self.outbox.cancel(kind);
            }
        }
        if !self.session.awaits_rest_of_game() {
            self.outbox.cancel(JobKind::SolveOn);
        }
        self.step_into_new_screenshot();
        self.level_selection.follow(&self.document);
        self.session.run_clock(self.dialogs.is_empty());
        for kind in dialog_jobs {
            if self.dialogs.owner_of(kind).is_none() {
                self.outbox.cancel(kind);
            }
        }
        for notice in file_notice.into_iter().chain(notice) {
            self.notices.add(notice);
        }
        for request in self.session.take_requests(&self.document) {
            // The game has moved on from the position that was being dealt again.
            if let Request::PlayCheck(_) = request {
                self.outbox.cancel(JobKind::Reshuffle);
            }
            self.outbox
                .start(Task::for_session(request, &self.document));
        }
        self.level_results.follow(&self.document, &mut self.outbox);
        self.level_results.learn_from(&self.session, &self.document);
        self.art
            .follow(&self.document, &mut self.outbox, &mut self.notices);
        self.follow_export_check();
        self.watch_files();
        self.outbox.take_effects()
    }

    fn watch_files(&mut self) {
        let wanted = self.art.folders().chain(self.file_watch.path());
        let wanted: Vec<_> = wanted.cloned().collect();
        if wanted != self.watched {
            self.watched.clone_from(&wanted);
            self.outbox.send(Effect::Watch(wanted));
        }
    }

    /// Gives what there is to say about the change, which must outlive the invalidation.
    fn change(&mut self, action: Action) -> Option<Notice> {
        match action {
            Action::Edit(edit) => return self.edit(edit),
            Action::Level(action) => return self.work_levels(action),
            Action::Copy(what) => return self.copy(what),
            Action::CopyCells(text, count) => {
                self.outbox.send(Effect::Copy(text));
                return Some(Notice::CellsCopied(count));
            }
            Action::Paste(text) => return self.paste(&text),
            Action::Show(tab) => return self.show(tab),
            Action::File(action) => return self.handle_file(action),
            Action::Program(action) => return self.work_program(action),
            Action::Answer(choice) => return self.answer(choice),
            Action::Notify(notice) => return Some(notice),
            Action::Report(id, report) => {
                self.outbox.kind_of(id)?;
                return self.take_report(report);
            }
            Action::JobEnded(id, ending) => return self.end_job(self.outbox.kind_of(id)?, ending),

            Action::Editor(input) => self.session.work_editor(&mut self.document, input),
            Action::Undo if self.has_just_kept_time() => self.document.undo(),
            Action::Undo if self.session.tab() == Tab::Play => self.session.play(PlayInput::Undo),
            Action::Redo if self.session.tab() == Tab::Play => self.session.play(PlayInput::Redo),
            Action::Undo if self.session.has_own_move() => self.session.take_back_own_move(),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::EndGesture => {}
            Action::PastePicture(picture) => self.paste_picture(picture),
            Action::RequestPaste => self.outbox.send(Effect::RequestPaste),
            Action::Generate(order) => return self.generate(order),
            Action::PreviewGenerate(recipe) => self.preview_generate(recipe),
            Action::Tune(direction) => self.tune(direction),
            Action::ToggleReshaping => {
                self.session.toggle_reshaping();
                self.tune(self.session.analysis().tunings()?.direction);
            }
            Action::ToggleFailingDeal => self.session.toggle_failing_deal(),
            Action::Step(step) => self.session.step(step),
            Action::StepToDeadEnd => self.session.step_to_dead_end(),
            Action::AskAboutTile(tile) => self.ask_about(tile),
            Action::PickInSolution(tile) => self.session.pick_in_solution(tile),
            Action::Play(PlayInput::Restart) if self.document.is_shape() => {
                self.outbox.cancel(JobKind::Reshuffle);
                self.session.deal_new_game(&self.document);
            }
            Action::Play(input) => {
                self.time_kept_in = None;
                self.session.play(input);
            }
            Action::PlayFromHere => self.session.play_from_here(&self.document),
            Action::ReshuffleGame => {
                let position = self.session.mode().play()?.position().clone();
                self.outbox.start(Task::Reshuffle(Box::new(position)));
            }
            Action::CheckAnswer(text) => self.session.check_answer(text, &self.document),
            Action::SolveFromHere => self.session.solve_from_here(),
            Action::StopSearch => {
                for kind in JobKind::SEARCHES {
                    self.outbox.stop(kind);
                }
            }
            Action::SearchLonger => {
                self.outbox.cancel(JobKind::Analysis);
                self.session.search_longer();
            }
            Action::Toggle(overlay) => self.session.toggle(overlay),
            Action::Tick(seconds) => self.session.animate(seconds, &self.preferences),
            Action::OpenDialog(dialog) => self.open_dialog(dialog),
            Action::CloseDialog(id) => self.dialogs.close(id),
            Action::Dismiss(notice) => self.notices.dismiss(&notice),
            Action::Prefer(setting) => self.prefer(setting),
        }
        None
    }

    fn show(&mut self, tab: Tab) -> Option<Notice> {
        if tab != Tab::Edit {
            if !self.document.is_shape() {
                if let Some(draft) = self.document.census().draft() {
                    return Some(Notice::Unfinished(draft));
                }
            } else if tab == Tab::Solution {
                return Some(Notice::ShapeNeedsDeal);
            } else if let Err(fault) = Dealer::of(self.document.puzzle()) {
                return Some(Notice::ShapeCannotBeDealt(fault));
            }
            self.notices.forget_board();
        }
        self.session.show(tab, &self.document);
        None
    }

    fn tune(&mut self, direction: Direction) {
        let Some(answer) = self.session.answer() else {
            return;
        };
        let mut puzzle = self.document.puzzle().clone();
        answer.store_in(&mut puzzle);
        self.session.start_tuning(direction);
        self.outbox.start(Task::Tune {
            puzzle: Box::new(puzzle),
            direction,
            may_reshape: self.session.may_reshape(),
        });
    }

    /// The job cannot be stopped, so another starts only when it has ended.
    fn ask_about(&mut self, tile: Option<Pos>) {
        if self.is_running(JobKind::PairStatus) {
            return;
        }
        self.session.ask_about(tile);
        if let Some((playback, tile)) = self.session.mode().playback().zip(tile) {
            self.outbox.start(Task::PairStatus {
                timeline: playback.timeline().clone(),
                step: playback.step(),
                tile,
            });
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        if let Dialog::Gallery(_) = dialog {
            self.outbox.start(Task::RateExamples);
        }
        self.dialogs.push(dialog);
    }

    pub(super) fn prefer(&mut self, setting: Setting) {
        let is_stored = setting.is_stored_at_once();
        if setting == Setting::HideWelcome {
            self.shows_welcome = false;
        }
        self.preferences.set(setting);
        if is_stored {
            self.outbox
                .send(Effect::StorePreferences(self.preferences.clone()));
        }
    }

    fn handle_file(&mut self, action: FileAction) -> Option<Notice> {
        match action {
            FileAction::New(puzzle) => return self.open_new(*puzzle),
            FileAction::OpenExample(index) => return self.open_example(index),
            FileAction::OpenExampleSet => return self.open_example_set(),
            FileAction::AcceptImport => return self.accept_import(),
            FileAction::AcceptScreenshot(checked) => return self.accept_screenshot(&checked),
            FileAction::Quit => return self.guard_unsaved(PendingAction::Quit),

            FileAction::Changed(path) => self.note_change_on_disk(&path),
            FileAction::Reload => self.reread(true),
            FileAction::Open(path) => self.load(vec![path], Intent::Open),
            FileAction::Restore => self.load_last_file(),
            FileAction::OpenText(text) => return self.open_text(&text),
            FileAction::Drop(paths) => return self.load_dropped(paths),
            FileAction::AskToLoad(intent) => self.ask_for_path(Purpose::Load(intent)),
            FileAction::PreviewImport(options) => self.preview_import(options),
            FileAction::ExportForGame(settings) => self.export_for_game(settings),
            FileAction::ReadGrid(hint) => self.read_grid(hint),
            FileAction::AskForArt => self.ask_for_path(Purpose::Art),
            FileAction::RepeatExport => self.check_and_repeat_export(),
            FileAction::RepeatExportUnchecked => self.repeat_export(),
            FileAction::Save => self.save(PendingAction::Stay),
            FileAction::SaveAs => self.ask_for_path(self.purpose_of_saving(PendingAction::Stay)),
            FileAction::Export(request) => self.ask_for_path(Purpose::Export(request)),
            FileAction::PreviewExport(request) => self.outbox.start(Task::PreviewExport(request)),
            FileAction::CopyPicture(request) => self.copy_picture(request),
            FileAction::PathTyped(purpose, path) => self.use_path(purpose, path, Consent::Nothing),

            FileAction::OrphanFound(orphan) => self.dialogs.ask(Question::Recover(orphan)),
        }
        None
    }

    fn answer(&mut self, choice: Choice) -> Option<Notice> {
        match (self.dialogs.take_question(choice)?, choice) {
            (Question::SaveChanges(then), Choice::Save) => self.save(then),
            (Question::SaveChanges(then), Choice::DontSave) => return self.go_on(then),
            (
                Question::ChangedOnDisk(request)
                | Question::ReplaceGameFile(request, _)
                | Question::Refused(request, _),
                Choice::AnotherName,
            ) => self.ask_for_another_path(request),
            (
                Question::ChangedOnDisk(request) | Question::ReplaceGameFile(request, _),
                Choice::Overwrite,
            ) => self.write_with(Consent::Overwrite, request),
            (Question::ExportTo(path, export), Choice::Export) => {
                self.use_path(Purpose::GameExport(export), path, Consent::Replace);
            }
            (Question::ExportTo(_, export), Choice::AnotherName) => {
                self.ask_for_path(Purpose::GameExport(export));
            }
            (Question::Replace(request), Choice::Replace) => {
                self.write_with(Consent::Replace, request);
            }
            (Question::ShareGravity(_), Choice::KeepGravity) => self.share_rules(false),
            (Question::ShareGravity(_), Choice::ReplaceGravity) => self.share_rules(true),
            (Question::Paste(reading, _), Choice::NewPuzzle) => return self.open_pasted(*reading),
            (Question::Paste(mut reading, Some(rules)), Choice::KeepRules) => {
                reading.puzzle.rules = rules;
                // That answer was to the board under other rules.
                reading.puzzle.expect = None;
                return self.open_pasted(*reading);
            }
            (Question::Paste(reading, _), Choice::PasteAtCursor) => {
                return self.paste_piece(
                    &reading.puzzle.board,
                    self.paste_corner(),
                    reading.notices,
                );
            }
            (Question::Paste(reading, _), Choice::AddToSet) => {
                return self
                    .add_level(reading.puzzle)
                    .or(Notice::of_reading(reading.notices));
            }
            (Question::AddOrOpen(document, notice), Choice::AddToSet) => {
                return self.take_document(*document, notice, Intent::Add);
            }
            (Question::AddOrOpen(document, notice), Choice::OpenInstead) => {
                return self.open(*document, notice);
            }
            (Question::Recover(orphan), Choice::Recover) => return self.recover(orphan),
            (Question::Recover(orphan), Choice::Discard) => {
                self.outbox
                    .send(Effect::DiscardOrphan(orphan.recovery_file));
            }
            _ => {}
        }
        None
    }

    fn take_report(&mut self, report: Report) -> Option<Notice> {
        match report {
            Report::Generated(order, result) => return self.finish_generating(&order, result),
            Report::DealtAgain(dealt) => return self.finish_dealing_again(dealt),
            Report::GeneratePreviewed(preview) => self.show_generate_preview(Some(preview)),
            Report::Loaded(files, Intent::Restore) => return self.restore(files),
            Report::Loaded(files, intent) => return self.finish_load(files, intent),
            Report::Inspected(inspection) => {
                self.outbox.cancel(JobKind::Write);
                self.write_if_safe(*inspection);
            }
            Report::Saved(save, result) => {
                self.outbox.cancel(JobKind::Write);
                return self.finish_save(*save, result);
            }
            Report::Reread(result) => return self.finish_reread(result),
            Report::Screenshot(shot) => return self.check_screenshot(*shot),
            Report::ScreenshotRefused(path, error) => return self.refuse_screenshot(path, error),
            Report::ScreenshotAmongOthers(path) => {
                return self.fail(path, Failure::ScreenshotAmongOthers);
            }
            Report::GridRead(found) => self.take_found_board(found),
            Report::ArtLoaded(name, set) => return self.take_art(&name, set),
            Report::GameExported {
                path,
                export,
                result,
            } => return self.finish_game_export(path, &export, result),
            Report::Exported(path, result) => return self.finish_export(path, result),
            Report::PictureDrawn(result) => return Some(self.finish_copy(result)),
            Report::ExportPreviewed(preview) => self.show_export_preview(preview),
            Report::Verdict(solved) => self.session.take_verdict(solved, &self.document),
            Report::Finding(finding) => self.session.take_finding(finding),
            Report::OpenPairs(moves) => self.session.take_open_pairs(moves),
            Report::PairStatus(status) => self.session.take_pair_status(status),
            Report::SolvedOn(game) => self.session.take_finished_game(game),
            Report::PlayCheck(answer) => self.session.take_play_check(answer),
            Report::LosingMove(losing_move) => self.session.take_losing_move(*losing_move),
            Report::Reshuffled(Ok(dealt)) => self.session.take_reshuffle(&dealt),
            Report::Reshuffled(Err(error)) => return Some(Notice::NoReshuffle(error)),
            Report::PathChosen(purpose, path) => self.use_path(purpose, path, Consent::Replace),
            Report::NoFileDialog(offer) => self.dialogs.push(Dialog::PathPrompt(offer)),
            Report::FileDialogWaits(offer) => self.dialogs.push(Dialog::AwaitingPath(offer)),
            Report::ExampleRated(index, difficulty) => {
                if let Some(Dialog::Gallery(known)) = self.dialogs.owner_of(JobKind::RateExamples) {
                    known.insert(index, difficulty);
                }
            }
            Report::Summarised(level, summary) => self.level_results.take_summary(level, summary),
            Report::Repeats(repeats) => self.level_results.take_repeats(repeats),
            Report::ImportPreviewed(previews) => self.take_import_previews(previews),
            Report::TestProgress(progress) => self.show_test_stage(TestStage::Running(progress)),
            Report::Tested(result) => return self.finish_test(*result),
            Report::GenerateProgress(count) => self.levels_generated = Some(count),
            Report::ExportProgress(share) => {
                if let Some(Dialog::Exporting { progress, .. }) =
                    self.dialogs.owner_of(JobKind::Export)
                {
                    *progress = share;
                }
            }
        }
        None
    }

    fn end_job(&mut self, kind: JobKind, ending: Ending) -> Option<Notice> {
        self.outbox.cancel(kind);
        let has_no_result = kind == JobKind::TestProgram && ending == Ending::Panicked;
        if has_no_result || matches!(kind, JobKind::Export | JobKind::ChoosePath) {
            self.dialogs.close_if(|dialog| dialog.job() == Some(kind));
        }
        (ending == Ending::Panicked).then_some(Notice::JobFailed)
    }
}
