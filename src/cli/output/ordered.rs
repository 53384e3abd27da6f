//! Parallel work whose results come out in input order.

use std::num::NonZero;
use std::sync::{Arc, mpsc};
use std::thread;

/// How many items a core may run ahead of a slow one. It bounds the memory that a set needs.
const LOOKAHEAD: usize = 64;

/// Applies `work` to `items` on every core.
///
/// The items are taken on a thread of their own, so that a result never waits for input that has
/// not come yet. That thread is not joined, because it may be blocked on standard input.
pub fn map<T: Send + 'static, R: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> R + Send + Sync + 'static,
) -> Box<dyn Iterator<Item = R>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    if cores == 1 {
        return Box::new(items.map(work));
    }
    let work = Arc::new(work);
    let mut jobs = items.map(move |item| {
        let (sender, result) = mpsc::sync_channel(1);
        let work = Arc::clone(&work);
        rayon::spawn_fifo(move || _ = sender.send(work(item)));
        result
    });
    let (queue, started) = mpsc::sync_channel(LOOKAHEAD * cores);
    thread::spawn(move || jobs.try_for_each(|job| queue.send(job)));
    Box::new(started.into_iter().flatten())
}
