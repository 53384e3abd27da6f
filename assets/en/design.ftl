## Why a board is impossible: a headline with no full stop, and its detail

cause-not-found = No cause was found
cause-not-found-detail = The board is proved impossible, but the search for the reason ended early.

# $first and $second are places, and $copies is how many tiles their kind has.
cause-walled-off = Walls shut { $kind } off
cause-walled-off-detail = { $copies ->
    [2] For the tiles at { $first } and { $second }, walls leave no way between them.
   *[other] However they are paired, some are left. For those at { $first } and { $second }, walls leave no way between them.
}
cause-cannot-be-joined = { $kind } cannot be joined
cause-too-many-turns-detail = { $copies ->
    [2] For the tiles at { $first } and { $second }, the way round the walls needs { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, and the limit is { $limit }.
   *[other] However they are paired, some are left. For those at { $first } and { $second }, the way round the walls needs { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, and the limit is { $limit }.
}
cause-not-in-line-detail = { $copies ->
    [2] For the tiles at { $first } and { $second }, they are not in line, so a path needs { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, and the limit is { $limit }.
   *[other] However they are paired, some are left. For those at { $first } and { $second }, they are not in line, so a path needs { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, and the limit is { $limit }.
}

cause-block-each-other = { $kinds } block each other
cause-pairs-block-detail = Every route of each of these pairs is blocked, so none can be the first to be removed, whatever else is.
cause-kinds-block-detail = Whichever of their tiles are paired first, the rest end up in each other's way. That holds even with every other tile gone.

cause-no-first-move = No pair is open
cause-no-first-move-detail = There is not even a first move.

cause-frozen = { $count ->
    [one] 1 tile can never be removed
   *[other] { $count } tiles can never be removed
}
# Tiles go in pairs, so $left is never 1.
cause-frozen-detail = Whatever is played, no partner ever comes within reach. The longest game found gets stuck after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, with { $left } tiles left.
cause-stuck = Every game gets stuck
cause-stuck-detail = The longest game found gets stuck after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, with { $left } tiles left.
best-game = The longest game found gets stuck after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, with { $left } tiles left.

## What would make it solvable

fix-move = Move { $tile } from { $from } to { $to }
fix-swap = Swap { $first_tile } { $first_place } and { $second_tile } { $second_place }
fix-add-wall = Put a wall at { $place }
fix-remove-wall = Remove the wall at { $place }

remedy-offer-turn = Or allow one more turn
remedy-offer-lane = Or allow the outside lane
remedy-turn = It would be solvable with one more turn.
remedy-lane = It would be solvable with the outside lane.

## Why a player's pair cannot go

refusal-needs-turns = { $turns ->
    [one] That pair needs 1 turn; the limit is { $limit }.
   *[other] That pair needs { $turns } turns; the limit is { $limit }.
}
refusal-shut-off = That pair is shut off: no path at all joins the two.

## How hard a board is

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

rating-orders = Valid orders
rating-rounds = Rounds of moves
rating-open-pairs = Open pairs on average
rating-games-won = Random games won
rating-number = { $number }
rating-at-least = at least { $bound }
rating-share = { $won } of { $played } ({ $percent }%)

hardness-nothing = Nothing makes it hard: there is always a pair close at hand.
hardness-few-open-pairs = The hard part: few pairs are open at a time.
hardness-long-paths = The hard part: the open pairs have long paths.
hardness-losing-moves = The hard part: some moves lose the game.

generator-shortfall = { $wanted } ({ $least } to { $most }) was out of reach. The nearest board scored { $score }.

## Why no edit makes a board harder or easier

no-tuning-stopped = The search ended before it found an edit.
no-tuning-easiest = It is already as easy as a board can be.
no-tuning-too-large = A few edits do not move the score of a board this large. Reshuffle it at another difficulty.
no-tuning-harder-in-shape = No swap was found that makes it harder. Let the shape and the walls change, or add tiles.
no-tuning-easier-in-shape = No swap was found that makes it easier. Let the shape and the walls change, or use fewer kinds.
no-tuning-only-pairs = No small edit was found that makes it harder. Add tiles, or give some kinds four tiles so that a move can lose.
no-tuning-harder = No small edit was found that makes it harder. Use more kinds, or a larger board.
no-tuning-easier = No small edit was found that makes it easier. Use fewer kinds, or a smaller board.

## Why no board was dealt

generator-no-room = there are too few free cells for a pair
generator-bad-copies = each kind needs an even number of copies, not { $copies }
generator-bad-kinds = there can be 1 to { $available } new kinds, not { $kinds }
generator-does-not-fit = { $kinds ->
    [one] 1 kind
   *[other] { $kinds } kinds
} of { $copies } do not fit in { $cells ->
    [one] 1 free cell
   *[other] { $cells } free cells
}
generator-stopped = it was stopped before a board was found
generator-stuck = no board could be cleared: the walls or the given tiles leave some cells no partner within the turn limit
generator-touching = these rules and walls leave too few ways to join tiles that do not touch
generator-no-letter-left = A to Z are all in use, and the judge takes no other labels; set the number of kinds to go beyond Z
generator-goal-needs-new-board = only a new board can be made impossible or made to spell a word
generator-goal-has-no-difficulty = a difficulty cannot be chosen for a board that is impossible or spells a word
generator-no-impossible-board = no impossible board was found that plays for a while first; try a larger board
generator-empty-word = the word has no letters
generator-not-a-letter = the word may have only the letters A to Z, not '{ $character }'
generator-repeated-letter = the word has { $letter } more than once, but each letter is one pair, and is removed only once
generator-word-too-long = the word is too long: it needs { $needed } free cells, and the board has { $cells }
generator-word-with-gravity = with gravity there is no alphabetical order to spell a word; turn gravity off
generator-word-sets-tiles = a word has one pair for each letter, so the kinds and copies cannot be set to anything else
generator-word-not-spelled = no board was found that spells the word; try a larger board, or fewer walls
generator-nothing-to-shuffle = the selection has fewer than 2 tiles to shuffle

## What the command line's time limit cut short

cli-unfinished-search = The search ran out of time; try a longer --time-limit.
cli-unfinished-rating = The estimate of difficulty ran out of time; try a longer --time-limit.
cli-unfinished-explanation = The search for the cause ran out of time; try a longer --time-limit.
cli-unfinished-fixes = The search for fixes ran out of time; try a longer --time-limit.
cli-unfinished-remedies = The search for easier rules ran out of time; try a longer --time-limit.
cli-seeds-not-tried = the first seed gave no board, so the others were not tried
cli-unfinished-deal = the time ran out before a board was found; try a longer --time-limit
cli-fixes-of-undecided = It may be solvable as it is. Each of these edits gives a board that is proved solvable.
