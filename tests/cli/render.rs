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
