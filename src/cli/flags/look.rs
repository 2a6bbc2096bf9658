//! The flags that say how an animation looks and moves.

use std::collections::btree_map::{BTreeMap, Entry};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use clap::{Args, ValueHint};

use super::values::{Colors, Given, Plays, choice, length, pair, time};
use super::{PuzzleFlags, WordFlags, path};
use crate::cli::failure::Result;
use crate::cli::input::{as_name, read_file};
use crate::{Color, Host, Motion, Options, Panel, Paper, Theme};

const MAX_FONT_MIB: u64 = 64;

#[derive(Args)]
pub struct LookFlags {
    #[command(flatten)]
    pub picture: PictureFlags,
    #[command(flatten)]
    pub words: WordFlags,
    #[command(flatten)]
    pub timing: TimingFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// The size in pixels, 160x90 to 8192x8192 [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = pair, conflicts_with_all = ["width", "height"])]
    pub size: Option<(u32, u32)>,

    /// The width; on its own it keeps 16:9
    #[arg(long, value_name = "W")]
    pub width: Option<u32>,

    /// The height; on its own it keeps 16:9
    #[arg(long, value_name = "H")]
    pub height: Option<u32>,

    /// The overall look [default: light]
    #[arg(
        long,
        value_name = "NAME",
        value_parser = choice::<Theme>(Theme::NAMES),
        ignore_case = true
    )]
    theme: Option<Theme>,

    /// The disks' CSS colours, with commas between, smallest disk first, repeating
    #[arg(long, value_name = "LIST")]
    colors: Vec<Colors>,

    /// A CSS colour, or transparent
    #[arg(long, value_name = "C")]
    background: Option<Color>,

    /// Text above the picture: a heading, and perhaps further lines
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The caption of a move, with {move}, {moves}, {disk}, {from} and {to}
    #[arg(
        long,
        value_name = "TEMPLATE",
        allow_hyphen_values = true,
        conflicts_with = "no_caption"
    )]
    caption: Option<String>,

    /// Leave out the line that says which move this is
    #[arg(long)]
    no_caption: bool,

    /// Leave out the pegs' names and the disks' numbers
    #[arg(long)]
    no_labels: bool,

    /// Leave out the arrow and the outlines that show a move
    #[arg(long)]
    no_marks: bool,

    /// Leave out the disks, marks and answers in every picture but the start
    #[arg(long)]
    blank: bool,

    /// Scale all text, by 0.5 to 3 [default: 1]
    #[arg(long, value_name = "F")]
    text_scale: Option<f32>,

    /// A TrueType or OpenType file, or an installed family; repeat it for fallbacks
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = path())]
    font: Vec<PathBuf>,

    /// Add a view of the recursion; repeat it, or put commas between
    #[arg(
        long,
        value_name = "NAME",
        value_delimiter = ',', value_parser = choice::<Panel>(Panel::NAMES),
        ignore_case = true
    )]
    pub panel: Vec<Panel>,

    /// Give the whole frame to the panels
    #[arg(long)]
    no_tower: bool,

    /// Put this many columns and rows of positions on each page of a PDF, PNG, SVG, deck or text
    #[arg(long, value_name = "CxR", value_parser = pair)]
    pub grid: Option<(u32, u32)>,

    /// A PDF's paper, or none to crop it to the figure [default: a4 with --grid]
    #[arg(
        long,
        value_name = "NAME",
        value_parser = choice::<Paper>(Paper::NAMES),
        ignore_case = true
    )]
    paper: Option<Paper>,
}

#[derive(Args)]
#[command(next_help_heading = "Time")]
pub struct TimingFlags {
    /// The time for one move: 1 to 1000000 ms, as 500, 500ms or 0.5s [default: 20 ms to 1 s, for
    /// about 50 s in all]
    #[arg(long, value_name = "T", value_parser = time, allow_negative_numbers = true)]
    pub pause: Option<Duration>,

    /// Time added to the last frame [default: 2s]
    #[arg(long, value_name = "T", value_parser = time, allow_negative_numbers = true)]
    hold: Option<Duration>,

    /// The whole length, hold included, as 20s or 2m; a time-lapse if the moves do not fit
    #[arg(long, value_name = "T", value_parser = length, conflicts_with = "pause")]
    pub duration: Option<Duration>,

    /// How often to play [default: forever]
    #[arg(long, value_name = "N|forever")]
    plays: Option<Plays>,

    /// Whether disks jump or fly [default: smooth for up to 255 moves of 200 ms or more, in a
    /// format that plays]
    #[arg(
        long,
        value_name = "HOW",
        value_parser = choice::<Motion>(Motion::NAMES),
        ignore_case = true
    )]
    pub motion: Option<Motion>,

    /// The frame rate of smooth motion, time-lapses and video, 1 to 60 [default: 50 where disks
    /// fly in a format that plays, or else 25]
    #[arg(long, value_name = "N")]
    fps: Option<u32>,

    /// Give up size, then in-between frames, then positions, to meet a host's limits
    #[arg(
        long,
        value_name = "HOST",
        value_parser = choice::<Host>(Host::NAMES),
        ignore_case = true
    )]
    fit: Option<Host>,
}

impl LookFlags {
    pub fn options(&self, puzzle: &PuzzleFlags) -> Result<Options> {
        let Self { picture, words, timing } = self;
        let options = words.apply(with_fonts(&picture.font)?, puzzle)?;
        Ok(options
            .given(picture.size(), |options, (width, height)| options.size(width, height))
            .given(picture.theme, Options::theme)
            .colors(picture.colors.iter().flat_map(|Colors(list)| list.iter().copied()))
            .given(picture.background, Options::background)
            .given(picture.title.as_deref(), Options::title)
            .given(picture.caption.as_deref(), Options::caption_template)
            .caption(!picture.no_caption)
            .labels(!picture.no_labels)
            .tower(!picture.no_tower)
            .marks(!picture.no_marks)
            .given(picture.text_scale, Options::text_scale)
            .given(picture.panel.iter().copied(), Options::panel)
            .given(picture.grid, |options, (columns, rows)| options.grid(columns, rows))
            .given(picture.paper, Options::paper)
            .blank(picture.blank)
            .given(timing.pause, Options::pause)
            .given(timing.hold, Options::hold)
            .given(timing.duration, Options::duration)
            .given(timing.plays.and_then(|Plays(plays)| plays), Options::plays)
            .given(timing.motion, Options::motion)
            .given(timing.fps, Options::fps)
            .given(timing.fit, Options::fit))
    }
}

impl PictureFlags {
    pub fn size(&self) -> Option<(u32, u32)> {
        let scaled = |side: u32, ratio: f64| (f64::from(side) * ratio).round() as u32;
        let width = self.width.or(self.height.map(|height| scaled(height, 16.0 / 9.0)));
        let height = self.height.or(self.width.map(|width| scaled(width, 9.0 / 16.0)));
        self.size.or(width.zip(height))
    }
}

/// The jobs of a batch start from clones of one set of options, so that a font is read once.
fn with_fonts(fonts: &[PathBuf]) -> Result<Options> {
    static KNOWN: Mutex<BTreeMap<Vec<PathBuf>, Options>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(match known.entry(fonts.into()) {
        Entry::Occupied(entry) => entry.get().clone(),
        Entry::Vacant(entry) => {
            let mut paths = fonts.iter().map(PathBuf::as_path);
            entry.insert(paths.try_fold(Options::default(), add_font)?).clone()
        }
    })
}

fn add_font(options: Options, font: &Path) -> Result<Options> {
    if let Some(family) = as_name(font) {
        return Ok(options.add_font_family(family));
    }
    let file = read_file(font, MAX_FONT_MIB).map_err(|failure| failure.within("--font"))?;
    Ok(options.add_font(&file))
}
