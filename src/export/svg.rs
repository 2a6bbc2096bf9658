//! SVG documents. Text is drawn as outlines, so that it looks the same everywhere.

use std::io;

use html_escape::encode_text;

use super::Film;
use super::film::Save;
use super::forms::Forms;
use crate::drawing::{Area, Segment, outline};
use crate::language::Phrase;
use crate::picture::{Key, Scene, Shape, Stage};

/// It stands for the prefix of ids until that is known. No text can hold it.
pub(super) const ID: char = '\0';

pub(super) fn write_sequence(film: &Film, save: Save) -> io::Result<()> {
    film.encode(|| |page| save(page, still(film, page).as_bytes()), |_, saved| saved)
}

pub(super) fn still(film: &Film, page: u128) -> String {
    let mut document = Document::new(&film.stage);
    document.add_scene(&film.scene(page));
    document.finish(&film.name(), &film.description(page))
}

pub(super) struct Document<'a> {
    stage: &'a Stage,
    forms: Forms,
    body: String,
    /// The class of each part, if a script is to tell them apart.
    class_of: Option<fn(Key) -> &'static str>,
}

impl<'a> Document<'a> {
    /// A document with the backdrop in it.
    pub fn new(stage: &'a Stage) -> Self {
        Self::with_classes(stage, None)
    }

    pub fn with_classes(stage: &'a Stage, class_of: Option<fn(Key) -> &'static str>) -> Self {
        let mut document = Self { stage, forms: Forms::default(), body: String::new(), class_of };
        let (Area { width, height, .. }, ground) = (stage.bounds, stage.scheme.ground);
        if !stage.is_transparent() {
            document.add_markup(&format!(
                "<rect width=\"{width}\" height=\"{height}\" fill=\"{ground}\"/>\n"
            ));
        }
        document.add_scene(&stage.backdrop);
        document
    }

    pub fn add_markup(&mut self, markup: &str) {
        self.body += markup;
    }

    pub fn add_scene(&mut self, scene: &Scene) {
        for shape in &scene.shapes {
            self.add(shape, "");
        }
    }

    /// Adds a shape, with the markup that animates it, if any.
    pub fn add(&mut self, &Shape { form, paint, key, x, y, .. }: &Shape, animation: &str) {
        let (number, fill, class) =
            (self.forms.number(form), self.stage.color(paint), self.class(key));
        self.body += &format!(
            "<use xlink:href=\"#{ID}{number}\"{class} fill=\"{fill}\" transform=\"translate({x} {y})\""
        );
        self.body += &match animation {
            "" => "/>\n".into(),
            _ => format!(">{animation}</use>\n"),
        };
    }

    /// Adds a group of the tower that begins at `place`, with its animation and what `fill` adds.
    pub fn add_group(&mut self, (x, y): (i32, i32), animation: &str, fill: impl FnOnce(&mut Self)) {
        let class = self.class(Key::Base);
        self.body += &format!("<g{class} transform=\"translate({x} {y})\">{animation}\n");
        fill(self);
        self.body += "</g>\n";
    }

    fn class(&self, key: Key) -> String {
        let own = match key {
            Key::Caption | Key::Ending => Some("hanoi-caption"),
            Key::Rod(_) => Some("hanoi-rod"),
            _ => None,
        };
        let class = self.class_of.map(|class_of| class_of(key)).or(own);
        class.map_or(String::new(), |class| format!(" class=\"{class}\""))
    }

    pub fn finish(self, title: &str, description: &str) -> String {
        let Area { width, height, .. } = self.stage.bounds;
        let (title, description) = (encode_text(title), encode_text(description));
        let language = self.stage.narrator.phrases.word(Phrase::Language);
        let define = |(number, &form)| {
            let path: String = outline(form, &self.stage.fonts).into_iter().map(command).collect();
            format!("<path id=\"{ID}{number}\" d=\"{path}\"/>\n")
        };
        let definitions: String = self.forms.in_order.iter().enumerate().map(define).collect();
        let document = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" lang=\"{language}\">\n\
             <title>{title}</title>\n<desc>{description}</desc>\n<defs>\n{definitions}</defs>\n{}</svg>\n",
            self.body
        );
        // The SVGs in one page share their ids, so each takes its own from its contents.
        let mut checksum = flate2::Crc::new();
        checksum.update(document.as_bytes());
        document.replace(ID, &format!("h{:08x}-", checksum.sum()))
    }
}

fn command(segment: Segment) -> String {
    match segment {
        Segment::Start([x, y]) => format!("M{x} {y}"),
        Segment::Line([x, y]) => format!("L{x} {y}"),
        Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => format!("C{x1} {y1} {x2} {y2} {x} {y}"),
    }
}
