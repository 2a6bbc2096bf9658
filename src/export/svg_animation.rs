//! One SVG for all frames, animated by SMIL, which also runs inside `<img>`.
//!
//! Each element is one form in one paint, which jumps to wherever a frame needs such a shape.
//! The shapes of a disk are in a group, so that its flights are written once.

use std::io::{self, Write};
use std::num::NonZeroU16;

use rustc_hash::FxHashMap;

use super::Film;
use super::svg::{Document, ID, still};
use crate::drawing::{Depth, changes};
use crate::picture::{Key, Scene, Shape};
use crate::support::Progress;

const MICROSECONDS: u128 = 1_000_000;
/// Where an element waits while no frame needs it.
const OFF_STAGE: (i32, i32) = (-99_999, 0);

/// Where something is from each time on.
type Stops = Vec<(u128, (i32, i32))>;

fn jump(stops: &mut Stops, time: u128, place: (i32, i32)) {
    stops.pop_if(|(earlier, _)| *earlier == time);
    if stops.last().is_none_or(|&(_, before)| before != place) {
        stops.push((time, place));
    }
}

/// One element. The place of its shape does not count.
struct Track {
    shape: Shape,
    stops: Stops,
}

/// The group that a shape is in, if any.
fn group_of(shape: &Shape) -> Option<u8> {
    if let Depth::Stacked { level, .. } = shape.depth { Some(level) } else { None }
}

/// A viewer who prefers reduced motion sees the first frame alone.
pub(super) fn write(film: &Film, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    if film.page_count() == 1 {
        return out.write_all(still(film, 0).as_bytes());
    }
    let mut document = Document::new(&film.stage);
    document.add_markup(&format!(
        "<style>@media (prefers-reduced-motion: reduce) {{ #{ID}moving {{ display: none }} #{ID}still {{ display: inline }} }}</style>\n\
         <g id=\"{ID}still\" display=\"none\">\n"
    ));
    document.add_scene(&film.scene(0));
    document.add_markup(&format!("</g>\n<g id=\"{ID}moving\">\n"));
    animate(film, film.plays, &mut document, progress)?;
    document.add_markup("</g>\n");
    out.write_all(document.finish(&film.name(), &film.summary()).as_bytes())
}

/// The player sets the clock itself, and has its own way with reduced motion.
pub(super) fn for_player(
    film: &Film,
    class_of: fn(Key) -> &'static str,
    progress: Progress,
) -> io::Result<String> {
    let mut document = Document::with_classes(&film.stage, Some(class_of));
    animate(film, Some(NonZeroU16::MIN), &mut document, progress)?;
    Ok(document.finish(&film.name(), &film.summary()))
}

fn animate(
    film: &Film,
    plays: Option<NonZeroU16>,
    document: &mut Document,
    progress: Progress,
) -> io::Result<()> {
    let (mut tracks, groups) = tracks(film, progress)?;
    tracks.sort_by_key(|track| track.shape.depth);

    let seconds = film.timeline.seconds();
    let repeats = plays.map_or("indefinite".into(), |plays| plays.to_string());
    // Times are fractions of the whole, with the digits to be within a twentieth of any frame.
    let shortest =
        film.timeline.frames().map(|frame| frame.delay(MICROSECONDS)).fold(u128::MAX, u128::min);
    let whole = seconds * MICROSECONDS as f64;
    let digits = (whole / shortest as f64).log10().ceil() as usize + 1;
    let fraction = |time: u128| match time {
        0 => "0".into(),
        _ => format!("{:.digits$}", time as f64 / whole).trim_matches('0').to_owned(),
    };

    let animation = |stops: &Stops| {
        let times: Vec<String> = stops.iter().map(|&(time, _)| fraction(time)).collect();
        let places: Vec<String> = stops.iter().map(|(_, (x, y))| format!("{x} {y}")).collect();
        match stops.len() {
            1 => String::new(),
            _ => format!(
                "<animateTransform attributeName=\"transform\" type=\"translate\" calcMode=\"discrete\" \
                 dur=\"{seconds}s\" repeatCount=\"{repeats}\" fill=\"freeze\" keyTimes=\"{}\" values=\"{}\"/>",
                times.join(";"),
                places.join(";")
            ),
        }
    };
    for members in tracks.chunk_by(|a, b| group_of(&a.shape) == group_of(&b.shape)) {
        let add_members = |document: &mut Document| {
            for Track { shape, stops } in members {
                let (_, (x, y)) = stops[0];
                document.add(&Shape { x, y, ..*shape }, &animation(stops));
            }
        };
        match group_of(&members[0].shape).map(|group| &groups[&group]) {
            Some(stops) => document.add_group(stops[0].1, &animation(stops), add_members),
            None => add_members(document),
        }
    }
    Ok(())
}

/// The elements, and the stops of each group.
fn tracks(film: &Film, progress: Progress) -> io::Result<(Vec<Track>, FxHashMap<u8, Stops>)> {
    let (mut tracks, mut groups) = (Vec::<Track>::new(), FxHashMap::default());
    let mut on_stage: FxHashMap<Shape, Vec<usize>> = FxHashMap::default();
    let mut idle: FxHashMap<Shape, Vec<usize>> = FxHashMap::default();
    let unplaced = |shape| Shape { x: 0, y: 0, ..shape };
    let mut before = Scene::default();
    for (index, frame) in (0..).zip(film.timeline.frames()) {
        let (time, mut scene) = (frame.start(MICROSECONDS), film.scene(index));
        for members in scene.shapes.chunk_by_mut(|a, b| group_of(a) == group_of(b)) {
            if let Some(group) = group_of(&members[0]) {
                let Shape { x, y, .. } =
                    *members.iter().find(|shape| shape.key != Key::Outline).unwrap_or(&members[0]);
                jump(groups.entry(group).or_insert_with(|| vec![(0, (x, y))]), time, (x, y));
                members
                    .iter_mut()
                    .for_each(|shape| (shape.x, shape.y) = (shape.x - x, shape.y - y));
            }
        }
        let (gone, new) = changes(&before.shapes, &scene.shapes);
        for shape in gone {
            if let Some(track) = on_stage.get_mut(&shape).and_then(Vec::pop) {
                jump(&mut tracks[track].stops, time, OFF_STAGE);
                idle.entry(unplaced(shape)).or_default().push(track);
            }
        }
        for shape in new {
            let track = idle.get_mut(&unplaced(shape)).and_then(Vec::pop).unwrap_or_else(|| {
                tracks.push(Track { shape, stops: vec![(0, OFF_STAGE)] });
                tracks.len() - 1
            });
            jump(&mut tracks[track].stops, time, (shape.x, shape.y));
            on_stage.entry(shape).or_default().push(track);
        }
        before = scene;
        progress(1)?;
    }
    Ok((tracks, groups))
}
