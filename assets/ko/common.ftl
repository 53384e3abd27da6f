# Model-written, and not yet read by a native speaker. The terms are the judge's own: 사천성, 타일, 장애물, 경로, 꺾다.
# A particle never follows an argument directly, because its form would depend on the argument's last sound.

list = { $items }, { $last }
list-cut-short = { $items } 외 { $hidden }개

## A board that is not a puzzle yet

draft-no-tiles = 판에 타일이 없습니다
draft-slot = { $row }행 { $column }열이 슬롯(?)입니다. 슬롯이 있는 모양은 먼저 타일을 배치해야 풀 수 있습니다
draft-count = { $kind } { $count }개
draft-odd = 타일은 종류마다 짝수 개여야 합니다(지금은 { $counts })

## An answer

answer = { $verdict ->
    [solvable] 풀 수 있음
    [impossible] 풀 수 없음
   *[unknown] 판정 못 함
}
answer-with-order = { $verdict ->
    [solvable] { $order }
    [impossible] 풀 수 없음({ $order })
   *[unknown] 판정 못 함({ $order })
}

## Files

file-link-loop = 심볼릭 링크가 서로를 가리킵니다
file-not-regular = 일반 파일이 아닙니다
file-read-only = 읽기 전용 파일입니다
file-no-folder = 파일이 들어갈 폴더가 없습니다
file-is-input = 읽어 온 원본 파일이므로 다른 이름을 고르세요
file-written-by-other = 다른 프로그램이 방금 쓴 파일이어서 그대로 두었습니다
file-system-error = { $kind ->
    [not-found] 파일이나 폴더가 없습니다
    [denied] 권한이 없습니다
    [full] 디스크가 가득 찼습니다
    [folder] 파일이 아니라 폴더입니다
   *[other] 시스템 오류가 났습니다({ $text })
}
