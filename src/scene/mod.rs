//! From a moment of a trace to a flat list of shapes. All geometry is settled here.

mod area;
mod caption;
mod color;
mod font;
mod kit;
mod layout;
mod look;
mod measures;
mod moment;
mod motion;
mod panel;
mod peg;
mod shape;
mod theme;
mod tower;

pub(crate) use area::Area;
pub use color::Color;
pub(crate) use font::{Font, Stroke, em};
pub(crate) use look::{LONGEST_SIDE, Look, SMALLEST_SIZE};
pub use panel::Panel;
pub(crate) use shape::{Form, Ink, Paint, Scene, Shape};
pub use theme::Theme;

use crate::{Error, Trace};
use kit::{Kit, NoRoom};
use layout::Parts;
use moment::Moment;
use shape::Pen;

/// All that the frames of one animation share.
pub(crate) struct Stage {
    pub bounds: Area,
    pub ground: Color,
    /// The colour that reads well on the ground.
    pub text: Color,
    /// What each [`Ink`] stands for.
    pub paints: Vec<Paint>,
    /// The shapes behind every scene.
    pub backdrop: Vec<Shape>,
    pub font: Font,
    /// Where the picture differs from what was asked for.
    pub notes: Vec<String>,
    trace: Trace,
    parts: Parts,
    with_calls: bool,
}

impl Stage {
    /// Lays the picture out, with room for disks to fly if the motion is `smooth`.
    pub fn new(trace: &Trace, look: &Look, smooth: bool) -> Result<Self, Error> {
        let font = Font::new(look.font.as_deref())?;
        look.title
            .iter()
            .try_for_each(|title| font.check(title, "--title"))?;
        look.peg_names
            .iter()
            .try_for_each(|name| font.check(name, "--peg-names"))?;
        look.panels
            .iter()
            .try_for_each(|panel| panel.check(trace))?;

        let mut kit = Kit::new(trace, look, &font);
        let parts = Parts::new(smooth, &mut kit).map_err(|NoRoom(what)| {
            let hint = match size_that_fits(trace, look, &font, smooth) {
                Some((width, height)) => format!("--size {width}x{height} would do"),
                None => "no size has, so shorten the text or use fewer panels".into(),
            };
            Error::new(
                format!("{}x{} has no room for {what}", look.width, look.height),
                hint,
            )
        })?;
        let Kit {
            scheme,
            paints,
            backdrop,
            notes,
            ..
        } = kit;
        Ok(Self {
            bounds: Area::new(0, 0, look.width as i32, look.height as i32),
            ground: scheme.ground,
            text: scheme.text,
            paints,
            backdrop,
            font,
            notes,
            trace: trace.clone(),
            parts,
            with_calls: look.panels.iter().any(|panel| panel.shows_calls()),
        })
    }

    /// The scene after `picture` moves, and `flight` of the next one's time.
    pub fn scene(&self, picture: u128, flight: Option<f32>) -> Scene {
        let moment = Moment::new(&self.trace, picture, flight, self.with_calls);
        let mut shapes = Vec::with_capacity(128);
        self.parts.draw(
            &moment,
            &mut Pen {
                font: &self.font,
                shapes: &mut shapes,
            },
        );
        Scene { shapes }
    }

    pub fn color(&self, ink: Ink) -> Color {
        self.paints[usize::from(ink.0)].color
    }

    pub fn is_transparent(&self) -> bool {
        self.ground == Color::TRANSPARENT
    }
}

/// The next larger size of the same shape, as far as the limit allows, that has room for everything.
fn size_that_fits(trace: &Trace, look: &Look, font: &Font, smooth: bool) -> Option<(u32, u32)> {
    let grown = |side: u32, eighths: u32| (side * eighths / 8).min(LONGEST_SIDE);
    let eighths = 9..=8 * LONGEST_SIDE.div_ceil(look.width.min(look.height));
    eighths
        .map(|by| (grown(look.width, by), grown(look.height, by)))
        .find(|&(width, height)| {
            let larger = Look {
                width,
                height,
                ..look.clone()
            };
            Parts::new(smooth, &mut Kit::new(trace, &larger, font)).is_ok()
        })
}
