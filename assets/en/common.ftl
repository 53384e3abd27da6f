# Errors and notices start with a small letter and have no full stop, because the command line prints them after a
# file's name. The window gives each a capital and a stop.

list = { $items } and { $last }
list-cut-short = { $items } and { $hidden } more

## A board that is not a puzzle yet

draft-no-tiles = the board has no tiles
draft-slot = row { $row }, column { $column } is a slot (?), so this is a shape, which has no answer until it is dealt
draft-count = { $kind } has { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
draft-odd = { $counts }; every kind needs an even number

## An answer

answer = { $verdict ->
    [solvable] solvable
    [impossible] impossible
   *[unknown] undecided
}
    .cli = { $verdict }
answer-with-order = { $verdict ->
    [solvable] solvable as { $order }
    [impossible] impossible as { $order }
   *[unknown] undecided as { $order }
}
    .cli = { $verdict } as { $order }

## Files

file-link-loop = its symbolic links form a loop
file-not-regular = it is not a regular file
file-read-only = the file is read-only
file-no-folder = its folder does not exist
file-is-input = it is one of the files that were read, so choose another name
file-written-by-other = another program has just written it, so it is left as it is
# $text is the system's own account, which is in English.
file-system-error = { $kind ->
   *[other] { $text }
}
