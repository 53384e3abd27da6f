//! `render`.

use super::*;

#[test]
fn render_writes_a_picture_and_prints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, input: &str| {
        run(
            &format!(
                "render --solution -o {}",
                folder.path().join(name).display()
            ),
            input,
        )
    };
    let drawn = render("a.svg", "A.A");
    assert_eq!((drawn.status, drawn.out.as_str()), (0, ""));
    assert!(
        std::fs::read_to_string(folder.path().join("a.svg"))
            .unwrap()
            .contains("<polyline")
    );
    assert_eq!(
        [
            render("a.bmp", "AA").status,
            render("b.png", "AAB").status,
            render("c.gif", "['AA']\n['BB']").status
        ],
        [2; 3]
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_shape_is_drawn_but_has_no_solution_to_draw() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shape.svg");
    let args = format!("render -o {}", file.display());
    assert_eq!(run(&format!("{args} --solution"), "?*?").status, 2);
    assert_eq!(run(&args, "?*?").status, 0);
    assert!(std::fs::read_to_string(file).unwrap().contains(">?</text>"));
}

/// The run, and the SVG that it wrote, if any.
fn drawn(flags: &str, input: &str) -> (Run, String) {
    let folder = tempfile::tempdir().expect("there is a folder");
    let file = folder.path().join("out.svg");
    let args = format!("render -o {} {flags}", file.display());
    let run = run(args.trim_end(), input);
    (run, std::fs::read_to_string(file).unwrap_or_default())
}

#[test]
fn a_step_is_drawn_with_its_sentence() {
    let (run, svg) = drawn("--step 2", "BAAB........");
    assert_eq!(run.status, 0);
    assert!(svg.contains(">Step 2 of 2: B joins (1, 1) to (1, 4) in a straight line.<"));
    assert!(!svg.contains(">A</text>"));

    let (run, svg) = drawn("--step 3", "BAAB");
    assert_eq!((run.status, svg.as_str()), (2, ""));
    assert!(run.err.contains("there is no move 3: the game has 2"));
    assert_eq!(drawn("--step 0", "BAAB").0.status, 2);

    let (_, svg) = drawn("--steps", "BAAB");
    assert!(svg.contains(">1. A<") && svg.contains(">2. B<"));
}

#[test]
fn a_picture_of_an_impossible_board_says_so() {
    for flags in ["", "--solution", "--steps", "--step 1"] {
        let (run, svg) = drawn(flags, "ABCC/BA**");
        assert_eq!(run.status, 0);
        assert!(svg.contains(">Impossible: this board cannot be cleared."));
    }
    assert!(!drawn("", "AA").1.contains("Impossible"));
}

#[test]
fn a_set_is_drawn_as_a_contact_sheet() {
    let set = r#"{"title": "<One>", "board": ["AA"]}
{"board": ["AB", "BA"]}
{"board": ["??"]}
"#;
    let (run, svg) = drawn("", set);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    for text in [
        "1. &lt;One&gt;",
        "Solvable, score 0",
        "2",
        "Impossible",
        "3",
        "Shape, score 0",
    ] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
    assert_eq!(drawn("--solution", set).0.status, 2);

    let (run, svg) = drawn("", &format!("{set}{{\"board\": 4}}\n"));
    assert_eq!(run.status, 2);
    assert!(run.err.starts_with("standard input, line 4: "));
    assert!(svg.contains(">Could not be read<"));
}

#[test]
fn art_that_is_missing_gives_letters_and_a_note() {
    assert_eq!(drawn("--art icons", "ABBA").1.matches("<image").count(), 2);
    let (run, svg) = drawn("--art no-such-folder", "ABBA");
    assert_eq!(run.status, 0);
    assert!(run.err.contains("note: "));
    assert!(!svg.contains("<image") && svg.contains(">A</text>"));
}

#[test]
fn render_replaces_any_file_but_one_that_it_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let render = |args: &str, input: Stdio| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sacheon-cli"));
        command
            .current_dir(&folder)
            .arg("render")
            .args(args.split(' '));
        let output = command.stdin(input).output().unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    std::fs::create_dir(path("art")).unwrap();
    std::fs::write(path("board.txt"), "AA").unwrap();
    std::fs::write(path("art/a.png"), "old").unwrap();
    assert_eq!(render("board.txt -o art/a.png", Stdio::null()).0, Some(0));
    let picture = std::fs::read(path("art/a.png")).unwrap();
    for args in [
        "art/a.png -o ./art/a.png",
        "-o art/a.png",
        "board.txt --art art -o art/a.png",
    ] {
        let input = std::fs::File::open(path("art/a.png")).unwrap();
        let (status, error) = render(args, input.into());
        assert!(
            status == Some(2) && error.contains("files that were read"),
            "{args}: {error}"
        );
        assert_eq!(std::fs::read(path("art/a.png")).unwrap(), picture);
    }
}
