//! `--record`: saving a round.

use std::io::Write;
use std::path::Path;

use super::PlayArgs;
use crate::check::{HELPED, UNDONE};
use crate::cli::failure::{Failure, Result, no_effect, tell, warn};
use crate::cli::files::{in_folder, protect, resolve, write_whole};
use crate::cli::flags::OutputFlags;
use crate::cli::output::{Destination, Output};
use crate::render::TextOutput;
use crate::support::counted;
use crate::{
    Animation, Format, Game, Move, MoveFormat, Options, PegId, Puzzle, Trace, write_moves,
};

/// A game, and what its moves do not show.
pub struct Round {
    pub game: Game,
    pub is_helped: bool,
    /// The moves that Undo struck out, since the rules allow no move back.
    pub undone: Vec<Move>,
}

impl Round {
    pub fn is_empty(&self) -> bool {
        self.game.trace().move_count() == 0
    }
}

pub struct Recorder<'a> {
    path: &'a Path,
    options: Options,
    flags: &'a OutputFlags,
}

impl<'a> Recorder<'a> {
    /// Checks all the flags now, so that a mistake in them does not cost a round.
    pub fn new(args: &'a PlayArgs) -> Result<Option<Self>> {
        let (sample, options) =
            (sample_round(args.puzzle.puzzle_to_play()?), args.look.options(&args.puzzle)?);
        Animation::new(&sample, Format::Ascii, &options)?;
        let Some(path) = &args.record else {
            let ignored = options.ignored_by(TextOutput::Console);
            no_effect(&ignored, "the console; add --record or -o").iter().for_each(warn);
            return Ok(None);
        };
        protect(path)?;
        let recorder = Self { path, options, flags: &args.writing };
        if !recorder.is_move_list() {
            if let (Destination::Stdout, _) | (_, Format::Png) =
                Destination::new(path, args.writing.format)?
            {
                let cause = format!("`{}` cannot hold a round", path.display());
                return Err(Failure::new(
                    cause,
                    "give --record a name such as game.gif, game.moves or frames/",
                ));
            }
            recorder.plan(&sample, false)?;
        }
        if !path.exists() || path.is_file() {
            let place = resolve(path);
            let folder = place.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&place);
            tempfile::tempfile_in(folder)
                .map_err(|error| Failure::writing(path.display(), in_folder(folder, &error)))?;
        }
        Ok(Some(recorder))
    }

    pub fn save(&self, round: Option<&Round>) -> Result {
        let Some(round) = round else {
            warn("no round was begun, so nothing was recorded");
            return Ok(());
        };
        let is_sequence = Destination::new(self.path, self.flags.format)
            .is_ok_and(|(_, format)| format.is_sequence());
        if round.is_empty() && (is_sequence || self.path.is_file()) {
            warn(format_args!("no move was made, so {} is left as it is", self.path.display()));
            return Ok(());
        }
        if self.is_move_list() {
            return self.save_moves(round, self.path);
        }
        let saved = self.plan(&round.game.trace(), round.is_helped).and_then(|output| {
            output.check()?;
            output.animation.warnings().iter().for_each(warn);
            output.write_and_report(self.flags.work.quiet).map(drop)
        });
        // The round is not lost for want of ffmpeg, say.
        let rescue = self.path.with_extension("moves");
        if saved.is_err() && !rescue.exists() && self.save_moves(round, &rescue).is_ok() {
            warn(format_args!(
                "the moves are kept in {}, for `hanoi render --replay`",
                rescue.display()
            ));
        }
        saved
    }

    fn is_move_list(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("moves"))
    }

    /// `check` reads a transcript too, so that says if there was help.
    fn plan(&self, trace: &Trace, is_helped: bool) -> Result<Output> {
        let mut options = self.options.clone();
        if is_helped && Destination::new(self.path, self.flags.format)?.1 == Format::Ascii {
            let title = options.appearance.title.take().unwrap_or_default();
            options = options.title(&format!("{title}\n{HELPED}"));
        }
        Output::plan(self.path, trace, &options, self.flags)
    }

    /// The first line gives the flags that `check` and `--replay` need.
    fn save_moves(&self, round: &Round, path: &Path) -> Result {
        let trace = &round.game.trace();
        let (puzzle, count) = (trace.puzzle(), trace.move_count());
        let written = write_whole(path, |file| {
            writeln!(file, "{}", puzzle.moves_header())?;
            write_moves(trace, 0..count, MoveFormat::Text, &*file)?;
            writeln!(file, "Total moves: {count}")?;
            for made in &round.undone {
                writeln!(
                    file,
                    "{UNDONE}Move disk {} from peg {} to peg {}",
                    made.disk(),
                    made.from(),
                    made.to()
                )?;
            }
            if round.is_helped { writeln!(file, "{HELPED}") } else { Ok(()) }
        });
        written.map_err(|error| Failure::writing(path.display(), error))?;
        if !self.flags.work.quiet {
            tell(format_args!("wrote {}: {}", path.display(), counted(count, "move")));
        }
        Ok(())
    }
}

/// A round of one move, to try the flags on.
fn sample_round(puzzle: Puzzle) -> Trace {
    let (mut game, pegs) = (Game::new(puzzle), (1..).map_while(PegId::new));
    let mut pairs = pegs.clone().flat_map(|from| pegs.clone().map(move |to| (from, to)));
    pairs.find(|&(from, to)| game.play(from, to).is_ok());
    game.trace()
}
