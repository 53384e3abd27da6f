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
screenshot-place-grid = If it has one, drag the corners onto it and set its rows and columns.
screenshot-reading = Reading the cells…
screenshot-in-doubt = { $count ->
    [one] The marked cell is in doubt. Choose what it holds.
   *[other] { $count } marked cells are in doubt. Choose what each holds.
}
screenshot-sure = { $tiles } tiles of { $kinds ->
    [one] one kind
   *[other] { $kinds } kinds
}, all in pairs. If the grid is off, drag its corners.
screenshot-choose = Choose what it holds.
screenshot-empty = Empty
screenshot-wall = Wall
screenshot-new-kind = New kind
screenshot-take = Use this board
