## Buttons

close = 닫기
cancel = 취소
dont-save = 저장 안 함
overwrite = 덮어쓰기
replace = 바꾸기
new-puzzle = 새 퍼즐
paste-at-cursor = 커서 위치에 붙여넣기
recover = 복구
discard = 버리기
ask-next-time = 다음에 묻기

## Questions

ask-save-changes = { $name }의 변경 내용을 저장할까요?
ask-save-changes-text = 저장하지 않으면 변경 내용이 사라집니다.
ask-changed-on-disk = { $name } 파일이 바뀌었습니다
ask-changed-on-disk-text = 마지막으로 열거나 저장한 뒤에 다른 프로그램이 이 파일을 고쳤습니다.
ask-replace = { $name } 파일을 바꿀까요?
ask-replace-text = 같은 이름의 파일이 이미 있습니다.
ask-paste = 붙여넣은 판을 새 퍼즐로 열까요?
ask-paste-text = 크기는 { size }입니다. 새 퍼즐의 규칙: { $rules }.
ask-recover = 저장하지 않은 { $name } 작업을 복구할까요?
ask-recover-text = 이 판({ size })을 저장하기 전에 Sacheon이 종료되었습니다. 원래 파일이 있다면 그대로 남아 있습니다.
failed-open = { $name } 파일을 열지 못했습니다
failed-save = { $name } 파일을 저장하지 못했습니다
failed-export = { $name } 파일로 내보내지 못했습니다
left-as-it-is = { $name } 파일은 그대로 두었습니다
save-would-destroy = 지금 저장하려는 형식의 Sacheon 파일이 아니어서, 덮어쓰면 원래 내용이 사라집니다.
export-would-destroy = 형식이 다른 파일이어서 여기로 내보내면 원래 내용이 사라집니다.
export-would-destroy-input = 레벨이나 타일 그림을 이 파일에서 읽어 왔습니다. 여기로 내보내면 원본이 사라집니다.
ask-replace-game-file-text = 전에 내보낸 파일이 아닙니다. 내보내기는 레벨만 정해진 형식으로 쓰므로 파일의 나머지 내용은 모두 사라집니다.
would-be-lost = 사라지는 항목: { $members }.
try-another-name = 추천하는 새 파일 이름: { $name }.
another-name = 다른 이름 고르기…
tiles-not-saved = { $name } 파일은 저장했지만 타일 그림은 저장하지 못했습니다
tiles-not-saved-text = 스크린샷에서 오려 낸 타일을 파일 옆 폴더에 넣지 못했습니다({ $cause }). 타일은 아직 남아 있으니 다시 시도하거나 다른 폴더를 고르세요.
save-too-large = 저장하면 파일이 { $limit } MiB를 넘어서 다시 열 수 없게 됩니다.

## Choosing a file

path-open = 퍼즐 열기
path-save = 퍼즐 저장
path-export = 그림 저장
path-prompt = 파일 대화 상자를 띄울 수 없으니 파일 경로를 입력하세요. zenity를 설치하면 대화 상자를 쓸 수 있습니다.
path = 파일 경로
open-verb = 열기
filter-boards = 퍼즐과 판
filter-all = 모든 파일

## Size, details and labels

create = 만들기
details-title = 퍼즐 정보
title = 제목
author = 만든 이
rename-title = 타일 이름 바꾸기
rename-from = 지금 이름
rename-to = 새 이름
rename-not-on-board = 판에 { $kind } 타일이 없습니다.
rename-not-in-selection = 선택 영역에 { $kind } 타일이 없습니다.
rename-needs-label = A부터 ZZ까지 중에서 다른 이름을 입력하세요.
rename-effect = { $from } 타일이 모두 { $to } 타일로 바뀝니다.
rename-swap = { $to } 타일이 이미 있어서 { $from } 타일과 이름을 맞바꿉니다.

## Dealing

deal-title = 판 생성
deal-new = 새 판
deal-new-name = 새 판 생성
deal-set = 레벨 모음
deal-set-name = 새 판 여러 개를 레벨 모음으로 생성
deal-fill = 빈칸 채우기
deal-fill-name = 장애물과 타일은 그대로 두기
deal-fill-text = 장애물과 타일은 그대로 두고, 끝까지 풀 수 있도록 빈칸에 새 타일을 놓습니다.
deal-reshuffle = 다시 섞기
deal-reshuffle-name = 같은 타일을 다시 놓기
deal-reshuffle-text = 끝까지 풀 수 있도록 타일의 자리를 바꿉니다. 장애물과 빈칸은 그대로 둡니다.
deal-more = 옵션 더 보기
walls = 장애물
walls-fewer = 장애물 줄이기
walls-more = 장애물 늘리기
kinds = 타일 종류 수
kinds-fewer = 종류 줄이기
kinds-more = 종류 늘리기
copies = 종류별 타일 수
copies-fewer = 종류별 타일 줄이기
copies-more = 종류별 타일 늘리기
difficulty-field = 난이도
difficulty-any = 무관
difficulty-any-name = 난이도 무관
seed = 시드
another-seed = 다른 판 보기
generate-verb = 생성
deal = 배치
dealing = 생성 중…
deal-refused = 판을 생성할 수 없습니다.

## Exporting

export-title = 그림으로 내보내기
export = 내보내기…
format = 형식
format-png = PNG 그림
format-svg = SVG 그림
format-gif = 움직이는 GIF
export-shows = 내용
export-board = 판만
export-solution = 풀이 전체
colours = 색
colours-light = 밝은 색
colours-dark = 어두운 색
export-no-moves = 보여 줄 수순이 없습니다.
exporting = { $name } 내보내는 중…
export-progress = 내보내기 진행률

## About

about-rules = 같은 타일 두 개가 빈칸만 지나는 경로로 이어지고, 그 경로가 정해진 횟수 이하로 꺾이면 그 쌍을 제거할 수 있습니다. 타일을 모두 제거하면 성공입니다.
about-credits = Sacheon은 MIT 라이선스의 자유 소프트웨어입니다. 예제 네 개는 프로그래머스 1836번 문제(2017 카카오코드)에서 가져왔습니다. 한국어 번역은 AI 모델이 썼으며 원어민의 검토를 거치지 않았습니다.
about-fonts = 글꼴은 Inter(SIL Open Font License), 아이콘은 Lucide(ISC)입니다. egui의 글꼴인 Ubuntu(Ubuntu Font Licence), Hack과 emoji-icon-font(MIT), Noto Emoji(SIL Open Font License)도 들어 있습니다. 모든 라이선스는 패키지의 NOTICES.txt에 있습니다.

## Pasting and exporting

ask-paste-text-other-rules = 크기는 { size }입니다. 새 퍼즐의 규칙: { $rules }. 지금 규칙({ $current })을 그대로 쓸 수도 있습니다.
keep-rules = 지금 규칙으로 열기

## What a new board must do

aim = 답
aim-solvable = 끝까지 풀 수 있는 판
aim-impossible = 몇 수 뒤에 막혀 풀 수 없는 판
aim-word = 단어
aim-word-name = 답이 단어가 되는 판
word = 단어
automatic = 자동
deal-shape = 이 모양에 배치
deal-shape-name = 모든 슬롯에 타일 배치
deal-destination = 넣을 곳
deal-in-place = 이 레벨
deal-in-place-name = 이 모양을 배치 결과로 바꾸기
deal-as-levels = 새 레벨
deal-as-levels-name = 모양은 그대로 두고 새 레벨 추가
deal-after-open = 이 파일
deal-after-open-name = 열려 있는 레벨 뒤에 추가
deal-as-set = 새 레벨 모음
deal-as-set-name = 제목 없는 새 레벨 모음으로 시작
deal-preview = 판 미리 보기
deal-preview-sample = 예시입니다. 레벨 { $count }개를 각각 다르게 생성합니다.
deal-tiles = 타일 { $tiles }개, { $kinds }종류.
deal-within-selection = 선택 영역만 바뀝니다.

## Waiting and announcing

awaiting-path = 파일 대화 상자를 기다리는 중
awaiting-path-text = 시스템 대화 상자에서 고르세요. 대화 상자가 뜨지 않았다면 여기에 파일 경로를 입력할 수 있습니다.
type-path = 경로 입력
step-announcement = 전체 { $count }단계 중 { $number }단계. { $sentence }
