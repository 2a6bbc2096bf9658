//! The colours that a theme and the user's choices come to.

use super::Appearance;
use super::theme::Inks;
use crate::drawing::Color;

/// The contrast that WCAG asks of signs and large text.
const LEGIBLE: f32 = 3.0;
/// A fill this close to the page, as a squared distance, cannot be seen from afar.
const LEAST_CONTRAST: u32 = 2500;

/// Every colour of a picture, by what it is for.
#[derive(Clone, Debug)]
pub(crate) struct Scheme {
    /// What is behind everything. It may be transparent.
    pub ground: Color,
    /// The ground, or the page that a transparent picture is meant for.
    pub page: Color,
    pub text: Color,
    pub muted: Color,
    /// Lines that are there to be followed, not to be noticed.
    pub quiet: Color,
    pub faint: Color,
    /// A disk that does not matter just now.
    pub dimmed: Color,
    pub block: Color,
    pub rod: Color,
    pub base: Color,
    pub base_top: Color,
    pub accent: Color,
    pub alert: Color,
    pub success: Color,
    dark_text: Color,
    disks: Vec<Color>,
}

impl Scheme {
    pub(super) fn new(appearance: &Appearance, disk_count: u8) -> Self {
        let theme = appearance.theme.traits();
        let ground = appearance.background.unwrap_or(theme.ground);
        let page = if ground == Color::TRANSPARENT { theme.ground } else { ground };
        let Inks { text, accent, alert, success, stand: [rod, base, base_top] } =
            if page.is_dark() { theme.on_dark } else { theme.on_light };
        let [text, accent, alert, success] =
            [text, accent, alert, success].map(|ink| legible(ink, page));
        let line =
            |share: f32| text.over(page, if theme.is_line_art { share.max(0.8) } else { share });

        let disks = match appearance.colors.as_slice() {
            [] => theme.disks.colors(disk_count),
            chosen => chosen.to_vec(),
        };
        Self {
            ground,
            page,
            text,
            muted: legible(line(0.72), page),
            quiet: line(0.42),
            faint: text.over(page, 0.22),
            dimmed: text.over(page, if page.is_dark() { 0.2 } else { 0.18 }),
            block: accent.over(page, if theme.is_line_art { 0.1 } else { 0.36 }),
            rod: legible(rod, page),
            base,
            base_top,
            accent,
            alert,
            success,
            dark_text: theme.on_light.text,
            disks,
        }
    }

    pub fn disk(&self, disk: u8) -> Color {
        self.disks[usize::from(disk - 1) % self.disks.len()]
    }

    /// The colour of text on `fill`.
    pub fn text_on(&self, fill: Color) -> Color {
        if fill.is_dark() { Color::WHITE } else { self.dark_text }
    }

    pub fn hides(&self, fill: Color) -> bool {
        fill.distance(self.page) < LEAST_CONTRAST
    }
}

/// The ink, made as much lighter or darker as it needs to be on this page.
fn legible(ink: Color, page: Color) -> Color {
    let extreme = if page.is_dark() { Color::WHITE } else { Color::BLACK };
    let mut shades = (0..20_u8).map(|step| extreme.over(ink, f32::from(step) / 20.0));
    shades.find(|shade| shade.contrast(page) >= LEGIBLE).unwrap_or(extreme)
}
