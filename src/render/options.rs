//! The table of settings. Each method is a row: what it sets, its flag, and what an output must
//! have for it to matter.

use std::num::{NonZeroU16, NonZeroUsize};
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::needs::{Need, TextOutput};

use super::timing::Timing;
use crate::check::Report;
use crate::code::Advice;
use crate::drawing::{Color, FontFile, FontSource};
use crate::export::Host;
use crate::language::{Language, Phrases};
use crate::picture::{Appearance, Panel, Paper, Theme};
use crate::program::Code;
use crate::puzzle::Trace;
use crate::story::{Choice, Feedback, Motion, Narrator, Script, Stepping, Wording};
use crate::support::Error;

/// How an [`Animation`](crate::Animation) looks and moves.
///
/// Its methods stand for the flags of `hanoi render`, and have their defaults. The values are
/// checked by [`Animation::new`](crate::Animation::new).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) appearance: Appearance,
    pub(crate) wording: Wording,
    pub(crate) code: Option<Code>,
    /// What a replayed answer has wrong, unless `hides_fix`.
    lesson: Vec<Advice>,
    hides_fix: bool,
    /// What a web page of a replay says beside that.
    feedback: Feedback,
    pub(crate) stepping: Option<Stepping>,
    pub(crate) base: Option<u8>,
    pub(crate) timing: Timing,
    pub(crate) plays: Option<NonZeroU16>,
    pub(crate) host: Option<Host>,
    pub(crate) threads: Option<NonZeroUsize>,
    /// Whether a function is replayed, which shows its calls unless told otherwise.
    pub(crate) replays_code: bool,
    /// The columns and rows of a grid.
    pub(crate) cells: Option<(u32, u32)>,
    pub(crate) paper: Option<Paper>,
    /// The flag and the need of each setting that was given.
    given: Vec<(&'static str, Need)>,
}

impl Options {
    /// The size in pixels, from 160x90 to 8192x8192. The default is 1280x720, or for a
    /// [grid](Self::grid), whatever suits its cells.
    pub fn size(mut self, width: u32, height: u32) -> Self {
        self.appearance.size = Some((width, height));
        self.given("size", Need::OwnSize)
    }

    /// The overall look.
    pub fn theme(mut self, theme: Theme) -> Self {
        self.appearance.theme = theme;
        self.given("theme", Need::Picture)
    }

    /// The disks' colours, smallest disk first, repeating. With none, the theme's are used.
    pub fn colors(mut self, colors: impl IntoIterator<Item = Color>) -> Self {
        self.appearance.colors = colors.into_iter().collect();
        let is_given = !self.appearance.colors.is_empty();
        self.given_if(is_given, "colors", Need::Picture)
    }

    /// The background, which may be [`Color::TRANSPARENT`].
    pub fn background(mut self, color: Color) -> Self {
        self.appearance.background = Some(color);
        self.given("background", Need::Picture)
    }

    /// Text above the picture. Its first line is the heading, and any others are a list under that.
    pub fn title(mut self, title: &str) -> Self {
        self.appearance.title = Some(composed(title)).filter(|title| !title.is_empty());
        let is_given = self.appearance.title.is_some();
        self.given_if(is_given, "title", Need::Title)
    }

    /// A name for each peg, from the left. With none, the pegs are numbered.
    pub fn peg_names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.wording.peg_names = names.into_iter().map(|name| composed(name.as_ref())).collect();
        let is_given = !self.wording.peg_names.is_empty();
        self.given_if(is_given, "peg-names", Need::PegNames)
    }

    /// Whether pegs without names are A, B and C, as when `--from` or `--to` is a letter.
    /// By default they are in pictures that show calls.
    pub(crate) fn lettered_pegs(mut self, lettered: bool) -> Self {
        self.wording.lettered = Some(lettered);
        self
    }

    /// Whether a move has an arrow and an outline, and its disk stands out. The default is yes.
    pub fn marks(mut self, shown: bool) -> Self {
        self.appearance.marks = shown;
        self.given_if(!shown, "no-marks", Need::Story)
    }

    /// Scales all text by 0.5 to 3, as far as there is room.
    pub fn text_scale(mut self, factor: f32) -> Self {
        self.appearance.text_scale = factor;
        self.given("text-scale", Need::Picture)
    }

    /// Whether to draw the line that says which move this is. The default is yes.
    pub fn caption(mut self, shown: bool) -> Self {
        self.appearance.caption = shown;
        self.given_if(!shown, "no-caption", Need::Story)
    }

    /// Whether to draw the pegs' names and the disks' numbers. The default is yes.
    pub fn labels(mut self, shown: bool) -> Self {
        self.appearance.labels = shown;
        self.given_if(!shown, "no-labels", Need::Picture)
    }

    /// The bytes of a TrueType or OpenType file, for the characters that any fonts before it lack.
    /// The embedded font supplies the rest, and then the installed ones.
    pub fn add_font(mut self, file: &[u8]) -> Self {
        self.appearance.fonts.push(FontSource::File(FontFile::new(file).into()));
        self.given("font", Need::Picture)
    }

    /// Like [`Self::add_font`], for an installed family such as `Noto Sans`.
    pub fn add_font_family(mut self, name: &str) -> Self {
        self.appearance.fonts.push(FontSource::Family(name.trim().into()));
        self.given("font", Need::Picture)
    }

    /// The language of all that is drawn or described. The default is English.
    pub fn lang(mut self, language: Language) -> Self {
        self.wording.language = language;
        self.given("lang", Need::Phrases)
    }

    /// Phrases that take the place of the language's own.
    pub fn phrases(mut self, phrases: Phrases) -> Self {
        self.wording.phrases = Some(phrases);
        self.given("phrases", Need::Phrases)
    }

    /// The caption of a move, with `{move}`, `{moves}`, `{disk}`, `{from}` and `{to}`. One with
    /// none of them is shown at the start too.
    pub fn caption_template(mut self, template: &str) -> Self {
        self.wording.caption = Some(template.trim().into());
        self.given("caption", Need::Captions)
    }

    /// Adds a view beside the pegs.
    pub fn panel(mut self, panel: Panel) -> Self {
        self.appearance.add(panel);
        self.given("panel", Need::Story)
    }

    /// Whether to draw the pegs and disks beside the panels. The default is yes.
    pub fn tower(mut self, shown: bool) -> Self {
        self.appearance.tower = shown;
        self.given_if(!shown, "no-tower", Need::Story)
    }

    /// Shows this function in the stack panel, which it adds, and takes its names and base case.
    pub fn code(mut self, code: Code) -> Self {
        self.code = Some(code);
        self.appearance.add(Panel::Stack);
        self.given("code", Need::Calls)
    }

    /// Draws the [trace](Report::trace) of a report in the student's own terms: with the pegs'
    /// names in her list, or with her function. For a function, the [step](Self::step) is by
    /// default a call, and without any [panel](Self::panel) there are the stack and the tree.
    pub fn replay(mut self, report: &Report) -> Self {
        self.wording.listed_names = report.peg_names.clone();
        self.lesson = report.lesson.clone();
        self.feedback.notes = report.notes();
        self.feedback.fewest = report.optimal_moves;
        self.feedback.is_replay = true;
        if let Some(code) = report.code() {
            self.code = Some(code.clone());
            self.replays_code = true;
        }
        self
    }

    /// For the page of a student who has failed, though she may have reached the goal.
    pub(crate) fn addressed_to(mut self, heading: String) -> Self {
        self.feedback.heading = Some(heading);
        self
    }

    /// Whether the last picture of a wrong function marks its mistakes, and says why and how to fix
    /// them. The default is yes.
    pub fn fix(mut self, shown: bool) -> Self {
        self.hides_fix = !shown;
        self.given_if(!shown, "no-fix", Need::Story)
    }

    /// The number of disks at which the recursion stops: 0 or 1. The default is the code's, or
    /// else 1 under classic rules and 0 under others.
    pub fn base(mut self, disks: u8) -> Self {
        self.base = Some(disks);
        self.given("base", Need::Calls)
    }

    /// What each picture shows. [`Self::at`], [`Self::range`] and [`Self::every`] count these.
    pub fn step(mut self, stepping: Stepping) -> Self {
        self.stepping = Some(stepping);
        self
    }

    /// The time for one move, from 1 to 1,000,000 whole milliseconds. By default the moves take
    /// about 50 s in all, at 20 ms to 1 s each.
    pub fn pause(mut self, pause: Duration) -> Self {
        self.timing.pause = Some(pause);
        self.given("pause", Need::Pauses)
    }

    /// Time added to the last frame. The default is 2 s, but at most half of [`Self::duration`].
    pub fn hold(mut self, hold: Duration) -> Self {
        self.timing.hold = Some(hold);
        self.given("hold", Need::Delays)
    }

    /// The whole length, hold included, in place of a pause. It may make a time-lapse.
    pub fn duration(mut self, duration: Duration) -> Self {
        self.timing.duration = Some(duration);
        self
    }

    /// Whether disks jump or fly. By default they fly in a timed format, if there are at most 255
    /// moves, none is skipped and each has 200 ms.
    pub fn motion(mut self, motion: Motion) -> Self {
        self.timing.motion = Some(motion);
        self.given_if(motion == Motion::Smooth, "motion", Need::Motion)
    }

    /// The frame rate of smooth motion, time-lapses and video, from 1 to 60. The default is 50
    /// where disks fly in a timed format, and else 25.
    pub fn fps(mut self, fps: u32) -> Self {
        self.timing.fps = Some(fps);
        self.given("fps", Need::FrameRate)
    }

    /// Plays this many times, instead of for ever.
    pub fn plays(mut self, plays: NonZeroU16) -> Self {
        self.plays = Some(plays);
        self.given("plays", Need::Loops)
    }

    /// Shows the positions after `first` to `last` moves, both included; `None` is to the end.
    pub fn range(mut self, first: u128, last: Option<u128>) -> Self {
        self.timing.choice = Choice::Range(first, last);
        self
    }

    /// Shows only the position after this many moves.
    pub fn at(self, moves: u128) -> Self {
        self.range(moves, Some(moves))
    }

    /// Shows only the last picture: the goal, or where a replay ends.
    pub fn at_last(mut self) -> Self {
        self.timing.choice = Choice::Last;
        self
    }

    /// Shows the position after each of these numbers of moves, in this order.
    pub fn at_each(mut self, moves: impl IntoIterator<Item = u128>) -> Self {
        self.timing.choice = Choice::Each(moves.into_iter().collect());
        self
    }

    /// Whether every picture but the start leaves out the disks, the marks and the answers.
    pub fn blank(mut self, blank: bool) -> Self {
        self.wording.blank = blank;
        self.given_if(blank, "blank", Need::Answers)
    }

    /// Shows every so many positions, and the last.
    pub fn every(mut self, stride: u128) -> Self {
        self.timing.every = Some(stride);
        self
    }

    /// Puts up to 12 by 12 positions on each page of a PDF, PNG, SVG, deck or text. Only a PDF has
    /// paper.
    pub fn grid(mut self, columns: u32, rows: u32) -> Self {
        self.cells = Some((columns, rows));
        self.given("grid", Need::Grid)
    }

    /// The paper of a PDF. Without a [grid](Self::grid), each sheet has one picture.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.paper = Some(paper);
        self.given("paper", Need::Paper)
    }

    /// Gives up what it takes to meet a host's limits.
    pub fn fit(mut self, host: Host) -> Self {
        self.host = Some(host);
        self.given("fit", Need::Story)
    }

    /// How many threads draw frames; by default one for each core. The bytes are the same.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// The settings that have no effect on some text, each by the name of its flag.
    pub(crate) fn ignored_by(&self, output: TextOutput) -> Vec<&'static str> {
        self.ignored(|need| output.meets(need, &self.timing))
    }

    pub(super) fn ignored(&self, is_met: impl Fn(Need) -> bool) -> Vec<&'static str> {
        let unmet = self.given.iter().filter(|&&(_, need)| !is_met(need));
        unmet.map(|&(flag, _)| flag).collect()
    }

    fn given(self, flag: &'static str, need: Need) -> Self {
        self.given_if(true, flag, need)
    }

    /// A switch that is set back, or an empty list, is as if its flag had not been given.
    fn given_if(mut self, is_given: bool, flag: &'static str, need: Need) -> Self {
        self.given.retain(|&(known, _)| known != flag);
        self.given.extend(is_given.then_some((flag, need)));
        self
    }

    /// With the defaults that follow from the other settings, for a picture.
    pub(super) fn for_pictures(&self) -> Self {
        let mut options = self.clone();
        if self.replays_code {
            options.stepping.get_or_insert(Stepping::Calls);
            if self.appearance.panels.is_empty() {
                options.appearance.add(Panel::Tree);
            }
            options.appearance.add(Panel::Stack);
        }
        let has_panel = |panel| options.appearance.panels.contains(&panel);
        let shows_calls = options.stepping == Some(Stepping::Calls)
            || has_panel(Panel::Stack)
            || has_panel(Panel::Tree);
        options.wording.lettered.get_or_insert(shows_calls);
        options
    }

    /// The warnings on a function that `--code` takes under a guess.
    pub(crate) fn doubts(&self) -> impl Iterator<Item = String> {
        let code = self.code.iter().filter(|_| !self.replays_code);
        let doubts = code.flat_map(|code| code.syntax_error.iter().chain(&code.doubts));
        doubts.map(|doubt| format!("--code: {doubt}"))
    }

    pub(super) fn narrator(&self, trace: &Trace) -> Result<Narrator, Error> {
        let calls = self.code.as_ref().map(|code| code.calls(trace, self.base)).transpose()?;
        let mut script = Script::new(trace, self.stepping.unwrap_or_default(), self.base, calls)?;
        script.is_too_long = self.feedback.heading.is_some();
        let mut narrator = Narrator::new(
            script,
            &self.wording,
            self.code.as_ref().map(|code| code.shown.clone()),
        )?;
        narrator.feedback = self.feedback.clone();
        // A list's advice is about a program that the picture does not show, so only a page gives
        // it.
        let place =
            if self.code.is_some() { &mut narrator.lesson } else { &mut narrator.feedback.advice };
        place.extend(self.lesson.iter().filter(|_| !self.hides_fix).cloned());
        Ok(narrator)
    }
}

/// Trimmed, and with each accent and its letter as one character, which is how fonts have them.
fn composed(text: &str) -> String {
    text.trim().nfc().collect()
}
