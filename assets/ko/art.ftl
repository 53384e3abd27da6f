## Tile art.

art-no-folder = 타일 그림 폴더({ $name })를 열 수 없어 글자로 표시합니다: { $cause }
art-no-pictures = { $name } 폴더에 PNG나 SVG 파일이 없어 글자로 표시합니다
art-unreadable = 타일 그림({ $name })을 읽을 수 없어 글자로 표시합니다: { $cause }
art-too-few = 타일 그림이 { $count }장뿐이라 { $kind } 타일의 그림이 없어 글자로 표시합니다
