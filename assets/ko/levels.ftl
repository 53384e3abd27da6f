## The level list

levels = 레벨
levels-fewer = 레벨 줄이기
levels-more = 레벨 늘리기
level-count = 레벨 { $count }개
level-number = 레벨 { $number }
level-failing = 기댓값과 다름
level-repeats = { $number }번과 같음
level-unreadable = 읽을 수 없음
level-unreadable-title = 이 레벨은 읽을 수 없습니다
level-unreadable-text = 저장해도 이 줄은 그대로 남습니다. 텍스트 편집기에서 고치거나 레벨을 삭제하세요.
untitled-set = 제목 없는 레벨 모음
add-level = 레벨 추가
add-levels-from-file = 파일에서 레벨 추가…
duplicate-level = 레벨 복제
delete-level = 레벨 삭제
previous-level = 이전 레벨
next-level = 다음 레벨
move-level-up = 레벨을 위로 옮기기
move-level-down = 레벨을 아래로 옮기기
sort-levels = 탐색량순으로 레벨 정렬
share-rules = 이 규칙을 모든 레벨에 적용
ask-share-gravity = 중력도 모든 레벨에 적용할까요?
ask-share-gravity-text = 레벨 { $count }개는 중력이 다릅니다. 중력은 그대로 두고 꺾는 횟수와 바깥 길만 적용할 수도 있습니다.
keep-gravity = 레벨별 중력 유지
replace-gravity = 중력도 바꾸기
still-rating = 레벨 { $count }개의 난이도를 아직 계산하고 있습니다. 끝난 뒤에 다시 정렬하세요.
drop-on-dialog = 파일을 열지 않았습니다. 대화 상자를 닫고 파일을 다시 끌어다 놓으세요.
too-many-levels = 추가하지 않았습니다. 레벨 모음에는 레벨을 { $limit }개까지 담을 수 있습니다.

## Adding levels, and saving them

add-to-set = 레벨 모음에 추가
open-instead = 열기
ask-add-or-open = 레벨 { $count }개를 열까요, 추가할까요?
ask-add-or-open-text = 열면 지금 열려 있는 내용은 닫힙니다. 추가하면 마지막 레벨 뒤에 들어갑니다.
ask-recover-set-text = 이 레벨 모음(레벨 { $count }개)을 저장하기 전에 Sacheon이 종료되었습니다. 원래 파일이 있다면 그대로 남아 있습니다.
difficulty-rising = 상승
difficulty-rising-name = 쉬움에서 어려움까지 점점 어렵게
dealing-levels = { $count }개 중 { $number }번째 생성 중…
set-cut-short = 레벨이 너무 많아 앞의 { $count }개만 열었으므로 이 파일에는 덮어쓰지 않습니다. sacheon-cli로는 전체를 읽을 수 있습니다.
path-add = 레벨 추가
path-save-set = 레벨 모음 저장
set-needs-jsonl = 레벨 모음은 JSONL 파일로 저장합니다. .jsonl로 끝나는 이름을 입력하세요.

## A level's own fields

field-add = 필드 추가
field-add-tip = 제한 시간처럼 게임에서 쓸 값
field-name = { $number }번 필드 이름
field-name-hint = 이름
field-value = { $number }번 필드 값
field-value-hint = 숫자, 텍스트, JSON
field-remove = { $number }번 필드 삭제
field-needs-name = 필드마다 이름이 있어야 합니다.
field-repeated = 이름이 같은 필드가 있습니다: { $name }

## To and from a game

export-for-game = 게임용으로 내보내기…
repeat-export = 게임용으로 다시 내보내기
repeat-export-tip = 지난번과 같은 설정으로 같은 파일에 내보냅니다
game-export-title = 게임용으로 내보내기
game-form-grid = 모든 레벨, JSON
game-form-grid-name = 모든 레벨을 JSON 배열 하나로
game-form-csv = 이 레벨, CSV
game-form-csv-name = 이 레벨을 CSV로
levels-left-out = 읽을 수 없는 레벨 { $count }개는 빠졌습니다.
export-check-title = 내보내기 전 확인
export-anyway = 그래도 내보내기
export-checking = 레벨 { $count }개를 아직 확인하고 있습니다.
flaw-levels = { $flaw }({ $count }개), 해당 레벨:
export-needs-slot = 슬롯이 있는 레벨을 내보내려면 슬롯을 나타낼 숫자가 필요합니다. 게임에서 쓰는 숫자를 입력하세요(예: 99).
number-empty = 빈칸
number-wall = 장애물 칸
number-first = 첫 종류(A)
number-not-whole = 정수를 입력하세요. 비워 두면 기본값을 씁니다.
import = 가져오기
import-title = { $name } 파일을 어떻게 읽을까요?
import-title-pasted = 붙여넣은 텍스트를 어떻게 읽을까요?
import-title-several = 파일 { $count }개를 어떻게 읽을까요?
import-files = 파일: { $names }
import-others = 나머지 파일은 형식이 분명하므로 그대로 읽습니다.
import-file-error = { $name }: { $cause }
import-key = 판이 들어 있는 키
import-numbers = 숫자의 뜻
import-preview = 레벨 { $count }개입니다. 첫 레벨: { size }
curve = 첫 레벨부터 마지막 레벨까지의 탐색량
level-odds = 풀리는 배치 { $percent }%
levels-fell-short = 레벨 { $count }개는 목표 난이도에 맞추지 못해 가장 가까운 판으로 생성했습니다.
number-slot = 모양의 슬롯
