## Menus

menu-file = 파일
menu-edit = 편집
menu-board = 판
menu-solve = 풀이
menu-transform = 뒤집기와 회전
menu-view = 보기
menu-help = 도움말
menu-tool = 도구
menu-lines = 행과 열
menu-scale = 화면 배율
menu-theme = 테마
menu-language = 언어 (Language)

## File

new = 새로 만들기…
open = 열기…
paste-case = 테스트 케이스 붙여넣기…
paste-case-tip = 글자로 적은 판, 코드의 배열, 채점기의 실행 결과를 붙여넣으세요. 판에서 Ctrl+V를 눌러도 됩니다.
paste-case-field = 테스트 케이스
paste-case-open = 열기
open-screenshot = 스크린샷 열기…
open-screenshot-tip = 게임 화면에서 판을 읽습니다. 스크린샷을 복사한 뒤 Ctrl+V를 눌러도 됩니다.
make-set = 레벨 모음 생성…
make-set-tip = 쉬운 것부터 어려운 것까지, 풀 수 있는 레벨을 생성합니다.
way-draw = 판 그리기
way-example = 예제 보기
open-recent = 최근 파일
save = 저장
save-as = 다른 이름으로 저장…
export-picture = 그림으로 내보내기…
gallery = 예제…
details = 제목, 만든 이, 메모…
quit = 끝내기

## Edit

undo = 실행 취소
redo = 다시 실행
cut = 잘라내기
copy = 복사
copy-tip = 선택 영역을 텍스트로 복사합니다. 선택 영역이 없으면 판 전체를 복사합니다.
copy-as-list = 코드용 배열로 복사
paste = 붙여넣기
select-all = 모두 선택
tool-pair = 쌍
tool-pair-tip = 두 칸을 클릭하면 새 종류의 타일 한 쌍을 놓습니다.
tool-tile = 타일
tool-tile-tip = 클릭하거나 드래그해서 팔레트에서 고른 타일을 놓습니다.
tool-wall = 장애물
tool-wall-tip = 드래그해서 경로를 막는 장애물을 놓습니다. Shift: 직선, Ctrl+Shift: 사각형, Ctrl: 채우기.
tool-erase = 지우개
tool-erase-tip = 드래그해서 지웁니다. 다른 도구에서도 오른쪽 클릭으로 지울 수 있습니다. Shift: 직선, Ctrl+Shift: 사각형, Ctrl: 채우기.
tool-move = 이동
tool-move-tip = 타일, 장애물, 선택 영역을 드래그해서 옮깁니다. 놓은 칸에 있던 것과 자리를 바꿉니다.
tool-select = 선택
tool-select-tip = 잘라내거나 복사하거나 채울 영역을 드래그해서 선택합니다.
mirror-columns = 장애물·슬롯 좌우 대칭 그리기
mirror-rows = 장애물·슬롯 상하 대칭 그리기
undo-edit = { $edit ->
    [drawing] 그리기 취소
    [erasing] 지우기 취소
    [move] 이동 취소
    [cut] 잘라내기 취소
    [paste] 붙여넣기 취소
    [insert] 삽입 취소
    [delete] 삭제 취소
    [flip] 뒤집기 취소
    [rotate] 회전 취소
    [settle] 떨어뜨리기 취소
    [clear] 비우기 취소
    [resize] 크기 변경 취소
    [rename] 이름 변경 취소
    [rules] 규칙 변경 취소
    [details] 정보 변경 취소
    [art] 타일 그림 변경 취소
    [expected] 기댓값 변경 취소
    [deal] 생성/배치 취소
    [fix] 판 고치기 취소
    [tuning] 난이도 조정 취소
    [slots] 슬롯 변경 취소
    [kinds] 종류 수 변경 취소
    [addlevel] 레벨 추가 취소
    [deletelevel] 레벨 삭제 취소
    [reorder] 순서 변경 취소
    [reload] 다시 불러오기 취소
    [values] 값 변경 취소
    [settings] 설정 변경 취소
   *[other] 실행 취소
}
redo-edit = { $edit ->
    [drawing] 취소한 그리기 다시 실행
    [erasing] 취소한 지우기 다시 실행
    [move] 취소한 이동 다시 실행
    [cut] 취소한 잘라내기 다시 실행
    [paste] 취소한 붙여넣기 다시 실행
    [insert] 취소한 삽입 다시 실행
    [delete] 취소한 삭제 다시 실행
    [flip] 취소한 뒤집기 다시 실행
    [rotate] 취소한 회전 다시 실행
    [settle] 취소한 떨어뜨리기 다시 실행
    [clear] 취소한 비우기 다시 실행
    [resize] 취소한 크기 변경 다시 실행
    [rename] 취소한 이름 변경 다시 실행
    [rules] 취소한 규칙 변경 다시 실행
    [details] 취소한 정보 변경 다시 실행
    [art] 취소한 타일 그림 변경 다시 실행
    [expected] 취소한 기댓값 변경 다시 실행
    [deal] 취소한 생성/배치 다시 실행
    [fix] 취소한 판 고치기 다시 실행
    [tuning] 취소한 난이도 조정 다시 실행
    [slots] 취소한 슬롯 변경 다시 실행
    [kinds] 취소한 종류 수 변경 다시 실행
    [addlevel] 취소한 레벨 추가 다시 실행
    [deletelevel] 취소한 레벨 삭제 다시 실행
    [reorder] 취소한 순서 변경 다시 실행
    [reload] 취소한 불러오기 다시 실행
    [values] 취소한 값 변경 다시 실행
    [settings] 취소한 설정 변경 다시 실행
   *[other] 다시 실행
}

## Board

generate = 판 생성…
size-and-rules = 크기와 규칙
insert-above = 위에 행 삽입
insert-below = 아래에 행 삽입
insert-left = 왼쪽에 열 삽입
insert-right = 오른쪽에 열 삽입
delete-row = 이 행 삭제
delete-column = 이 열 삭제
flip-columns = 좌우 뒤집기
flip-rows = 상하 뒤집기
rotate-clockwise = 시계 방향으로 회전
rotate-anticlockwise = 시계 반대 방향으로 회전
settle = 떨어뜨리기
settle-tip = 떠 있는 타일을 떨어뜨립니다. 중력을 켰을 때만 쓸 수 있습니다.
rename = 타일 이름 바꾸기…
rename-tip = 리틀 프렌즈 사천성에서는 타일 이름에 따라 답(알파벳 순서)이 달라집니다.
clear-board = 판 또는 선택 영역 비우기

## Solver

solve = 풀기
solve-tip = 풀이를 한 단계씩 경로와 함께 보여 줍니다. 플레이 중에는 지금 상태에서 이어서 풉니다.
stop-search = 탐색 중지
search-longer = 더 오래 탐색
copy-order = 순서 복사
expect-answer = 이 답을 기댓값으로 저장
expect-answer-tip = 퍼즐과 함께 저장해 두고, 판을 고친 뒤의 답과 비교합니다.
clear-expected = 기댓값 삭제
first-move = 처음으로
back = 이전 단계
play-or-pause = 재생 또는 일시 정지
forward = 다음 단계
last-move = 끝으로
step-to-dead-end = 막히는 곳으로 가기

## Play

hint = 힌트
hint-tip = 끝까지 풀려면 다음에 어느 쌍을 제거하면 되는지 보여 줍니다.
restart = 다시 시작
solve-from-here = 여기서부터 풀기
warn-of-lost-games = 풀 수 없게 되면 알림

## View

mode-edit = 편집 모드
mode-solution = 풀이 모드
mode-play = 플레이 모드
show-open-pairs = 제거할 수 있는 쌍 보기
show-open-pairs-tip = 지금 제거할 수 있는 모든 쌍의 경로를 그립니다.
show-waits = 대기 라운드 보기
show-waits-tip = 제거할 수 있는 쌍을 한꺼번에 제거하는 것을 한 라운드로 칠 때, 각 쌍이 몇 라운드를 기다리는지 보여 줍니다. 종류마다 타일이 두 개이고 중력이 없어야 합니다.
show-cause = 풀 수 없는 이유 보기
zoom-in = 확대
zoom-in-tip = 휠을 굴려 확대하고, 가운데 버튼으로 드래그해서 화면을 옮깁니다.
zoom-out = 축소
fit-board = 화면에 맞추기
follow-system = 시스템 설정 따르기
light = 밝게
dark = 어둡게
language-english = English
language-korean = 한국어
enlarge = 배율 높이기
shrink = 배율 낮추기
natural-size = 기본 배율
motion = 애니메이션
preferences = 환경 설정…

## Help

focus-menus = 메뉴로 이동
shortcuts = 키보드와 마우스
about = Sacheon 정보
all-commands = 모든 명령…
all-commands-hint = 명령의 이름을 몇 글자 입력하세요
all-commands-none = 이 판에서 쓸 수 있는 명령 중에 일치하는 것이 없습니다.
help-board = 판에서
help-cursor = 커서 이동
help-cursor-keys = 방향키, Home, End
help-select = 선택
help-select-keys = Shift+방향키
help-write = 타일, 장애물, 슬롯, 빈칸 입력
help-write-keys = A~Z, *, ?, .
help-label = 두 글자 타일 입력
help-label-keys = Ctrl+Enter
help-use-tool = 도구 사용, 타일 고르기, 빈칸 입력
help-use-tool-keys = Space
help-line = 직선 그리기, 지우기
help-line-keys = Shift+드래그, Shift+Space
help-rectangle = 사각형 그리기, 지우기
help-rectangle-keys = Ctrl+Shift+드래그, Ctrl+Shift+Space
help-fill = 이어진 칸 채우기, 지우기
help-fill-keys = Ctrl+클릭, Ctrl+Space
help-erase = 지우기
help-erase-keys = Delete, 오른쪽 클릭
help-deselect = 선택 해제
help-deselect-keys = Esc
help-zoom = 포인터 위치에서 확대
help-zoom-keys = 휠
help-pan = 화면 이동
help-pan-keys = Alt+방향키, 가운데 버튼
help-focus = 다음 항목이나 메뉴로 이동
help-focus-keys = Tab, F10
help-next-row = 다음 행으로
help-next-row-keys = Enter
fold-tools = 도구 패널 접기/펴기
fold-side = 오른쪽 패널 접기/펴기

## Answers and lost games

check-answer = 내 답 확인
check-answer-tip = 내 답에서 처음 틀린 단계로 이동합니다. 종류마다 타일이 두 개이고 중력이 없어야 합니다.
copy-as-table = 채점용 케이스로 복사
copy-as-table-tip = m, n, board, answer를 표로 복사합니다. 리틀 프렌즈 규칙이어야 합니다.
play-from-here = 여기서부터 플레이
take-back-losing-move = 패착 직전으로 돌아가기
reshuffle-game = 남은 타일 섞기
reshuffle-game-tip = 남은 타일을 끝까지 풀 수 있도록 다시 놓습니다.
help-inspect = 풀이에서 타일 살펴보기
help-inspect-keys = A~Z, Shift+방향키
help-own-move = 풀이에서 그 타일 직접 제거
help-own-move-keys = Enter 또는 클릭

## Shapes and difficulty

tool-slot = 슬롯
tool-slot-tip = 드래그해서 슬롯을 놓습니다. 슬롯은 나중에 타일을 배치할 자리입니다. Shift: 직선, Ctrl+Shift: 사각형, Ctrl: 채우기.
deal-into-shape = 모양에 배치…
harder = 더 어렵게
harder-tip = 풀 수 있는 상태는 유지하면서 조금만 바꿔 난이도를 높이는 방법을 제안합니다.
easier = 더 쉽게
easier-tip = 풀 수 있는 상태는 유지하면서 조금만 바꿔 난이도를 낮추는 방법을 제안합니다.
let-shape-change = 모양과 장애물 변경 허용
fill-with-slots = 슬롯으로 채우기
fill-with-slots-tip = 선택 영역이나 판의 모든 빈칸에 슬롯을 놓습니다.
to-shape = 타일을 슬롯으로 바꾸기
to-shape-tip = 판이나 선택 영역을 슬롯으로 된 모양으로 바꿔, 풀 수 있는 배치가 얼마나 되는지 보여 줍니다.
failing-deal = 풀 수 없는 배치 보기

## Why a command is dimmed

why-only-in-edit = 편집 모드 전용입니다
why-only-in-solution = 풀이 모드 전용입니다
why-only-in-play = 플레이 모드 전용입니다
why-nothing-to-undo = 취소할 작업이 없습니다
why-nothing-to-redo = 취소한 작업이 없습니다
why-no-tiles = 타일이 없습니다
why-no-selection = 선택 영역이 없습니다
why-no-search = 탐색 중이 아닙니다
why-not-cut-short = 중단된 탐색이 없습니다
why-no-verdict = 아직 판정이 없습니다
why-no-solution = 풀이가 있어야 합니다
why-no-dead-end = 막히는 수순을 찾지 못했습니다
why-no-failing-deal = 풀 수 없는 배치를 찾지 못했습니다
why-at-start = 이미 맨 앞입니다
why-at-end = 이미 맨 끝입니다
why-last-line = 한 줄은 남아야 합니다
why-largest = 판을 더 키울 수 없습니다
why-nothing-floats = 떠 있는 타일이 없습니다
why-not-lost = 아직 지지 않았습니다
other-ways-in = 다른 방법으로 시작하기
