//! Where the pair under the pointer stands. It replays the rest of the game, so it is kept for as
//! long as the question stays the same.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::state::{Playback, Timeline};
use crate::design::Standing;
use crate::puzzle::Pos;

#[derive(Debug, Default)]
pub struct PairStatusCache {
    question: Option<(Arc<Timeline>, usize, Pos)>,
    standing: Option<Rc<Standing>>,
}

impl PairStatusCache {
    pub fn of(&mut self, playback: &Playback, tile: Pos) -> Option<Rc<Standing>> {
        let is_known = self.question.as_ref().is_some_and(|(timeline, step, pos)| {
            Arc::ptr_eq(timeline, playback.timeline()) && *step == playback.step() && *pos == tile
        });
        if !is_known {
            self.question = Some((playback.timeline().clone(), playback.step(), tile));
            self.standing = Standing::of(playback.position(), playback.rest(), tile).map(Rc::new);
        }
        self.standing.clone()
    }
}
