//! A scene's text as paragraphs, which the slide program sets in its own fonts.

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::colors::Colors;
use crate::drawing::Form;
use crate::language::Phrase;
use crate::picture::{Key, Shape, Stage, Text};

const UNITS_PER_POINT: f32 = 12_700.0;
/// Every computer has it, and it is as wide as the embedded one.
const CODE_FONT: &str = "Courier New";
const THEMES_FONT: &str = "+mn-lt";
/// How far the middle of a line is above its baseline, in ems.
const MIDDLE: f32 = 0.35;

/// Whether the text lies in the middle of the shape, and so can be the shape's own.
pub(super) fn is_label_of(text: &Text, shape: &Shape) -> bool {
    let bulge = match shape.form {
        Form::Cylinder(cylinder, _) if cylinder.taper > 0 => return false,
        Form::Cylinder(cylinder, _) => f32::from(cylinder.bulge),
        _ => 0.0,
    };
    let Some(area) = shape.area() else {
        return false;
    };
    let [left, top, width, height] = place(&[text]);
    let across = left + width / 2.0 - area.centre_x() as f32;
    let down = top + height / 2.0 - area.centre_y() as f32 - bulge;
    text.key == shape.key && across.hypot(down) < 3.0
}

/// Whether two texts are parts of one caption or one line of code.
pub(super) fn runs_on(text: &Text, next: &Text) -> bool {
    let [.., width, _] = place(&[text, next]);
    let gap = width as i32 - text.line.width_at(text.size) - next.line.width_at(next.size);
    matches!(text.key, Key::Caption | Key::Line(_))
        && (text.key, text.baseline) == (next.key, next.baseline)
        && gap <= text.size
}

/// The left, top, width and height of some runs, in pixels.
pub(super) fn place(runs: &[&Text]) -> [f32; 4] {
    let left = runs.iter().map(|run| run.left).min().unwrap_or_default();
    let right =
        runs.iter().map(|run| run.left + run.line.width_at(run.size)).max().unwrap_or_default();
    let size = runs[0].size as f32;
    [
        left as f32,
        runs[0].baseline as f32 - (MIDDLE + 0.7) * size,
        (right - left) as f32,
        1.4 * size,
    ]
}

/// A disk's own name is kept for the disk.
pub(super) fn name(key: Key) -> String {
    match key {
        Key::Disk(_) | Key::Block(_) => format!("Label of {}", key.to_string().to_lowercase()),
        _ => key.to_string(),
    }
}

/// How much wider than here some runs may be in another font, in pixels.
pub(super) fn spare_room(runs: &[&Text]) -> f32 {
    place(runs)[2] * 0.3 + runs[0].size as f32
}

/// Some programs wrap text whatever they are told, so a box has room on the sides where text grows.
pub(super) fn roomy_place(runs: &[&Text]) -> [f32; 4] {
    let ([left, top, width, height], spare) = (place(runs), spare_room(runs));
    let before = match alignment(runs) {
        "l" => 0.0,
        "r" => spare,
        _ => spare / 2.0,
    };
    [left - before, top, width + spare, height]
}

fn is_right_to_left(runs: &[&Text]) -> bool {
    !runs[0].line.is_code && runs.iter().any(|run| run.line.is_right_to_left)
}

/// A listing keeps its margin. Other text keeps its centre, whatever its width in this font.
fn alignment(runs: &[&Text]) -> &'static str {
    match runs[0].key {
        Key::Line(_) | Key::Subtitle if is_right_to_left(runs) => "r",
        Key::Line(_) | Key::Subtitle => "l",
        _ => "ctr",
    }
}

/// A paragraph for each line, in the deck's own style but the stage's language and direction.
pub(super) fn plain(text: &str, stage: &Stage) -> String {
    let phrases = &stage.narrator.phrases;
    let language = phrases.word(Phrase::Language);
    let direction = if phrases.is_right_to_left() { r#"<a:pPr algn="r" rtl="1"/>"# } else { "" };
    let paragraph = |line| {
        format!(
            r#"<a:p>{direction}<a:r><a:rPr lang="{language}"/><a:t>{}</a:t></a:r></a:p>"#,
            encode_text(line)
        )
    };
    text.split('\n').map(paragraph).collect()
}

pub(super) struct TextWriter<'a> {
    pub stage: &'a Stage,
    pub colors: Colors<'a>,
    pub per_pixel: f32,
}

impl TextWriter<'_> {
    /// The text may reach `overhang` pixels past each side of its shape, and keeps `above` clear.
    pub fn body(&self, runs: &[&Text], [overhang, above]: [f32; 2]) -> String {
        let language = self.stage.narrator.phrases.word(Phrase::Language);
        let run = |(index, text): (usize, &&Text)| {
            let gap = if index > 0 && text.key == Key::Caption { "   " } else { "" };
            format!(
                r#"<a:r><a:rPr lang="{language}" sz="{:.0}" b="1">{}{}</a:rPr><a:t>{gap}{}</a:t></a:r>"#,
                (100.0 * text.size as f32 * self.per_pixel / UNITS_PER_POINT).max(100.0),
                self.colors.of(text.paint),
                self.fonts(text),
                encode_text(&text.line.string)
            )
        };
        let wrap = if runs[0].key == Key::Title { "square" } else { "none" };
        let [inset, above] = [-overhang, above].map(|pixels| (pixels * self.per_pixel) as i64);
        format!(
            "<p:txBody><a:bodyPr wrap=\"{wrap}\" lIns=\"{inset}\" tIns=\"{above}\" rIns=\"{inset}\" bIns=\"0\" anchor=\"ctr\"><a:noAutofit/></a:bodyPr>\
             <a:lstStyle/><a:p><a:pPr algn=\"{}\" rtl=\"{}\"/>{}</a:p></p:txBody>",
            alignment(runs),
            u8::from(is_right_to_left(runs)),
            runs.iter().enumerate().map(run).collect::<String>()
        )
    }

    /// East Asian and complex scripts have fonts of their own, which LibreOffice wants on each run.
    fn fonts(&self, text: &Text) -> String {
        let fonts = &self.stage.fonts;
        let latin = if text.line.is_code {
            CODE_FONT.into()
        } else {
            fonts.chosen_family(None).unwrap_or(THEMES_FONT.into())
        };
        let other = fonts.chosen_family(Some(&text.line));
        let font = |(script, family): (&str, Option<String>)| {
            Some(format!(
                r#"<a:{script} typeface="{}"/>"#,
                encode_double_quoted_attribute(&family?)
            ))
        };
        [("latin", Some(latin)), ("ea", other.clone()), ("cs", other)]
            .into_iter()
            .filter_map(font)
            .collect()
    }
}
