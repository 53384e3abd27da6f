## A board from a screenshot.

screenshot-damaged = the picture is damaged: { $cause }
screenshot-cut-off = the picture is damaged: the file ends too soon
screenshot-too-many-pixels = the picture is { $width } by { $height } pixels, and the limit is { $millions } million
screenshot-too-many-bytes = the picture's file is over the limit of { $limit } MiB
screenshot-no-grid = no grid of tiles was found in the picture
screenshot-out-of-time = the time ran out before the picture was read
    .cli = { screenshot-out-of-time }; try a longer --time-limit
screenshot-cell = (row { $row }, column { $col })
screenshot-doubtful = the picture shows { $rows } rows of { $cols }, but these cells are in doubt: { $cells }; open it in the window to check them
read-note-screenshot = the board was read from a picture, which does not give the rules
    .cli = { read-note-screenshot }; most games need --rules shisen
screenshot-among-others = Each screenshot is checked before it is taken, so open it on its own.
screenshot-title = Check the board in { $name }
screenshot-title-pasted = Check the board in the pasted picture
screenshot-picture = The screenshot. Arrows choose a cell, a letter or Delete corrects it, and Space agrees
screenshot-top-left = Top left corner of the grid
screenshot-top-right = Top right corner of the grid
screenshot-bottom-left = Bottom left corner of the grid
screenshot-bottom-right = Bottom right corner of the grid
screenshot-place-grid = Drag a rough box round the board. If that finds none, set its rows and columns.
screenshot-reading = Reading the cells…
screenshot-in-doubt = { $count ->
    [one] The marked cell is in doubt. Say what it holds.
   *[other] { $count } marked cells are in doubt. Say what they hold.
} If the grid is off, drag a rough box round the board.
screenshot-sure = { $tiles } tiles of { $kinds ->
    [one] one kind
   *[other] { $kinds } kinds
}, all in pairs. If the grid is off, drag a rough box round the board.
screenshot-empty = Empty
screenshot-wall = Wall
screenshot-new-kind = New kind
screenshot-take = Use this board
screenshot-all-alike = All { $count } like it
screenshot-agree = Agree
screenshot-same-as = Or the same as:
screenshot-undo = Undo correction
screenshot-whole = Show the whole picture
screenshot-next-one = If the game goes another way, paste a new screenshot.
gravity-question = When a pair is removed, do the other tiles move?
gravity-answer-none = No, they stay where they are
gravity-other = They move in another way
needs-shuffle = Needs a shuffle
needs-shuffle-text = No order of moves wins this game. Shuffle or undo in the game, and paste a new screenshot. Until then, the steps show the longest game found.
compact = Compact view
compact-tip = A small window with only the board and Next, which stays on top of the game.
compact-beside-game = Follow in a small window
compact-leave = Back to the full window
compact-on-top = Stay on top
compact-next = Next
gravity-answer-no = No
