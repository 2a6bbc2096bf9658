//! The frames that an exporter writes.

use std::io;
use std::num::NonZeroU16;

use crate::language::Phrase;
use crate::picture::{Scene, Stage};
use crate::story::{Frame, Timeline};

/// Takes a file of a sequence, on any thread.
pub(crate) type Save<'a> = &'a (dyn Fn(u128, &[u8]) -> io::Result<()> + Sync);

pub(crate) struct Film {
    pub stage: Stage,
    pub timeline: Timeline,
    pub title: Option<String>,
    /// `None` is for ever.
    pub plays: Option<NonZeroU16>,
    pub threads: usize,
}

impl Film {
    /// A page shows one frame, or with a grid, several.
    pub fn page_count(&self) -> u128 {
        self.timeline.frame_count().div_ceil(self.stage.cell_count())
    }

    pub fn frames_on(&self, page: u128) -> impl Iterator<Item = Frame> {
        let first = page * self.stage.cell_count();
        let end = self.timeline.frame_count().min(first + self.stage.cell_count());
        (first..end).map(|index| self.timeline.frame(index))
    }

    pub fn scene(&self, page: u128) -> Scene {
        self.stage.scene(self.frames_on(page).map(|frame| (frame.beat, frame.flight)))
    }

    /// The plain-text name of the picture.
    pub fn name(&self) -> String {
        let heading = self.title.as_ref().and_then(|title| title.lines().next());
        heading.map_or_else(|| self.stage.narrator.phrases.word(Phrase::Name), String::from)
    }

    /// Any lines under the title, and a sentence for each position on a page.
    pub fn description(&self, page: u128) -> String {
        let list = self.title.iter().flat_map(|title| title.lines().skip(1)).map(String::from);
        let sentences = self.frames_on(page).map(|frame| self.stage.description(frame.beat));
        list.chain(sentences).collect::<Vec<_>>().join("\n")
    }

    /// A description of the whole, which for a still is its own.
    pub fn summary(&self) -> String {
        match self.page_count() {
            1 => self.description(0),
            _ => self.stage.narrator.summary(&self.stage.description(self.timeline.last_beat())),
        }
    }
}

/// Films that are written one after another, into one file. There is at least one.
pub(crate) type Films<'a> = &'a [&'a Film];

/// The index and the title of each film that begins a section: the first, and each with a new
/// title. A film on its own has no sections.
pub(super) fn sections(films: Films) -> Vec<(usize, String)> {
    let mut sections: Vec<(usize, String)> = Vec::new();
    for (index, film) in films.iter().enumerate().filter(|_| films.len() > 1) {
        if index == 0
            || film.title.is_some()
                && sections.last().is_none_or(|(_, title)| *title != film.name())
        {
            sections.push((index, film.name()));
        }
    }
    sections
}

/// The description of the first film, or the title of each section.
pub(super) fn summary(films: Films) -> String {
    match films {
        [only] => only.summary(),
        _ => sections(films).into_iter().map(|(_, title)| title).collect::<Vec<_>>().join("; "),
    }
}
