use super::*;
use crate::app::state::{LevelAction, RuleChange};

#[test]
fn an_impossible_board_is_explained_and_a_fix_is_previewed_applied_and_undone() {
    let mut driver = Driver::with("ABC/BAC");
    driver.expect("A and B block each other");
    let fix = "Apply: Swap A (1, 1) and B (1, 2)";
    driver.control(fix).hover();
    driver.settle();
    assert_eq!(driver.app().interface.previewed_fix(), Some(0));
    assert_eq!(driver.board(), "ABC/BAC");
    driver.click(fix);
    driver.expect("Verdict: Solvable");
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), "ABC/BAC");
}

#[test]
fn an_easier_rule_is_offered_where_it_would_do() {
    let mut driver = Driver::with("A*A/...");
    driver.click("Other fixes");
    driver.click("Apply: Or allow one more turn");
    driver.expect("Verdict: Solvable");
}

#[test]
fn with_gravity_the_user_can_step_to_where_play_gets_stuck() {
    let mut driver = Driver::with_rules("AB/CC/BA", Rules::SHISEN_GRAVITY);
    driver.click("See where it gets stuck");
    assert_eq!(driver.shown(), "../AB/BA");
}

#[test]
fn a_solvable_board_shows_its_figures() {
    let mut driver = Driver::with("DBA/C*A/CDB");
    driver.click("More figures");
    driver.expect("Valid orders");
    driver.control("6");
    driver.click("Show how long each pair waits");
    assert!(
        driver
            .state()
            .session()
            .shows(crate::app::state::Overlay::Waits)
    );
}

#[test]
fn a_deal_is_solvable_and_one_undo_step_and_one_that_falls_short_says_so() {
    let mut driver = Driver::with("A..*/..../...A/*...");
    driver.chord(CTRL, Key::G);
    driver.click("Keep the walls and tiles");
    driver.click("Hard");
    driver.expect("Hard (60 to 100) was out of reach. The nearest board scored");
    driver.click("Any difficulty");
    driver.click("Fill the gaps");
    driver.expect("Verdict: Solvable");
    assert!(
        driver.board().starts_with('A')
            && driver.board().matches('*').count() == 2
            && !driver.board().contains('.')
    );
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), "A..*/..../...A/*...");
}

#[test]
fn a_losing_move_is_flagged_and_never_hinted() {
    let mut driver = Driver::with_rules("AAB/ABA", Rules::SHISEN);
    driver.click("Play mode");
    driver.click_cells(&[(1, 1), (2, 1)]);
    driver.expect("the game is lost");
    driver.chord(CTRL, Key::Z);
    driver.keys(&[Key::H]);
    let hint = driver
        .state()
        .session()
        .mode()
        .play()
        .unwrap()
        .hint()
        .unwrap()
        .pair();
    assert!(
        reference::solve(
            &reference::after(&reference::board("AAB/ABA"), Rules::SHISEN, hint),
            Rules::SHISEN
        )
        .is_some()
    );
    driver.keys(&[Key::S]);
    driver.expect("Step 1 of 3");
    assert!(!driver.state().document().is_modified());
}

#[test]
fn a_game_is_called_lost_although_a_move_is_open_unless_the_warning_is_off() {
    let mut driver = Driver::with_rules("CAB/ACB", Rules::SHISEN);
    driver.click("Play mode");
    driver.expect("The game is lost, although a move is still open");
    driver.click("Warn me when the game is lost");
    assert!(!driver.sees("The game is lost"));
}

#[test]
fn a_refused_pair_says_why_and_fast_clicks_all_count() {
    let mut driver = Driver::with("ABBA/....");
    driver.click("Play mode");
    driver.click_cells(&[(1, 1), (1, 4)]);
    driver.expect("needs 2 turns; the limit is 1");
    let clicks = [(1, 2), (1, 3), (1, 1), (1, 4)]
        .map(|cell| driver.drag_events(PointerButton::Primary, cell, cell));
    driver.send(clicks.concat());
    driver.expect("You won in 2 moves");
    driver.click("Restart");
    driver.keys(&[
        Key::Home,
        Key::ArrowRight,
        Key::Space,
        Key::ArrowRight,
        Key::Enter,
    ]);
    assert_eq!(
        (driver.shown(), driver.board()),
        ("A..A/....".into(), "ABBA/....".into())
    );
    driver.chord(CTRL, Key::Z);
    driver.chord(CTRL, Key::Y);
    driver.expect("2 tiles left");
}

#[test]
fn the_onet_preset_brings_its_size_and_a_mode_is_chosen_by_keys_from_the_grid() {
    use crate::puzzle::Gravity;
    let mut driver = Driver::new();
    driver.chord(CTRL, Key::N);
    driver.click(&Message::new("preset-name").to_string());
    driver.click("Onet");
    driver.click("Create");
    let board = driver.state().document().board();
    assert_eq!((board.rows(), board.cols()), (9, 16));
    driver.click("Size and rules");
    driver.control("Gravity: Tiles split up and down").focus();
    driver.settle();
    driver.keys(&[Key::Enter, Key::ArrowRight, Key::Enter]);
    assert_eq!(
        driver.state().document().puzzle().rules.gravity,
        Gravity::SplitHorizontal
    );
}

#[test]
fn dealing_into_the_open_board_keeps_its_rules_whatever_was_dealt_last() {
    let mut driver = Driver::with_rules("AABB/CCDD", Rules::SHISEN_GRAVITY);
    driver.menu(&["Board", "Generate…", "Cancel"]);
    let friends = LevelAction::ChangeRules(RuleChange::to(Rules::FRIENDS));
    driver.app().apply([Action::Level(friends)]);
    driver.chord(CTRL, Key::G);
    driver.click("The same tiles again");
    driver.keys(&[Key::Enter]);
    assert!(driver.state().dialogs().is_empty());
    assert_eq!(driver.state().document().puzzle().rules, Rules::FRIENDS);
}

#[test]
fn the_onet_preset_keeps_a_size_that_was_typed() {
    for (typed, size) in [(None, (9, 16)), (Some("4"), (4, 6))] {
        let mut driver = Driver::with("AA");
        driver.chord(CTRL, Key::N);
        if let Some(rows) = typed {
            driver.write(rows);
        }
        driver.click(&Message::new("preset-name").to_string());
        driver.click("Onet");
        driver.click("Create");
        let board = driver.state().document().board();
        assert_eq!((board.rows(), board.cols()), size);
    }
}
