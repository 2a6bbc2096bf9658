//! The built-in looks.

use super::metrics::TowerMetrics;
use crate::drawing::Color;
use crate::support::choices;

choices! {
    /// The overall look.
    #[derive(Default)]
    pub enum Theme {
        /// A rainbow of disks on white.
        #[default]
        Light = "light",
        /// A rainbow of disks on near-black.
        Dark = "dark",
        /// The plain course look: thin black pegs, solid rectangles, no text.
        Classic = "classic",
        /// Black outlines and greys, for print and photocopies.
        Mono = "mono",
    }
}

/// The colours of text and signs, and of what the disks stand on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inks {
    pub text: Color,
    pub accent: Color,
    pub alert: Color,
    pub success: Color,
    /// The rods, the edge of the base, and its top.
    pub stand: [Color; 3],
}

/// All that sets one theme apart from another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Traits {
    pub ground: Color,
    pub disks: DiskColors,
    pub on_light: Inks,
    pub on_dark: Inks,
    /// Whether disks are seen from a little above, with smooth edges.
    pub is_rounded: bool,
    /// Whether it has captions, labels, marks and blocks without being asked.
    pub explains: bool,
    /// Outlines and dark lines carry everything, since greys may not print.
    pub is_line_art: bool,
    pub tower: TowerMetrics,
}

/// The disks' colours, from the smallest.
#[derive(Clone, Copy, Debug)]
pub(super) struct DiskColors {
    /// Without gradients, these repeat.
    few: &'static [u32],
    /// More disks take their colours from these two in turn, each further along than the last.
    gradients: Option<[&'static [u32]; 2]>,
}

/// Each gradient has at most this many shades, which leaves a palette room for smooth edges.
const MOST_SHADES: usize = 12;

impl DiskColors {
    pub fn colors(self, count: u8) -> Vec<Color> {
        let count = usize::from(count);
        let Some(gradients) = self.gradients.filter(|_| count > self.few.len()) else {
            return self.few.iter().copied().map(Color::hex).collect();
        };
        let last = count.min(2 * MOST_SHADES) - 1;
        let color = |index: usize| {
            let stops = gradients[index % 2];
            let shade = (index / 2 * (last + 1) / count * 2 + index % 2).min(last);
            let place = (shade * (stops.len() - 1)) as f32 / last as f32;
            let [before, after] =
                [place.floor(), place.ceil()].map(|stop| Color::hex(stops[stop as usize]));
            after.over(before, place.fract())
        };
        (0..count).map(color).collect()
    }
}

const fn inks([text, accent, alert, success]: [u32; 4], [rod, edge, top]: [u32; 3]) -> Inks {
    Inks {
        text: Color::hex(text),
        accent: Color::hex(accent),
        alert: Color::hex(alert),
        success: Color::hex(success),
        stand: [Color::hex(rod), Color::hex(edge), Color::hex(top)],
    }
}

// Hue follows size. Neighbours also differ in lightness, for viewers who cannot tell hues apart.
const RAINBOW: DiskColors = DiskColors {
    few: &[0xd62839, 0xf8871c, 0xffe75c, 0x5fbf46, 0x0c807e, 0x163a9e, 0x9756e2, 0xf78ecf],
    gradients: Some([
        &[0xd62839, 0xd0560c, 0xb07d00, 0x2f8c35, 0x06827e, 0x1f62d0, 0x7a45d6, 0xb5309f],
        &[0xff9d94, 0xffb866, 0xffe35c, 0xa5e06e, 0x62dcc8, 0x85c4ff, 0xc0aaff, 0xf9a6dc],
    ]),
};

const LIGHT: Traits = Traits {
    ground: Color::WHITE,
    disks: RAINBOW,
    on_light: inks([0x1b2230, 0x1d56d8, 0xd01f2e, 0x167a3c], [0xa9794a, 0xcfa873, 0xf0dcba]),
    on_dark: inks([0xf0f3f8, 0x7db4ff, 0xff6b6b, 0x6fdc8c], [0xb98d5c, 0x4a3726, 0x6e5338]),
    is_rounded: true,
    explains: true,
    is_line_art: false,
    tower: TowerMetrics::ROUNDED,
};

impl Theme {
    pub(super) fn traits(self) -> Traits {
        match self {
            Self::Light => LIGHT,
            Self::Dark => Traits { ground: Color::hex(0x12161f), ..LIGHT },
            Self::Classic => Traits {
                disks: DiskColors {
                    few: &[
                        0xff0000, 0xffc800, 0x008000, 0x00ffff, 0x0000ff, 0xffafaf, 0x800080,
                        0x00ff00, 0x804000, 0xc0c0c0,
                    ],
                    gradients: None,
                },
                on_light: inks([0x000000, 0x0000ff, 0xff0000, 0x008000], [0x000000; 3]),
                on_dark: Inks { stand: [LIGHT.on_dark.text; 3], ..LIGHT.on_dark },
                is_rounded: false,
                explains: false,
                tower: TowerMetrics::PLAIN,
                ..LIGHT
            },
            Self::Mono => Traits {
                disks: DiskColors {
                    few: &[
                        0xfcfcfc, 0xbcbcbc, 0xf6f6f6, 0xb4b4b4, 0xf0f0f0, 0xacacac, 0xeaeaea,
                        0xa4a4a4,
                    ],
                    gradients: Some([&[0xfcfcfc, 0xe4e4e4], &[0xbababa, 0xa0a0a0]]),
                },
                on_light: inks([0x000000; 4], [0x333333, 0x333333, 0xdedede]),
                on_dark: inks([0xffffff; 4], [0xcccccc, 0xcccccc, 0x333333]),
                is_line_art: true,
                ..LIGHT
            },
        }
    }
}
