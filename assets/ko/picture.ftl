## Exported pictures

picture-cancelled = 취소했습니다
picture-sheet-too-large = { $moves }수를 모두 그리려면 { $width }x{ $height } 픽셀이 필요한데, 한도는 { $millions }메가픽셀입니다
picture-animation-too-long = 이 크기의 애니메이션에는 { $max_moves }수까지만 담을 수 있습니다(지금은 { $moves }수)
picture-canvas-too-large = 그림이 너무 큽니다
picture-encoding-failed = 그림을 만들지 못했습니다({ $text })
picture-too-many-levels = 한 장에는 레벨을 { $limit }개까지만 담을 수 있습니다
picture-set-as-animation = GIF에는 퍼즐 하나만 담을 수 있으니, 레벨 모음은 PNG나 SVG로 내보내세요
picture-characters-left-out = 일부 글자는 그릴 글꼴이 없어 뺐습니다
picture-characters-need-font = 일부 글자는 이 컴퓨터에 글꼴이 없어, 글꼴이 설치된 컴퓨터에서만 보입니다

## Drawn on a picture

picture-impossible = 풀 수 없음: 이 판은 타일을 모두 제거할 수 없습니다.
picture-undecided = 판정 못 함: 이 판을 풀 수 있는지 아직 모릅니다.
picture-tiles-remain = 이 수순은 { $moves }수 만에 타일을 남기고 끝납니다.
picture-step = { $number }/{ $count }단계: { $sentence }
picture-card-undecided = 판정 못 함
picture-card-unfinished = 미완성
picture-card-unreadable = 읽을 수 없음

## The export dialog

picture-shows-step = 단계
picture-shows-step-name = 지금 보는 단계와 그 설명
picture-shows-moves = 수순
picture-shows-moves-name = 끝까지 풀지 못하는 수순
picture-shows-set = 레벨 모음
picture-shows-set-name = 레벨 모음의 모든 레벨
picture-preview = 그림 미리 보기
picture-drawing = 그리는 중…
picture-waiting-for-levels = 레벨을 아직 확인하는 중입니다…
picture-size = { $width }x{ $height } 픽셀.
picture-size-of-animation = { $width }x{ $height } 픽셀. 미리 보기는 첫 단계입니다.
picture-copy = 그림 복사
picture-copying = 그림 복사하는 중…
picture-copied = 그림을 복사했습니다.
picture-not-copied = 그림을 복사하지 못했습니다.
clipboard-copy-withheld = 이 Wayland 데스크톱에서는 그림을 복사할 수 없습니다. 대신 파일로 내보내세요.
clipboard-copied-for-x11 = 그림을 X11 클립보드에 복사했습니다. 이 Wayland 데스크톱에서는 일부 프로그램에 전달되지 않을 수 있습니다. 붙여넣을 수 없으면 파일로 내보내세요.
clipboard-nothing = 클립보드에 텍스트도, 읽을 수 있는 그림도 없습니다.
clipboard-paste-withheld = 클립보드에 텍스트가 없고, 이 Wayland 데스크톱에서 그림도 받지 못했습니다. 그림을 파일로 저장한 뒤 여세요.
