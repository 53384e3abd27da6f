## Why a shape cannot be dealt

shape-odd-slots = with { $slots ->
    [one] 1 slot
   *[other] { $slots } slots
}, one tile is left without a partner; add a slot or remove one
shape-too-few-slots = { $lone ->
    [one] 1 tile needs
   *[other] { $lone } tiles need
} a partner, but the shape has { $slots ->
    [0] no slots
    [one] only 1 slot
   *[other] only { $slots } slots
}
shape-bad-kinds = this shape can be dealt with { $most ->
    [one] only 1 kind
   *[other] 1 to { $most } kinds
}, not { $kinds }

## The odds of a shape

odds-no-deals = No deal has been tried
# Each argument is a whole clause from below.
odds = { $deals }; { $games }
odds-deals = { $solvable } of { $deals } deals can be cleared
odds-deals-all = { $deals ->
    [one] The one deal
   *[other] All { $deals } deals
} can be cleared
odds-deals-none = { $deals ->
    [one] The one deal cannot be cleared
   *[other] None of { $deals } deals can be cleared
}
odds-deals-range = { $deals ->
    [one] The one deal is undecided
   *[other] Between { $least } and { $most } of { $deals } deals can be cleared
}
odds-percent-range = { $least }–{ $most }% solvable
odds-games-rounded = { $won } in { $of } random games { $won ->
    [one] wins
   *[other] win
}
odds-games-counted = { $won } of { $played } random games { $won ->
    [one] wins
   *[other] win
}
odds-games-all = all { $played } random games win
odds-games-none = none of { $played } random games wins
odds-few-deals = These odds rest on only { $deals ->
    [one] 1 deal
   *[other] { $deals } deals
}, so they are rough.
odds-undecided = { $unknown ->
    [one] 1 deal was
   *[other] { $unknown } deals were
} too hard to decide.

## A shape on the command line

cli-shape = a shape with { $slots ->
    [one] 1 slot
   *[other] { $slots } slots
} and { $kinds ->
    [one] 1 kind
   *[other] { $kinds } kinds
}
cli-shape-unreachable = No path can reach { $slots }, so every deal is impossible.
cli-shape-problem-slots = Tiles get stuck most often at { $slots }.
cli-shape-out-of-time = the time ran out after { $tried } of { $of ->
    [one] 1 deal
   *[other] { $of } deals
}; try a longer --time-limit
cli-shape-expect-unchecked = a shape has odds and no answer, so its expected answer was not checked
cli-not-a-shape = this board has no slots to deal into; write ? for a slot, or name its number with --numbers slot=N
