//! WebVTT and SubRip: each caption, for as long as the video shows it.

use std::io::{self, Write};

use super::Films;
use crate::story::Frame;
use crate::support::Progress;

/// It is not seen, but keeps a sign from joining the next into markup.
const JOINER: char = '\u{2060}';

/// A shorter cue cannot be read, so it stays up in place of those that follow.
const SHORTEST_CUE_MS: u128 = 300;

/// Times are in milliseconds.
struct Cue {
    start: u128,
    end: u128,
    text: String,
}

pub(super) fn write_vtt(films: Films, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    write!(out, "WEBVTT\n\n")?;
    write(films, '.', |text| html_escape::encode_text(text).into(), out, progress)
}

/// SubRip has tags but no escapes.
pub(super) fn write_srt(films: Films, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    let inert = |text: &str| {
        let broken = |text: String, start: &str| text.replace(start, &format!("{start}{JOINER}"));
        ["<", "{", "--", "\\"].into_iter().fold(text.to_owned(), broken)
    };
    write(films, ',', inert, out, progress)
}

fn write(
    films: Films,
    point: char,
    inert: fn(&str) -> String,
    out: &mut dyn Write,
    progress: Progress,
) -> io::Result<()> {
    let time = |ms: u128| {
        format!(
            "{:02}:{:02}:{:02}{point}{:03}",
            ms / 3_600_000,
            ms / 60_000 % 60,
            ms / 1000 % 60,
            ms % 1000
        )
    };
    for (number, Cue { start, end, text }) in (1..).zip(cues(films, progress)?) {
        write!(out, "{number}\n{} --> {}\n{}\n\n", time(start), time(end), inert(&text))?;
    }
    Ok(())
}

fn cues(films: Films, progress: Progress) -> io::Result<Vec<Cue>> {
    let (mut cues, mut frames) = (Vec::new(), 0);
    let time = |frames: u128| frames * 1000 / u128::from(films[0].timeline.fps());
    for film in films {
        let narrator = &film.stage.narrator;
        let mut spans: Vec<Span> = Vec::new();
        for Frame { beat, .. } in film.timeline.frames() {
            match spans.last_mut() {
                Some(span) if span.beat == beat => span.end = time(frames + 1),
                _ => spans.push(Span { start: time(frames), end: time(frames + 1), beat }),
            }
            frames += 1;
            progress(1)?;
        }
        for Span { start, end, beat } in joined(spans) {
            let text = film.stage.subtitle(beat);
            if !text.trim().is_empty() {
                // Players take a cue to run from the left, unless it is fenced in as right-to-left.
                let is_fenced = narrator.phrases.is_right_to_left();
                cues.push(Cue {
                    start,
                    end,
                    text: if is_fenced { format!("\u{202b}{text}\u{202c}") } else { text },
                });
            }
        }
    }
    Ok(cues)
}

/// When a beat is shown.
struct Span {
    start: u128,
    end: u128,
    beat: u128,
}

/// No span is left too short to read. The last one still ends the film, with how it turned out.
fn joined(mut spans: Vec<Span>) -> Vec<Span> {
    let is_short = |span: &Span| span.end - span.start < SHORTEST_CUE_MS;
    let Some(mut last) = spans.pop() else {
        return spans;
    };
    spans.dedup_by(|next, span| {
        let takes_it = is_short(span);
        span.end = if takes_it { next.end } else { span.end };
        takes_it
    });
    while let Some(before) = spans.pop_if(|before| is_short(before) || is_short(&last)) {
        last.start = before.start;
    }
    spans.push(last);
    spans
}
