## A board from a screenshot.

screenshot-damaged = 그림이 손상되었습니다: { $cause }
screenshot-cut-off = 그림이 손상되었습니다: 파일이 중간에 끊겼습니다
screenshot-too-many-pixels = 그림이 { $width }x{ $height }픽셀인데, 한도는 { $millions }백만 픽셀입니다
screenshot-too-many-bytes = 그림 파일이 한도인 { $limit } MiB를 넘습니다
screenshot-no-grid = 그림에서 타일 격자를 찾지 못했습니다
screenshot-cell = ({ $row }행 { $col }열)
screenshot-doubtful = 그림은 { $rows }행 { $cols }열이지만 다음 칸이 확실하지 않습니다: { $cells }. 창에서 열어 확인하세요
read-note-screenshot = 그림에서 읽은 판이며 그림에는 규칙이 없습니다. 대부분의 게임에는 --rules shisen이 맞습니다
