//! Parallel work whose results come out in input order.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

/// How far the workers may run ahead of a slow item. It bounds the memory that a pack of any length needs.
const LOOKAHEAD: usize = 64;

/// Applies `work` to `items` on every core, and hands the results to `deliver` in order until it breaks.
///
/// The threads are not joined: one may be blocked on standard input, and the process is about to end anyway.
pub fn map<T, R: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> R + Send + Sync + 'static,
    deliver: impl FnMut(R) -> ControlFlow<()>,
) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    if cores == 1 {
        _ = items.map(work).try_for_each(deliver);
        return;
    }
    // Each item gets a channel for its result, and those are queued in the order of the items.
    let (queue, queued): (SyncSender<Receiver<R>>, _) = mpsc::sync_channel(LOOKAHEAD * cores);
    let shared = Arc::new((Mutex::new((items.fuse(), queue)), work));
    for shared in std::iter::repeat_n(shared, cores) {
        thread::spawn(move || {
            let take = || {
                let (items, queue) = &mut *shared.0.lock().ok()?;
                let (item, (sender, receiver)) = (items.next()?, mpsc::sync_channel(1));
                queue.send(receiver).ok().map(|()| (item, sender))
            };
            while let Some((item, sender)) = take() {
                _ = sender.send(shared.1(item));
            }
        });
    }
    _ = queued
        .iter()
        .map(|result| result.recv().expect("a worker has panicked"))
        .try_for_each(deliver);
}
