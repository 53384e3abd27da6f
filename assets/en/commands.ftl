## Menus

menu-file = File
menu-edit = Edit
menu-board = Board
menu-solve = Solve
menu-transform = Flip and rotate
menu-view = View
menu-help = Help
menu-tool = Tool
menu-lines = Rows and columns
menu-scale = Interface size
menu-theme = Theme
menu-language = Language

## File

new = New…
open = Open…
paste-case = Paste a case…
paste-case-tip = Paste rows of letters, a list from your code, or what the judge printed. Ctrl+V on the board works too.
paste-case-field = The case
paste-case-open = Open
open-screenshot = Open a screenshot…
open-screenshot-tip = Reads the board from a picture of a game. You can also copy a screenshot and press Ctrl+V.
make-set = Make a set of levels…
make-set-tip = Generates solvable levels that rise from easy to hard.
way-draw = Draw a board
way-example = Look at an example
open-recent = Open recent
save = Save
save-as = Save as…
export-picture = Export a picture…
gallery = Examples…
details = Title, author and notes…
quit = Quit

## Edit

undo = Undo
redo = Redo
cut = Cut
copy = Copy
copy-tip = Copies the selection, or else the whole board, as rows of text.
copy-as-list = Copy as a list for code
paste = Paste
select-all = Select all
tool-pair = Pair
tool-pair-tip = Click two cells to place a new pair.
tool-tile = Tile
tool-tile-tip = Click or drag to paint the kind chosen in the palette.
tool-wall = Wall
tool-wall-tip = Drag to build walls, which block paths. Shift: line. Ctrl+Shift: rectangle. Ctrl: fill.
tool-erase = Erase
tool-erase-tip = Drag to erase, or use the right button with any tool. Shift: line. Ctrl+Shift: rectangle. Ctrl: fill.
tool-move = Move
tool-move-tip = Drag a tile, a wall or the selection. It swaps with what it lands on.
tool-select = Select
tool-select-tip = Drag a rectangle to cut, copy, paste over or fill.
mirror-columns = Mirror walls and slots left and right
mirror-rows = Mirror walls and slots top and bottom
undo-edit = { $edit ->
    [drawing] Undo drawing
    [erasing] Undo erasing
    [move] Undo move
    [cut] Undo cut
    [paste] Undo paste
    [insert] Undo insert
    [delete] Undo delete
    [flip] Undo flip
    [rotate] Undo rotate
    [settle] Undo settle
    [clear] Undo clear
    [resize] Undo resize
    [rename] Undo rename
    [rules] Undo rules
    [details] Undo details
    [art] Undo tile art
    [expected] Undo expected answer
    [deal] Undo deal
    [fix] Undo fix
    [tuning] Undo change of difficulty
    [slots] Undo slots
    [kinds] Undo number of kinds
    [addlevel] Undo add level
    [deletelevel] Undo delete level
    [reorder] Undo reorder
    [reload] Undo reload
    [values] Undo change of values
    [settings] Undo change of settings
   *[other] Undo
}
redo-edit = { $edit ->
    [drawing] Redo drawing
    [erasing] Redo erasing
    [move] Redo move
    [cut] Redo cut
    [paste] Redo paste
    [insert] Redo insert
    [delete] Redo delete
    [flip] Redo flip
    [rotate] Redo rotate
    [settle] Redo settle
    [clear] Redo clear
    [resize] Redo resize
    [rename] Redo rename
    [rules] Redo rules
    [details] Redo details
    [art] Redo tile art
    [expected] Redo expected answer
    [deal] Redo deal
    [fix] Redo fix
    [tuning] Redo change of difficulty
    [slots] Redo slots
    [kinds] Redo number of kinds
    [addlevel] Redo add level
    [deletelevel] Redo delete level
    [reorder] Redo reorder
    [reload] Redo reload
    [values] Redo change of values
    [settings] Redo change of settings
   *[other] Redo
}

## Board

generate = Generate…
size-and-rules = Size and rules
insert-above = Insert a row above
insert-below = Insert a row below
insert-left = Insert a column to the left
insert-right = Insert a column to the right
delete-row = Delete these rows
delete-column = Delete these columns
flip-columns = Flip left to right
flip-rows = Flip top to bottom
rotate-clockwise = Rotate clockwise
rotate-anticlockwise = Rotate anticlockwise
settle = Settle
settle-tip = Lets floating tiles fall. It needs gravity.
rename = Rename or swap kinds…
rename-tip = Labels decide the alphabetical order.
clear-board = Clear the board or selection

## Solver

solve = Solve
solve-tip = Shows the moves one at a time, each with its path. In Play it goes on from your last move.
stop-search = Stop searching
search-longer = Search longer
copy-order = Copy the order
expect-answer = Expect this answer
expect-answer-tip = Saves it with the puzzle, to be compared after later edits.
clear-expected = Clear the expected answer
first-move = First move
back = Back
play-or-pause = Watch or pause
forward = Forward
last-move = Last move
step-to-dead-end = Step to where play gets stuck

## Play

hint = Hint
hint-tip = Shows a move that keeps the game winnable.
restart = Restart
solve-from-here = Solve from here
warn-of-lost-games = Warn of a lost game

## View

mode-edit = Edit mode
mode-solution = Solution mode
mode-play = Play mode
show-open-pairs = Show open pairs
show-open-pairs-tip = Draws the path of every pair that is open now.
show-waits = Show waiting rounds
show-waits-tip = With two of each kind and no gravity: how many rounds of moves each pair waits for.
show-cause = Show why it is impossible
zoom-in = Zoom in
zoom-in-tip = The wheel zooms at the pointer, and the middle button pans.
zoom-out = Zoom out
fit-board = Fit the board
follow-system = Follow the system
light = Light
dark = Dark
language-english = English
language-korean = Korean
enlarge = Larger interface
shrink = Smaller interface
natural-size = Normal interface
motion = Animate moves
preferences = Preferences…

## Help

focus-menus = Go to the menus
shortcuts = Keyboard and mouse
about = About Sacheon
all-commands = All commands…
all-commands-hint = Type a few letters of a command
all-commands-none = No command for this board has that name.
help-board = On the board
help-cursor = Move the cursor
help-cursor-keys = Arrows, Home, End
help-select = Select
help-select-keys = Shift+Arrows
help-write = Write a tile, wall, slot or gap
help-write-keys = A to Z, *, ?, .
help-label = Write a two-letter label
help-label-keys = Ctrl+Enter
help-use-tool = Use the tool, pick a tile, or type a gap
help-use-tool-keys = Space
help-line = Draw or erase a line
help-line-keys = Shift+drag, Shift+Space
help-rectangle = Draw or erase a rectangle
help-rectangle-keys = Ctrl+Shift+drag, Ctrl+Shift+Space
help-fill = Fill or erase a region
help-fill-keys = Ctrl+click, Ctrl+Space
help-erase = Erase
help-erase-keys = Delete, right button
help-deselect = Deselect
help-deselect-keys = Escape
help-zoom = Zoom at the pointer
help-zoom-keys = Wheel
help-pan = Pan
help-pan-keys = Alt+Arrows, middle button
help-focus = Go to the next control, or the menus
help-focus-keys = Tab, F10
help-next-row = Go to the next row
help-next-row-keys = Enter
fold-tools = Fold or unfold the tools
fold-side = Fold or unfold the side panel

## Answers and lost games

check-answer = Check my answer
check-answer-tip = Goes to the first wrong step of an order. It needs two of each kind and no gravity.
copy-as-table = Copy as a case for the judge
copy-as-table-tip = Copies m, n, the board and its answer as a table. It needs Little Friends rules.
play-from-here = Play from here
take-back-losing-move = Go back to before the losing move
reshuffle-game = Reshuffle what is left
reshuffle-game-tip = Shuffles the tiles that are left, in a way that is proved solvable.
help-inspect = Ask about a tile in Solution
help-inspect-keys = A to Z, Shift+Arrows
help-own-move = Play that tile in Solution
help-own-move-keys = Enter, or click

## Shapes and difficulty

tool-slot = Slot
tool-slot-tip = Drag to paint slots, whose kinds are dealt later. Shift: line. Ctrl+Shift: rectangle. Ctrl: fill.
deal-into-shape = Deal into the shape…
harder = Harder
harder-tip = Offers small edits that raise the score and keep the board solvable.
easier = Easier
easier-tip = Offers small edits that lower the score and keep the board solvable.
let-shape-change = Let the shape and walls change
fill-with-slots = Fill with slots
fill-with-slots-tip = Puts a slot in every empty cell of the selection or the board.
to-shape = Turn tiles into slots
to-shape-tip = Makes a shape of the board or the selection, to see how many of its deals can be cleared.
failing-deal = Show a deal that fails

## Why a command is dimmed

why-only-in-edit = Only in Edit
why-only-in-solution = Only in Solution
why-only-in-play = Only in Play
why-nothing-to-undo = Nothing to undo
why-nothing-to-redo = Nothing to redo
why-no-tiles = There are no tiles
why-no-selection = Nothing is selected
why-no-search = No search is running
why-not-cut-short = No search was cut short
why-no-verdict = The board has no verdict yet
why-no-solution = It needs a solution
why-no-dead-end = No game is known that gets stuck
why-no-failing-deal = No deal was found that fails
why-at-start = Already at the start
why-at-end = Already at the end
why-last-line = One must stay
why-largest = The board is as large as it can be
why-nothing-floats = No tile is floating
why-not-lost = The game is not lost
other-ways-in = Or start another way
