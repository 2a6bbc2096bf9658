//! The line under the pegs that says what has just happened.

use std::sync::Arc;

use super::builder::{NoRoom, SMALLEST_TEXT, StageBuilder, fitted};
use super::moment::Moment;
use super::{Key, Pen};
use crate::drawing::{Anchor, Area, Lettering, Line, PaintId};
use crate::puzzle::{Move, PegId};
use crate::story::{Brevity, Ending, Event, Headline, Narrator, Stepping};

/// The space between the parts of a caption, and on either side of the text in a badge, in ems.
const GAP: f32 = 0.8;
const PADDING: f32 = 0.6;
/// Kerning may make a caption this much longer than the one that was measured.
const OVERHANG: f32 = 0.3;
/// The subject and the detail are at most this far apart.
const WIDEST_GAP: f32 = 20.0;

pub(super) struct Caption {
    /// The detail has the second row, if there are two.
    rows: Vec<Area>,
    size: i32,
    brevity: Brevity,
    /// Where the subject and the detail begin in every frame, in ems, so that they hold still. A
    /// cell of a grid has its caption centred instead.
    indents: Option<[f32; 2]>,
    has_details: bool,
    /// Without this, only a mistake has a caption.
    is_running: bool,
    is_right_to_left: bool,
    text: PaintId,
    muted: PaintId,
    alert: PaintId,
    /// The badge's fill and text, for the way that this trace ends.
    badge: [PaintId; 2],
}

struct Clause {
    line: Arc<Line>,
    paint: PaintId,
    badge: Option<PaintId>,
    /// In ems, unless the clause before it reaches further.
    indent: f32,
}

impl Clause {
    fn ems(&self) -> f32 {
        self.line.width + self.badge.map_or(0.0, |_| 2.0 * PADDING)
    }
}

/// Where each part begins, in ems, and where the last one ends.
fn places(parts: &[Clause], indent: impl Fn(&Clause) -> f32) -> (Vec<f32>, f32) {
    let mut end = -GAP;
    let place = |part: &Clause| {
        let start = indent(part).max(end + GAP);
        end = start + part.ems();
        start
    };
    (parts.iter().map(place).collect(), end)
}

impl Caption {
    /// Takes the caption's place from the bottom of `frame`, if there is to be one.
    pub fn new(
        frame: &mut Area,
        brevity: Brevity,
        builder: &mut StageBuilder,
    ) -> Result<Option<Self>, NoRoom> {
        let narrator = builder.narrator;
        let last = narrator.script.beat(narrator.script.last);
        let is_solved = last.ending == Some(Ending::Solved);
        let is_running =
            builder.theme.explains || narrator.needs_captions() || brevity == Brevity::Short;
        if !builder.appearance.caption || is_solved && !is_running {
            return Ok(None);
        }
        let [subject, detail] = longest(brevity, builder);
        let wanted =
            builder.text_size(32).min((frame.height / 7).max(builder.px(36)).max(SMALLEST_TEXT));
        let mut longest = subject + GAP + detail;
        let mut needed = longest;
        let Headline { subject: verdict, detail: reason, .. } =
            narrator.open_headline(&last, brevity);
        if last.ending.is_none() {
            needed = needed.max(builder.widest([&verdict]) + GAP + builder.widest([&reason]));
        }
        let is_cramped = needed * wanted as f32 > 1.25 * frame.width as f32;
        let has_two_rows = is_cramped && detail > 0.0 && frame.height >= 6 * wanted + 40;
        if has_two_rows {
            longest = subject.max(detail);
        }
        let whole = fitted(longest, frame.width, wanted).filter(|&size| size >= wanted / 3);
        let Some(size) = whole.or(fitted(subject, frame.width, wanted)) else {
            builder.notes.push("the caption is left out, as it does not fit this size".into());
            return Ok(None);
        };
        if last.ending.is_none() && fitted(builder.widest([&verdict]), frame.width, size).is_none()
        {
            return Err(NoRoom("the caption of an illegal move".into()));
        }
        let mut area = frame.cut_bottom((1 + i32::from(has_two_rows)) * (size * 7 / 5));
        frame.cut_bottom(size / 4);
        let room = area.width as f32 / size as f32;
        let centred = |ems: f32| ((room - ems) / 2.0).max(0.0);
        let indents = if has_two_rows || whole.is_none() || detail == 0.0 {
            [centred(subject), centred(detail)]
        } else {
            let margin = centred(longest + WIDEST_GAP);
            [margin, room - margin - detail]
        };
        let scheme = builder.scheme.clone();
        let badge = if is_solved { scheme.success } else { scheme.alert };
        Ok(Some(Self {
            rows: (0..=u8::from(has_two_rows)).map(|_| area.cut_top(size * 7 / 5)).collect(),
            size,
            brevity,
            indents: (brevity == Brevity::Full).then_some(indents),
            has_details: whole.is_some(),
            is_running,
            is_right_to_left: narrator.phrases.is_right_to_left(),
            text: builder.paint(scheme.text),
            muted: builder.paint(scheme.muted),
            alert: builder.paint(if is_solved { scheme.text } else { scheme.alert }),
            badge: [builder.paint(badge), builder.paint_to_write_on(badge)],
        }))
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        let beat = &moment.beat;
        let is_secret = narrator.leaves_blank(beat);
        let is_mistake = moment.refusal().is_some() && !is_secret;
        if !(self.is_running || is_secret || is_mistake || beat.ending.is_some()) {
            return;
        }
        let Headline { subject, detail, ending } = narrator.headline(beat, self.brevity);
        let part = |text: &str, paint, indent| {
            (!text.is_empty()).then(|| Clause {
                line: pen.fonts.changing(text),
                paint,
                badge: None,
                indent,
            })
        };
        // A call is what its picture is about, but a move can be seen.
        let is_call = matches!(beat.event, Event::Call(_) | Event::Return(_));
        let [strong, weak] = match beat.event {
            _ if is_secret => [self.text; 2],
            Event::Refusal(_) => [self.alert, self.text],
            _ if is_call => [self.muted, self.text],
            _ => [self.text, self.muted],
        };
        let indents = self.indents.unwrap_or_default();
        let subject = part(&subject, strong, indents[0]);
        let mut detail = part(&detail, weak, indents[1]).filter(|_| self.has_details || is_mistake);
        let room = self.rows[0].width as f32 / self.size as f32;
        if let (Event::Start, Some(opening), [_]) = (beat.event, &mut detail, &self.rows[..]) {
            opening.indent = room - indents[0] - opening.line.width;
        }
        let ending = part(&ending, self.badge[1], 0.0).map(|ending| Clause {
            badge: Some(self.badge[0]),
            indent: (room - ending.line.width) / 2.0 - PADDING,
            ..ending
        });
        if let Some(&row) = self.rows.get(1) {
            self.draw_row(&Vec::from_iter(detail.take()), row, pen);
        }
        let has_detail = detail.is_some();
        let (order, least) = match self.indents {
            Some(_) => ([subject, ending, detail], self.size),
            None => ([subject, detail, ending], self.size * 7 / 10),
        };
        let mut parts: Vec<Clause> = order.into_iter().flatten().collect();
        let size = fitted(places(&parts, |_| 0.0).1 - OVERHANG, self.rows[0].width, self.size);
        if has_detail && !is_mistake && size < Some(least) {
            let detail = parts.iter().rposition(|part| part.badge.is_none());
            parts.remove(detail.unwrap_or_default());
        }
        self.draw_row(&parts, self.rows[0], pen);
    }

    /// Parts that do not fit at their indents are centred, and shrink if they must.
    fn draw_row(&self, parts: &[Clause], row: Area, pen: &mut Pen) {
        let (mut starts, end) = places(parts, |part| part.indent);
        let mut size = self.size;
        if self.indents.is_none() || (end - OVERHANG) * size as f32 > row.width as f32 {
            let (_, ems) = places(parts, |_| 0.0);
            let Some(smaller) = fitted(ems, row.width, size) else {
                return;
            };
            size = smaller;
            (starts, _) = places(parts, |_| (row.width as f32 / size as f32 - ems) / 2.0);
        }
        let pixels = |ems: f32| (ems * size as f32).round() as i32;
        for (part, indent) in parts.iter().zip(starts.into_iter().map(pixels)) {
            let width = pixels(part.ems());
            let left =
                if self.is_right_to_left { row.right() - indent - width } else { row.x + indent };
            if let Some(fill) = part.badge {
                let height = size * 4 / 3;
                let badge = Area::new(left, row.centre_y() - height / 2, width, height);
                pen.part(Key::Ending).rectangle(badge, height / 2, fill);
            } else {
                pen.part(Key::Caption);
            }
            let lettering = Lettering { size, paint: part.paint };
            let padding = part.badge.map_or(0, |_| pixels(PADDING));
            pen.write(&part.line, Anchor::Left(left + padding), row.centre_y(), lettering);
        }
    }
}

/// The widths in ems of the subject and the detail, for a late move between the widest names.
fn longest(brevity: Brevity, builder: &StageBuilder) -> [f32; 2] {
    let narrator = builder.narrator;
    let start = builder.trace.puzzle().start();
    let width = |peg: &PegId| builder.fonts.width(&narrator.peg_names[peg.index()]);
    let mut pegs: Vec<PegId> = start.pegs().collect();
    pegs.sort_by(|a, b| width(b).total_cmp(&width(a)));
    let mut events = vec![Event::Move(Move::new(start.disk_count(), pegs[0], pegs[1]))];
    events.extend(builder.trace.moves().take(2).map(Event::Move));
    if narrator.script.stepping == Stepping::Calls {
        events.extend(narrator.script.root().map(Event::Return));
    }
    let mut beat = narrator.script.beat(narrator.script.last);
    let headline = |event| {
        beat.event = event;
        narrator.open_headline(&beat, brevity)
    };
    let headlines: Vec<Headline> = events.into_iter().map(headline).collect();
    [
        builder.widest(headlines.iter().map(|headline| &headline.subject)),
        builder.widest(headlines.iter().map(|headline| &headline.detail)),
    ]
}
