## Exported pictures

picture-cancelled = 취소했습니다
picture-sheet-too-large = 중력이 있으면 { $moves }수를 한 판씩 따로 그려야 해서 { $width }x{ $height } 픽셀이 필요한데, 한도는 { $millions }메가픽셀입니다
picture-animation-too-long = 이 크기의 애니메이션에는 { $max_moves }수까지만 담을 수 있습니다(지금은 { $moves }수)
picture-canvas-too-large = 그림이 너무 큽니다
picture-encoding-failed = 그림을 만들지 못했습니다({ $text })
picture-title-left-out = 제목을 그릴 글꼴이 없어 제목을 뺐습니다
picture-title-needs-font = 제목을 그릴 글꼴이 없어, 글꼴이 있는 곳에서만 제목이 보입니다
