//! A scene's text as paragraphs, which the slide program sets in its own fonts.

use html_escape::encode_text;

use super::shapes::fill;
use crate::drawing::Form;
use crate::language::Phrase;
use crate::picture::{Key, Shape, Stage, Text};

const UNITS_PER_POINT: f32 = 12_700.0;
/// Every computer has it, and it is as wide as the embedded one.
const CODE_FONT: &str = r#"<a:latin typeface="Courier New"/>"#;
/// How far the middle of a line is above its baseline, in ems.
const MIDDLE: f32 = 0.35;

/// Whether the text lies in the middle of the shape, and so can be the shape's own.
pub(super) fn is_label_of(text: &Text, shape: &Shape) -> bool {
    let Form::Slab(slab, _) = shape.form else {
        return false;
    };
    let [left, top, width, height] = place(&[text]);
    let across = left + width / 2.0 - (shape.x as f32 + f32::from(slab.width) / 2.0);
    let down = top + height / 2.0 - (shape.y as f32 + f32::from(slab.height) / 2.0);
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
    let right = runs
        .iter()
        .map(|run| run.left + run.line.width_at(run.size))
        .max()
        .unwrap_or_default();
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

pub(super) fn body(runs: &[&Text], per_pixel: f32, stage: &Stage) -> String {
    let language = stage.narrator.phrases.word(Phrase::Language);
    let run = |(index, text): (usize, &&Text)| {
        let gap = if index > 0 && text.key == Key::Caption {
            "   "
        } else {
            ""
        };
        format!(
            r#"<a:r><a:rPr lang="{language}" sz="{:.0}" b="1">{}{}</a:rPr><a:t>{gap}{}</a:t></a:r>"#,
            (100.0 * text.size as f32 * per_pixel / UNITS_PER_POINT).max(100.0),
            fill(stage.color(text.paint)),
            if text.line.is_code { CODE_FONT } else { "" },
            encode_text(&text.line.string)
        )
    };
    let is_right_to_left =
        !runs[0].line.is_code && runs.iter().any(|run| run.line.is_right_to_left);
    // A listing keeps its margin. Other text keeps its centre, whatever its width in this font.
    let alignment = match runs[0].key {
        Key::Line(_) if is_right_to_left => "r",
        Key::Line(_) => "l",
        _ => "ctr",
    };
    format!(
        "<p:txBody><a:bodyPr wrap=\"none\" lIns=\"0\" tIns=\"0\" rIns=\"0\" bIns=\"0\" anchor=\"ctr\"><a:noAutofit/></a:bodyPr>\
         <a:lstStyle/><a:p><a:pPr algn=\"{alignment}\" rtl=\"{}\"/>{}</a:p></p:txBody>",
        u8::from(is_right_to_left),
        runs.iter().enumerate().map(run).collect::<String>()
    )
}
