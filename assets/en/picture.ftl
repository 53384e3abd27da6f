## Exported pictures

picture-cancelled = it was cancelled
# A sheet has at least two moves.
picture-sheet-too-large = the boards for { $moves } moves take { $width } by { $height } pixels, and the limit is { $millions } million
picture-animation-too-long = { $max_moves ->
    [one] an animation of this size can have at most 1 move, and this has { $moves }
   *[other] an animation of this size can have at most { $max_moves } moves, and this has { $moves }
}
picture-canvas-too-large = the picture is too large
# $text is the encoder's own account, which is in English.
picture-encoding-failed = { $text }
picture-too-many-levels = a contact sheet can have at most { $limit } levels
picture-set-as-animation = a GIF plays one puzzle, so write a set as a PNG or an SVG
picture-characters-left-out = no installed font has some characters of the text, so they were left out
picture-characters-need-font = no installed font has some characters of the text, so they will only show where there is one

## Drawn on a picture

picture-impossible = Impossible: this board cannot be cleared.
picture-undecided = Undecided: it is not known whether this board can be cleared.
picture-tiles-remain = { $moves ->
    [one] This game ends after 1 move, with tiles left.
   *[other] This game ends after { $moves } moves, with tiles left.
}
picture-step = Step { $number } of { $count }: { $sentence }
picture-card-undecided = Undecided
picture-card-unfinished = Unfinished
picture-card-unreadable = Could not be read

## The export dialog

picture-shows-step = Step
picture-shows-step-name = The current step, with its sentence
picture-shows-moves = Moves
picture-shows-moves-name = The moves, which do not clear the board
picture-shows-set = Set
picture-shows-set-name = Every level of the set
picture-preview = Preview of the picture
picture-drawing = Drawing…
picture-waiting-for-levels = The levels are still being checked…
picture-size = { $width } by { $height } pixels.
picture-size-of-animation = { $width } by { $height } pixels. The preview shows the first move.
picture-copy = Copy picture
picture-copying = Copying the picture…
picture-copied = Copied the picture.
picture-not-copied = The picture could not be copied.
clipboard-copy-withheld = The picture was not copied, because Sacheon cannot copy pictures on this Wayland desktop. Export it as a file instead.
clipboard-copied-for-x11 = Copied the picture to the X11 clipboard, which this Wayland desktop may not share with every program. If it does not paste, export it as a file.
clipboard-nothing = The clipboard holds no text, and no picture that Sacheon can read.
clipboard-paste-withheld = The clipboard holds no text, and this Wayland desktop gave Sacheon no picture. Save the picture as a file, and open that.
