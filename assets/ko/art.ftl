## Tile art.

art-no-folder = 타일 그림 폴더({ $name })를 열 수 없어 글자로 표시합니다: { $cause }
art-no-pictures = { $name } 폴더에 PNG나 SVG 파일이 없어 글자로 표시합니다
art-unreadable = 타일 그림({ $name })을 읽을 수 없어 글자로 표시합니다: { $cause }
art-too-few = 타일 그림이 { $count }장뿐이라 { $kind } 타일의 그림이 없어 글자로 표시합니다
art-shifted = 타일 그림 폴더의 파일이 바뀌었습니다. 그림은 이름순으로 배정되므로 타일 { $kind }의 그림이 { $old }에서 { $new } 파일로 바뀌었고, 그 뒤의 타일도 밀렸을 수 있습니다.
menu-art = 타일 그림
art-letters = 글자
art-icons = 그림
art-folder = 폴더에서…
art-folder-tip = PNG나 SVG 파일을 이름순으로 씁니다. 첫 파일이 A 타일입니다
path-art = 타일 그림 폴더 선택
