//! Lines, rectangles and fills.

use super::*;

fn with_tool(board: &str, tool: Tool) -> Studio {
    let mut studio = Studio::with(board);
    studio.work(&[EditorInput::Choose(tool)]);
    studio
}

impl Studio {
    fn press_with(&mut self, brush: Brush, pos: Pos) {
        self.work(&[EditorInput::Press {
            pos,
            erases: false,
            brush,
        }]);
    }

    fn draw(&mut self, brush: Brush, from: Pos, to: Pos) {
        self.press_with(brush, from);
        self.work(&[EditorInput::Drag(to), EditorInput::Release]);
    }
}

#[test]
fn each_figure_is_one_undo_step_by_mouse_or_by_keyboard() {
    let before = "..*./..*A/**.A";
    for (tool, brush, after) in [
        (Tool::Wall, Brush::Line, "*.*./.**A/***A"),
        (Tool::Slot, Brush::Rectangle, "???./???A/???A"),
        (Tool::Erase, Brush::Rectangle, "..../...A/...A"),
    ] {
        let mut studio = with_tool(before, tool);
        studio.draw(brush, at(1, 1), at(3, 3));
        assert_eq!(studio.board(), after);
        studio.act(Action::Undo);
        assert_eq!(studio.board(), before);
        studio.work(&[
            EditorInput::MoveCursor(at(1, 1)),
            EditorInput::UseTool(brush),
            EditorInput::ExtendSelection(at(3, 3)),
            EditorInput::UseTool(Brush::Freehand),
        ]);
        assert_eq!(studio.board(), after);
    }
}

#[test]
fn a_fill_stops_at_other_cells_and_never_leaks_through_a_corner() {
    let mut studio = with_tool("..*./..*A/**.A", Tool::Slot);
    studio.work(&[EditorInput::UseTool(Brush::Fill)]);
    assert_eq!(studio.board(), "??*./??*A/**.A");
    studio.work(&[EditorInput::Choose(Tool::Erase)]);
    studio.draw(Brush::Fill, at(3, 1), at(3, 1));
    assert_eq!(studio.board(), "??*./??*A/...A");
}

#[test]
fn a_click_continues_a_line_and_a_drag_starts_its_own() {
    let mut studio = with_tool("..../..../..../....", Tool::Wall);
    studio.drag(at(1, 1), at(1, 1));
    studio.draw(Brush::Line, at(1, 4), at(1, 4));
    studio.draw(Brush::Line, at(2, 4), at(2, 4));
    studio.draw(Brush::Line, at(4, 1), at(4, 9));
    assert_eq!(studio.board(), "****/...*/..../****");
}

#[test]
fn a_sketch_changes_nothing_until_it_ends_and_can_be_cancelled() {
    let mut studio = with_tool("../..", Tool::Wall);
    studio.press_with(Brush::Rectangle, at(1, 1));
    studio.work(&[EditorInput::Drag(at(2, 2))]);
    let sketch = studio.state.session().editor().sketch().unwrap();
    assert_eq!(sketch.places(studio.state.document().board()).len(), 4);
    studio.work(&[EditorInput::Deselect, EditorInput::Release]);
    assert_eq!(studio.board(), "../..");
    assert!(studio.state.document().is_untouched());
}

#[test]
fn figures_are_mirrored_and_their_images_spare_tiles() {
    let mut studio = with_tool("....A/...../....A", Tool::Wall);
    studio.work(&[Axis::Row, Axis::Column].map(EditorInput::ToggleMirror));
    studio.draw(Brush::Rectangle, at(1, 1), at(1, 2));
    assert_eq!(studio.board(), "**.*A/...../**.*A");
}
