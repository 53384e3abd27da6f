## Tile art.

art-no-folder = the tile art folder { $name } cannot be opened ({ $cause }), so tiles show letters
art-no-pictures = the folder { $name } has no PNG or SVG files, so tiles show letters
art-unreadable = the tile picture { $name } cannot be read ({ $cause }), so tiles show letters
art-too-few = { $count ->
    [one] the tile art has 1 picture and none for tile { $kind }, so tiles show letters
   *[other] the tile art has { $count } pictures and none for tile { $kind }, so tiles show letters
}
