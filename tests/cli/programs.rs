//! `test`. What needs a compiler is ignored, and `.ci/run` runs it.

use std::fs;
use std::path::Path;

use super::*;

const SAMPLES: &str = "tests/inputs/programs";

fn test_file(path: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"));
    command.arg("test").arg(path).args(flags);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run_command(command: &mut Command) -> Run {
    finish(command.spawn().expect("the program starts"), b"")
}

fn result_of(name: &str, source: impl AsRef<[u8]>) -> Value {
    let folder = tempfile::tempdir().expect("a folder");
    let path = folder.path().join(name);
    fs::write(&path, source).expect("a file");
    json_lines(&run_command(&mut test_file(
        &path,
        &["--json", "--time-limit", "3"],
    )))
    .remove(0)
}

fn java(body: &str) -> String {
    format!(
        "class Solution {{ String solution(int m, int n, String[] board) throws Exception {{ {body} }} }}"
    )
}

fn cpp(body: &str) -> String {
    format!(
        "#include <iostream>\n#include <unistd.h>\nusing namespace std;\nstring solution(int m, int n, vector<string> board) {{ {body} }}"
    )
}

#[test]
fn a_missing_compiler_gets_one_sentence() {
    for (name, advice) in [
        ("right-plain.java", "install a JDK"),
        ("state-kept-between-calls.cpp", "install g++"),
    ] {
        let run = run_command(test_file(&Path::new(SAMPLES).join(name), &[]).env("PATH", ""));
        assert_eq!((run.status, run.err.lines().count()), (2, 1));
        assert!(run.err.contains(advice), "{}", run.err);
    }
}

#[test]
fn what_cannot_be_tested_is_refused_with_the_cause() {
    let sample = format!("{SAMPLES}/right-plain.java");
    for (args, input, cause) in [
        (
            "test -".to_owned(),
            "def solution(m, n, board):\n    return ''",
            "not a Java or C++ program",
        ),
        ("test missing.java".to_owned(), "", "missing.java: "),
        (
            format!("test {sample} --rules shisen"),
            "",
            "the judge's rules",
        ),
        (
            format!("test {sample} -o {sample}"),
            "",
            "right-plain.java: ",
        ),
    ] {
        let run = run(&args, input);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{args}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
#[ignore = "needs javac and g++"]
fn each_sample_gives_the_result_that_its_name_says() {
    for entry in fs::read_dir(SAMPLES).expect("the samples") {
        let path = entry.expect("a sample").path();
        let name = path.file_name().expect("a name").to_string_lossy();
        let (result, status) = match name.split('-').next().expect("a word") {
            "right" => ("pass", 0),
            "compile" => ("does_not_compile", 2),
            word => (word, 1),
        };
        let run = run_command(&mut test_file(&path, &["--json", "--time-limit", "3"]));
        let json = json_lines(&run).remove(0);
        assert_eq!(
            (json["result"].as_str(), run.status),
            (Some(result), status),
            "{name}: {json}"
        );
        match result {
            "crash" => assert_eq!(json["board"].as_array().map(Vec::len), Some(100)),
            "state" => assert_eq!(json["before"].as_array().map(Vec::len), Some(1)),
            "does_not_compile" => assert!(json["message"].to_string().contains(":16:")),
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_wrong_answer_is_explained_and_saved() {
    let folder = tempfile::tempdir().expect("a folder");
    let saved = folder.path().join("failure.json");
    let sample = Path::new(SAMPLES).join("wrong-seen-without-direction.cpp");
    let tested = run_command(test_file(&sample, &["-o"]).arg(&saved));
    for text in [
        "    A.*\n    ..A\n",
        r#"Expected "A", but it returned "IMPOSSIBLE"."#,
        "A is at board[0][0] and board[1][2].",
        r#"board   ["A.*", "..A"]"#,
    ] {
        assert!(tested.out.contains(text), "{}", tested.out);
    }
    let checked = run("check", &fs::read_to_string(saved).expect("the puzzle"));
    assert!(
        checked.out.contains("IMPOSSIBLE is wrong"),
        "{}",
        checked.out
    );
}

#[test]
#[ignore = "needs javac"]
fn an_answer_passes_in_the_forms_in_which_people_keep_it() {
    let plain =
        fs::read_to_string(Path::new(SAMPLES).join("right-plain.java")).expect("the sample");
    let nested = plain.replace("class Solution {", "public class Main { class Inner {") + "}";
    let nested = format!("package level3.kakao;\n// 리틀 프렌즈\n{nested}")
        .replace("public String", "private String");
    let (old_korean, ..) = encoding_rs::EUC_KR.encode(&nested);
    assert_eq!(
        result_of("풀이 1.txt", format!("\u{FEFF}{nested}"))["result"],
        "pass"
    );
    assert_eq!(result_of("Main.java", old_korean)["result"], "pass");
}

#[test]
#[ignore = "needs javac and g++"]
fn a_program_that_misbehaves_gets_a_clear_result() {
    for (name, source, result, words) in [
        (
            "a.java",
            java("for (;;) System.out.println(m);"),
            "timeout",
            "does not return",
        ),
        (
            "a.java",
            java(
                "var all = new java.util.ArrayList<long[]>(); for (;;) all.add(new long[1 << 20]);",
            ),
            "crash",
            "OutOfMemory",
        ),
        (
            "a.java",
            java("System.exit(7); return null;"),
            "crash",
            "status 7",
        ),
        (
            "a.java",
            java("return \"\" + System.in.read();"),
            "wrong",
            "-1",
        ),
        (
            "a.cpp",
            cpp("for (;;) cerr << m;"),
            "timeout",
            "does not return",
        ),
        (
            "a.cpp",
            cpp("for (;;) board.push_back(string(1 << 20, 'x'));"),
            "crash",
            "bad_alloc",
        ),
        ("a.cpp", cpp("exit(0);"), "crash", "status 0"),
        (
            "a.cpp",
            cpp("string word = \"unread\"; cin >> word; return word;"),
            "wrong",
            "unread",
        ),
        (
            "a.cpp",
            "int main() {}".to_owned(),
            "does_not_compile",
            "no such function",
        ),
    ] {
        let json = result_of(name, &source);
        assert_eq!(json["result"], result, "{source}: {json}");
        assert!(json.to_string().contains(words), "{source}: {json}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn an_interrupt_ends_every_process_and_leaves_no_folder() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().expect("a folder");
    let [source, pid_file, temporary] =
        ["a.cpp", "pid", "tmp"].map(|name| folder.path().join(name));
    let body = format!(
        r#"if (!fork()) {{ FILE* file = fopen("{}", "w"); fprintf(file, "%d", getpid()); fclose(file); }} for (;;) sleep(1);"#,
        pid_file.display()
    );
    fs::write(&source, cpp(&body)).expect("a file");
    fs::create_dir(&temporary).expect("a folder");
    let wait_for = |holds: &dyn Fn() -> bool| {
        let start = std::time::Instant::now();
        while !holds() {
            assert!(start.elapsed() < PATIENCE);
            thread::sleep(Duration::from_millis(20));
        }
    };
    let mut command = test_file(&source, &["--time-limit", "100"]);
    let child = command
        .env("TMPDIR", &temporary)
        .spawn()
        .expect("the program starts");
    let pid = || fs::read_to_string(&pid_file).unwrap_or_default();
    wait_for(&|| !pid().is_empty());
    kill_process(Pid::from_child(&child), Signal::INT).expect("it is running");
    assert_eq!(finish(child, b"").status, 130);
    // A process that has ended has no program, even before it is reaped.
    wait_for(&|| fs::read_link(format!("/proc/{}/exe", pid())).is_err());
    assert_eq!(fs::read_dir(temporary).expect("the folder").count(), 0);
}
