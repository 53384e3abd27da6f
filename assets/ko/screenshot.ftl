## A board from a screenshot.

screenshot-damaged = 그림이 손상되었습니다: { $cause }
screenshot-cut-off = 그림이 손상되었습니다: 파일이 중간에 끊겼습니다
screenshot-too-many-pixels = 그림이 { $width }x{ $height }픽셀인데, 한도는 { $millions }백만 픽셀입니다
screenshot-too-many-bytes = 그림 파일이 한도인 { $limit } MiB를 넘습니다
screenshot-no-grid = 그림에서 타일 격자를 찾지 못했습니다
screenshot-out-of-time = 그림을 다 읽기 전에 시간이 다 되었습니다
screenshot-cell = ({ $row }행 { $col }열)
screenshot-doubtful = 그림은 { $rows }행 { $cols }열이지만 다음 칸이 확실하지 않습니다: { $cells }. 창에서 열어 확인하세요
read-note-screenshot = 그림에서 읽은 판이며 그림에는 규칙이 없습니다
screenshot-among-others = 스크린샷은 하나씩 확인한 뒤 가져오므로 따로 여세요.
screenshot-title = { $name }의 판 확인
screenshot-title-pasted = 붙여 넣은 그림의 판 확인
screenshot-picture = 스크린샷. 화살표로 칸을 고르고, 글자나 Delete로 고치고, Space로 그대로 둡니다
screenshot-top-left = 격자의 왼쪽 위 모서리
screenshot-top-right = 격자의 오른쪽 위 모서리
screenshot-bottom-left = 격자의 왼쪽 아래 모서리
screenshot-bottom-right = 격자의 오른쪽 아래 모서리
screenshot-place-grid = 격자가 있다면 모서리를 끌어 맞추고 행과 열의 수를 정하세요.
screenshot-reading = 칸을 읽는 중…
screenshot-in-doubt = 표시한 { $count }칸이 확실하지 않습니다. 무엇이 있는지 고르세요.
screenshot-sure = 타일 { $tiles }개, { $kinds }종류이며 모두 짝이 맞습니다. 격자가 어긋났다면 모서리를 끌어서 맞추세요.
screenshot-choose = 이 칸에 있는 것을 고르세요.
screenshot-empty = 빈칸
screenshot-wall = 벽
screenshot-new-kind = 새 종류
screenshot-take = 이 판 사용
