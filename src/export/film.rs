//! The frames that an exporter writes, and the threads that it shares them among.

use std::io;
use std::num::NonZeroU16;
use std::ops::Range;
use std::sync::mpsc;

use super::Handout;
use crate::scene::{Scene, Stage};
use crate::timeline::{Frame, Timeline};

/// Is told how many more frames are done. An error stops the work.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(u64) -> io::Result<()>;
/// Takes a file of a sequence, on any thread.
pub(super) type Save<'a> = &'a (dyn Fn(u128, &[u8]) -> io::Result<()> + Sync);

/// A thread takes about this many pixels at a time: 32 frames at 1280x720.
const PIXELS_PER_BATCH: i32 = 32 * 1280 * 720;

pub(crate) struct Film {
    pub stage: Stage,
    pub timeline: Timeline,
    pub title: Option<String>,
    /// `None` is for ever.
    pub plays: Option<NonZeroU16>,
    pub handout: Option<Handout>,
    pub threads: usize,
}

impl Film {
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..self.timeline.frame_count()).map(|index| self.timeline.frame(index))
    }

    pub fn scene(&self, frame: Frame) -> Scene {
        self.stage.scene(frame.picture, frame.flight)
    }

    pub fn scene_at(&self, index: u128) -> Scene {
        self.scene(self.timeline.frame(index))
    }

    /// The plain-text name of the picture.
    pub fn name(&self) -> &str {
        self.title.as_deref().unwrap_or("Tower of Hanoi")
    }

    /// Encodes each frame on some thread, and hands the results to `write` in order.
    ///
    /// `encode` gets its thread's state, the frame's index, its scene, and the scene before.
    pub(super) fn encode<State, Encoded: Send>(
        &self,
        new_state: impl Fn() -> State + Sync,
        encode: impl Fn(&mut State, u128, &Scene, Option<&Scene>) -> Encoded + Sync,
        mut write: impl FnMut(Frame, Encoded) -> io::Result<()>,
    ) -> io::Result<()> {
        let count = self.timeline.frame_count();
        let batch_size =
            (PIXELS_PER_BATCH / (self.stage.bounds.width * self.stage.bounds.height)).clamp(1, 32);
        let batches = || {
            (0..count)
                .step_by(batch_size as usize)
                .map(|start| start..count.min(start + batch_size as u128))
        };
        let threads = batches().take(self.threads).count();

        let encode_batch = |state: &mut State, batch: Range<u128>| -> Vec<(Frame, Encoded)> {
            let mut before = batch.start.checked_sub(1).map(|index| self.scene_at(index));
            let encode_frame = |index| {
                let frame = self.timeline.frame(index);
                let scene = self.scene(frame);
                let encoded = encode(state, index, &scene, before.as_ref());
                before = Some(scene);
                (frame, encoded)
            };
            batch.map(encode_frame).collect()
        };
        std::thread::scope(|scope| {
            // Batches are dealt in turn and collected in turn, so short queues keep the order.
            let start_worker = |worker: usize| {
                let (done, queue) = mpsc::sync_channel(2);
                let (new_state, encode_batch) = (&new_state, &encode_batch);
                std::thread::Builder::new().spawn_scoped(scope, move || {
                    let mut state = new_state();
                    let mut share = batches().skip(worker).step_by(threads);
                    share.try_for_each(|batch| done.send(encode_batch(&mut state, batch)).ok());
                })?;
                Ok(queue)
            };
            let queues = (0..threads)
                .map(start_worker)
                .collect::<io::Result<Vec<_>>>()?;
            let encoded = queues.iter().cycle().map_while(|queue| queue.recv().ok());
            encoded
                .flatten()
                .try_for_each(|(frame, encoded)| write(frame, encoded))
        })
    }
}
