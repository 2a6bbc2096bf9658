//! A page on which a student plays the puzzle.

use std::fmt;
use std::io::{self, Write};

use super::needs::Need;
use super::options::Options;
use crate::export::WebGame;
use crate::language::Phrase;
use crate::picture::{Appearance, Showing, Stage};
use crate::puzzle::{Move, PegId, Position, Puzzle, Trace, best_moves};
use crate::story::{Narrator, Script, Stepping};
use crate::support::Error;

const MOST_DISKS: u8 = 12;
/// Squarer than a slide, since many will play on a phone.
const USUAL_SIZE: (u32, u32) = (1000, 620);
/// Each disk past this many makes the board taller, by so many pixels.
const TALLER: (u8, u32) = (5, 60);

/// One offline web page on which a puzzle of up to 12 disks is played.
///
/// ```
/// let page = hanoi::GamePage::new(&hanoi::Puzzle::classic(4)?, &hanoi::Options::default())?;
/// let mut html = Vec::new();
/// page.write(&mut html)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GamePage {
    game: WebGame,
    warnings: Vec<String>,
    ignored: Vec<&'static str>,
}

impl GamePage {
    /// Of the options it takes the size, the colours, the title, the fonts and the words.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let (disks, pegs) = (puzzle.start().disk_count(), puzzle.start().peg_count());
        if disks > MOST_DISKS {
            return Err(Error::new(
                format!("a page to play cannot have {disks} disks"),
                format!("use 1 to {MOST_DISKS}"),
            ));
        }
        let appearance = Appearance {
            size: options.appearance.size.or(Some((
                USUAL_SIZE.0,
                USUAL_SIZE.1 + u32::from(disks.saturating_sub(TALLER.0)) * TALLER.1,
            ))),
            title: None,
            caption: false,
            tower: true,
            panels: Vec::new(),
            ..options.appearance.clone()
        };
        appearance.validate()?;
        // The disks are drawn as a tower, and the script shifts them from there.
        let tower =
            Trace::of_moves(puzzle.starting_at(Position::tower(disks, pegs, PegId::at(0))?), &[]);
        let mut narrator = Narrator::new(
            Script::new(&tower, Stepping::Moves, None, None)?,
            &options.wording,
            None,
        )?;
        // The page speaks of the pegs by name, so every theme shows the names.
        narrator.has_own_peg_names = true;
        let stage = Stage::new(narrator, &appearance, Showing::Flights)?;
        let mut warnings = stage.notes.clone();
        let hints = best_moves(puzzle).inspect_err(|error| {
            warnings.push(format!("the page has no hints: {}", error.message()))
        });
        let digits = |best: Option<Move>| {
            best.map_or(0, |best| (8 * best.from().index() + best.to().index()) as u8)
        };
        Ok(Self {
            game: WebGame {
                puzzle: *puzzle,
                title: options
                    .appearance
                    .title
                    .clone()
                    .unwrap_or_else(|| stage.narrator.phrases.word(Phrase::Name)),
                hints: hints.ok().map(|hints| hints.map(digits).collect()),
                stage,
            },
            warnings,
            ignored: options.ignored(Need::is_met_by_the_game),
        })
    }

    /// Leaves out Hint and Finish.
    #[must_use]
    pub fn without_help(mut self) -> Self {
        self.game.hints = None;
        self.warnings.clone_from(&self.game.stage.notes);
        self
    }

    /// Where the page differs from what was asked for, in words for the user.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The settings that have no effect on it, each by the name of its flag.
    pub(crate) fn ignored(&self) -> &[&'static str] {
        &self.ignored
    }

    /// Writes the page.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.game.write(out)
    }
}

impl fmt::Debug for GamePage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("GamePage").field("puzzle", &self.game.puzzle).finish_non_exhaustive()
    }
}
