## One step of a solution

step = { $turns ->
    [0] { $kind } joins { $from } to { $to } in a straight line.
    [one] { $kind } joins { $from } to { $to } with 1 turn.
   *[other] { $kind } joins { $from } to { $to } with { $turns } turns.
}
step-opens = { $turns ->
    [0] { $kind } joins { $from } to { $to } in a straight line, which opens { $kinds }.
    [one] { $kind } joins { $from } to { $to } with 1 turn, which opens { $kinds }.
   *[other] { $kind } joins { $from } to { $to } with { $turns } turns, which opens { $kinds }.
}
step-opens-nothing = { $turns ->
    [0] { $kind } joins { $from } to { $to } in a straight line, and opens no new pair.
    [one] { $kind } joins { $from } to { $to } with 1 turn, and opens no new pair.
   *[other] { $kind } joins { $from } to { $to } with { $turns } turns, and opens no new pair.
}
step-cleared = Every tile has been removed.

## Where another pair stands

pair-status-how = Point at a tile, or type its letter, to see what blocks it.
pair-status-now = { $kind } is the pair that is removed now.
pair-status-not-first = { $kind } is open now, but { $first } comes first. It is removed at step { $number }.
pair-status-later = This { $kind } pair is open now, but this game keeps it for step { $number }.
pair-status-open = This { $kind } pair is open now, but this game does not remove it.
pair-status-partners = This { $kind } is open now with { $partners }. It is removed with { $partner } at step { $number }.
pair-status-partners-unused = This { $kind } is open now with { $partners }, but this game does not remove it.
pair-status-blocked = { $copies ->
    [2] { $kind }
   *[other] This { $kind }
} is blocked until move { $number } has been made.
pair-status-never = { $copies ->
    [2] { $kind }
   *[other] This { $kind }
} is blocked, and never opens in this game.

## A move of the user's own

own-move-how = Click another pair to play it instead. Point at a tile to see if it is open.
own-move-partner = Now pick its partner. It is open with { $partners }.
own-game = Your game
own-move-searching = Solving on from your move…
own-move-wins = The board can still be cleared.
own-move-loses = Your move { $number } loses the game.
own-move-lost = This game cannot be won.
own-move-undecided = The search ended with no verdict on this game.
back-to-solution = Back to the solution
step-not-known = The next move is not known.

## An answer that is checked

judged-right = That answer is right.
judged-not-impossible = The board can be cleared, so IMPOSSIBLE is wrong.
mistake-blocked = Step { $number } is wrong: { $kind } is blocked there.
mistake-not-first = Step { $number } is wrong: { $kind } is open, but { $first } comes first in the alphabet and is open too.
mistake-gone = Step { $number } is wrong: { $kind } has already been removed.
mistake-not-on-board = Step { $number } is wrong: the board has no tile { $label }.
mistake-stops-early = The answer stops early: step { $number } is missing, where { $kind } is removed.
mistake-stops-at-dead-end = Tiles are left and no pair is open at step { $number }, so the answer is IMPOSSIBLE.

## The move that lost a game

losing-move-lost = Move { $number } lost the game: { $kind } from { $from } to { $to }.
losing-move-better = { $kind } from { $from } to { $to } keeps the game winnable.
