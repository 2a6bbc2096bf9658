//! The one palette of an animation: each paint's colour, and the shades of its edges.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::drawing::{Color, Paint, PaintId};
use crate::picture::{Key, Stage};

/// The index of no colour: a transparent pixel, or one that a sprite or a patch leaves alone.
pub(crate) const CLEAR: u8 = 0;
/// An edge fades in at most this many steps, unless there are too many paints for that.
const MOST_STEPS: u32 = 6;
/// A step may change the colour by about this distance.
const STEP_DISTANCE: u32 = 80;

pub(crate) struct Palette {
    pub colors: Vec<Color>,
    /// The index of the background.
    pub ground: u8,
    ramps: Vec<Ramp>,
    soft_alpha: bool,
}

/// A paint's steps of coverage, from none to full.
pub(super) struct Ramp {
    color: Color,
    /// The index at full coverage.
    pub solid: u8,
    /// For each step, the index that each index beneath turns into, or [`CLEAR`] until that is
    /// needed.
    blends: Vec<[AtomicU8; 256]>,
}

impl Ramp {
    /// The step of a pixel that is covered by `coverage` out of 255; 0 where nothing shows.
    pub fn step(&self, coverage: u8) -> u8 {
        ((u16::from(coverage) * (self.blends.len() as u16 - 1) + 127) / 255) as u8
    }
}

impl Palette {
    pub(super) fn new(stage: &Stage, soft_alpha: bool) -> Self {
        let busiest = busiest_paints(stage);
        (1..=MOST_STEPS)
            .rev()
            .find_map(|steps| Self::with_steps(stage, &busiest, steps, soft_alpha))
            .expect("64 disks and the theme's own colours are fewer than 256")
    }

    /// The `busiest` paints come first, and keep all their steps unless edges have none.
    fn with_steps(stage: &Stage, busiest: &[Paint], most: u32, soft_alpha: bool) -> Option<Self> {
        let mut colors = vec![Color::TRANSPARENT];
        let mut index = |color: Color| {
            let known = colors.iter().position(|&known| known == color);
            let index = known.unwrap_or_else(|| {
                colors.push(color);
                colors.len() - 1
            });
            u8::try_from(index).ok()
        };
        let ground = index(stage.scheme.ground)?;
        let mut ramp = |paint @ &Paint { color, behind }: &Paint| {
            let most = if most > 1 && busiest.contains(paint) { MOST_STEPS } else { most };
            let steps = color.distance(behind).isqrt().div_ceil(STEP_DISTANCE).max(2).min(most);
            for step in 1..steps {
                index(color.over(behind, step as f32 / steps as f32))?;
            }
            let blends = (0..=steps).map(|_| [const { AtomicU8::new(CLEAR) }; 256]).collect();
            Some(Ramp { color, solid: index(color)?, blends })
        };
        busiest.iter().try_for_each(|paint| ramp(paint).map(drop))?;
        let ramps = stage.paints.iter().map(&mut ramp).collect::<Option<_>>()?;
        Some(Self { colors, ground, ramps, soft_alpha })
    }

    pub(super) fn ramp(&self, paint: PaintId) -> &Ramp {
        &self.ramps[usize::from(paint.0)]
    }

    /// The index nearest to a step of a ramp over the index `beneath`.
    #[inline]
    pub(super) fn blend(&self, ramp: &Ramp, step: u8, beneath: u8) -> u8 {
        let known = &ramp.blends[usize::from(step)][usize::from(beneath)];
        match known.load(Relaxed) {
            CLEAR => {
                let index = self.nearest(ramp, step, beneath);
                known.store(index, Relaxed);
                index
            }
            index => index,
        }
    }

    #[cold]
    fn nearest(&self, ramp: &Ramp, step: u8, beneath: u8) -> u8 {
        let share = f32::from(step) / (ramp.blends.len() - 1) as f32;
        if step == 0 || beneath == CLEAR && !self.soft_alpha {
            return if share < 0.5 { beneath } else { ramp.solid };
        }
        let wanted = ramp.color.over(self.colors[usize::from(beneath)], share);
        let is_opaque = |color: Color| color.rgba()[3] == u8::MAX;
        let distance = |&index: &usize| {
            (
                is_opaque(self.colors[index]) != is_opaque(wanted),
                self.colors[index].distance(wanted),
            )
        };
        (1..self.colors.len()).min_by_key(distance).unwrap_or_default() as u8
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.rgba().into_iter().take(3)).collect()
    }
}

/// The paints of what changes most often. Low indices give their patches shorter codes.
fn busiest_paints(stage: &Stage) -> Vec<Paint> {
    let start = stage.scene(std::iter::once((0, None)));
    let shapes = || start.shapes.iter().chain(&stage.backdrop.shapes);
    let keys = [Key::Disk(1), Key::Peg(1), Key::Disk(2), Key::Caption];
    let busiest = keys.into_iter().flat_map(|key| shapes().filter(move |shape| shape.key == key));
    let mut paints: Vec<Paint> =
        busiest.map(|shape| stage.paints[usize::from(shape.paint.0)]).collect();
    paints.dedup();
    paints
}
