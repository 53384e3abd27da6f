//! Programs that answer the judge's problem.

use super::check;
use crate::format::ProgramLanguage::{Cpp, Java, Other};
use crate::format::import::program::language_of;

fn java(body: &str) -> String {
    format!(
        "class Solution {{\n  public String solution(int m, int n, String[] board) {{\n    {body}\n  }}\n}}\n"
    )
}

fn cpp(body: &str) -> String {
    format!(
        "#include <vector>\nstring solution(int m, int n, vector<string> board) {{\n  {body}\n}}\n"
    )
}

#[test]
fn a_definition_gives_the_language_and_a_call_does_not() {
    for (text, language) in [
        (
            "static String solution (int m, int n,\n String board[])\n throws Exception\n{",
            Some(Java),
        ),
        (
            "String solution(int m, int n, String[] b) // 풀이(BFS)\n{",
            Some(Java),
        ),
        (
            "std::string\nsolution(int, int, const std::vector<std::string>& b) {",
            Some(Cpp),
        ),
        (
            "string solution(int m, int n, vector<string> b);\nstring solution(int m, int n, vector<string> b) {",
            Some(Cpp),
        ),
        (
            "public string solution(int m, int n, string[] board) {",
            Some(Other),
        ),
        ("def solution(m, n, board):", Some(Other)),
        ("function solution(m, n, board) {", Some(Other)),
        ("if (solution(m, n, board) == x) {", None),
        ("print(solution(1, 2, ['AA']))", None),
        ("def check_solution(board):", None),
        ("// String solution(int m, int n, String[] b) {", None),
        ("The solution (two moves)\nAB\nAB", None),
    ] {
        assert_eq!(language_of(text), language, "{text}");
    }
}

#[test]
fn no_list_of_a_solution_is_taken_for_a_board() {
    for body in [
        "return \"\";",
        "places.add(new int[] {r, c});",
        "int[] box = {r, c, r, c};",
        "int[][] corners = {{r, c}, {c, r}};",
        "int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};",
        "int[] dr = {0, 1, 1, 1, 0, -1, -1, -1};",
        "int[][] d = {{1, 0}, {0, 1}};",
        "int[][] turns = {{2, 3}, {2, 3}, {0, 1}, {0, 1}};",
        "int[] opposite = {2, 3, 0, 1};",
        "char[] ways = {'U', 'D', 'L', 'R'};",
        "String[] ways = {\"UP\", \"DOWN\", \"LEFT\", \"RIGHT\"};",
        "if (board[0].length() > 1 { return",
    ] {
        check(&[
            (&java(body), "!this is a Java program, not a board"),
            (&cpp(body), "!this is a C++ program, not a board"),
        ]);
    }
    check(&[(
        "def solution(m, n, board):\n    seen = [[m, n]]\n",
        "!this is a program, not a board",
    )]);
}

#[test]
fn the_test_cases_of_a_solution_are_still_boards() {
    let with_main = |main: &str| {
        cpp("int d[2][2] = {{1, 0}, {0, 1}};") + &format!("int main() {{\n  {main}\n}}\n")
    };
    check(&[
        (&with_main("cout << solution(1, 2, {\"AA\"});"), "AA"),
        (
            &with_main("solution(2, 2, {\"AB\", \"BA\"});\n  solution(1, 3, {\"C.C\"});"),
            "AB/BA + C.C",
        ),
        (
            &with_main("int board[2][3] = {{1, 0, 1}, {2, 0, 2}};"),
            "A.A/B.B",
        ),
        (&with_main("int map[2][3] = {1, 1, 0, 0, 2, 2};"), "AA./.BB"),
    ]);
}
