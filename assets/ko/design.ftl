## Why a board is impossible: a headline with no full stop, and its detail

cause-not-found = 원인을 찾지 못했습니다
cause-not-found-detail = 풀 수 없는 판임은 증명했지만, 원인을 찾기 전에 탐색이 끝났습니다.

cause-walled-off = { $kind } 타일이 장애물에 막혀 있습니다
cause-walled-off-detail = { $copies ->
    [2] { $first }, { $second } 타일 사이는 장애물에 막혀 경로가 없습니다.
   *[other] 어떻게 짝을 지어도 타일이 남습니다. { $first }, { $second } 타일 사이는 장애물에 막혀 경로가 없습니다.
}
cause-cannot-be-joined = { $kind } 타일을 이을 수 없습니다
cause-too-many-turns-detail = { $copies ->
    [2] 장애물을 피해 { $first }, { $second } 타일을 이으려면 { $turns }번 꺾어야 하는데, 제한은 { $limit }번입니다.
   *[other] 어떻게 짝을 지어도 타일이 남습니다. 장애물을 피해 { $first }, { $second } 타일을 이으려면 { $turns }번 꺾어야 하는데, 제한은 { $limit }번입니다.
}
cause-not-in-line-detail = { $copies ->
    [2] { $first }, { $second } 타일은 같은 행이나 열에 있지 않아 { $turns }번 꺾어야 하는데, 제한은 { $limit }번입니다.
   *[other] 어떻게 짝을 지어도 타일이 남습니다. { $first }, { $second } 타일은 같은 행이나 열에 있지 않아 { $turns }번 꺾어야 하는데, 제한은 { $limit }번입니다.
}

cause-block-each-other = { $kinds } 타일이 서로 막고 있습니다
cause-pairs-block-detail = 이 쌍들은 경로가 모두 막혀 있어서, 다른 타일을 아무리 제거해도 어느 쌍도 먼저 제거할 수 없습니다.
cause-kinds-block-detail = 어느 타일부터 짝을 지어도 남은 타일이 서로를 막습니다. 다른 타일을 모두 제거해도 마찬가지입니다.

cause-no-first-move = 제거할 수 있는 쌍이 없습니다
cause-no-first-move-detail = 처음부터 막혀 있습니다.

cause-frozen = 타일 { $count }개는 끝내 제거할 수 없습니다
cause-frozen-detail = 어떻게 두어도 짝과 이어지지 않습니다. 찾은 것 중 가장 긴 수순도 { $moves }수 만에 막히고, 타일 { $left }개가 남습니다.
cause-stuck = 어떻게 두어도 막힙니다
cause-stuck-detail = 찾은 것 중 가장 긴 수순도 { $moves }수 만에 막히고, 타일 { $left }개가 남습니다.
best-game = 찾은 것 중 가장 좋은 수순도 { $moves }수 만에 막히고, 타일 { $left }개가 남습니다.

## What would make it solvable

fix-move = { $tile } 타일을 { $from } 칸에서 { $to } 칸으로 옮기기
fix-swap = { $first_tile } { $first_place } 타일과 { $second_tile } { $second_place } 타일 맞바꾸기
fix-add-wall = { $place } 칸에 장애물 놓기
fix-remove-wall = { $place } 칸의 장애물 치우기

remedy-offer-turn = 또는 한 번 더 꺾기 허용
remedy-offer-lane = 또는 바깥 길 허용
remedy-turn = 한 번 더 꺾도록 허용하면 풀 수 있습니다.
remedy-lane = 바깥 길을 허용하면 풀 수 있습니다.

## Why a player's pair cannot go

refusal-needs-turns = 이 쌍은 { $turns }번 꺾어야 하는데, 제한은 { $limit }번입니다.
refusal-shut-off = 이 쌍은 막혀 있어 이을 경로가 전혀 없습니다.

## How hard a board is

difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움

rating-orders = 가능한 제거 순서
rating-rounds = 제거 라운드 수
rating-open-pairs = 제거 가능한 쌍(평균)
rating-games-won = 무작위 플레이 성공
rating-number = { $number }
rating-at-least = { $bound } 이상
rating-share = { $played }번 중 { $won }번({ $percent }%)

hardness-nothing = 어려운 점이 없습니다. 제거할 쌍이 늘 가까이에 있습니다.
hardness-few-open-pairs = 어려운 점: 그때그때 제거할 수 있는 쌍이 적습니다.
hardness-long-paths = 어려운 점: 제거할 수 있는 쌍의 경로가 깁니다.
hardness-losing-moves = 어려운 점: 잘못 짝지으면 풀 수 없게 됩니다.

generator-shortfall = 목표 난이도인 { $wanted }({ $least }~{ $most }점)에 맞추지 못했습니다. 가장 가까운 판은 { $score }점입니다.

## Why no edit makes a board harder or easier

no-tuning-stopped = 바꿀 곳을 찾기 전에 탐색이 끝났습니다.
no-tuning-easiest = 이미 가장 쉬운 판입니다.
no-tuning-too-large = 이렇게 큰 판은 몇 군데 바꿔서는 난이도가 달라지지 않습니다. 다른 난이도로 다시 섞어 보세요.
no-tuning-harder-in-shape = 맞바꿔서 판이 더 어려워지는 타일을 찾지 못했습니다. 모양과 장애물 변경을 허용하거나 타일을 늘려 보세요.
no-tuning-easier-in-shape = 맞바꿔서 판이 더 쉬워지는 타일을 찾지 못했습니다. 모양과 장애물 변경을 허용하거나 종류를 줄여 보세요.
no-tuning-only-pairs = 조금 바꿔서 더 어렵게 할 방법을 찾지 못했습니다. 타일을 늘리거나, 잘못 짝지으면 막히도록 일부 종류의 타일을 4개로 늘려 보세요.
no-tuning-harder = 조금 바꿔서 더 어렵게 할 방법을 찾지 못했습니다. 종류를 늘리거나 판을 키워 보세요.
no-tuning-easier = 조금 바꿔서 더 쉽게 할 방법을 찾지 못했습니다. 종류를 줄이거나 판을 줄여 보세요.

## Why no board was dealt

generator-no-room = 빈칸이 모자라 한 쌍도 놓을 수 없습니다
generator-bad-copies = 타일은 종류마다 2개 이상, 짝수 개여야 합니다(지금은 { $copies }개)
generator-bad-kinds = 새 종류는 1~{ $available }가지여야 합니다(지금은 { $kinds }가지)
generator-does-not-fit = { $kinds }종류를 { $copies }개씩 놓기에는 빈칸 { $cells }개가 모자랍니다
generator-stopped = 판을 찾기 전에 중단되었습니다
generator-stuck = 풀 수 있는 판을 생성하지 못했습니다. 장애물이나 이미 놓인 타일 때문에 꺾는 횟수 제한 안에서는 짝과 이을 수 없는 칸이 있습니다
generator-touching = 이 규칙과 장애물로는 서로 맞닿지 않은 타일을 이을 경로가 너무 적습니다
generator-no-letter-left = A부터 Z까지 모두 쓰고 있고, 채점기는 다른 이름을 받지 않습니다. 종류를 더 늘리려면 종류 수를 직접 정하세요
generator-goal-needs-new-board = 풀 수 없는 판이나 답이 단어인 판은 새 판으로만 생성할 수 있습니다
generator-goal-has-no-difficulty = 풀 수 없는 판이나 답이 단어인 판은 난이도를 정할 수 없습니다
generator-no-impossible-board = 몇 수 둔 뒤에 막히는 판을 찾지 못했습니다. 판을 키워 보세요
generator-empty-word = 단어에 글자가 없습니다
generator-not-a-letter = 단어에는 A부터 Z까지만 쓸 수 있습니다('{ $character }' 문자는 쓸 수 없습니다)
generator-repeated-letter = 단어에 { $letter } 글자가 두 번 이상 나옵니다. 글자마다 타일이 한 쌍뿐이라 한 번만 쓸 수 있습니다
generator-word-too-long = 단어가 너무 깁니다. 빈칸이 { $needed }개 필요한데 { $cells }개뿐입니다
generator-word-with-gravity = 중력이 있으면 답을 알파벳 순서로 정할 수 없어 단어를 만들 수 없습니다. 중력을 끄세요
generator-word-sets-tiles = 단어의 글자마다 한 쌍씩 놓으므로 종류 수와 종류별 타일 수는 따로 정할 수 없습니다
generator-word-not-spelled = 답이 이 단어인 판을 찾지 못했습니다. 판을 키우거나 장애물을 줄여 보세요
generator-nothing-to-shuffle = 섞으려면 선택 영역에 타일이 2개 이상 있어야 합니다

## What the command line's time limit cut short

cli-unfinished-search = 탐색할 시간이 모자랐습니다. --time-limit 값을 늘려 보세요.
cli-unfinished-rating = 난이도를 추정할 시간이 모자랐습니다. --time-limit 값을 늘려 보세요.
cli-unfinished-explanation = 원인을 찾을 시간이 모자랐습니다. --time-limit 값을 늘려 보세요.
cli-unfinished-fixes = 고칠 방법을 찾을 시간이 모자랐습니다. --time-limit 값을 늘려 보세요.
cli-unfinished-remedies = 규칙을 어떻게 완화하면 풀리는지 찾을 시간이 모자랐습니다. --time-limit 값을 늘려 보세요.
cli-seeds-not-tried = 첫 시드에서 판이 나오지 않아 나머지 시드는 시도하지 않았습니다
cli-unfinished-deal = 판을 찾을 시간이 모자랐습니다. --time-limit 값을 늘려 보세요
cli-fixes-of-undecided = 지금 그대로도 풀릴지 모릅니다. 아래 방법 중 하나로 고치면 확실히 풀 수 있는 판이 됩니다.
