//! Tile art that has been loaded, and what has changed in its folder.

use super::order::ArtOrder;
use crate::app::state::State;
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::art::{ArtError, TileSet};

impl State {
    pub fn take_art(&mut self, name: &str, set: Result<TileSet, ArtError>) -> Option<Notice> {
        let order = set.as_ref().ok().and_then(ArtOrder::of);
        self.art.take(name, set);
        let order = order?;
        let mut known = self.preferences.art_orders.iter();
        let old = known.find(|old| old.folder == order.folder);
        let shift = old.and_then(|old| order.shift_since(old));
        if old != Some(&order) {
            self.prefer(Setting::ArtOrder(order));
        }
        shift.map(Notice::ArtShifted)
    }
}
