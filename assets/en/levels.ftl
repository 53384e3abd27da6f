## The level list

levels = Levels
levels-fewer = Fewer levels
levels-more = More levels
level-count = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
level-number = Level { $number }
level-failing = Not as expected
level-repeats = Same as { $number }
level-unreadable = Unreadable
level-unreadable-title = This level could not be read
level-unreadable-text = A save keeps this line as it is. Mend it in a text editor, or delete the level.
untitled-set = Untitled set
add-level = Add a level
add-levels-from-file = Add levels from a file…
duplicate-level = Duplicate the level
delete-level = Delete the level
previous-level = Previous level
next-level = Next level
move-level-up = Move the level up
move-level-down = Move the level down
sort-levels = Put the levels in order of effort
share-rules = Use these rules for every level
ask-share-gravity = Give every level this gravity too?
ask-share-gravity-text = { $count ->
    [one] One level has another gravity. It can keep that, and take only the turns and the outside lane.
   *[other] { $count } levels have another gravity. They can keep theirs, and take only the turns and the outside lane.
}
keep-gravity = Keep each gravity
replace-gravity = Replace it too
still-rating = { $count ->
    [one] One level is still being rated. Sort again when it is done.
   *[other] { $count } levels are still being rated. Sort again when they are done.
}
drop-on-dialog = Nothing was opened. Close the dialog, and drop the file again.
too-many-levels = Nothing was added: a set holds up to { $limit } levels.

## Adding levels, and saving them

add-to-set = Add to the set
open-instead = Open
ask-add-or-open = { $count ->
    [one] Open this level, or add it?
   *[other] Open these { $count } levels, or add them?
}
ask-add-or-open-text = Opening takes the place of what is open now. Adding puts them after its last level.
ask-recover-set-text = Sacheon ended before this set of { $count } levels was saved. Its file, if it has one, is untouched.
difficulty-rising = Rising
difficulty-rising-name = Rising from easy to hard
dealing-levels = Generating { $number } of { $count }…
set-cut-short = Only the first { $count } levels fit here, so this set will not be saved over. sacheon-cli reads all of it.
path-add = Add levels
path-save-set = Save the set
set-needs-jsonl = A set has one level a line. Choose a name that ends in .jsonl.

## A level's own fields

field-add = Add a field
field-add-tip = A value of your own for your game, such as a time limit
field-name = Name of field { $number }
field-name-hint = Name
field-value = Value of field { $number }
field-value-hint = A number, text or JSON
field-remove = Remove field { $number }
field-needs-name = Each field needs a name.
field-repeated = Two fields are named { $name }.

## To and from a game

export-for-game = Export for a game…
repeat-export = Export for the game again
repeat-export-tip = To the same file, with the same settings
game-export-title = Export for a game
game-form-grid = All levels, JSON
game-form-grid-name = All levels as one JSON array
game-form-csv = This level, CSV
game-form-csv-name = This level as CSV
levels-left-out = { $count ->
    [one] One level could not be read, and is left out.
   *[other] { $count } levels could not be read, and are left out.
}
export-check-title = Check before exporting
export-anyway = Export anyway
export-checking = { $count ->
    [one] One level is still being checked.
   *[other] { $count } levels are still being checked.
}
flaw-levels = { $count ->
    [one] { $flaw }: level
   *[other] { $flaw }: levels
}
export-needs-slot = A level is a shape, so its slots need a number. Type the one that your game uses, such as 99.
number-empty = Empty cell
number-wall = Wall cell
number-first = First kind (A)
number-not-whole = Each must be a whole number, or blank for the usual one.
import = Import
import-title = How should { $name } be read?
import-title-pasted = How should the pasted text be read?
import-title-several = How should these { $count } files be read?
import-files = Files: { $names }
import-others = The other files leave no doubt, and are read as they are.
import-file-error = { $name }: { $cause }
import-key = The cells are in
import-numbers = What the numbers mean
import-preview = { $count ->
    [one] One level: { size }.
   *[other] { $count } levels. This is the first: { size }.
}
curve = The effort of each level, from the first to the last
level-odds = { $percent }% solvable
levels-fell-short = { $count ->
    [one] One level missed its difficulty, and is the nearest that was found.
   *[other] { $count } levels missed their difficulty, and are the nearest that were found.
}
number-slot = Slot of a shape
