//! Colours.

use std::fmt;
use std::str::FromStr;

use crate::support::Error;

/// An opaque colour, or `transparent`. It parses from CSS: `teal`, `#08f` or `rgb(1, 2, 3)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color([u8; 4]);

impl Color {
    /// No colour. Only a background can be this.
    pub const TRANSPARENT: Self = Self([0; 4]);

    pub(crate) const WHITE: Self = Self::hex(0xffffff);
    pub(crate) const BLACK: Self = Self::hex(0x000000);

    /// The opaque colour with these sRGB components.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, u8::MAX])
    }

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::rgb(red, green, blue)
    }

    pub(crate) fn rgba(self) -> [u8; 4] {
        self.0
    }

    /// This colour covering `share` of a pixel, with `behind` showing in the rest.
    pub(crate) fn over(self, behind: Self, share: f32) -> Self {
        let seen_through = (1.0 - share) * f32::from(behind.0[3]) / 255.0;
        let alpha = share + seen_through;
        let mix = |i: usize| {
            (f32::from(self.0[i]) * share + f32::from(behind.0[i]) * seen_through) / alpha
        };
        Self([mix(0), mix(1), mix(2), alpha * 255.0].map(|value| value.round() as u8))
    }

    /// The square of the distance between two colours.
    pub(crate) fn distance(self, other: Self) -> u32 {
        (0..4).map(|i| u32::from(self.0[i].abs_diff(other.0[i])).pow(2)).sum()
    }

    /// Whether light text reads better on this colour than dark text does.
    pub(crate) fn is_dark(self) -> bool {
        self.luminance() < 0.26
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|color| color.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.map(|value| match f32::from(value) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            [.., 0] => f.write_str("transparent"),
            [red, green, blue, _] => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let hint = "use an opaque CSS colour such as teal, #08f or rgb(1,2,3)";
        match csscolorparser::parse(text).map(|color| color.to_rgba8()) {
            Ok([.., 0]) => Ok(Self::TRANSPARENT),
            Ok(rgba @ [.., u8::MAX]) => Ok(Self(rgba)),
            Ok(_) => Err(Error::new(format!("`{text}` is partly transparent"), hint)),
            Err(_) => Err(Error::new(format!("`{text}` is not a colour"), hint)),
        }
    }
}
