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
