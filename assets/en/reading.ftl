## The input as a whole

read-binary = this is a binary file, not text; save a spreadsheet or document as CSV or plain text, and a screenshot as PNG, JPEG, WebP, BMP or GIF
read-empty-input = the input is empty
read-program = this is a program, not a board
read-program-in = this is a { $language } program, not a board
read-several-puzzles = this is a set of several puzzles, where one was expected
read-too-many-bytes = a puzzle may take at most { $limit } MiB
read-too-many-lines = the text has more than { $limit } lines
read-too-many-items = the text has more than two million lists; a large set should have one JSON puzzle a line
read-too-deep = brackets are nested more than { $limit } deep

## The board

read-empty-board = the board is empty
read-too-many-rows = the board has more than { $limit } rows, which is the limit
read-row-too-long = row { $row } has more than { $limit } cells, which is the limit
read-uneven-row = row { $row } has { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}, but the others have { $usual }
read-not-a-cell = row { $row }, column { $column }: { $text } is not a cell; use A to ZZ, . for empty or * for a wall
read-number-out-of-range = { read-number-without-meaning }
    .cli = row { $row }, column { $column }: { $text } is not a cell; use -1 to { $last }, or say what the numbers mean with --numbers
read-number-without-meaning = row { $row }, column { $column }: { $text } is not the number of an empty cell, a wall or a kind
    .cli = { read-number-without-meaning }; change empty, wall or first in --numbers
read-number-among-letters = row { $row }, column { $column }: { $text } is a number, but other cells are letters
read-letter-among-numbers = row { $row }, column { $column }: { $text } is a letter, but other cells are numbers; use 0 for empty and -1 for a wall
read-margin-or-gap = row { $row } starts with a space, which could be an indent or an empty cell; write empty cells as dots, or line the rows up
read-both-cases = { $upper } and { $lower } could be one kind or two; use one case, and other labels for other kinds
read-wrong-size = the size says { $stated_rows ->
    [one] 1 row
   *[other] { $stated_rows } rows
} and { $stated_cols ->
    [one] 1 column
   *[other] { $stated_cols } columns
}, but the board has { $rows ->
    [one] 1 row
   *[other] { $rows } rows
} and { $cols ->
    [one] 1 column
   *[other] { $cols } columns
}

## Boards as text

read-no-rows = there are no rows of a board
read-only-words = there are no rows of a board: line { $line } reads { $text }
read-title-or-row = line { $line } could be a title or a row; write the rows in capitals, or remove it
read-size-or-row = line { $line } could be a size or the first row; write a size as { $rows }x{ $cols }, or the rows with letters
read-spacer-or-row = line { $line } is blank, and could be spacing or an empty row; remove it, or write its cells as dots
read-rows-without-size = line { $size_line } looks like a size, but the rows from line { $rows_line } have no size line above them
read-list-cut-off = the list that starts on line { $line } is cut off
read-list-broken = the { $mark } on line { $line } has no partner, which breaks a list apart; check the brackets and quotation marks of that list
read-list-without-rows = the lines of the flat list that starts on line { $line } differ in length; write one row a line, or put rows = and cols = above it
read-test-without-board = the test on line { $line } must have one board as its input, such as 2, 4, ["NRYN", "ARYA"]
read-rules-outside-level = line { $line } has rules, which can only be read from a member "rules" beside the board

## A game's own JSON

read-no-cells = there is no "board", no other member is a grid of cells, and there is no size with a number of kinds
read-several-grids = each of { $keys } could hold the cells
    .cli = { read-several-grids }; name one with --key
read-key-not-found = there are no cells under { $key }
    .cli = { read-key-not-found }; --key can name { $keys }
read-flat-list-without-size = { $key } is a flat list of length { $cells }; put "rows" and "cols" beside it, or write it as a list of rows
read-flat-list-of-wrong-length = { $key } is a flat list of length { $cells }, which does not match the size beside it, { $rows }x{ $cols }
read-flat-list-not-divided = { $key } is a flat list of length { $cells }, which the side beside it, { $side }, does not divide
read-level-broken = a bracket has no partner, and the cells under { $key } are in pieces; check the brackets of this level
read-member-twice = the level has two members named { $key }
read-cell-without-place = the cell on line { $line } lacks its row, its column or its kind
read-cell-off-board = the cell on line { $line } lies outside a board of { $rows }x{ $cols }
read-two-cells-in-one-place = the cell on line { $line } is in the same place as an earlier one; a board has one layer
read-grid-of-wrong-size = the grid is { $rows }x{ $cols }, but the size beside it is { $stated_rows }x{ $stated_cols }; correct or remove the size, or if the lists are coordinates, write the cells as rows
read-packed-layer = this map's layer is in Base64 or in chunks; in Tiled, set the tile layer format to CSV, turn Infinite off, and export again
read-xml = this is XML, which is not read; copy the rows into a text file, or save the level as JSON or CSV
read-tiled-xml = this is a Tiled map in XML, which is not read; in Tiled, export it as JSON or CSV

## What numbers mean

numbers-empty-is-wall = { $number } cannot mean both an empty cell and a wall
numbers-empty-is-tile = { $number } cannot mean both an empty cell and kind { $kind }
numbers-wall-is-tile = { $number } cannot mean both a wall and kind { $kind }
numbers-empty-is-slot = { $number } cannot mean both an empty cell and a slot
numbers-wall-is-slot = { $number } cannot mean both a wall and a slot
numbers-slot-is-tile = { $number } cannot mean both a slot and kind { $kind }
numbers-no-empty = the board has empty cells, but 0 now means something else; give a number for empty
numbers-no-wall = the board has walls, but -1 now means something else; give a number for wall
numbers-no-slot = the board has slots, which have no number
    .cli = { numbers-no-slot }; give one for slot, as in --numbers slot=99
numbers-no-tile = there is no number for kind { $kind }; give another number for first

## The puzzle file

read-json-cut-off = the JSON is not valid at line { $line }, column { $column }: it is cut off
read-json-duplicate-key = the JSON is not valid at line { $line }, column { $column }: the key { $key } appears twice
# $cause is the JSON parser's own account, which is in English.
read-json-syntax = the JSON is not valid at line { $line }, column { $column }: { $cause }
read-newer-version = this file is version { $found }, and this Sacheon reads up to version { $supported }
read-slot-in-version-1 = row { $row }, column { $column } is a slot (?), which version 1 does not have; correct the cell, or write "version": 2 for a shape
read-no-board = there is no "board"
read-row-of-wrong-type = row { $row } must be text or a list of cells
read-misplaced-rule = the rule "{ $name }" belongs inside "rules"
read-unknown-rule = unknown rule { $name }; the rules are { $known }
read-no-verdict = "expect" has no "verdict"
read-unknown-expect-key = "expect" holds "verdict" and "order", not { $key }
read-must-be-text = { $key } must be text, not { $found }
read-must-be-boolean = { $key } must be true or false, not { $found }
read-must-be-version = { $key } must be a whole number from 1, not { $found }
read-must-be-rules = { $key } must be an object that names each rule once, not { $found }
read-must-be-turns = { $key } must be 0, 1, 2 or 3, not { $found }
read-must-be-gravity = { $key } must be none, down, up, left, right, outward or inward, or split, gather or shear with -vertical or -horizontal, not { $found }
read-must-be-rows = { $key } must be a list of rows, not { $found }
read-must-be-expect = { $key } must be an object with a "verdict", not { $found }
read-must-be-verdict = { $key } must be solvable, impossible or unknown, not { $found }
read-must-be-kinds = { $key } must be a whole number from 1 to { $limit }, not { $found }
read-must-be-moves = { $key } must be a list of moves, each two [row, column] cells, not { $found }

## What the reader assumed or skipped

read-note-korean = the text is not UTF-8, so it was read as Korean (CP949)
read-note-western = the text is not UTF-8, so it was read as Western (Windows-1252)
read-note-encoding = the text is not UTF-8, so it was read as { $name }
read-note-look-alikes = full-width and typographic characters were read as plain ones
read-note-comment-marks = the comment marks at the start of the lines were removed
read-note-blanks = blank cells were read as empty
read-note-hash = # was read as a wall
read-note-sign-as-empty = { $sign } was read as an empty cell
read-note-renamed = tiles were renamed: { $renamings }
read-renaming = { $name } to { $kind }
read-note-lower-case = lower-case letters were read as capitals
read-note-numbers = numbers were read as 0 for empty, -1 for a wall and 1 for A
read-note-may-be-shape = every tile is { $slot }, so this may be a shape
    .cli = { read-note-may-be-shape }; to read it as one, use --numbers slot={ $slot }
read-note-stands-apart = { $slot } stands apart from the other numbers, so it may mark the slots of a shape
    .cli = { read-note-stands-apart }; to read it so, use --numbers slot={ $slot }
read-note-may-count-from-zero = the numbers would also fit -1 for empty and 0 for A, as Tiled writes them
    .cli = { read-note-may-count-from-zero }; to read them so, use --numbers empty=-1,first=0
read-note-tile-flipped = a tile that was flipped or turned in Tiled was read as a plain one
read-note-column-names = the row of column names was skipped
read-note-other-size = the code names a size of { $rows }x{ $cols }, which is not that of this board
read-note-size-as-shape = the level has a size and a number of kinds but no cells, so it was read as a shape that is all slots
read-note-places-from = the rows and columns of the listed cells were counted from { $start }
read-note-kinds-from-zero = 0 was read as kind A, since empty cells are not listed
read-note-question-as-row = line { $line } was read as a row with slots; if it is a title or a remark, start it with //
read-note-spaces = a run of spaces was read as one separator, not as empty cells
read-note-outer-spaces = spaces before and after the rows were not read as empty cells
read-note-line-of-spaces = a line of only spaces between the rows was not read as an empty row
read-note-one-column = each item of the list was read as a row, which makes one column
read-note-cut-into-rows = the flat list was cut into rows of { $cells }
read-note-members-as-boards = each of { $keys } was read as a board
    .cli = { read-note-members-as-boards }; if they are layers of one level, name one with --key
read-note-queries = the queries after the board were skipped
read-note-two-letters = each two-letter item was read as one cell, not as a row
read-note-size-transposed = the size was read as columns, then rows
read-note-title = { $text } was taken as the title
read-note-answer = { $text } was taken as the expected answer
read-note-run-without-answer = the program gave no answer in this test; the judge said { $text }
read-note-unknown-keys = unknown keys are kept but not used: { $keys }
read-note-cells-from = the cells were read from { $key }
read-note-kept-in-meta = other members are kept in "meta" but not used: { $keys }
read-note-other-layers = the map's other layers were skipped
read-note-skipped = skipped { $texts }

## The command line's counts and lists

cli-puzzles-done = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
cli-summary = checked { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}: { $solvable } solvable, { $impossible } impossible, { $unknown } undecided, { $shapes ->
    [0] { "" }
    [one] { "1 shape, " }
   *[other] { $shapes } shapes,{ " " }
}{ $drafts ->
    [0] { "" }
    [one] { "1 draft, " }
   *[other] { $drafts } drafts,{ " " }
}{ $unreadable } unreadable; { $unexpected } not as expected
# $note is a whole notice, with the first place at which it arose.
cli-repeated-note = { $note } ({ $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
} in all)
cli-table-other-rules = the judge's table holds only cases under Little Friends rules; add --rules friends to solve this board under those
cli-table-shape = the judge's table holds only solved cases, and this is a shape, with a slot at { $place }; deal it with generate --shape
cli-table-undecided = the search ran out of time, so this board has no row; try a longer --time-limit
cli-table-answer-replaced = the expected answer is wrong, so the table has the right one in its place
cli-table-not-for-judge = the judge would not take this board: it allows two tiles of each kind, A to Z, and at most { $limit } rows and columns
cli-csv-one-board = CSV holds one board, and there are several; use --to grid
cli-csv-does-not-read-back = Sacheon would read these rows of numbers in another way; --to grid always reads back
cli-left-out = this form leaves out the { $parts }
cli-part-rules = rules
cli-part-title = title
cli-part-author = author
cli-part-notes = notes
cli-part-kinds = number of kinds
cli-part-art = tile art
cli-part-expect = expected answer
cli-part-solution = solution
cli-part-extras = other keys
cli-numbers-of-first-set = this set has other numbers than the first, and is written with the first's
