//! A listing cut into rows that fit, and drawn with its line numbers.

use std::sync::Arc;

use super::listing::Listing;
use crate::code::{PLACEHOLDER, TokenKind};
use crate::drawing::{Anchor, Area, Line};
use crate::picture::Key;
use crate::picture::builder::StageBuilder;

/// A row that goes on with a line is indented by this many more spaces.
const HANGING_INDENT: usize = 4;

struct ListingRow {
    /// The index of its line.
    line: usize,
    /// From the left, or for a right-to-left language, the only one.
    spans: Vec<(Arc<Line>, TokenKind)>,
}

pub(super) struct ListingRows {
    rows: Vec<ListingRow>,
    /// The width of the line numbers, with the space around them.
    margin_ems: f32,
}

impl ListingRows {
    /// Lines of code that have more than `columns` characters are broken at spaces.
    pub fn new(listing: &Listing, columns: usize, builder: &StageBuilder) -> Self {
        let set = |span: &[(char, TokenKind)]| {
            let text: String = span.iter().map(|&(character, _)| character).collect();
            let text =
                text.replace(char::REPLACEMENT_CHARACTER, PLACEHOLDER.encode_utf8(&mut [0; 4]));
            (
                if listing.is_code() { builder.fonts.code(&text) } else { builder.line(&text) },
                span[0].1,
            )
        };
        let is_plain =
            |kind| !matches!(kind, TokenKind::Keyword | TokenKind::String | TokenKind::Comment);
        let mut rows = Vec::new();
        for (line, (_, characters)) in listing.lines.iter().enumerate() {
            for row in wrapped(characters, if listing.is_code() { columns } else { usize::MAX }) {
                let spans = row.chunk_by(|(_, a), (_, b)| a == b || is_plain(*a) && is_plain(*b));
                rows.push(ListingRow { line, spans: spans.map(set).collect() });
            }
        }
        Self { rows, margin_ems: builder.fonts.width(&listing.last_number().to_string()) + 1.1 }
    }

    pub fn count(&self) -> i32 {
        self.rows.len() as i32
    }

    /// How many rows go on with a line.
    pub fn breaks(&self) -> i32 {
        self.count() - self.rows.last().map_or(0, |last| last.line as i32 + 1)
    }

    pub fn ems(&self) -> f32 {
        let widths = self.rows.iter().map(|row| row.spans.iter().map(|(span, _)| span.width).sum());
        self.margin_ems + widths.fold(0.0, f32::max) + 0.4
    }

    /// Draws them into the backdrop from `first_row` down, and returns the place of each line.
    pub fn draw(
        &self,
        listing: &Listing,
        first_row: Area,
        size: i32,
        builder: &mut StageBuilder,
    ) -> Vec<Area> {
        let scheme = builder.scheme.clone();
        let is_right_to_left = !listing.is_code() && builder.narrator.phrases.is_right_to_left();
        let pixels = |ems: f32| (ems * size as f32).round() as i32;
        let mut places: Vec<Area> = Vec::new();
        for (index, row) in (0..).zip(&self.rows) {
            let area = Area { y: first_row.y + index * first_row.height, ..first_row };
            let at = |ems: f32| {
                if is_right_to_left {
                    Anchor::Right(area.right() - pixels(ems))
                } else {
                    Anchor::Left(area.x + pixels(ems))
                }
            };
            let mut ems = self.margin_ems;
            if let Some(place) = places.get_mut(row.line) {
                *place = place.union(area);
            } else {
                places.push(area);
                match listing.lines[row.line].0 {
                    0 => ems = 0.4,
                    number => {
                        let (number, lettering) = (
                            builder.line(&number.to_string()),
                            builder.lettering(size, scheme.muted),
                        );
                        builder.backdrop(Key::LineNumber).write(
                            &number,
                            at(ems - 0.7 - number.width),
                            area.centre_y(),
                            lettering,
                        );
                    }
                }
            }
            for (span, kind) in &row.spans {
                let color = match kind {
                    TokenKind::Keyword => scheme.accent.over(scheme.text, 0.8),
                    TokenKind::String => scheme.success.over(scheme.text, 0.8),
                    TokenKind::Comment => scheme.muted,
                    _ => scheme.text,
                };
                let lettering = builder.lettering(size, color);
                builder.backdrop(Key::Line(index as u16)).write(
                    span,
                    at(ems),
                    area.centre_y(),
                    lettering,
                );
                ems += span.width;
            }
        }
        places
    }
}

fn wrapped(line: &[(char, TokenKind)], columns: usize) -> Vec<Vec<(char, TokenKind)>> {
    let indent =
        line.iter().take_while(|&&(character, _)| character == ' ').count() + HANGING_INDENT;
    let (mut rows, mut rest) = (Vec::new(), line.to_vec());
    while rest.len() > columns {
        // After a comma is the best place, and in a string the worst, unless the row is left half
        // empty.
        let spaces = (indent + 1..=columns).filter(|&at| rest[at].0 == ' ');
        let merit = |&at: &usize| {
            let is_late = 2 * at > columns;
            (is_late && rest[at].1 != TokenKind::String, is_late && rest[at - 1].0 == ',')
        };
        let Some(at) = spaces.max_by_key(merit) else {
            break;
        };
        let next = std::iter::repeat_n((' ', TokenKind::Sign), indent)
            .chain(rest.drain(at..).skip(1))
            .collect();
        rows.push(std::mem::replace(&mut rest, next));
    }
    rows.push(rest);
    rows
}
