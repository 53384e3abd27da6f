## Tile art.

art-no-folder = 타일 그림 폴더({ $name })를 열 수 없어 글자로 표시합니다: { $cause }
art-no-pictures = { $name } 폴더에 PNG나 SVG 파일이 없어 글자로 표시합니다
art-unreadable = 타일 그림({ $name })을 읽을 수 없어 글자로 표시합니다: { $cause }
art-too-many-bytes = 파일이 한도인 { $limit } MiB를 넘습니다
art-too-many-pixels = { $width }×{ $height } 픽셀 그림이 들어 있는데, 한도는 한 변에 { $limit } 픽셀입니다
art-too-much-memory = 그리는 데 필요한 메모리가 한도인 { $limit } MiB를 넘습니다
art-too-slow = 그리는 데 걸리는 시간이 한도인 { $limit }초를 넘습니다
art-compressed = 압축된 파일입니다. 압축하지 않은 SVG만 읽을 수 있습니다
art-blank = 그려지는 내용이 없습니다. SVG 안의 링크된 그림, 자동 줄 바꿈 텍스트, HTML은 그리지 않습니다
art-renderer-failed = SVG 렌더러가 이 파일을 그리지 못했습니다
art-damaged = 디코더 오류: { $text }
art-no-process = SVG 렌더러를 시작하지 못했습니다: { $cause }
art-too-few = 타일 그림이 { $count }장뿐이어서 { $kind } 타일에 쓸 그림이 없습니다. 모든 타일을 글자로 표시합니다
art-shifted = 타일 그림 폴더의 파일이 바뀌었습니다. 그림은 파일 이름순으로 배정되므로 { $kind } 타일은 이제 { $old } 대신 { $new } 파일을 씁니다. 그 뒤 타일의 그림도 밀렸을 수 있습니다.
menu-art = 타일 그림
art-letters = 글자
art-icons = 기본 그림
art-folder = 폴더에서 고르기…
art-folder-tip = PNG나 SVG 파일을 이름순으로 씁니다. 첫 파일이 A 타일입니다
path-art = 타일 그림 폴더 선택
