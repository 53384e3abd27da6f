## Tile art.

art-no-folder = the tile art folder { $name } cannot be opened ({ $cause }), so tiles show letters
art-no-pictures = the folder { $name } has no PNG or SVG files, so tiles show letters
art-unreadable = the tile picture { $name } cannot be read ({ $cause }), so tiles show letters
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
