# The test of a student's program.

program-compiling = 컴파일하는 중…
program-testing = 테스트 케이스 { $total }개 중 { $done }개 통과
program-shrinking = 실패했습니다. 코드가 실패하는 가장 작은 판을 찾는 중…
program-not-an-answer = solution(m, n, board) 함수를 정의한 Java나 C++ 코드가 아닙니다
program-needs-java = PATH에 javac가 없습니다. JDK를 설치하세요(Debian과 Ubuntu는 default-jdk, Windows와 macOS는 Eclipse Temurin)
program-needs-cpp = PATH에 g++나 clang++가 없습니다. Linux는 g++, Windows는 MinGW-w64, macOS는 Xcode 명령줄 도구를 설치하세요
program-does-not-compile = 코드가 컴파일되지 않습니다
program-no-solution = 채점기가 호출하는 { $signature } 함수가 없습니다
program-compiler-too-slow = 컴파일이 { $seconds }초 안에 끝나지 않았습니다
program-not-run = 코드를 실행하지 못했습니다: { $cause }
program-cancelled = 테스트를 중단했습니다
program-passed = 테스트 케이스 { $count }개를 모두 통과했습니다. 실제 채점 결과를 보장하지는 않습니다.
program-wrong = 이 판에서 코드가 틀린 답을 반환합니다.
program-timeout = 이 판에서 { $seconds }초가 지나도 답을 반환하지 않습니다.
program-exception = 이 판에서 예외가 발생합니다.
program-out-of-memory = 이 판에서 메모리 초과가 발생합니다.
program-bad-access = 이 판에서 비정상 종료됩니다. 인덱스가 범위를 벗어났거나 재귀가 끝나지 않습니다.
program-signal = 이 판에서 시그널 { $number }번으로 비정상 종료됩니다.
program-exit = 이 판에서 답을 반환하지 않고 종료합니다(종료 코드 { $status }).
program-state = 이 판만 실행하면 맞지만, 다른 판 { $count }개를 먼저 실행하고 나면 틀립니다. 전역 변수와 static 변수를 solution 첫머리에서 모두 초기화하세요.
program-not-repeatable = 똑같이 다시 호출했을 때는 실패하지 않았습니다. 초기화하지 않은 변수나 난수를 쓰는 곳이 있는지 살펴보세요.
program-answers = 기댓값은 { $expected }, 반환값은 { $got }입니다.
program-expected = 기댓값은 { $expected }입니다.
program-misspelled = 순서는 맞지만, 채점기는 글자 하나까지 같아야 정답으로 인정합니다.
program-places = { $kind }의 위치: { $places }
program-before = 앞서 실행한 판:
program-test-case = 채점 사이트의 "테스트 케이스 추가하기"에 넣을 값:
cli-program-failed = { $number }번째 테스트 케이스에서 실패했습니다. { $shrunk ->
   *[yes] 판은 가능한 한 작게 줄였습니다
    [no] 더 작은 판에서도 실패할 수 있습니다
}.
cli-program-other-rules = 코드는 채점기의 규칙으로 테스트하므로 규칙을 바꿀 수 없습니다
test-program = 내 코드 테스트…
test-program-title = 내 코드 테스트
test-program-tip = 프로그래머스 1836번에 제출할 Java나 C++ 코드를 수천 개의 판으로 실행해 보고, 코드가 실패하는 가장 작은 판을 보여 줍니다.
test-again = 다시 테스트
test-again-tip = 고친 파일을 다시 테스트합니다. 앞서 틀린 판부터 실행합니다.
program-source = 소스 코드
program-source-hint = 여기에 코드를 붙여넣거나 파일을 끌어다 놓으세요.
program-choose-file = 파일 골라 테스트…
program-paste-source = 코드 직접 붙여넣기
program-open-boards = 코드에 적힌 판 열기
program-run-test = 컴파일하고 실행
program-runs-with-your-rights = 코드를 이 컴퓨터에서 내 권한으로 실행합니다. 믿을 수 있는 코드만 테스트하세요.
program-without-compiler = 컴파일러가 없다면 파일 > 예제에 있는 케이스를 채점 사이트에 직접 추가해 보세요.
program-test-case-fold = 채점 사이트에 추가할 케이스
program-copy-value = { $name } 복사
program-keeps-state = 이전 호출의 값이 다음 호출에 남아 있습니다.
