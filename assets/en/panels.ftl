## The window and its header

window-title = { $name } - Sacheon
window-title-modified = { $name }* - Sacheon
untitled = Untitled
tab-edit = Edit
tab-solution = Solution
tab-play = Play
badge-name = Verdict: { $status }
status-searching = Searching…
status-solvable = Solvable
status-impossible = Impossible
status-unknown = Undecided
status-no-tiles = No tiles yet
status-one-odd = { $kind } needs a partner
status-several-odd = { $count } kinds need partners

## The board

board-name = Board, { $rows } rows by { $cols } columns
cell-tile = Row { $row }, column { $col }: tile { $kind }
cell-odd-tile = Row { $row }, column { $col }: tile { $kind }, odd count
cell-empty = Row { $row }, column { $col }: empty
cell-wall = Row { $row }, column { $col }: wall
label = Label
label-hint = A to ZZ

## The status bar

size = { $rows ->
    [one] 1 row
   *[other] { $rows } rows
} × { $cols ->
    [one] 1 column
   *[other] { $cols } columns
}
opening = Opening…
waiting-for-dialog = Waiting for the file dialog…
stepping-how = The arrow keys step through the moves, and Space runs them.
selected = Selected: { size }
sketching-how = { size }. Let go or press Space to finish. Escape cancels.
filling-how = Let go to fill. Escape cancels.
open-pairs = { $count ->
    [one] 1 pair is open now.
   *[other] { $count } pairs are open now.
}
open-pairs-cut-short = The first { $count } open pairs are shown.
zoom-fitted = Fit

## Tools and settings

tools = Tools
tiles = Tiles
swatch = { $count ->
    [one] Kind { $kind }, 1 tile
   *[other] Kind { $kind }, { $count } tiles
}
swatch-odd = { $count ->
    [one] Kind { $kind }, 1 tile, odd
   *[other] Kind { $kind }, { $count } tiles, odd
}
rules = Rules
rules-friends = Little Friends
rules-shisen = Shisen-Sho
rules-shisen-gravity = Shisen-Sho with gravity
rules-shisen-gravity-short = Shisen, gravity
rules-onet = Onet
rules-custom = Custom rules
preset = Game
preset-name = Rules preset
turns = Path turns
turns-limit = { $count ->
    [0] No turns
    [one] At most 1 turn
   *[other] At most { $count } turns
}
lane = Outside lane
lane-off = No outside lane
lane-on = Paths may go round the outside
gravity = Gravity
gravity-none = No gravity
gravity-down = Tiles fall down
gravity-up = Tiles fall up
gravity-left = Tiles fall left
gravity-right = Tiles fall right
gravity-split-vertical = Tiles split up and down
gravity-split-horizontal = Tiles split left and right
gravity-gather-vertical = Tiles gather at the middle row
gravity-gather-horizontal = Tiles gather at the middle column
gravity-shear-horizontal = The top slides left, the bottom right
gravity-shear-vertical = The left slides down, the right up
gravity-outward = Tiles spread to the corners
gravity-inward = Tiles gather at the centre
off = Off
on = On
board = Board
rows = Rows
rows-fewer = Fewer rows
rows-more = More rows
columns = Columns
columns-fewer = Fewer columns
columns-more = More columns
classic-sizes = Classic sizes, rows × columns

## The verdict in words

welcome-text = Remove two like tiles when a path with at most one turn joins them. Click Solve to see how, or start with your own:
welcome-dismiss = Hide these suggestions
empty-board = An empty board
empty-board-text = Click two cells to place a pair, or type letters. The verdict shows here as you draw.
unfinished = Not finished yet
can-be-cleared = This board can be cleared
cannot-be-cleared = This board cannot be cleared
estimated-difficulty = Estimated difficulty
see-solution = Step through the solution
more-figures = More figures
rating-working = Estimating how hard…
show-waits-long = Show how long each pair waits
step-to-dead-end-short = See where it gets stuck
fixes = Make it solvable
fixes-of-undecided = Or make it certain to be solvable
more-fixes = Other fixes
fixes-working = Looking for fixes…
fixes-none = No small edit was found. Reshuffling may help.
apply = Apply
apply-name = Apply: { $change }
stop = Stop
notes = Notes
floating-tiles = Floating tiles
floating-tiles-text = They stay up until the first move, then fall.
expected-answer = Expected answer
expected-met = As expected: { $expected }.
expected-missed = Expected { $expected }, but it is { $found }.
expected-pending = Expected: { $expected }.
expect-this = Expect this one
clear = Clear

## A search

no-verdict = Undecided
no-verdict-text = The search ended before it knew. The board may be solvable or not.
search-for = Search for { $time }
search-time = Search time
search-progress = { $spent } so far, of at most { $limit }.
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}

## Stepping

alphabetical-order = The answer, in alphabetical order
alphabetical-order-text = Of the pairs that are open, the one that comes first in the alphabet is always removed.
dead-end = { $moves ->
    [0] No pair is open, so all { $left } tiles stay.
    [one] Play gets stuck after 1 move, with { $left } tiles left.
   *[other] Play gets stuck after { $moves } moves, with { $left } tiles left.
}
moves = Moves
move-name = { $turns ->
    [0] Move { $number }: { $kind } from { $from } to { $to }, straight
    [one] Move { $number }: { $kind } from { $from } to { $to }, 1 turn
   *[other] Move { $number }: { $kind } from { $from } to { $to }, { $turns } turns
}
move-places = { $from } to { $to }
move-turns = { $turns ->
    [0] straight
    [one] 1 turn
   *[other] { $turns } turns
}
move-of = Step { $number } of { $count }
cleared = Cleared
stuck = Stuck
moves-made = Moves made
play-moves = Watch
pause = Pause
speed = Speed

## Playing

tiles-left = { $count ->
    [0] Cleared!
    [one] 1 tile left
   *[other] { $count } tiles left
}
your-moves = Your moves
warn-of-lost-games-long = Warn me when the game is lost
play-how = Click two like tiles, or pick them with the arrows and Space.
play-won = { $count ->
    [one] You won in 1 move.
   *[other] You won in { $count } moves.
}
play-hint = Try { $kind } from { $from } to { $to }.
play-stuck = No move is left.
play-lost = The game is lost, although a move is still open.
play-no-hint = No safe move was found in time.
play-seeking-hint = Looking for a safe move…

## Notices

dismiss = Dismiss
copied-board-rows = Copied the board as rows.
copied-selection-rows = Copied the selection as rows.
copied-board-list = Copied the board as a list.
copied-selection-list = Copied the selection as a list.
copied-order = Copied the order.
board-grew = The board grew to hold what you pasted.
not-a-board = The pasted text is not a board.
paste-too-large = Nothing was pasted: at { $place } it would pass { $limit } rows or columns.
board-unfinished = The board is not finished.
exported = Exported { $name }.
recovered = This is recovered work, and is not saved yet.
reload = Reload
reloaded = Reloaded { $name }, which changed on disk.
reload-meets-edits = The file { $name } has changed on disk. Reloading replaces your unsaved edits, and Undo brings them back.
reload-partly-read = The file { $name } has changed on disk, but some of its levels cannot be read.
reload-failed = The file { $name } can no longer be read, so the board stays as it is.
recovery-damaged = A recovery file was damaged, and is kept as { $path }.
recovery-failing = Unsaved work cannot be kept for recovery, so save it soon.
preferences-not-saved = Your preferences could not be saved.
job-failed = A fault in Sacheon ended some work in the background. Your board is unharmed.
no-hangul-font = The window stays in English, because no font here has Korean letters. Install Noto Sans CJK (the package fonts-noto-cjk on Debian and Ubuntu), then start Sacheon again.
selection-not-square = Only a square selection can be rotated. Press Escape to rotate the whole board instead.

## Fields and panels

number-range = Type a whole number from { $least } to { $most }.
fixes-stopped = The search for a fix was stopped before it found one.
rating-stopped = The estimate of its difficulty was stopped.

## Answers and lost games

one-solution = { $count ->
    [one] One solution, of 1 move
   *[other] One solution, of { $count } moves
}
answer-hint = Your answer, or IMPOSSIBLE
show-wrong-step = Show the wrong step
status-lost = Game lost
status-playing = Playing
take-back-to = Go back to before move { $number }
copied-table = Copied the case as a table.

## Shapes and scores

status-shape = Shape
cell-slot = Row { $row }, column { $col }: slot
deal-shape-short = Deal…
shape-needs-deal = A shape has no solution of its own. Deal into it first.
shape-of-slots = { $count ->
    [one] A shape of one slot
   *[other] A shape of { $count } slots
}
odds-working = Dealing and solving…
odds-share = Share of deals that can be cleared
slots-unreachable = { $count ->
    [one] No path can reach the slot at { $places }.
   *[other] No path can reach { $count } slots: { $places }
}
problem-slots = { $count ->
    [one] Tiles get stuck most often in the ringed slot, { $places }.
   *[other] Tiles get stuck most often in the ringed slots: { $places }
}
failing-deal-title = A deal that fails
back-to-shape = Back to the shape
score-out-of = { $difficulty }, { $score }/100
tuning-gain = Score { $from } → { $to } ({ $difficulty })
tuning-working = Looking for edits…
tuning-stopped = The search was stopped before it found an edit.
gravity-choose = Gravity: { $mode }
midline-moves = The two halves differ in size and have changed places, so the midline has moved. The verdict may differ.
no-such-mode = This gravity has no mirrored or rotated form, so it has stayed as it was. The verdict may differ.
path-rule = A path runs through empty cells, { $turns ->
    [0] makes no turn,
    [one] turns at most once,
   *[other] turns at most { $turns } times,
} and { $lane ->
    [yes] may go round the outside
   *[no] stays on the board
}.
cause-legend = The dashes are one pair's routes, and a cross marks what stays in the way.
in-the-way = In the way: { $blockers }.
in-the-way-wall = a wall
place-partner = Click where the other { $kind } goes.
cause-legend-others = Point at another of these pairs to see its own.
