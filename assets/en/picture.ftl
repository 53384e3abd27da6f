## Exported pictures

picture-cancelled = it was cancelled
# A sheet has at least two moves.
picture-sheet-too-large = with gravity each of the { $moves } moves needs its own board, which takes { $width } by { $height } pixels, and the limit is { $millions } million
picture-animation-too-long = { $max_moves ->
    [one] an animation of this size can have at most 1 move, and this has { $moves }
   *[other] an animation of this size can have at most { $max_moves } moves, and this has { $moves }
}
picture-canvas-too-large = the picture is too large
# $text is the encoder's own account, which is in English.
picture-encoding-failed = { $text }
picture-title-left-out = no installed font can draw the title, so it was left out
picture-title-needs-font = no installed font can draw the title, so it will only show where there is one
