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
