## A board from a screenshot.

screenshot-damaged = the picture is damaged: { $cause }
screenshot-cut-off = the picture is damaged: the file ends too soon
screenshot-too-many-pixels = the picture is { $width } by { $height } pixels, and the limit is { $millions } million
screenshot-too-many-bytes = the picture's file is over the limit of { $limit } MiB
screenshot-no-grid = no grid of tiles was found in the picture
screenshot-cell = (row { $row }, column { $col })
screenshot-doubtful = the picture shows { $rows } rows of { $cols }, but these cells are in doubt: { $cells }; open it in the window to check them
read-note-screenshot = the board was read from a picture, which does not give the rules; most games need --rules shisen
