## The window and its header

window-title = { $name } - Sacheon
window-title-modified = { $name }* - Sacheon
untitled = 제목 없음
tab-edit = 편집
tab-solution = 풀이
tab-play = 플레이
badge-name = 판정: { $status }
status-searching = 탐색 중…
status-solvable = 풀 수 있음
status-impossible = 풀 수 없음
status-unknown = 판정 못 함
status-no-tiles = 타일 없음
status-one-odd = { $kind } 타일 짝 없음
status-several-odd = { $count }종류 짝 없음

## The board

board-name = 판, { $rows }행 { $cols }열
cell-tile = { $row }행 { $col }열: { $kind } 타일
cell-odd-tile = { $row }행 { $col }열: { $kind } 타일, 홀수 개
cell-empty = { $row }행 { $col }열: 빈칸
cell-wall = { $row }행 { $col }열: 장애물
label = 타일 이름
label-hint = A~ZZ

## The status bar

size = { $rows }행 × { $cols }열
opening = 여는 중…
waiting-for-dialog = 파일 대화 상자를 기다리는 중…
stepping-how = 왼쪽, 오른쪽 방향키로 한 단계씩 보고, Space로 재생합니다.
selected = 선택 영역: { size }
sketching-how = { size }. 마우스 버튼을 놓거나 Space를 누르면 완료되고, Esc를 누르면 취소됩니다.
filling-how = 마우스 버튼을 놓으면 채워지고, Esc를 누르면 취소됩니다.
open-pairs = 지금 { $count }쌍을 제거할 수 있습니다.
open-pairs-cut-short = 제거할 수 있는 쌍 중 처음 { $count }쌍만 표시합니다.
zoom-fitted = 화면 맞춤

## Tools and settings

tools = 도구
tiles = 타일
swatch = { $kind } 타일 { $count }개
swatch-odd = { $kind } 타일 { $count }개, 홀수
rules = 규칙
rules-friends = 리틀 프렌즈
rules-shisen = 일반 사천성
rules-shisen-gravity = 중력 사천성
rules-shisen-gravity-short = 중력 사천성
rules-onet = Onet
rules-custom = 사용자 규칙
preset = 게임
preset-name = 게임 규칙
turns = 꺾는 횟수
turns-limit = { $count ->
    [0] 꺾지 않음
   *[other] 최대 { $count }번 꺾기
}
lane = 바깥 길
lane-off = 바깥 길 없음
lane-on = 판 바깥으로 지나갈 수 있음
gravity = 중력
gravity-none = 중력 없음
gravity-down = 타일이 아래로 떨어짐
gravity-up = 타일이 위로 올라감
gravity-left = 타일이 왼쪽으로 밀림
gravity-right = 타일이 오른쪽으로 밀림
gravity-split-vertical = 위아래로 갈라짐
gravity-split-horizontal = 좌우로 갈라짐
gravity-gather-vertical = 가운데 행으로 모임
gravity-gather-horizontal = 가운데 열로 모임
gravity-shear-horizontal = 위는 왼쪽으로, 아래는 오른쪽으로
gravity-shear-vertical = 왼쪽은 아래로, 오른쪽은 위로
gravity-outward = 네 귀퉁이로 퍼짐
gravity-inward = 한가운데로 모임
off = 끔
on = 켬
board = 판
rows = 행
rows-fewer = 행 줄이기
rows-more = 행 늘리기
columns = 열
columns-fewer = 열 줄이기
columns-more = 열 늘리기
classic-sizes = 자주 쓰는 크기(행 × 열)

## The verdict in words

welcome-text = 같은 타일 두 개를 한 번 이하로 꺾이는 경로로 이으면 제거됩니다. 풀기를 클릭해 이 예제의 풀이를 보거나, 아래에서 새로 시작해 보세요.
welcome-dismiss = 안내 닫기
empty-board = 빈 판
empty-board-text = 두 칸을 클릭해 쌍을 놓거나 글자를 입력하세요. 그리는 동안 여기에 판정이 나옵니다.
unfinished = 아직 미완성입니다
can-be-cleared = 풀 수 있는 판입니다
cannot-be-cleared = 풀 수 없는 판입니다
estimated-difficulty = 예상 난이도
see-solution = 풀이를 한 단계씩 보기
more-figures = 자세한 수치
rating-working = 난이도 계산 중…
show-waits-long = 쌍별 대기 라운드 보기
step-to-dead-end-short = 막히는 곳 보기
fixes = 풀 수 있게 고치기
fixes-of-undecided = 또는 확실히 풀리는 판으로 고치기
more-fixes = 다른 방법
fixes-working = 방법을 찾는 중…
fixes-none = 조금만 고쳐서 되는 방법은 찾지 못했습니다. 다시 섞어 보세요.
apply = 적용
apply-name = 적용: { $change }
stop = 중지
notes = 메모
floating-tiles = 떠 있는 타일
floating-tiles-text = 첫 수를 두기 전까지는 떠 있다가 그 뒤에 떨어집니다.
expected-answer = 기댓값
expected-met = 기댓값과 같습니다: { $expected }
expected-missed = 기댓값: { $expected }. 실제 답: { $found }.
expected-pending = 기댓값: { $expected }
expect-this = 이 답으로 바꾸기
clear = 삭제

## A search

no-verdict = 아직 판정이 없습니다
no-verdict-text = 판정이 나기 전에 탐색이 끝났습니다. 풀 수 있을지는 아직 모릅니다.
search-for = { $time } 동안 탐색
search-time = 탐색 시간
search-progress = 최대 { $limit } 중 { $spent } 지났습니다.
seconds = { $count }초
minutes = { $count }분
hours = { $count }시간

## Stepping

alphabetical-order = 정답 (알파벳 순서)
alphabetical-order-text = 제거할 수 있는 쌍 중 알파벳 순서가 가장 앞선 것을 늘 먼저 제거합니다.
dead-end = { $moves ->
    [0] 제거할 수 있는 쌍이 없어 타일 { $left }개가 모두 남습니다.
   *[other] { $moves }수 뒤에 막히고 타일 { $left }개가 남습니다.
}
moves = 수순
move-name = { $turns ->
    [0] { $number }단계: { $kind } 타일, { $from }에서 { $to }까지, 직선
   *[other] { $number }단계: { $kind } 타일, { $from }에서 { $to }까지, { $turns }번 꺾기
}
move-places = { $from } → { $to }
move-turns = { $turns ->
    [0] 직선
   *[other] { $turns }번 꺾기
}
move-of = { $number }/{ $count }단계
cleared = 완료
stuck = 막힘
moves-made = 둔 수
play-moves = 재생
pause = 일시 정지
speed = 속도

## Playing

tiles-left = { $count ->
    [0] 다 풀었습니다!
   *[other] 남은 타일 { $count }개
}
your-moves = 내가 둔 수
warn-of-lost-games-long = 풀 수 없게 되면 알려 주기
play-how = 같은 타일 두 개를 클릭하거나, 방향키와 Space로 고르세요.
play-won = { $count }수 만에 풀었습니다.
play-hint = { $from }, { $to } 칸의 { $kind } 타일을 이어 보세요.
play-stuck = 제거할 수 있는 쌍이 없습니다.
play-lost = 제거할 쌍은 남아 있지만 끝까지 풀 수는 없습니다.
play-no-hint = 시간 안에 안전한 수를 찾지 못했습니다.
play-seeking-hint = 안전한 수를 찾는 중…

## Notices

dismiss = 닫기
copied-board-rows = 판을 복사했습니다.
copied-selection-rows = 선택 영역을 복사했습니다.
copied-board-list = 판을 배열로 복사했습니다.
copied-selection-list = 선택 영역을 배열로 복사했습니다.
copied-order = 순서를 복사했습니다.
board-grew = 붙여넣은 내용에 맞춰 판을 늘렸습니다.
not-a-board = 붙여넣은 텍스트를 판으로 읽을 수 없습니다.
paste-too-large = { $place } 칸에 붙여넣으면 행이나 열이 { $limit }개를 넘어서 붙여넣지 않았습니다.
board-unfinished = 판이 아직 미완성입니다.
exported = { $name } 파일로 내보냈습니다.
recovered = 복구한 작업이며 아직 저장하지 않았습니다.
reload = 다시 불러오기
reloaded = { $name } 파일이 바뀌어서 다시 불러왔습니다.
reload-meets-edits = { $name } 파일이 바뀌었습니다. 다시 불러오면 저장하지 않은 편집이 사라지지만, 실행 취소로 되살릴 수 있습니다.
reload-partly-read = { $name } 파일이 바뀌었지만 읽을 수 없는 레벨이 있습니다.
reload-failed = { $name } 파일을 더는 읽을 수 없어서 판을 그대로 둡니다.
recovery-damaged = 손상된 복구 파일을 { $path } 파일로 남겨 두었습니다.
recovery-failing = 복구 파일을 기록할 수 없으니 작업을 바로 저장하세요.
preferences-not-saved = 설정을 저장하지 못했습니다.
job-failed = Sacheon 내부 오류로 진행 중이던 작업이 멈췄습니다. 판은 그대로입니다.
no-hangul-font = 한글 글꼴이 없어 영어로 표시합니다. Noto Sans CJK(Debian과 Ubuntu에서는 fonts-noto-cjk 패키지)를 설치하고 Sacheon을 다시 시작하세요.
selection-not-square = 정사각형으로 선택해야 회전할 수 있습니다. 판 전체를 회전하려면 Esc로 선택을 해제하세요.

## Fields and panels

number-range = { $least }부터 { $most }까지의 정수를 입력하세요.
fixes-stopped = 고치는 방법을 찾기 전에 탐색이 멈췄습니다.
rating-stopped = 난이도 계산이 멈췄습니다.

## Answers and lost games

one-solution = 풀이 예({ $count }수)
answer-hint = 내 답(순서 또는 IMPOSSIBLE)
show-wrong-step = 틀린 단계 보기
status-lost = 풀 수 없게 됨
status-playing = 플레이 중
take-back-to = { $number }번째 수 직전으로 돌아가기
copied-table = 입출력 예를 표로 복사했습니다.

## Shapes and scores

status-shape = 모양
cell-slot = { $row }행 { $col }열: 슬롯
deal-shape-short = 배치…
shape-needs-deal = 모양에는 풀이가 없습니다. 먼저 타일을 배치하세요.
shape-of-slots = 슬롯 { $count }개짜리 모양
odds-working = 배치해서 푸는 중…
odds-share = 풀 수 있는 배치의 비율
slots-unreachable = 어떤 경로도 닿지 않는 슬롯 { $count }개: { $places }
problem-slots = 타일이 가장 자주 막히는 슬롯 { $count }개: { $places }
failing-deal-title = 풀 수 없는 배치
back-to-shape = 모양으로 돌아가기
score-out-of = { $difficulty }, { $score }/100점
tuning-gain = 난이도 { $from } → { $to }점({ $difficulty })
tuning-working = 바꿀 곳을 찾는 중…
tuning-stopped = 바꿀 곳을 찾기 전에 탐색이 멈췄습니다.
gravity-choose = 중력: { $mode }
midline-moves = 중력이 다르게 작용하는 두 구역의 크기가 달라서, 서로 자리가 바뀌면서 경계선이 옮겨졌습니다. 판정이 달라질 수 있습니다.
no-such-mode = 이 중력은 판에 맞춰 뒤집거나 회전할 수 없어 그대로 두었습니다. 판정이 달라질 수 있습니다.
path-rule = 경로는 빈칸으로만 지나가고, { $turns ->
    [0] 꺾을 수 없으며,
   *[other] { $turns }번까지만 꺾을 수 있으며,
} { $lane ->
    [yes] 판 바깥으로도 지나갈 수 있습니다
   *[no] 판 바깥으로 나갈 수 없습니다
}.
cause-legend = 점선은 한 쌍을 이을 수 있는 후보 경로이고, X 표시는 끝까지 그 경로를 막는 칸입니다.
in-the-way = 막고 있는 것: { $blockers }
in-the-way-wall = 장애물
place-partner = 나머지 { $kind } 타일을 놓을 칸을 클릭하세요.
cause-legend-others = 이 중 다른 쌍에 마우스를 올리면 그 쌍의 경로가 보입니다.
