//! Sharing a film's pages among threads, and keeping their order.

use std::io;

use super::Film;
use crate::raster::{Layers, Painter};
use crate::support::in_order;

/// A thread takes about this many pixels at a time: 32 frames at 1280x720.
const PIXELS_PER_BATCH: i32 = 32 * 1280 * 720;

const HEAP_OF_A_THREAD: usize = 8 << 20;

impl Film {
    /// Encodes each page on some thread, and hands the results to `write` in order. Each thread
    /// has an encoder of its own, which is given runs of consecutive pages.
    pub(super) fn encode<Encoder: FnMut(u128) -> Encoded, Encoded: Send>(
        &self,
        new_encoder: impl Fn() -> Encoder + Sync,
        mut write: impl FnMut(u128, Encoded) -> io::Result<()>,
    ) -> io::Result<()> {
        let count = self.page_count();
        let pixels = self.stage.bounds.width * self.stage.bounds.height;
        let batch_size = (PIXELS_PER_BATCH / pixels).clamp(1, 32) as usize;
        let batches = || {
            (0..count).step_by(batch_size).map(|start| start..count.min(start + batch_size as u128))
        };
        let new_worker = || {
            grow_heap();
            let mut encoder = new_encoder();
            move |batch: std::ops::Range<u128>| {
                batch.map(|page| (page, encoder(page))).collect::<Vec<_>>()
            }
        };
        in_order(batches, [self.threads, 2], new_worker, |batch| {
            batch.into_iter().try_for_each(|(page, encoded)| write(page, encoded))
        })
    }
}

/// glibc grows a thread's heap a page at a time, and each step stalls the other threads. Freeing
/// one block lets the next of its size come from the heap, which that then grows at a stroke. No
/// page is touched, so it takes no memory.
fn grow_heap() {
    for _ in 0..2 {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(HEAP_OF_A_THREAD)));
    }
}

/// The layers of a frame and of the one before, each looked up once where frames come in order.
#[derive(Default)]
pub(super) struct FramePair {
    before: Option<Layers>,
    latest: Option<(u128, Layers)>,
}

impl FramePair {
    pub fn advance_to(
        &mut self,
        page: u128,
        film: &Film,
        painter: &mut Painter,
    ) -> (Option<&Layers>, &Layers) {
        self.before = match self.latest.take() {
            Some((latest, layers)) if latest + 1 == page => Some(layers),
            _ => page.checked_sub(1).map(|page| painter.layers(&film.scene(page))),
        };
        let (_, layers) = self.latest.insert((page, painter.layers(&film.scene(page))));
        (self.before.as_ref(), layers)
    }
}
