## A set's settings in its file

read-in-settings = in the set's settings, { $cause }
read-in-field = field { $number }: { $cause }
read-field-incomplete = it needs a "name" and a "type"
read-field-twice = two fields are named { $name }
read-settings-without-level = no level follows the set's settings
read-must-be-object = { $key } must be an object, not { $found }
read-must-be-fields = { $key } must be a list of objects, not { $found }
read-must-be-field-type = { $key } must be number, text, flag or id, not { $found }
read-must-be-number = { $key } must be a number, not { $found }
read-must-be-id = { $key } must be a whole number from 0, not { $found }
read-note-other-settings = these levels are from several sets, and only the first one's settings are kept
read-note-fields-taken = the set took { $names } as its fields
numbers-unknown-part = { $part } is not one of empty=N, wall=N, first=N and slot=N, with a whole number for N
numbers-part-twice = { $name } is given twice

## Fields and their values

field-type-number = Number
field-type-text = Text
field-type-flag = Yes or no
field-type-id = Id
value-no-number = { $found } is not a number such as 90 or 1.5
value-no-text = { $found } is not text
value-no-flag = { $found } is not yes, no, true or false
value-no-id = { $found } is not an id, which is a whole number of up to 15 digits

## What an export checks

flaw-undecided = Undecided
flaw-draft = Unfinished draft
flaw-odd-slots = Odd number of slots
flaw-too-few-slots = Too few slots for its tiles or kinds
flaw-no-solvable-deal = No solvable deal was found
flaw-repeated-id = Repeated id
flaw-no-id = No id
flaw-wrong-value = Value of the wrong type
flaw-too-few-pictures = Too few pictures
flaw-unreadable = Unreadable, and left out
cli-flaw = { $level }: { $flaw }
cli-level = level { $number }
cli-titled-level = level { $number }, { $title }
cli-flaw-repeated-id = repeated id { $id }, which { $other } has too
cli-shape-grade = The median solvable deal has a score of { $score } and an effort of { $effort }.

## Score and effort

aim-score = A score of { $score }
picture-card-score = { $verdict }, score { $score }

## Changing several levels

value-refused = Level { $number }, { $what }: { $cause }
value-id-taken = level { $number } has that id
value-kinds-of-board = only a shape's number of kinds can be typed
value-kinds-range = it must be a whole number from 1 to { $most }
value-name-in-use = it already has another value of that name
nothing-changed = Nothing was changed.
table-too-many-rows = The clipboard has { $rows } rows, and the table has { $room } from here down.
table-column-fixed = Only titles, fields and a shape's kinds can be typed or pasted. The other columns follow from the board.
table-copied = { $count ->
    [one] Copied one row.
   *[other] Copied { $count } rows.
}
not-dealt-again = { $count ->
    [one] One level stays as it was: it is a shape or a draft, or has no solvable deal.
   *[other] { $count } levels stay as they were: each is a shape or a draft, or has no solvable deal.
}
ask-export-to = Export to { $name }?
ask-export-to-text = This set exports to { $path }, and replaces that file if it is there. You are asked only the first time.
export-there = Export

## The table

level-table = Table of the levels
level-table-tip = Every level in a row, with its fields, in place of the board
table-name = Table of the levels. { $cursor }
table-cell = Level { $number }, { $column }: { $value }
table-sort = Sort by { $column }
table-filter = Filter the levels
table-filter-hint = Type to filter
table-shown = { $shown } of { $count } levels
table-how = Enter or a double click edits a cell. Shift and Ctrl select several levels. Ctrl+C and Ctrl+V work with a spreadsheet.
column-number = Level
column-size = Size
column-verdict = Verdict
column-score = Score
copy-column = Copy the whole column
why-only-in-table = Only in the table of the levels
why-table-shows = Not while the table is in place of the board
effort = Effort
effort-of = effort { $effort }
effort-tip = How many pairs a simulated player looks at to clear the level. It grows with the board's size and with its score.
median-deal = Median deal
score-field = Or a score
score-lower = Lower score
score-higher = Higher score

## Several levels

select-previous-level = Select the previous level too
select-next-level = Select the next level too
help-levels = Select several levels
help-levels-keys = Shift+click, Ctrl+click
levels-selected = { $count } levels are selected
levels-selected-text = A value or a rule that you set below goes to all of them.
values-differ = They differ
duplicate-levels = Duplicate { $count } levels
delete-levels = Delete { $count } levels
share-rules-with-selected = Give them all this level's rules
deal-again = Deal again
deal-again-tip = Shuffles the tiles of each selected level into another solvable board, with about the same score

## The set's settings

set-settings = The set's fields and settings…
set-settings-title = The set's settings
set-settings-tip = Its fields, the game's numbers and where it is exported
fields = Fields
fields-add-first = Add a field, such as a time limit…
fields-text = Every level has a value for each, and the export writes them all. A level without its own value has the default.
field-type = Type of field { $number }
field-default = Default of field { $number }
field-default-hint = Default { $value }
field-add-id = Add an id
field-add-found = Add { $name }, which levels have
field-name-taken = The export writes its own { $name }, so a field needs another name.
field-bad-default = The default of { $name }: { $cause }.
field-deleted = Every level loses its value for { $name }. Undo brings them back.
game-numbers = The game's numbers
export-target = Where F6 exports to
export-target-none = The first export for a game chooses the file.
export-target-forget = Forget this file
flaw-go-to = Go to level { $number }: { $flaw }
flaw-more-levels = and { $count } more

## Play-testing

play-clock = Time
play-hints = Hints
play-reshuffles = Reshuffles
play-time = Play time
play-time-timed = { $seconds } s
play-time-estimated = { $seconds } s (estimate)
play-time-tip = Clear a level in Play to time it. The others get an estimate, from their effort and your pace.
keep-time = Put { $seconds } into { $field }
play-another-deal = Another deal
column-kinds = Kinds
