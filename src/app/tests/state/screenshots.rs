//! Following a game from one screenshot to the next.

use image::DynamicImage;

use super::*;
use crate::app::state::CheckedBoard;
use crate::app::tests::screenshot;
use crate::puzzle::Gravity;

const GAME: &str = "ABCDEF/GHAB.C/FEDH.G";

impl Studio {
    fn paste_screenshot(&mut self, board: &str) {
        self.act(Action::PastePicture(
            DynamicImage::from(screenshot(board)).into_rgb8(),
        ));
    }

    fn is_checking_screenshot(&self) -> bool {
        matches!(self.state.dialogs().top(), Some((_, Dialog::Screenshot(_))))
    }

    /// Agrees to the open screenshot as this board, with the rules that are offered.
    pub(super) fn accept_screenshot(&mut self, board: &str) {
        let Some((_, Dialog::Screenshot(shot))) = self.state.dialogs().top() else {
            panic!("no screenshot is being checked");
        };
        let (read, board) = (
            &shot.reading.as_ref().unwrap().found.board,
            reference::board(board),
        );
        self.file(FileAction::AcceptScreenshot(CheckedBoard {
            settled: board
                .positions()
                .filter(|&pos| board[pos] != read[pos])
                .collect(),
            rules: self.state.rules_for_screenshot(&board),
            board,
        }));
    }
}

#[test]
fn the_next_screenshot_keeps_the_grid_the_rules_and_the_corrections() {
    let mut studio = Studio::with("ZZ");
    studio.paste_screenshot(GAME);
    // H is said to be a wall, and G the same as A.
    studio.accept_screenshot("ABCDEF/A*AB.C/FED*.A");
    assert!(studio.is_modified());
    studio.level(LevelAction::ChangeRules(RuleChange::to(Rules {
        max_turns: 3,
        ..Rules::SHISEN
    })));

    studio.paste_screenshot("A.CDE./GHA..C/.EDH.G");
    assert!(studio.state.dialogs().is_empty());
    assert_eq!(studio.board(), "D.ABC./D*D..A/.CB*.D");
    assert_eq!(studio.state.document().puzzle().rules.max_turns, 3);
    assert_eq!(studio.state.session().tab(), Tab::Solution);

    studio.paste_screenshot("..CD../GH...C/..DH.G");
    assert_eq!(studio.board(), "..AB../C*...A/..B*.C");
}

#[test]
fn an_edited_screenshot_is_not_replaced_unasked() {
    let mut studio = Studio::with("ZZ");
    studio.paste_screenshot(GAME);
    studio.accept_screenshot(GAME);
    studio.act(Action::Show(Tab::Edit));
    studio.type_cells(".");
    studio.paste_screenshot(GAME);
    studio.accept_screenshot(GAME);
    assert!(matches!(studio.question(), Some(Question::SaveChanges(_))));
}

#[test]
fn tiles_that_have_packed_to_one_side_raise_the_question_of_gravity() {
    let mut studio = Studio::with("ZZ");
    studio.paste_screenshot("ABCDEF/GHABIC/FEDHIG");
    studio.accept_screenshot("ABCDEF/GHABIC/FEDHIG");
    assert_eq!(studio.state.document().puzzle().rules, Rules::SHISEN);
    studio.paste_screenshot("ABCD.F/GHAB.C/FDEHEG");
    assert!(studio.is_checking_screenshot());
    studio.accept_screenshot("ABCD.E/FGAB.C/EDHGHF");
    assert_eq!(
        studio.state.document().puzzle().rules.gravity,
        Gravity::Down
    );
}

#[test]
fn gravity_is_suggested_only_by_gaps_that_are_all_on_one_side() {
    for (board, gravity) in [
        ("AB/BA", None),
        ("A.A/BCC/B**", Some(Gravity::Down)),
        ("AAB/B../CC*", Some(Gravity::Left)),
        ("ABC/A.C/BDD", None),
    ] {
        assert_eq!(
            Gravity::suggested_by(&reference::board(board)),
            gravity,
            "{board}"
        );
    }
}
