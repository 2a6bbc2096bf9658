//! What an output must have for a setting to matter, and which outputs have it.

use super::timing::Timing;
use crate::export::{Format, Grids, Medium};
use crate::picture::{Grid, Paper};
use crate::story::{Clock, Motion, Timeline};
use crate::text::MoveFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// Any picture, even the game's.
    Picture,
    /// A picture of a solution.
    Story,
    Title,
    /// Something for a student to fill in.
    Answers,
    PegNames,
    Phrases,
    Captions,
    Calls,
    OwnSize,
    Grid,
    Paper,
    /// A wait after each move.
    Pauses,
    /// A delay for each frame, the last included.
    Delays,
    Motion,
    FrameRate,
    Loops,
}

/// Text that is made with [`Options`](crate::Options), but is no file of an
/// [`Animation`](crate::Animation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TextOutput {
    /// A [`MoveList`](crate::MoveList).
    List(MoveFormat),
    /// A count of moves, or a position.
    Figure,
    /// Each canvas with its caption, played in time.
    Playback,
    /// A [`Game`](crate::Game) on the console.
    Console,
}

impl TextOutput {
    pub(super) fn meets(self, need: Need, timing: &Timing) -> bool {
        use Need::{Answers, Calls, Captions, FrameRate, Pauses, PegNames, Phrases, Title};
        match (self, need) {
            (Self::List(format), PegNames) => {
                ![MoveFormat::Csv, MoveFormat::Json].contains(&format)
            }
            (Self::List(MoveFormat::Alt), Phrases) | (Self::List(MoveFormat::Calls), Calls) => true,
            (Self::Playback | Self::Console, Pauses | PegNames) => true,
            (Self::Playback, Phrases | Captions | Title | Answers) => true,
            (Self::Playback | Self::Console, FrameRate) => timing.duration.is_some(),
            _ => false,
        }
    }
}

impl Need {
    pub fn is_met_by_the_game(self) -> bool {
        matches!(self, Self::Picture | Self::Title | Self::PegNames | Self::Phrases | Self::OwnSize)
    }

    /// `grid` is the one that the format draws, which stops its clock.
    pub fn is_met_by(
        self,
        format: Format,
        grid: Option<Grid>,
        timing: &Timing,
        timeline: &Timeline,
    ) -> bool {
        let abilities = format.abilities();
        let has_captions = abilities.medium != Medium::Text;
        let has_pictures = has_captions && abilities.medium != Medium::Subtitles;
        let runs = grid.is_none() && abilities.clock != Clock::Stills && timeline.frame_count() > 1;
        match self {
            Self::Picture => has_pictures,
            Self::Title => abilities.medium != Medium::Subtitles,
            Self::PegNames | Self::Answers => true,
            Self::Story | Self::Phrases | Self::Captions | Self::Calls => has_captions,
            Self::OwnSize => has_pictures && grid.is_none_or(|grid| grid.paper == Paper::None),
            Self::Grid => abilities.grids != Grids::Ignored,
            Self::Paper => abilities.grids == Grids::Sheets,
            Self::Pauses | Self::Delays => {
                runs && (abilities.clock != Clock::Pages || timeline.is_smooth())
            }
            Self::Motion => runs,
            Self::FrameRate => {
                abilities.clock == Clock::Video
                    || timing.duration.is_some()
                    || runs && (timeline.is_smooth() || timing.motion == Some(Motion::Smooth))
            }
            Self::Loops => runs && abilities.loops,
        }
    }
}
