## Buttons

close = Close
cancel = Cancel
dont-save = Don't save
overwrite = Overwrite
replace = Replace
new-puzzle = New puzzle
paste-at-cursor = Paste at the cursor
recover = Recover
discard = Discard
ask-next-time = Ask me next time

## Questions

ask-save-changes = Save your changes to { $name }?
ask-save-changes-text = They will be lost if you don't.
ask-changed-on-disk = { $name } has changed on disk
ask-changed-on-disk-text = Something else has written to it since it was last read or written here.
ask-replace = Replace { $name }?
ask-replace-text = A file of that name is already there.
ask-paste = Open the pasted board as a new puzzle?
ask-paste-text = Its size is { size }. As a new puzzle it gets these rules: { $rules }.
ask-recover = Recover unsaved work on { $name }?
ask-recover-text = Sacheon ended before this board ({ size }) was saved. Its file, if it has one, is untouched.
failed-open = { $name } could not be opened
failed-save = { $name } could not be saved
failed-export = { $name } could not be exported
left-as-it-is = { $name } is left as it is
save-would-destroy = A save would destroy what it holds, which is not a Sacheon file of this kind.
export-would-destroy = It is another type of file, so the export would destroy what it holds.
export-would-destroy-input = Your levels or their pictures were read from it, and the export would destroy the original.
ask-replace-game-file-text = It is not an earlier export. An export holds only the levels, in its own layout, so all else in the file would be lost.
would-be-lost = These would be gone: { $members }.
try-another-name = You could call the new file { $name }.
another-name = Choose another name…
tiles-not-saved = { $name } was written without its tile pictures
tiles-not-saved-text = The tiles from the screenshot could not be put in a folder beside it ({ $cause }). They are still here, so try again or choose another folder.
save-too-large = It would be over { $limit } MiB and could not be opened again.

## Choosing a file

path-open = Open a puzzle
path-save = Save the puzzle
path-export = Save the picture
path-prompt = No file dialog could be shown, so type the path. Installing zenity provides one.
path = Path
open-verb = Open
filter-boards = Puzzles and boards
filter-all = All files

## Size, details and labels

create = Create
details-title = About this puzzle
title = Title
author = Author
rename-title = Rename or swap kinds
rename-from = Kind
rename-to = New label
rename-not-on-board = There is no { $kind } on the board.
rename-not-in-selection = There is no { $kind } in the selection.
rename-needs-label = Type a different label, from A to ZZ.
rename-effect = Every { $from } becomes { $to }.
rename-swap = { $to } is in use, so { $from } and { $to } swap labels.

## Dealing

deal-title = Generate boards
deal-new = New board
deal-new-name = A new board
deal-set = Set of levels
deal-set-name = Several new boards, as a set of levels
deal-fill = Fill the gaps
deal-fill-name = Keep the walls and tiles
deal-fill-text = Your walls and tiles stay. The empty cells get new tiles, so that the board can be cleared.
deal-reshuffle = Reshuffle
deal-reshuffle-name = The same tiles again
deal-reshuffle-text = Your tiles change places, so that the board can be cleared. The walls and gaps stay.
deal-more = More options
walls = Walls
walls-fewer = Fewer walls
walls-more = More walls
kinds = Kinds of tile
kinds-fewer = Fewer kinds
kinds-more = More kinds
copies = Tiles of each kind
copies-fewer = Fewer of each kind
copies-more = More of each kind
difficulty-field = Difficulty
difficulty-any = Any
difficulty-any-name = Any difficulty
seed = Seed
another-seed = Try another
generate-verb = Generate
deal = Deal
dealing = Generating…
deal-refused = No board can be made.

## Exporting

export-title = Export a picture
export = Export…
format = Format
format-png = PNG picture
format-svg = SVG drawing
format-gif = Animated GIF
export-shows = Shows
export-board = The board alone
export-solution = The solution
colours = Colours
colours-light = Light colours
colours-dark = Dark colours
export-no-moves = There are no moves to show.
exporting = Exporting { $name }…
export-progress = Export progress

## About

about-rules = Two tiles of one kind can be removed when a path of few enough turns joins them through empty cells. The board is solved when no tile is left.
about-credits = Sacheon is free software under the MIT licence. Four of the examples come from Programmers problem 1836 (Kakao Code 2017).
about-fonts = The typeface is Inter (SIL Open Font License) and the icons are Lucide (ISC). Behind them stand egui's fonts: Ubuntu (Ubuntu Font Licence), Hack and emoji-icon-font (MIT), and Noto Emoji (SIL Open Font License). Each package has every licence in its file NOTICES.txt.

## Pasting and exporting

ask-paste-text-other-rules = Its size is { size }. As a new puzzle it gets these rules: { $rules }. You can keep the current ones instead: { $current }.
keep-rules = New, with current rules

## What a new board must do

aim = Answer
aim-solvable = It can be cleared
aim-impossible = It plays for a while, but cannot be cleared
aim-word = A word
aim-word-name = The answer spells a word
word = Word
automatic = Automatic
deal-shape = Deal into this shape
deal-shape-name = A tile for every slot
deal-destination = Put it
deal-in-place = In its place
deal-in-place-name = The deal takes the place of the shape
deal-as-levels = In new levels
deal-as-levels-name = Keep the shape, and add new levels
deal-after-open = In this file
deal-after-open-name = Add the levels after those that are open
deal-as-set = In a new set
deal-as-set-name = Start a new, untitled set
deal-preview = Preview of the board
deal-preview-sample = This is a sample. Each of the { $count } levels is different.
deal-tiles = Tiles: { $tiles }. Kinds: { $kinds }.
deal-within-selection = Only the selection changes.

## Waiting and announcing

awaiting-path = Waiting for the file dialog
awaiting-path-text = Choose in the system's dialog. If none has appeared, you can type the path here.
type-path = Type the path
step-announcement = Step { $number } of { $count }. { $sentence }
