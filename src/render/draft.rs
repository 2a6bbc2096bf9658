//! One trace, laid out and timed for one format exactly as the options say.

use std::io::{self, BufWriter, Write};

use super::options::Options;
use super::timing::is_rushed;
use crate::drawing::Color;
use crate::export::{self, Film, Format, Grids, Save, Writer};
use crate::picture::{Grid, Paper, Showing, Stage};
use crate::puzzle::Trace;
use crate::story::{Clock, Narrator, Stepping, Timeline};
use crate::support::{Error, Progress};
use crate::text::Transcript;

pub(super) struct Draft {
    pub format: Format,
    content: Content,
    pub notes: Vec<String>,
    pub ignored: Vec<&'static str>,
}

enum Content {
    Pictures(Box<Film>),
    Text(Box<Transcript>),
}

impl Draft {
    pub fn new(trace: &Trace, format: Format, options: &Options) -> Result<Self, Error> {
        let options =
            &if format == Format::Ascii { options.clone() } else { options.for_pictures() };
        let mut appearance = options.appearance.clone();
        appearance.grid =
            options.cells.map(|cells| Grid::new(cells, options.paper.unwrap_or_default()));
        appearance.validate()?;
        let abilities = format.abilities();
        appearance.grid = match abilities.grids {
            Grids::Ignored => None,
            Grids::Sheets => {
                appearance.grid.or(options.paper.map(|paper| Grid::new((1, 1), paper)))
            }
            Grids::OneFigure | Grids::Figures => {
                options.cells.map(|cells| Grid::new(cells, Paper::None))
            }
        };
        let clock = appearance.grid.map_or(abilities.clock, |_| Clock::Stills);
        if format == Format::Ascii && options.stepping == Some(Stepping::Calls) {
            return Err(Error::new(
                "a transcript has moves, and no calls",
                "give -o a picture, such as out.gif, or use `hanoi solve --format calls`",
            ));
        }
        let narrator = options.narrator(trace)?;
        let mut timeline = options.timing.timeline(&narrator.script, &appearance, format, clock)?;
        let mut notes = std::mem::take(&mut timeline.notes);

        notes.extend(options.doubts());
        let ignored = options
            .ignored(|need| need.is_met_by(format, appearance.grid, &options.timing, &timeline));
        if format == Format::Ascii {
            return Ok(Self {
                format,
                content: Content::Text(Box::new(Transcript {
                    narrator,
                    timeline,
                    title: appearance.title,
                    grid: options.cells,
                })),
                notes,
                ignored,
            });
        }
        if !abilities.has_transparency
            && appearance.background.take_if(|color| *color == Color::TRANSPARENT).is_some()
        {
            notes.push(format!(
                "{format} has no transparency, so it has the theme's background; webm keeps it"
            ));
        }
        if appearance.size.is_none() {
            appearance.grid = appearance.grid.map(|grid| grid.trimmed(timeline.frame_count()));
        }
        let showing = if timeline.is_smooth() {
            Showing::Flights
        } else if timeline.skips_beats() || clock.is_timed() && is_rushed(&timeline) {
            Showing::Leaps
        } else {
            Showing::Steps
        };
        appearance.shows_only_end =
            timeline.frame_count() == 1 && timeline.last_beat() == narrator.script.last;
        appearance.viewer_sets_text = format == Format::Pptx;
        appearance.page_gives_fix = format == Format::Html;
        let mut stage = Stage::new(narrator, &appearance, showing)?;
        notes.append(&mut stage.notes);
        let threads =
            options.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
        let film = Film { stage, timeline, title: appearance.title, plays: options.plays, threads };
        if format == Format::Mp4 {
            notes.extend(export::h264_warning(&film));
        }
        Ok(Self { format, content: Content::Pictures(Box::new(film)), ignored, notes })
    }

    /// Raises the rate of a video, or of its subtitles, to that of another part.
    pub fn match_rate(&mut self, fps: u32) {
        if let Content::Pictures(film) = &mut self.content
            && self.format.abilities().clock == Clock::Video
            && film.timeline.fps() < fps
        {
            film.timeline.speed_up_to(fps);
        }
    }

    pub fn frame_count(&self) -> u128 {
        self.timeline().frame_count().div_ceil(self.positions_per_frame())
    }

    pub fn positions_per_frame(&self) -> u128 {
        let figure = self.film().filter(|_| self.format.abilities().grids != Grids::Sheets);
        figure.map_or(1, |film| film.stage.cell_count())
    }

    pub fn narrator(&self) -> &Narrator {
        match &self.content {
            Content::Pictures(film) => &film.stage.narrator,
            Content::Text(text) => &text.narrator,
        }
    }

    /// Writes a draft, and any that [can follow](Self::check_join) it.
    pub fn write(parts: &[Self], out: impl Write, progress: Progress) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let films: Vec<&Film> = parts.iter().filter_map(Self::film).collect();
        match (&parts[0].content, parts[0].format.abilities().writer) {
            (Content::Pictures(film), Writer::File(write)) => write(film, &mut out, progress)?,
            (_, Writer::Joined(write)) => write(&films, &mut out, progress)?,
            (Content::Text(text), _) => text.write(&mut out, progress)?,
            _ => return Err(parts[0].misuse("write_sequence")),
        }
        out.flush()
    }

    pub fn write_sequence(&self, save: Save) -> io::Result<()> {
        match (self.film(), self.format.abilities().writer) {
            (Some(film), Writer::Sequence(write)) => write(film, save),
            _ => Err(self.misuse("write")),
        }
    }

    fn misuse(&self, method: &str) -> io::Error {
        let advice = format!("{} is written by `Animation::{method}`", self.format);
        io::Error::new(io::ErrorKind::InvalidInput, advice)
    }

    pub fn film(&self) -> Option<&Film> {
        match &self.content {
            Content::Pictures(film) => Some(film),
            Content::Text(_) => None,
        }
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub fn timeline(&self) -> &Timeline {
        match &self.content {
            Content::Pictures(film) => &film.timeline,
            Content::Text(text) => &text.timeline,
        }
    }
}
