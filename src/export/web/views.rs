//! The parts of a picture, which a small page shows each on its own.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use crate::drawing::{Area, Form};
use crate::export::Film;
use crate::picture::{Key, Panel};

/// So many frames, evenly spread, show how far each part reaches.
const SAMPLE: u128 = 200;
const MARGIN: i32 = 6;

/// In the order that they are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum View {
    Tower,
    Code,
    Calls,
    Tree,
    Binary,
    Graph,
    /// These two are text on a small page.
    Title,
    Caption,
}

impl View {
    fn of(key: Key) -> Self {
        match key {
            Key::Caption | Key::Ending | Key::Fix => Self::Caption,
            Key::Title | Key::Subtitle => Self::Title,
            Key::Line(_) | Key::LineNumber | Key::Running | Key::Fault => Self::Code,
            Key::Panel(Panel::Stack) => Self::Calls,
            Key::Panel(Panel::Tree) | Key::Node(_) => Self::Tree,
            Key::Panel(Panel::Binary) => Self::Binary,
            Key::Panel(Panel::Graph) => Self::Graph,
            _ => Self::Tower,
        }
    }

    fn class(self) -> &'static str {
        ["tower", "code", "calls", "tree", "binary", "graph", "title", "hanoi-caption"]
            [self as usize]
    }
}

/// The class by which the page knows the view of a shape.
pub(super) fn class_of(key: Key) -> &'static str {
    View::of(key).class()
}

/// The class, the box and the smallest text of each part. A picture with no panel and no
/// title has none.
pub(super) fn views(film: &Film) -> Value {
    let (stage, last) = (&film.stage, film.page_count() - 1);
    let gaps = last.clamp(1, SAMPLE);
    let scenes = (0..=gaps).map(|index| film.scene(index * last / gaps));
    let mut parts: BTreeMap<View, (Area, u16)> = BTreeMap::new();
    // Most shapes are in every scene, and an outline is slow to measure.
    let shapes = stage.backdrop.shapes.iter().copied().chain(scenes.flat_map(|scene| scene.shapes));
    for shape in shapes.collect::<FxHashSet<_>>() {
        let area = stage.area_of(&shape);
        let size = if let Form::Glyph { size, .. } = shape.form { size } else { u16::MAX };
        let (whole, smallest) = parts.entry(View::of(shape.key)).or_insert((area, size));
        (*whole, *smallest) = (whole.union(area), size.min(*smallest));
    }
    parts.retain(|view, _| *view < View::Caption);
    let has_text = parts.keys().any(|view| *view > View::Tower);
    let entry = |(view, &(area, smallest)): (&View, &(Area, u16))| {
        let text = (*view != View::Tower && smallest < u16::MAX).then_some(smallest);
        json!({"name": view.class(), "box": sides(area.inset(-MARGIN)), "text": text})
    };
    parts.iter().filter(|_| has_text).map(entry).collect()
}

/// The line, the row and the node to keep in sight at a beat, each by its view's class.
pub(super) fn points(film: &Film, beat: u128) -> Value {
    let scene = film.stage.scene(std::iter::once((beat, None)));
    scene.points.into_iter().map(|(key, area)| (class_of(key), json!(sides(area)))).collect()
}

fn sides(Area { x, y, width, height }: Area) -> [i32; 4] {
    [x, y, width, height]
}
