//! A set of levels as one document.

use std::sync::Arc;

use super::*;
use crate::app::system::recovery::journal::{self, Journal};
use crate::random::Random;

pub(super) const HEAD: &str = "\u{FEFF}// World 1\r\n";
pub(super) const LINES: [&str; 4] = [
    "{ \"board\": [\"AA..\"],   \"meta\": {\"z\": 1.50, \"a\": \"7\"} }\r\n",
    "{\"board\": 7}\r\n",
    "\r\n// the knot\r\n{\"title\":\"\\u004bnot\",\"board\":[\"AB\",\"BA\"],\"expect\":{\"verdict\":\"solvable\"}}\r\n",
    "{\"board\":[\"..CC\"]}",
];

impl Studio {
    pub(super) fn with_set() -> Self {
        let mut studio = Self::with("ZZ");
        studio.open("set.jsonl", &format!("{HEAD}{}", LINES.concat()));
        studio
    }

    fn current(&self) -> usize {
        self.state.document().current()
    }
}

#[test]
fn a_level_that_is_deleted_during_a_game_comes_back_with_undo() {
    let mut studio = Studio::with_set();
    studio.level(LevelAction::GoTo(3));
    studio.act(Action::Show(Tab::Play));
    studio.level(LevelAction::Delete);
    studio.act(Action::Undo);
    assert_eq!(studio.boards().len(), 4);
}

#[test]
fn the_list_marks_what_fails_and_what_repeats() {
    let mut studio = Studio::with_set();
    let marks = |studio: &Studio| -> Vec<_> {
        let level_results = studio.state.level_results();
        let levels = studio.state.document().levels().iter();
        levels
            .map(|level| {
                (
                    level_results
                        .summary(level)
                        .map(|summary| summary.is_failing),
                    level_results.original_of(level),
                )
            })
            .collect()
    };
    assert_eq!(
        marks(&studio),
        [
            (Some(false), None),
            (None, None),
            (Some(true), None),
            (Some(false), Some(0))
        ]
    );
    studio.type_cells("*");
    assert_eq!(marks(&studio)[3], (Some(false), None));
    studio.act(Action::Undo);
    assert_eq!(marks(&studio)[3], (Some(false), Some(0)));
}

#[test]
fn one_step_gives_every_level_the_same_rules_and_each_is_checked_again() {
    let mut studio = Studio::with("ZZ");
    studio.open(
        "game.json",
        "[{\"cells\": [[1,1]]}, {\"cells\": [[1,2,1,2]]}]",
    );
    let last_status = |studio: &Studio| {
        let last = &studio.state.document().levels()[1];
        studio
            .state
            .level_results()
            .summary(last)
            .unwrap()
            .status
            .clone()
    };
    studio.level(LevelAction::ChangeRules(RuleChange::to(Rules::SHISEN)));
    studio.level(LevelAction::ShareRules);
    assert_eq!(last_status(&studio), Status::Decided(Verdict::Solvable));
    studio.act(Action::Undo);
    assert_eq!(last_status(&studio), Status::Decided(Verdict::Impossible));
}

#[test]
fn one_history_covers_every_change_and_goes_to_its_level() {
    let mut random = Random::new(12);
    let mut studio = Studio::with("ZZ");
    let boards: Vec<String> = (1..200)
        .map(|gaps| format!("{}AA", ".".repeat(gaps)))
        .collect();
    let set: Vec<String> = boards
        .iter()
        .map(|board| format!("{{\"board\":[\"{board}\"]}}"))
        .collect();
    studio.open("many.jsonl", &set.join("\n"));
    let mut twin = boards.clone();
    let mut steps = Vec::new();
    for _ in 0..300 {
        let from = random.below(twin.len());
        let to = random.below(twin.len());
        let before = twin.clone();
        studio.level(LevelAction::GoTo(from));
        let version = studio.state.document().version();
        match random.below(4) {
            0 => {
                twin.insert(from, twin[from].clone());
                studio.level(LevelAction::Duplicate);
            }
            1 => {
                twin.remove(from);
                studio.level(LevelAction::Delete);
            }
            2 => {
                let moved = twin.remove(from);
                twin.insert(to, moved);
                studio.level(LevelAction::Move { from, to });
            }
            _ => {
                twin[from] = twin[from].chars().rev().collect();
                studio.edit(Edit::Flip(Axis::Column));
            }
        }
        assert_eq!(studio.boards(), twin);
        if studio.state.document().version() != version {
            steps.push((before, from));
        }
    }
    assert!(steps.len() > 280);
    for (before, index) in steps.iter().rev() {
        studio.level(LevelAction::GoTo(0));
        studio.act(Action::Undo);
        assert_eq!((&studio.boards(), studio.current()), (before, *index));
    }
    assert!(!studio.is_modified());
    for _ in &steps {
        studio.act(Action::Redo);
    }
    assert_eq!(studio.boards(), twin);
}

#[test]
fn an_edit_shares_the_other_levels_and_adds_one_line_to_the_recovery_file() {
    let mut studio = Studio::with_set();
    let path = studio.path("window.unsaved");
    let mut journal = Journal::default();
    let untouched = studio.state.document().levels()[2].clone();
    let mut last = String::new();
    let changes = [
        Action::Edit(Edit::Flip(Axis::Column)),
        Action::Level(LevelAction::Duplicate),
        Action::Level(LevelAction::Move { from: 4, to: 0 }),
        Action::Level(LevelAction::Delete),
        Action::Edit(Edit::Clear),
    ];
    for change in changes {
        studio.act(change);
        journal
            .write(&path, studio.state.unsaved_work().unwrap())
            .unwrap();
        let now = studio.read("window.unsaved");
        assert!(last.is_empty() || now.strip_prefix(&last).unwrap().lines().count() == 1);
        last = now;
        let recovered = journal::read(&path).unwrap().set;
        assert_eq!(&recovered.levels, studio.state.document().levels());
        assert_eq!(recovered.to_file(), studio.state.document().set().to_file());
    }
    assert!(!last.lines().last().unwrap().contains("knot"));
    assert!(Arc::ptr_eq(
        &untouched,
        &studio.state.document().levels()[3]
    ));
    studio.write("window.unsaved", &(last + "{\"at\":0,\"rem"));
    assert_eq!(
        &journal::read(&path).unwrap().set.levels,
        studio.state.document().levels()
    );
}

#[test]
fn a_field_keeps_its_type_its_place_and_its_spelling() {
    let mut puzzle: Puzzle = LINES[0].parse().unwrap();
    let mut own = meta_members::of(&puzzle).unwrap();
    for (name, value) in [
        ("time", "90"),
        ("hint", "look \"left\""),
        ("stars", "[1,2]"),
    ] {
        own.push(MetaMember {
            name: name.into(),
            value: value.into(),
        });
    }
    meta_members::set(&mut puzzle, &own);
    assert_eq!(
        puzzle.extras[0].1,
        r#"{"z":1.50,"a":"7","time":90,"hint":"look \"left\"","stars":[1,2]}"#
    );
    assert_eq!(
        meta_members::of(&puzzle.to_json().parse().unwrap()),
        Some(own)
    );
    meta_members::set(&mut puzzle, &[]);
    assert!(puzzle.extras.is_empty());
    assert_eq!(
        meta_members::of(&r#"{"board":["AA"],"meta":[1]}"#.parse().unwrap()),
        None
    );
}

#[test]
fn an_unreadable_level_takes_no_paste() {
    let mut studio = Studio::with_set();
    studio.act(Action::Copy(Copied::Rows));
    studio.level(LevelAction::GoTo(1));
    studio.act(Action::Paste(studio.clipboard.as_str().into()));
    assert!(!matches!(
        studio.state.notices(),
        [.., Notice::BoardGrew(_)]
    ));
    studio.act(Action::Copy(Copied::Rows));
    assert!(!studio.is_modified());
}

#[test]
fn shared_rules_replace_a_levels_own_gravity_only_on_request() {
    use crate::puzzle::Gravity;
    for (choice, gravity) in [
        (Choice::KeepGravity, Gravity::Left),
        (Choice::ReplaceGravity, Gravity::None),
    ] {
        let mut studio = Studio::with("ZZ");
        let set = r#"{"rules":{"max_turns":2},"board":["AA"]}
            {"rules":{"gravity":"left"},"board":["BB"]}"#;
        studio.open("set.jsonl", set);
        studio.level(LevelAction::ShareRules);
        assert!(!studio.is_modified());
        studio.answer(choice);
        let rules = studio.state.document().levels()[1].puzzle().rules;
        assert_eq!((rules.max_turns, rules.gravity), (2, gravity));
    }
}
