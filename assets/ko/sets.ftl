## A set's settings in its file

read-in-settings = 레벨 모음 설정: { $cause }
read-in-field = { $number }번 필드: { $cause }
read-field-incomplete = "name"과 "type"이 있어야 합니다
read-field-twice = 이름이 같은 필드가 있습니다: { $name }
read-settings-without-level = 레벨 모음 설정 뒤에 레벨이 없습니다
read-must-be-object = { $key } 값은 객체여야 합니다(지금은 { $found })
read-must-be-fields = { $key } 값은 객체의 목록이어야 합니다(지금은 { $found })
read-must-be-field-type = { $key } 값은 number, text, flag, id 중 하나여야 합니다(지금은 { $found })
read-must-be-number = { $key } 값은 숫자여야 합니다(지금은 { $found })
read-must-be-id = { $key } 값은 0 이상의 정수여야 합니다(지금은 { $found })
read-note-other-settings = 여러 레벨 모음이 이어져 있어 첫 레벨 모음의 설정만 남겼습니다
read-note-fields-taken = { $names } 항목을 레벨 모음의 필드로 삼았습니다
numbers-unknown-part = { $part } 부분은 empty=N, wall=N, first=N, slot=N(N은 정수) 중 하나여야 합니다
numbers-part-twice = { $name } 값이 두 번 있습니다

## Fields and their values

field-type-number = 숫자
field-type-text = 텍스트
field-type-flag = 예/아니요
field-type-id = ID
value-no-number = 90이나 1.5 같은 숫자여야 합니다(지금은 { $found })
value-no-text = 텍스트여야 합니다(지금은 { $found })
value-no-flag = 예, 아니요, true, false 중 하나여야 합니다(지금은 { $found })
value-no-id = ID는 0 이상의 정수이고 15자리 이하여야 합니다(지금은 { $found })

## What an export checks

flaw-undecided = 판정 못 함
flaw-draft = 미완성
flaw-odd-slots = 슬롯 수가 홀수
flaw-too-few-slots = 타일이나 종류 수에 비해 슬롯이 모자람
flaw-no-solvable-deal = 풀 수 있는 배치를 찾지 못함
flaw-repeated-id = ID 중복
flaw-no-id = ID 없음
flaw-wrong-value = 형식에 맞지 않는 값
flaw-too-few-pictures = 타일 그림이 모자람
flaw-unreadable = 읽을 수 없어 빠짐

cli-flaw = { $level }: { $flaw }
cli-level = 레벨 { $number }
cli-titled-level = 레벨 { $number }, { $title }
cli-flaw-repeated-id = ID { $id } 중복, { $other }에도 있음
cli-shape-grade = 풀 수 있는 배치의 중앙값은 난이도 { $score }점, 탐색량 { $effort }입니다.

## Score and effort

aim-score = { $score }점
picture-card-score = { $verdict }, { $score }점

## Changing several levels

value-refused = 레벨 { $number }, { $what }: { $cause }
value-id-taken = 레벨 { $number }에서 쓰는 ID입니다
value-kinds-of-board = 종류 수는 슬롯이 있는 레벨(모양)에만 입력할 수 있습니다
value-kinds-range = 1~{ $most } 범위의 정수여야 합니다
value-name-in-use = 같은 이름의 다른 값이 이미 있습니다
nothing-changed = 아무것도 바꾸지 않았습니다.
table-too-many-rows = 클립보드에는 { $rows }행이 있는데, 표에는 여기서부터 { $room }행뿐입니다.
table-column-fixed = 제목, 필드, 모양의 종류 수만 입력하거나 붙여넣을 수 있습니다. 나머지 열은 판에 따라 정해집니다.
table-copied = { $count }행을 복사했습니다.
not-dealt-again = 레벨 { $count }개는 그대로 두었습니다. 모양이거나 미완성이거나, 풀 수 있게 섞을 방법이 없는 레벨입니다.
ask-export-to = { $name } 파일로 내보낼까요?
ask-export-to-text = 이 레벨 모음은 { $path } 파일로 내보내며, 파일이 이미 있으면 덮어씁니다. 처음 한 번만 묻습니다.
export-there = 내보내기

## The table

level-table = 레벨 표
level-table-tip = 판 대신 모든 레벨과 필드를 표로 보여 줍니다
table-name = 레벨 표. { $cursor }
table-cell = 레벨 { $number }, { $column }: { $value }
table-sort = { $column } 기준으로 정렬
table-filter = 레벨 찾기
table-filter-hint = 입력해서 찾기
table-shown = 레벨 { $count }개 중 { $shown }개
table-how = Enter나 더블 클릭으로 칸을 고칩니다. Shift와 Ctrl로 여러 레벨을 고릅니다. Ctrl+C, Ctrl+V로 스프레드시트와 주고받습니다.
column-number = 레벨
column-size = 크기
column-verdict = 판정
column-score = 난이도
copy-column = 열 전체 복사
why-only-in-table = 레벨 표에서만 쓸 수 있습니다
why-table-shows = 표를 보는 동안에는 쓸 수 없습니다
effort = 탐색량
effort-of = 탐색량 { $effort }
effort-tip = 가상의 플레이어가 레벨을 다 풀 때까지 살펴보는 쌍의 개수입니다. 판이 크거나 난이도가 높을수록 커집니다.
median-deal = 난이도 중앙값
score-field = 또는 난이도 점수
score-lower = 점수 낮추기
score-higher = 점수 높이기

## Several levels

select-previous-level = 이전 레벨까지 선택
select-next-level = 다음 레벨까지 선택
help-levels = 여러 레벨 선택
help-levels-keys = Shift+클릭, Ctrl+클릭
levels-selected = 레벨 { $count }개 선택됨
levels-selected-text = 아래에서 값이나 규칙을 바꾸면 선택한 레벨에 모두 적용됩니다.
values-differ = 서로 다름
duplicate-levels = 레벨 { $count }개 복제
delete-levels = 레벨 { $count }개 삭제
share-rules-with-selected = 이 레벨의 규칙을 모두에 적용
deal-again = 다시 섞기
deal-again-tip = 선택한 레벨마다 타일을 섞어, 난이도가 비슷하고 풀 수 있는 판을 새로 생성합니다

## The set's settings

set-settings = 레벨 모음 설정과 필드…
set-settings-title = 레벨 모음 설정
set-settings-tip = 필드, 게임에서 쓰는 숫자, 내보낼 파일을 정합니다
fields = 필드
fields-add-first = 제한 시간 같은 필드 추가…
fields-text = 모든 레벨이 필드마다 값을 하나씩 가지며, 내보낼 때 함께 저장됩니다. 값을 정하지 않은 레벨은 기본값을 씁니다.
field-type = { $number }번 필드 형식
field-default = { $number }번 필드 기본값
field-default-hint = 기본값 { $value }
field-add-id = ID 추가
field-add-found = 레벨에 있는 { $name } 필드 추가
field-name-taken = { $name }: 내보낼 때 Sacheon이 쓰는 이름입니다. 다른 이름을 정하세요.
field-bad-default = { $name }의 기본값: { $cause }.
field-deleted = 모든 레벨에서 { $name } 값이 삭제됩니다. 실행 취소로 되돌릴 수 있습니다.
game-numbers = 게임에서 쓰는 숫자
export-target = F6으로 내보낼 파일
export-target-none = 게임용으로 처음 내보낼 때 정해집니다.
export-target-forget = 이 파일 지정 해제
flaw-go-to = 레벨 { $number } 보기: { $flaw }
flaw-more-levels = 외 { $count }개

## Play-testing

play-clock = 시간
play-hints = 힌트
play-reshuffles = 섞은 횟수
play-time = 플레이 시간
play-time-timed = { $seconds }초
play-time-estimated = { $seconds }초 (추정)
play-time-tip = 플레이 모드에서 레벨을 다 풀면 시간이 기록됩니다. 나머지 레벨은 탐색량과 내 속도로 추정합니다.
keep-time = { $field }에 { $seconds }초 넣기
play-another-deal = 새로 배치
column-kinds = 종류
