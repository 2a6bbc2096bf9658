//! Which of the settings an output takes no notice of.

use super::options::Options;
use crate::export::{Format, Grids, Medium};
use crate::picture::Paper;
use crate::story::{Clock, Motion, Timeline};

/// What an output must have for a setting to matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// Any picture, even the game's.
    Picture,
    /// A picture of a solution.
    Story,
    OwnSize,
    Grid,
    Paper,
    Delays,
    Motion,
    FrameRate,
    Loops,
}

/// The flags of the settings that are not at their defaults, and whose needs are not `met`.
pub(crate) fn flags(options: &Options, met: impl Fn(Need) -> bool) -> Vec<&'static str> {
    let Options {
        appearance: look,
        wording: words,
        pace,
        ..
    } = options;
    let usual = Options::default();
    let settings = [
        ("size", look.size.is_some(), Need::OwnSize),
        ("theme", look.theme != usual.appearance.theme, Need::Picture),
        ("colors", !look.colors.is_empty(), Need::Picture),
        ("background", look.background.is_some(), Need::Picture),
        ("title", look.title.is_some(), Need::Picture),
        ("no-labels", !look.labels, Need::Picture),
        (
            "text-scale",
            look.text_scale != usual.appearance.text_scale,
            Need::Picture,
        ),
        ("font", !look.fonts.is_empty(), Need::Picture),
        ("peg-names", !words.peg_names.is_empty(), Need::Picture),
        (
            "lang",
            words.language != usual.wording.language,
            Need::Picture,
        ),
        ("phrases", words.phrases.is_some(), Need::Picture),
        ("caption", words.caption.is_some(), Need::Story),
        ("no-caption", !look.caption, Need::Story),
        ("no-marks", !look.marks, Need::Story),
        ("no-tower", !look.tower, Need::Story),
        ("blank", words.blank, Need::Story),
        ("code", words.code.is_some(), Need::Story),
        ("base", options.base.is_some(), Need::Story),
        (
            "panel",
            look.panels.len() > usize::from(words.code.is_some()),
            Need::Story,
        ),
        ("fit", options.host.is_some(), Need::Story),
        ("grid", look.grid.is_some(), Need::Grid),
        (
            "paper",
            look.grid.is_some_and(|grid| grid.paper == Paper::Letter),
            Need::Paper,
        ),
        ("pause", pace.pause != usual.pace.pause, Need::Delays),
        ("hold", pace.hold.is_some(), Need::Delays),
        ("motion", pace.motion == Motion::Smooth, Need::Motion),
        ("fps", pace.fps != usual.pace.fps, Need::FrameRate),
        ("plays", options.plays.is_some(), Need::Loops),
    ];
    settings
        .into_iter()
        .filter(|&(_, is_set, need)| is_set && !met(need))
        .map(|(flag, ..)| flag)
        .collect()
}

/// The same, for an animation. `clock` is what it does with time, which a grid stops.
pub(crate) fn by_animation(
    options: &Options,
    format: Format,
    clock: Clock,
    timeline: &Timeline,
) -> Vec<&'static str> {
    let abilities = format.abilities();
    let has_pictures = abilities.medium != Medium::Text;
    let has_paper = abilities.grids == Grids::Sheets;
    let runs = clock != Clock::Stills && timeline.frame_count() > 1;
    let has_delays = runs && (clock != Clock::Pages || timeline.is_smooth());
    flags(options, |need| match need {
        Need::Picture | Need::Story => has_pictures,
        Need::OwnSize => {
            has_pictures
                && !(has_paper
                    && options
                        .appearance
                        .grid
                        .is_some_and(|grid| grid.paper != Paper::None))
        }
        Need::Grid => abilities.grids != Grids::Ignored,
        Need::Paper => has_paper,
        Need::Delays => has_delays,
        Need::Motion => runs,
        Need::FrameRate => {
            clock == Clock::Video
                || options.pace.duration.is_some()
                || runs && options.pace.motion == Motion::Smooth
        }
        Need::Loops => runs && abilities.loops,
    })
}
