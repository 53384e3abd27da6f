## Tile art.

art-no-folder = the tile art folder { $name } cannot be opened ({ $cause }), so tiles show letters
art-no-pictures = the folder { $name } has no PNG or SVG files, so tiles show letters
art-unreadable = the tile picture { $name } cannot be read ({ $cause }), so tiles show letters
art-too-many-bytes = the file is over the limit of { $limit } MiB
art-too-many-pixels = it holds a picture of { $width }×{ $height } pixels, and the limit is { $limit } a side
art-too-much-memory = drawing it needs more memory than the limit of { $limit } MiB
art-too-slow = drawing it takes longer than the limit of { $limit } seconds
art-compressed = it is compressed, and only plain SVG is read
art-blank = it draws nothing; linked pictures, flowed text and HTML in an SVG are not drawn
art-renderer-failed = the SVG renderer failed on it
art-damaged = the decoder says: { $text }
art-no-process = the SVG renderer could not start: { $cause }
art-too-few = { $count ->
    [one] the tile art has 1 picture and none for tile { $kind }, so tiles show letters
   *[other] the tile art has { $count } pictures and none for tile { $kind }, so tiles show letters
}
art-shifted = The art folder's files have changed. Tiles take them in name order, so tile { $kind } now shows { $new } in place of { $old }, and later tiles may have moved too.
menu-art = Tile art
art-letters = Letters
art-icons = Pictures
art-folder = From a folder…
art-folder-tip = PNG or SVG files, in name order: the first is tile A
path-art = Choose a folder of tile pictures
