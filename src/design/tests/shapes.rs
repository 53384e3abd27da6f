//! Shapes: their stock, their faults and their odds.

use std::cell::RefCell;

use super::*;
use crate::design::shape::slots::slot_stock;
use crate::puzzle::reference::board;
use crate::solver::Cancel;

/// Open ground, and six slots in a pocket that is open only at the top.
const POCKET: &str = "??????????/??????????/??*??*????/??*??*????/??*??*????/??****????";

fn full(rows: usize, cols: usize) -> Board {
    Board::from_fn(rows, cols, |_| Cell::SLOT)
}

fn odds_of(shape: &Board, rules: Rules, kinds: Option<usize>, deals: usize) -> Odds {
    bounded(|budget| odds(shape, rules, kinds, deals, budget, &|_| {})).unwrap()
}

fn stock_text(shape: &str, kinds: usize) -> Result<String, ShapeFault> {
    let stock = slot_stock(&board(shape), kinds)?;
    Ok(stock.iter().map(ToString::to_string).collect())
}

/// A small board with some of its tiles turned into slots.
fn any_shape(random: &mut Random) -> Board {
    let drawn = reference::any_board(random, 6, 10);
    Board::from_fn(drawn.rows(), drawn.cols(), |pos| {
        if drawn[pos].is_tile() && random.below(4) > 0 {
            Cell::SLOT
        } else {
            drawn[pos]
        }
    })
}

#[test]
fn the_stock_gives_lone_tiles_partners_and_evens_out_the_counts() {
    let cases = [
        ("??????????", 3, "AAAABBBBCC"),
        ("C?*.??", 2, "AAC"),
        ("C?*.??", 1, "CCC"),
        ("AAAA????", 2, "BBBB"),
        // The drawn kinds stay, though they are more than were asked for.
        ("ABBBB???", 1, "AAA"),
        ("AA", 1, ""),
    ];
    for (shape, kinds, stock) in cases {
        assert_eq!(stock_text(shape, kinds).unwrap(), stock, "{shape}");
    }
}

#[test]
fn every_valid_number_of_kinds_is_dealt_exactly() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let shape = any_shape(&mut random);
        let most = most_kinds(&shape);
        assert!((1..=most).contains(&usual_kinds(&shape, reference::any_rules(&mut random))));
        assert!(slot_stock(&shape, most + 1).is_err());
        for kinds in 1..=most {
            let stock = slot_stock(&shape, kinds).unwrap();
            assert_eq!(stock.len(), shape.slots().count());
            let mut dealt = shape.clone();
            for (slot, kind) in shape.slots().zip(stock) {
                dealt[slot] = kind.into();
            }
            assert_eq!(shape_of(&dealt), shape_of(&shape));
            let counts = kind_counts(&dealt);
            assert!(counts.iter().all(|(_, count)| count % 2 == 0));
            assert_eq!(counts.len(), kinds.max(kind_counts(&shape).len()));
        }
    }
}

#[test]
fn the_usual_kinds_follow_the_rules_as_far_as_the_labels_go() {
    assert_eq!(usual_kinds(&full(8, 18), Rules::SHISEN), 36);
    assert_eq!(usual_kinds(&full(8, 18), Rules::FRIENDS), 72);
    assert_eq!(usual_kinds(&full(1, 2), Rules::SHISEN), 1);
    assert_eq!(usual_kinds(&full(256, 256), Rules::SHISEN), Kind::COUNT);
}

#[test]
fn a_shape_that_cannot_be_dealt_says_why() {
    let cases = [
        ("???", 1, "with 3 slots, one tile is left without a partner"),
        ("A??", 1, "with 2 slots, one tile is left without a partner"),
        (
            "ABC?",
            3,
            "3 tiles need a partner, but the shape has only 1",
        ),
        (
            "????",
            3,
            "this shape can be dealt with 1 to 2 kinds, not 3",
        ),
        ("??", 0, "this shape can be dealt with only 1 kind, not 0"),
    ];
    for (shape, kinds, start) in cases {
        let text = english(&stock_text(shape, kinds).unwrap_err().message());
        assert!(text.starts_with(start), "{text}");
    }
}

/// Whether `slot` and `other` can go together once all else is gone, where drawn or after a fall.
fn can_ever_join(shape: &Board, rules: Rules, slot: Pos, other: Pos) -> bool {
    let mut pair = Board::from_fn(shape.rows(), shape.cols(), |pos| match shape[pos] {
        Cell::WALL => Cell::WALL,
        _ => Cell::EMPTY,
    });
    pair[slot] = Kind::default().into();
    pair[other] = Kind::default().into();
    let mut fallen = crate::puzzle::Position::new(pair.clone(), rules);
    fallen.settle(|_| {});
    [&pair, fallen.board()]
        .iter()
        .any(|board| !reference::moves(board, rules).is_empty())
}

#[test]
fn unreachable_slots_agree_with_trying_every_partner() {
    let mut random = Random::new(2);
    let mut found_under_gravity = 0;
    for _ in 0..2000 {
        let shape = any_shape(&mut random);
        let rules = reference::any_rules(&mut random);
        let unreachable = unreachable_slots(&shape, rules);
        for slot in shape.slots() {
            let can_join = shape_of(&shape)
                .slots()
                .any(|other| other != slot && can_ever_join(&shape, rules, slot, other));
            if unreachable.contains(&slot) {
                assert!(!can_join, "{slot} {rules:?} {shape:?}");
            } else {
                // Under gravity a tile may also meet one that rests on a third.
                assert!(
                    can_join || rules.has_gravity(),
                    "{slot} {rules:?} {shape:?}"
                );
            }
        }
        if rules.has_gravity() && !unreachable.is_empty() {
            found_under_gravity += 1;
            assert_eq!(odds_of(&shape, rules, Some(1), 1).impossible, 1);
        }
    }
    assert!(found_under_gravity > 20, "{found_under_gravity}");
}

#[test]
fn a_walled_in_slot_is_found_on_the_largest_board() {
    let mut shape = full(256, 256);
    let cell = Pos::new(100, 100);
    for step in Pos::DIRECTIONS {
        shape[cell.offset(step)] = Cell::WALL;
    }
    for rules in Rules::PRESETS {
        assert_eq!(unreachable_slots(&shape, rules), [cell]);
    }
}

#[test]
fn a_third_of_two_by_two_deals_are_impossible() {
    let odds = odds_of(&full(2, 2), Rules::FRIENDS, Some(2), 3000);
    assert!((920..=1080).contains(&odds.impossible), "{odds:?}");
    assert_eq!(odds.solvable + odds.impossible, 3000);
    assert_eq!(
        odds.games_won * odds.deals,
        odds.solvable * odds.games_played
    );
    assert_eq!(odds.problem_slots, []);
    assert!(!twin_solves(&odds.failing.unwrap(), Rules::FRIENDS));
}

#[test]
fn eight_or_nine_in_a_hundred_shisen_sho_deals_are_impossible() {
    let odds = odds_of(&full(8, 18), Rules::SHISEN, None, 1000);
    assert_eq!((odds.slots, odds.kinds, odds.unknown), (144, 36, 0));
    assert!((60..=110).contains(&odds.impossible), "{odds:?}");
}

#[test]
fn a_narrow_pocket_is_marked() {
    let shape = board(POCKET);
    let is_in_pocket = |pos: &&Pos| pos.row >= 2 && (3..=4).contains(&pos.col);
    let problem_slots = odds_of(&shape, Rules::SHISEN, None, DEALS).problem_slots;
    assert!(problem_slots.len() >= 4, "{problem_slots:?}");
    assert_eq!(problem_slots.iter().find(|pos| !is_in_pocket(pos)), None);

    // Under gravity, tiles also get stuck against the outside of its walls.
    let problem_slots = odds_of(&shape, Rules::SHISEN_GRAVITY, None, DEALS).problem_slots;
    let in_pocket = problem_slots.iter().filter(is_in_pocket).count();
    assert!(2 * in_pocket > problem_slots.len(), "{problem_slots:?}");
}

#[test]
fn the_odds_are_the_same_on_one_thread_and_when_stopped_early() {
    let shape = full(4, 6);
    let cancel = Cancel::default();
    let reports = RefCell::new(Vec::new());
    let on_progress = |odds: &Odds| {
        reports.borrow_mut().push(odds.clone());
        if odds.deals >= 50 {
            cancel.cancel();
        }
    };
    let mut budget = Budget::unlimited().cancelled_by(cancel.clone());
    let stopped = odds(
        &shape,
        Rules::SHISEN,
        None,
        DEALS,
        &mut budget,
        &on_progress,
    )
    .unwrap();
    assert!((50..DEALS).contains(&stopped.deals));
    assert!(reports.borrow().len() > 1);
    assert_eq!(reports.borrow().last(), Some(&stopped));

    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let same_deals = || odds_of(&shape, Rules::SHISEN, None, stopped.deals);
    assert_eq!(pool.unwrap().install(same_deals), stopped);
}

#[test]
fn the_sentence_never_rounds_to_none_or_all() {
    let cases = [
        (410, "4 in 10 random games win"),
        (120, "1 in 10 random games wins"),
        (52, "5 in 100 random games win"),
        (968, "97 in 100 random games win"),
        (3, "3 of 1000 random games win"),
        (999, "999 of 1000 random games win"),
        (0, "none of 1000 random games wins"),
        (1000, "all 1000 random games win"),
    ];
    for (games_won, clause) in cases {
        let odds = Odds {
            solvable: 181,
            impossible: 19,
            games_won,
            ..odds_of(&full(1, 2), Rules::FRIENDS, None, DEALS)
        };
        let sentence = format!("181 of 200 deals can be cleared; {clause}");
        assert_eq!(english(&odds.sentence()), sentence);
        assert_eq!(odds.caveats(), []);
    }
}

#[test]
fn few_deals_and_undecided_ones_are_owned_up_to() {
    let odds = Odds {
        solvable: 0,
        unknown: 2,
        games_won: 0,
        ..odds_of(&full(1, 2), Rules::FRIENDS, None, 2)
    };
    assert!(english(&odds.sentence()).starts_with("Between 0 and 2 of 2 deals can be cleared;"));
    assert_eq!(
        odds.caveats().iter().map(english).collect::<Vec<_>>(),
        [
            "These odds rest on only 2 deals, so they are rough.",
            "2 deals were too hard to decide."
        ]
    );
}

#[test]
fn undecided_deals_make_the_odds_a_range_in_every_wording() {
    for (solvable, impossible, in_row, in_sentence) in [
        (34, 17, "17–92%", "Between 34 and 183 of 200 deals"),
        (199, 0, "99–100%", "Between 199 and 200 of 200 deals"),
        (0, 199, "0–1%", "Between 0 and 1 of 200 deals"),
        (2, 197, "1–2%", "Between 2 and 3 of 200 deals"),
        (0, 200, "0%", "None of 200 deals"),
        (1, 199, "1%", "1 of 200 deals"),
        (199, 1, "99%", "199 of 200 deals"),
        (200, 0, "100%", "All 200 deals"),
    ] {
        let odds = Odds {
            solvable,
            impossible,
            unknown: DEALS - solvable - impossible,
            ..odds_of(&full(1, 2), Rules::FRIENDS, None, DEALS)
        };
        let row = english(&odds.solvable_among(DEALS).message());
        assert_eq!(row, format!("{in_row} solvable"));
        let sentence = english(&odds.sentence());
        assert!(sentence.starts_with(in_sentence), "{sentence}");
    }
}

#[test]
fn more_deals_narrow_the_range_and_never_leave_it() {
    let after = |deals| odds_of(&full(2, 2), Rules::FRIENDS, None, deals);
    let ranges = [0, 1, 7, 60, 199, DEALS].map(|deals| after(deals).solvable_among(DEALS));
    assert_eq!(
        ranges.map(SolvableDeals::undecided),
        [200, 199, 193, 140, 1, 0]
    );
    for [wide, narrow] in ranges.array_windows() {
        assert!(wide.least <= narrow.least && narrow.most <= wide.most);
    }
}
