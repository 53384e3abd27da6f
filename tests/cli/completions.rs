//! The completion script, in a real bash.
#![cfg(unix)]

use super::*;

/// What Tab offers at the end of `line`.
fn offered(line: &str) -> Vec<String> {
    const PRESS_TAB: &str = r#"
        eval "$(cat)"
        COMP_WORDS=("$@")
        COMP_CWORD=$(($# - 1))
        function=$(complete -p sacheon-cli | sed 's/.*-F \([^ ]*\).*/\1/')
        "$function" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        echo "${COMPREPLY[@]}"
    "#;
    let bash = Command::new("bash")
        .args(["-c", PRESS_TAB, "bash"])
        .args(line.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("bash starts");
    let reply = finish(bash, run("completions bash", "").out.as_bytes());
    reply.out.split_whitespace().map(str::to_owned).collect()
}

#[test]
fn bash_completes_subcommands_and_their_flags_and_values() {
    for (line, expected) in [
        ("sacheon-cli so", "solve"),
        ("sacheon-cli solve --js", "--json"),
        ("sacheon-cli check board.txt --time", "--time-limit"),
        ("sacheon-cli generate --see", "--seed"),
        ("sacheon-cli render --solut", "--solution"),
        ("sacheon-cli convert --to te", "text"),
        ("sacheon-cli completions z", "zsh"),
        ("sacheon-cli help ren", "render"),
    ] {
        assert_eq!(offered(line), [expected], "{line}");
    }
}
