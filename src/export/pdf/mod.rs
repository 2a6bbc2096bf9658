//! Vector PDF: a page for each frame or grid. Each form is defined once and then placed.

mod objects;
mod text;

use std::io::{self, Write};

use pdf_writer::{Content, Filter, Name, Rect, Ref, TextStr};

use super::Film;
use super::forms::Forms;
use crate::drawing::{Color, Form, outline};
use crate::language::Phrase;
use crate::picture::{LONGEST_SIDE, Scene, Stage};
use crate::support::Progress;
use objects::{Objects, deflated, fill_path};
use text::Characters;

/// At 96 pixels an inch, 1280x720 is the usual size of a slide.
const POINTS_PER_PIXEL: f32 = 0.75;
const BACKDROP: Name = Name(b"Backdrop");

pub(super) fn write(film: &Film, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    let mut document = Document::new(&film.stage);
    for page in 0..film.page_count() {
        document.add_page(&film.scene(page))?;
        progress(film.frames_on(page).count() as u64)?;
    }
    out.write_all(&document.finish(&film.name(), &film.summary())?)
}

struct Document<'a> {
    stage: &'a Stage,
    objects: Objects,
    page_tree: Ref,
    resources: Ref,
    pages: Vec<Ref>,
    forms: Forms,
    characters: Characters,
}

impl<'a> Document<'a> {
    fn new(stage: &'a Stage) -> Self {
        let mut objects = Objects::new();
        Self {
            stage,
            page_tree: objects.new_id(),
            resources: objects.new_id(),
            objects,
            pages: Vec::new(),
            forms: Forms::default(),
            characters: Characters::default(),
        }
    }

    fn pixels(&self) -> [f32; 2] {
        [self.stage.bounds.width, self.stage.bounds.height].map(|side| side as f32)
    }

    fn add_page(&mut self, scene: &Scene) -> io::Result<()> {
        let pixels = self.pixels();
        let [width, height] = self
            .stage
            .paper
            .unwrap_or(pixels.map(|side| side * POINTS_PER_PIXEL));
        let mut content = Content::new();
        // Scenes have y downwards.
        content
            .transform([
                width / pixels[0],
                0.0,
                0.0,
                -height / pixels[1],
                0.0,
                height,
            ])
            .x_object(BACKDROP);
        self.draw(scene, &mut content);
        let contents = self.objects.add_stream(&content.finish())?;
        let page = self.objects.new_id();
        let mut entries = self.objects.pdf.page(page);
        entries
            .parent(self.page_tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(contents);
        entries.pair(Name(b"Resources"), self.resources);
        self.pages.push(page);
        Ok(())
    }

    fn draw(&mut self, scene: &Scene, content: &mut Content) {
        for shape in scene
            .shapes
            .iter()
            .filter(|shape| !matches!(shape.form, Form::Glyph { .. }))
        {
            let name = form_name(self.forms.number(shape.form));
            set_fill(self.stage.color(shape.paint), content);
            content
                .save_state()
                .transform([1.0, 0.0, 0.0, 1.0, shape.x as f32, shape.y as f32])
                .x_object(Name(name.as_bytes()))
                .restore_state();
        }
        for text in &scene.texts {
            set_fill(self.stage.color(text.paint), content);
            self.characters.show(text, content);
        }
    }

    fn finish(mut self, title: &str, summary: &str) -> io::Result<Vec<u8>> {
        let (stage, [width, height]) = (self.stage, self.pixels());
        let mut content = Content::new();
        if !stage.is_transparent() {
            set_fill(stage.scheme.ground, &mut content);
            content.rect(0.0, 0.0, width, height).fill_nonzero();
        }
        self.draw(&stage.backdrop, &mut content);

        let forms = self.define_forms()?;
        let fonts = self.characters.define(&stage.fonts, &mut self.objects)?;
        let [backdrop, catalog, info] = [(); 3].map(|()| self.objects.new_id());
        let (content, mut pdf) = (content.finish(), self.objects.pdf);
        {
            let mut backdrop = pdf.form_xobject(backdrop, &content);
            let mut resources = backdrop
                .bbox(Rect::new(0.0, 0.0, width, height))
                .resources();
            resources.x_objects().pairs(named(&forms));
            resources.fonts().pairs(named(&fonts));
        }
        {
            let mut resources = pdf.indirect(self.resources).dict();
            resources
                .insert(Name(b"XObject"))
                .dict()
                .pairs(named(&forms))
                .pair(BACKDROP, backdrop);
            resources.insert(Name(b"Font")).dict().pairs(named(&fonts));
        }
        pdf.pages(self.page_tree)
            .count(self.pages.len() as i32)
            .kids(self.pages);
        let language = stage.narrator.phrases.word(Phrase::Language);
        pdf.catalog(catalog)
            .pages(self.page_tree)
            .lang(TextStr(&language));
        pdf.document_info(info)
            .title(TextStr(title))
            .subject(TextStr(summary));
        Ok(pdf.finish())
    }

    /// Writes each form as a path that takes the fill colour of the place where it is used.
    fn define_forms(&mut self) -> io::Result<Vec<(String, Ref)>> {
        let far = LONGEST_SIDE as f32;
        let define = |(number, &form)| {
            let mut content = Content::new();
            fill_path(&outline(form, &self.stage.fonts), &mut content);
            let (id, path) = (self.objects.new_id(), deflated(&content.finish())?);
            self.objects
                .pdf
                .form_xobject(id, &path)
                .bbox(Rect::new(-far, -far, far, far))
                .filter(Filter::FlateDecode);
            Ok((form_name(number), id))
        };
        self.forms.in_order.iter().enumerate().map(define).collect()
    }
}

fn named(objects: &[(String, Ref)]) -> impl Iterator<Item = (Name<'_>, Ref)> {
    objects
        .iter()
        .map(|(name, id)| (Name(name.as_bytes()), *id))
}

fn form_name(number: usize) -> String {
    format!("F{number}")
}

fn set_fill(color: Color, content: &mut Content) {
    let [red, green, blue, _] = color.rgba().map(|value| f32::from(value) / 255.0);
    content.set_fill_rgb(red, green, blue);
}
