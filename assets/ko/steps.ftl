## One step of a solution

step = { $turns ->
    [0] { $kind } 타일을 { $from }에서 { $to }까지 직선으로 잇습니다.
   *[other] { $kind } 타일을 { $from }에서 { $to }까지 { $turns }번 꺾어 잇습니다.
}
step-opens = { $turns ->
    [0] { $kind } 타일을 { $from }에서 { $to }까지 직선으로 이으면 { $kinds } 타일의 경로가 열립니다.
   *[other] { $kind } 타일을 { $from }에서 { $to }까지 { $turns }번 꺾어 이으면 { $kinds } 타일의 경로가 열립니다.
}
step-opens-nothing = { $turns ->
    [0] { $kind } 타일을 { $from }에서 { $to }까지 직선으로 잇습니다. 새로 열리는 쌍은 없습니다.
   *[other] { $kind } 타일을 { $from }에서 { $to }까지 { $turns }번 꺾어 잇습니다. 새로 열리는 쌍은 없습니다.
}
step-cleared = 타일을 모두 제거했습니다.

## Where another pair stands

pair-status-how = 타일에 마우스를 올리거나 그 알파벳 키를 누르면 무엇에 막혔는지 보입니다.
pair-status-now = 이번 단계에서 { $kind } 쌍을 제거합니다.
pair-status-not-first = { $kind } 타일도 제거할 수 있지만 { $first } 타일이 먼저입니다. { $kind } 타일은 { $number }단계에서 제거합니다.
pair-status-later = 이 { $kind } 쌍도 제거할 수 있지만, 이 풀이에서는 { $number }단계에서 제거합니다.
pair-status-open = 이 { $kind } 쌍도 제거할 수 있지만, 이 수순에서는 제거하지 않습니다.
pair-status-partners = 이 { $kind } 타일은 지금 { $partners } 타일과 이을 수 있습니다. { $number }단계에서 { $partner } 타일과 함께 제거합니다.
pair-status-partners-unused = 이 { $kind } 타일은 지금 { $partners } 타일과 이을 수 있지만, 이 수순에서는 제거하지 않습니다.
pair-status-blocked = { $copies ->
    [2] { $kind }
   *[other] 이 { $kind }
} 타일은 경로가 막혀 있고, { $number }단계가 끝나야 열립니다.
pair-status-never = { $copies ->
    [2] { $kind }
   *[other] 이 { $kind }
} 타일은 경로가 막혀 있고, 끝까지 열리지 않습니다.

## A move of the user's own

own-move-how = 다른 쌍을 클릭하면 그 쌍을 대신 제거합니다. 타일에 마우스를 올리면 제거할 수 있는지 보입니다.
own-move-partner = 이제 짝을 고르세요. { $partners } 타일과 이을 수 있습니다.
own-game = 내가 둔 수순
own-move-searching = 방금 둔 수부터 이어서 푸는 중…
own-move-wins = 이렇게 두어도 끝까지 풀 수 있습니다.
own-move-loses = { $number }번째 수 때문에 풀 수 없게 됩니다.
own-move-lost = 이 수순으로는 끝까지 풀 수 없습니다.
own-move-undecided = 이 수순으로 풀 수 있는지 판정하지 못하고 탐색이 끝났습니다.
back-to-solution = 풀이로 돌아가기
step-not-known = 다음 수는 아직 모릅니다.

## An answer that is checked

judged-right = 맞는 답입니다.
judged-not-impossible = 풀 수 있는 판이므로 IMPOSSIBLE은 틀린 답입니다.
mistake-blocked = { $number }단계가 틀렸습니다. 그때는 { $kind } 타일의 경로가 막혀 있습니다.
mistake-not-first = { $number }단계가 틀렸습니다. { $kind } 타일도 제거할 수 있지만 알파벳 순서로는 { $first } 타일이 먼저입니다.
mistake-gone = { $number }단계가 틀렸습니다. { $kind } 타일은 이미 제거했습니다.
mistake-not-on-board = { $number }단계가 틀렸습니다. 판에 { $label } 타일이 없습니다.
mistake-stops-early = 답이 중간에 끝났습니다. { $number }단계에서 { $kind } 타일을 제거해야 합니다.
mistake-stops-at-dead-end = 타일이 남았는데 { $number }단계에서 제거할 수 있는 쌍이 없으므로 답은 IMPOSSIBLE입니다.

## The move that lost a game

losing-move-lost = { $number }번째 수가 패착입니다: { $kind } 타일, { $from }에서 { $to }까지.
losing-move-better = { $kind } 타일을 { $from }에서 { $to }까지 이으면 끝까지 풀 수 있습니다.
