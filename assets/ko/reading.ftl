## The input as a whole

read-binary = 텍스트가 아닌 바이너리 파일입니다. 스프레드시트나 문서는 CSV나 일반 텍스트로, 스크린샷은 PNG, JPEG, WebP, BMP, GIF 중 하나로 저장하세요
read-empty-input = 내용이 비어 있습니다
read-program = 판이 아니라 코드입니다
read-program-in = 판이 아니라 { $language } 코드입니다
read-several-puzzles = 퍼즐이 하나여야 하는데 여러 개가 든 레벨 모음입니다
read-too-many-bytes = 퍼즐 하나는 { $limit } MiB 이하여야 합니다
read-too-many-lines = 텍스트가 { $limit }줄을 넘습니다
read-too-many-items = 목록이 200만 개를 넘습니다. 큰 레벨 모음은 한 줄에 퍼즐 하나씩 JSON으로 쓰세요
read-too-deep = 괄호가 { $limit }겹을 넘습니다

## The board

read-empty-board = 판이 비어 있습니다
read-too-many-rows = 판이 최대 크기인 { $limit }행을 넘습니다
read-row-too-long = { $row }행이 최대 길이인 { $limit }칸을 넘습니다
read-uneven-row = 다른 행은 { $usual }칸인데 { $row }행은 { $cells }칸입니다
read-not-a-cell = { $row }행 { $column }열: { $text } 칸을 읽을 수 없습니다. 타일은 A~ZZ, 빈칸은 마침표(.), 장애물은 별표(*)로 씁니다
read-number-out-of-range = { read-number-without-meaning }
read-number-without-meaning = { $row }행 { $column }열: { $text } 값은 빈칸, 장애물, 타일 중 어느 것에도 해당하지 않는 숫자입니다
read-number-among-letters = { $row }행 { $column }열: 다른 칸은 글자인데 { $text } 칸은 숫자입니다
read-letter-among-numbers = { $row }행 { $column }열: 다른 칸은 숫자인데 { $text } 칸은 글자입니다. 빈칸은 0, 장애물은 -1로 씁니다
read-margin-or-gap = { $row }행 앞의 공백이 들여쓰기인지 빈칸인지 알 수 없습니다. 빈칸을 마침표(.)로 쓰거나 행의 시작을 맞추세요
read-both-cases = { $upper } 타일과 { $lower } 타일이 같은 종류인지 알 수 없습니다. 대소문자를 통일하고, 다른 종류에는 다른 글자를 쓰세요
read-wrong-size = 적힌 크기는 { $stated_rows }행 { $stated_cols }열인데 판은 { $rows }행 { $cols }열입니다

## Boards as text

read-no-rows = 판의 행을 찾지 못했습니다
read-only-words = 판의 행을 찾지 못했습니다({ $line }번째 줄: { $text })
read-title-or-row = { $line }번째 줄이 제목인지 행인지 알 수 없습니다. 행을 대문자로 쓰거나 이 줄을 삭제하세요
read-size-or-row = { $line }번째 줄이 크기인지 첫 행인지 알 수 없습니다. 크기를 { $rows }x{ $cols } 꼴로 쓰거나 행을 글자로 쓰세요
read-spacer-or-row = { $line }번째 줄이 여백인지 빈 행인지 알 수 없습니다. 이 줄을 삭제하거나 칸을 마침표(.)로 쓰세요
read-rows-without-size = { $size_line }번째 줄은 크기로 보이는데, { $rows_line }번째 줄부터 나오는 행 위에는 크기가 없습니다
read-list-cut-off = { $line }번째 줄에서 시작한 목록이 중간에 끊겼습니다
read-list-broken = { $line }번째 줄의 { $mark } 기호는 짝이 없어 목록이 끊깁니다. 그 목록의 괄호와 따옴표를 확인하세요
read-list-without-rows = { $line }번째 줄에서 시작한 1차원 목록은 줄마다 길이가 다릅니다. 한 줄에 한 행씩 쓰거나 위에 rows = 값과 cols = 값을 적으세요
read-test-without-board = { $line }번째 줄의 테스트에는 입력값으로 판이 하나 있어야 합니다(예: 2, 4, ["NRYN", "ARYA"])
read-rules-outside-level = { $line }번째 줄에 규칙이 있습니다. 규칙은 판과 나란히 있는 "rules" 항목에서만 읽을 수 있습니다

## A game's own JSON

read-no-cells = 판을 찾지 못했습니다. "board" 키도, 칸이 든 다른 키도, 크기와 종류 수도 없습니다
read-several-grids = { $keys } 중 어느 키에 칸이 있는지 알 수 없습니다
read-key-not-found = { $key } 키에는 칸이 없습니다
read-flat-list-without-size = { $key } 값은 { $cells }칸짜리 1차원 목록입니다. 옆에 "rows"와 "cols"를 적거나 행의 목록으로 쓰세요
read-flat-list-of-wrong-length = { $key } 값은 { $cells }칸인데 옆에 적힌 크기는 { $rows }행 { $cols }열입니다
read-flat-list-not-divided = { $key } 값은 { $cells }칸인데 옆에 적힌 변의 길이({ $side })로 나누어떨어지지 않습니다
read-level-broken = 짝이 없는 괄호 때문에 { $key } 항목의 칸을 읽을 수 없습니다. 이 레벨의 괄호를 확인하세요
read-member-twice = 레벨에 { $key } 항목이 두 번 나옵니다
read-cell-without-place = { $line }번째 줄의 칸에 행, 열, 종류 중 하나가 없습니다
read-cell-off-board = { $line }번째 줄의 칸이 { $rows }행 { $cols }열 판을 벗어납니다
read-two-cells-in-one-place = { $line }번째 줄의 칸이 앞의 칸과 같은 자리에 있습니다. 판은 한 층만 읽을 수 있습니다
read-grid-of-wrong-size = 판은 { $rows }행 { $cols }열인데 옆에 적힌 크기는 { $stated_rows }행 { $stated_cols }열입니다. 크기를 고치거나 삭제하고, 좌표 목록이라면 행의 목록으로 바꾸세요
read-packed-layer = 이 맵의 레이어는 Base64나 청크로 저장되어 있습니다. Tiled에서 타일 레이어 형식을 CSV로 바꾸고 무한 맵을 끈 뒤 다시 내보내세요
read-xml = XML 파일은 읽을 수 없습니다. 행을 텍스트 파일에 복사하거나 JSON 또는 CSV로 저장하세요
read-tiled-xml = XML로 된 Tiled 맵은 읽을 수 없습니다. Tiled에서 JSON이나 CSV로 내보내세요

## What numbers mean

numbers-empty-is-wall = 빈칸과 장애물에 같은 숫자를 쓸 수 없습니다(지금은 둘 다 { $number })
numbers-empty-is-tile = 빈칸과 { $kind } 타일에 같은 숫자를 쓸 수 없습니다(지금은 둘 다 { $number })
numbers-wall-is-tile = 장애물과 { $kind } 타일에 같은 숫자를 쓸 수 없습니다(지금은 둘 다 { $number })
numbers-empty-is-slot = 빈칸과 슬롯에 같은 숫자를 쓸 수 없습니다(지금은 둘 다 { $number })
numbers-wall-is-slot = 장애물과 슬롯에 같은 숫자를 쓸 수 없습니다(지금은 둘 다 { $number })
numbers-slot-is-tile = 슬롯과 { $kind } 타일에 같은 숫자를 쓸 수 없습니다(지금은 둘 다 { $number })
numbers-no-empty = 판에 빈칸이 있는데 0은 다른 뜻으로 쓰입니다. 빈칸(empty)의 숫자를 정하세요
numbers-no-wall = 판에 장애물이 있는데 -1은 다른 뜻으로 쓰입니다. 장애물(wall)의 숫자를 정하세요
numbers-no-slot = 판에 슬롯이 있는데 슬롯의 숫자가 정해지지 않았습니다
numbers-no-tile = { $kind } 타일에 쓸 숫자가 없습니다. 첫 종류(first)의 숫자를 다시 정하세요

## The puzzle file

read-json-cut-off = JSON의 { $line }번째 줄 { $column }번째 글자에서 내용이 끊겼습니다
read-json-duplicate-key = JSON의 { $line }번째 줄 { $column }번째 글자에서 { $key } 키가 중복됩니다
# $cause is the JSON parser's own account, which is in English.
read-json-syntax = JSON의 { $line }번째 줄 { $column }번째 글자에 오류가 있습니다({ $cause })
read-newer-version = 이 파일의 형식은 버전 { $found }인데, 이 Sacheon은 버전 { $supported }까지만 읽습니다
read-slot-in-version-1 = { $row }행 { $column }열: 버전 1에서는 슬롯(?)을 쓸 수 없습니다. 칸을 고치거나, 모양이라면 "version" 값을 2로 쓰세요
read-no-board = "board" 키가 없습니다
read-row-of-wrong-type = { $row }행은 문자열이거나 칸의 목록이어야 합니다
read-misplaced-rule = "{ $name }" 규칙은 "rules" 안에 있어야 합니다
read-unknown-rule = { $name } 규칙은 없습니다(쓸 수 있는 규칙: { $known })
read-no-verdict = "expect" 안에 "verdict" 키가 없습니다
read-unknown-expect-key = "expect" 안에는 "verdict"와 "order"만 쓸 수 있는데 { $key } 키가 있습니다
read-must-be-text = { $key } 값은 문자열이어야 합니다(지금은 { $found })
read-must-be-boolean = { $key } 값은 true 또는 false여야 합니다(지금은 { $found })
read-must-be-version = { $key } 값은 1 이상의 정수여야 합니다(지금은 { $found })
read-must-be-rules = { $key } 값은 각 규칙을 한 번씩만 적은 객체여야 합니다(지금은 { $found })
read-must-be-turns = { $key } 값은 0, 1, 2, 3 중 하나여야 합니다(지금은 { $found })
read-must-be-gravity = { $key } 값은 none, down, up, left, right, outward, inward 중 하나이거나 split, gather, shear 뒤에 -vertical 또는 -horizontal을 붙인 것이어야 합니다(지금은 { $found })
read-must-be-rows = { $key } 값은 행의 목록이어야 합니다(지금은 { $found })
read-must-be-expect = { $key } 값은 "verdict" 키가 있는 객체여야 합니다(지금은 { $found })
read-must-be-verdict = { $key } 값은 solvable, impossible, unknown 중 하나여야 합니다(지금은 { $found })
read-must-be-kinds = { $key } 값은 1~{ $limit } 범위의 정수여야 합니다(지금은 { $found })
read-must-be-moves = { $key } 값은 한 수마다 [행, 열] 좌표 두 개를 적은 목록이어야 합니다(지금은 { $found })

## What the reader assumed or skipped

read-note-korean = UTF-8이 아니어서 한국어(CP949) 인코딩으로 읽었습니다
read-note-western = UTF-8이 아니어서 서유럽어(Windows-1252) 인코딩으로 읽었습니다
read-note-encoding = UTF-8이 아니어서 { $name } 인코딩으로 읽었습니다
read-note-look-alikes = 전각 문자와 특수 문장 부호를 일반 문자로 읽었습니다
read-note-comment-marks = 줄 앞의 주석 기호를 빼고 읽었습니다
read-note-blanks = 값이 없는 칸을 빈칸으로 읽었습니다
read-note-hash = # 기호를 장애물로 읽었습니다
read-note-sign-as-empty = { $sign } 기호를 빈칸으로 읽었습니다
read-note-renamed = 타일 이름을 바꿨습니다({ $renamings })
read-renaming = { $name } → { $kind }
read-note-lower-case = 소문자를 대문자로 읽었습니다
read-note-numbers = 숫자 0은 빈칸, -1은 장애물, 1은 A 타일로 읽었습니다
read-note-may-be-shape = 타일의 숫자({ $slot })가 모두 같아서 모양일 수 있습니다
read-note-stands-apart = 숫자 하나({ $slot })만 다른 숫자와 동떨어져 있어서 모양의 슬롯을 뜻할 수 있습니다
read-note-may-count-from-zero = Tiled처럼 -1은 빈칸, 0은 A를 뜻하는 숫자일 수도 있습니다
read-note-tile-flipped = Tiled에서 뒤집거나 돌린 타일을 보통 타일로 읽었습니다
read-note-column-names = 열 이름이 적힌 행을 건너뛰었습니다
read-note-other-size = 코드에 적힌 크기({ $rows }행 { $cols }열)가 이 판의 크기와 다릅니다
read-note-size-as-shape = 크기와 종류 수만 있고 칸이 없어서 전부 슬롯인 모양으로 읽었습니다
read-note-places-from = 나열된 칸의 행과 열을 { $start }부터 세었습니다
read-note-kinds-from-zero = 빈칸은 나열되어 있지 않아서 0을 종류 A로 읽었습니다
read-note-question-as-row = { $line }번째 줄을 슬롯이 있는 행으로 읽었습니다. 제목이나 메모라면 줄 앞에 // 기호를 붙이세요
read-note-spaces = 이어진 공백을 빈칸이 아니라 구분자 하나로 읽었습니다
read-note-outer-spaces = 행 앞뒤의 공백은 빈칸으로 읽지 않았습니다
read-note-line-of-spaces = 행 사이의 공백뿐인 줄은 빈 행으로 읽지 않았습니다
read-note-one-column = 목록의 각 항목을 한 행으로 읽어서 열이 하나입니다
read-note-cut-into-rows = 목록을 { $cells }칸씩 끊어 행으로 읽었습니다
read-note-members-as-boards = { $keys } 값을 각각 판으로 읽었습니다
read-note-queries = 판 뒤의 질의는 건너뛰었습니다
read-note-two-letters = 두 글자 항목을 행이 아니라 한 칸으로 읽었습니다
read-note-size-transposed = 크기를 열, 행 순서로 읽었습니다
read-note-title = { $text } 부분을 제목으로 읽었습니다
read-note-answer = { $text } 부분을 기댓값으로 읽었습니다
read-note-run-without-answer = 이 테스트에서는 코드가 답을 내지 못했습니다(실행 결과: { $text })
read-note-unknown-keys = 모르는 키는 사용하지 않고 그대로 보관합니다({ $keys })
read-note-cells-from = { $key } 키에서 칸을 읽었습니다
read-note-kept-in-meta = 나머지 키는 사용하지 않고 "meta"에 보관합니다({ $keys })
read-note-other-layers = 맵의 다른 레이어는 건너뛰었습니다
read-note-skipped = { $texts } 부분은 건너뛰었습니다

## The command line's counts and lists

cli-puzzles-done = 퍼즐 { $count }개
cli-summary = 퍼즐 { $count }개를 검사했습니다: 풀 수 있음 { $solvable }개, 풀 수 없음 { $impossible }개, 판정 못 함 { $unknown }개, 모양 { $shapes }개, 미완성 { $drafts }개, 읽지 못함 { $unreadable }개. 기댓값과 다름 { $unexpected }개
cli-repeated-note = { $note } (해당 퍼즐 총 { $count }개)
cli-table-other-rules = 입출력 예 표에는 리틀 프렌즈 규칙의 판만 넣을 수 있습니다. 이 판을 리틀 프렌즈 규칙으로 풀려면 --rules friends 옵션을 쓰세요
cli-table-shape = 입출력 예 표에는 모양을 넣을 수 없습니다(슬롯 위치: { $place }). generate --shape 명령으로 타일을 배치하세요
cli-table-undecided = 탐색 시간이 다 되어 이 판은 표에 넣지 못했습니다. --time-limit 값을 늘려 보세요
cli-table-answer-replaced = 기댓값이 틀려서 표에는 맞는 답을 넣었습니다
cli-table-not-for-judge = 문제의 제한을 벗어난 판입니다. 타일은 A부터 Z까지 종류마다 2개, 행과 열은 { $limit }개까지입니다
cli-csv-one-board = CSV에는 판을 하나만 담을 수 있습니다. 여러 개는 --to grid 옵션을 쓰세요
cli-csv-does-not-read-back = 이 숫자 행은 Sacheon에서 다르게 읽힙니다. --to grid 형식은 항상 그대로 읽힙니다
cli-left-out = 이 형식에서는 { $parts } 항목이 빠집니다
cli-part-rules = 규칙
cli-part-title = 제목
cli-part-author = 만든 이
cli-part-notes = 메모
cli-part-kinds = 종류 수
cli-part-art = 타일 그림
cli-part-expect = 기댓값
cli-part-solution = 풀이
cli-part-extras = 그 밖의 키
cli-numbers-of-first-set = 이 레벨 모음은 숫자 설정이 첫 번째 레벨 모음과 달라, 첫 번째의 숫자로 기록합니다
