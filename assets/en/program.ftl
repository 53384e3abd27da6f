# The test of a student's program.

program-compiling = Compiling…
program-testing = Case { $done } of { $total }
program-shrinking = It failed. Looking for the smallest board that shows it…
program-not-an-answer = this is not a Java or C++ program that defines solution(m, n, board)
program-needs-java = there is no javac on the PATH; install a JDK, such as default-jdk on Debian or Ubuntu, or Eclipse Temurin on Windows or macOS
program-needs-cpp = there is no g++ or clang++ on the PATH; install g++ on Linux, MinGW-w64 on Windows, or Xcode's command line tools on macOS
program-does-not-compile = the program does not compile
program-no-solution = the judge calls { $signature }, and the program has no such function
program-compiler-too-slow = the compiler did not finish in { $seconds } seconds
program-not-run = the program could not be run: { $cause }
program-cancelled = the test was stopped
program-passed = All { $count } cases passed. That is evidence, not the judge's word.
program-wrong = The program gives a wrong answer on this board.
program-timeout = The program does not return within { $seconds } s on this board.
program-exception = The program throws an exception on this board.
program-out-of-memory = The program runs out of memory on this board.
program-bad-access = The program crashes on this board: an index is out of range, or a recursion has no end.
program-signal = The program crashes on this board, with signal { $number }.
program-exit = The program exits with status { $status } on this board, and never returns its answer.
program-state = It is right on this board alone, and fails after { $count ->
    [one] another call
   *[other] { $count } other calls
}. Reset every global and static variable at the start of solution.
program-not-repeatable = The same calls did not fail a second time. Look for a variable that is never set, or for randomness.
program-answers = Expected { $expected }, but it returned { $got }.
program-expected = Expected { $expected }.
program-misspelled = The moves are right, but the judge wants exactly these characters.
program-places = { $kind } is at { $places }.
program-before = Called before it:
program-test-case = For the judge's "add a test case":
cli-program-failed = Case { $number } failed, { $shrunk ->
   *[yes] and was made as small as it can be
    [no] and a smaller board may fail too
}.
cli-program-other-rules = a program is tested under the judge's rules, so no flag may change them
test-program = Test my program…
test-program-title = Test my program
test-program-tip = Runs your Java or C++ answer to Programmers 1836 on thousands of boards, and shows the smallest one on which it fails.
test-again = Test again
test-again-tip = Tests the same file after you have changed it, starting with the boards on which it failed.
program-source = Source code
program-source-hint = Paste your code here, or drop its file.
program-choose-file = Test a file…
program-paste-source = Paste code instead
program-open-boards = Open the boards in it instead
program-run-test = Compile and run
program-runs-with-your-rights = This runs the code on your computer, with your own rights. Test only code that you trust.
program-without-compiler = With no compiler, File > Examples has cases to add on the judge's own page.
program-test-case-fold = Case for the judge's page
program-copy-value = Copy { $name }
program-keeps-state = The program keeps state between calls.
