//! A scene as shapes that a teacher can select, recolour and retype.

use std::cell::Cell;
use std::fmt::Write;

use html_escape::encode_double_quoted_attribute;

use super::colors::{Colors, fixed};
use super::text::{self, TextWriter};
use crate::drawing::{Area, Cylinder, Fill, Form, Segment, Slab, extent, outline};
use crate::export::Film;
use crate::picture::{Key, Scene, Shape, Stage, Text};

pub(super) const RECTANGLE: &str = r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#;
/// The slide's own id and its title's come before it.
const GROUP_ID: u32 = 3;
const NO_FILL: &str = "<a:noFill/>";
const NO_LINE: &str = "<a:ln><a:noFill/></a:ln>";

/// The left, top, width and height, in pixels.
type Place = [f32; 4];

pub(super) struct Slide<'a> {
    film: &'a Film,
    stage: &'a Stage,
    colors: Colors<'a>,
    per_pixel: f32,
    /// The left, top, right and bottom of the shapes so far.
    extent: Cell<[i64; 4]>,
    last_id: u32,
    xml: String,
}

impl<'a> Slide<'a> {
    pub fn new(film: &'a Film, colors: Colors<'a>, per_pixel: f32) -> Self {
        Self {
            film,
            stage: &film.stage,
            colors,
            per_pixel,
            extent: Cell::new([i64::MAX, i64::MAX, i64::MIN, i64::MIN]),
            last_id: GROUP_ID,
            xml: String::new(),
        }
    }

    /// The title, and then the drawing as one group.
    pub fn draw(mut self, scene: &Scene, description: &str) -> String {
        let layers = [&self.stage.backdrop, scene];
        let shapes = layers
            .iter()
            .flat_map(|layer| &layer.shapes)
            .filter(|shape| !matches!(shape.form, Form::Glyph { .. }));
        let texts = layers.iter().flat_map(|layer| &layer.texts);
        let (title, mut texts): (Vec<&Text>, Vec<&Text>) =
            texts.partition(|text| text.key == Key::Title);
        // A disk or a peg is one shape, so that it can be moved and recoloured as one.
        let is_whole =
            |shape: &Shape| matches!(shape.key, Key::Disk(_) | Key::Block(_) | Key::Peg(_));
        let shapes: Vec<&Shape> = shapes.collect();
        for parts in shapes.chunk_by(|a, b| is_whole(a) && a.key == b.key) {
            let (shape, outline) = (parts[0], parts[1..].iter().find(|part| rim_of(part.form) > 0));
            let label = texts
                .iter()
                .position(|text| text::is_label_of(text, shape))
                .map(|index| texts.remove(index));
            self.add_shape(shape, outline.copied(), label);
        }
        for runs in texts.chunk_by(|a, b| text::runs_on(a, b)) {
            let properties = self.transform(text::roomy_place(runs), "") + RECTANGLE + NO_FILL;
            let body = self.text_writer().body(runs, [0.0; 2]);
            self.add(&text::name(runs[0].key), r#" txBox="1""#, &properties, &body);
        }
        let [left, top, right, bottom] =
            if self.xml.is_empty() { [0; 4] } else { self.extent.get() };
        let (corner, size) = (
            format!(r#"x="{left}" y="{top}""#),
            format!(r#"cx="{}" cy="{}""#, right - left, bottom - top),
        );
        format!(
            "{}<p:grpSp><p:nvGrpSpPr><p:cNvPr id=\"{GROUP_ID}\" name=\"Picture\" descr=\"{}\"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>\
             <p:grpSpPr><a:xfrm><a:off {corner}/><a:ext {size}/><a:chOff {corner}/><a:chExt {size}/></a:xfrm></p:grpSpPr>{}</p:grpSp>",
            self.title(&title),
            encode_double_quoted_attribute(description).replace('\n', " "),
            self.xml
        )
    }

    /// A slide with no title has a hidden one above it, for outlines and screen readers.
    fn title(&self, lines: &[&Text]) -> String {
        let Area { width, height, .. } = self.stage.bounds;
        let (hidden, top, bottom, body) = match (lines.first(), lines.last()) {
            (Some(first), Some(last)) => {
                let ([_, top, ..], [_, lowest, _, height]) =
                    (text::place(&[first]), text::place(&[last]));
                let whole =
                    Text { line: self.stage.fonts.set(&self.film.name()), ..(*first).clone() };
                ("", top, lowest + height, self.text_writer().body(&[&whole], [0.0; 2]))
            }
            _ => {
                let body = format!(
                    "<p:txBody><a:bodyPr/><a:lstStyle/>{}</p:txBody>",
                    text::plain(&self.film.name(), self.stage)
                );
                (r#" hidden="1""#, -height as f32 / 7.0, 0.0, body)
            }
        };
        let place =
            transform([0.0, top, width as f32, bottom - top].map(|pixels| self.units(pixels)), "");
        format!(
            "<p:sp><p:nvSpPr><p:cNvPr id=\"2\" name=\"Title\"{hidden}/><p:cNvSpPr/><p:nvPr><p:ph type=\"title\"/></p:nvPr></p:nvSpPr>\
             <p:spPr>{place}{RECTANGLE}</p:spPr>{body}</p:sp>"
        )
    }

    fn text_writer(&self) -> TextWriter<'a> {
        TextWriter { stage: self.stage, colors: self.colors, per_pixel: self.per_pixel }
    }

    /// A disk keeps its colour in any deck.
    fn fill(&self, shape: &Shape) -> String {
        match (shape.key, shape.form) {
            (Key::Disk(_), form) if rim_of(form) == 0 => fixed(self.stage.color(shape.paint)),
            _ => self.colors.of(shape.paint),
        }
    }

    fn add_shape(&mut self, shape: &Shape, rim: Option<&Shape>, label: Option<&Text>) {
        let corner = [shape.x, shape.y].map(|side| side as f32);
        let edged = rim.unwrap_or(shape);
        let (thickness, is_hollow) = (rim_of(edged.form), rim_of(shape.form) > 0);
        let inset = f32::from(thickness) / 2.0;
        let body = if is_hollow { NO_FILL.into() } else { self.fill(shape) };
        let paint = body + &self.line(thickness, edged, "flat");
        let properties = match shape.form {
            Form::Slab(slab, _) => self.slab(slab, corner, inset) + &paint,
            // A piece of rod has no top of its own, which a can would show.
            Form::Cylinder(cylinder @ Cylinder { taper: 0, .. }, _)
                if !matches!(shape.key, Key::Rod(_)) =>
            {
                self.can(cylinder, corner, inset) + &paint
            }
            Form::Cylinder(cylinder, _) => {
                let path = outline(Form::Cylinder(cylinder, Fill::Solid), &self.stage.fonts);
                self.freeform(&path, corner, inset) + &paint
            }
            Form::Line { dx, dy, thickness } => {
                let [dx, dy] = [dx, dy].map(f32::from);
                let place = [corner[0] + dx.min(0.0), corner[1] + dy.min(0.0), dx.abs(), dy.abs()];
                let flip = if dx * dy < 0.0 { r#" flipV="1""# } else { "" };
                self.transform(place, flip)
                    + r#"<a:prstGeom prst="line"><a:avLst/></a:prstGeom>"#
                    + &self.line(thickness, shape, "rnd")
            }
            form => self.freeform(&outline(form, &self.stage.fonts), corner, 0.0) + &paint,
        };
        // A can centres its text half a bulge above the middle of its front.
        let drop = if let Form::Cylinder(cylinder, _) = shape.form { cylinder.bulge } else { 0 };
        let body = label.map(|label| {
            self.text_writer().body(&[label], [text::spare_room(&[label]) / 2.0, drop.into()])
        });
        self.add(&shape.key.to_string(), "", &properties, &body.unwrap_or_default());
    }

    fn add(&mut self, name: &str, attributes: &str, properties: &str, body: &str) {
        self.last_id += 1;
        let _ = write!(
            self.xml,
            "<p:sp><p:nvSpPr><p:cNvPr id=\"{}\" name=\"{name}\"/><p:cNvSpPr{attributes}/>\
             <p:nvPr/></p:nvSpPr><p:spPr>{properties}</p:spPr>{body}</p:sp>",
            self.last_id,
        );
    }

    /// A line straddles the edge of its shape, so the shape is smaller by `inset` all round.
    fn slab(&self, slab: Slab, [x, y]: [f32; 2], inset: f32) -> String {
        let [width, height] =
            [slab.width, slab.height].map(|side| (f32::from(side) - 2.0 * inset).max(1.0));
        let rounding = ((f32::from(slab.radius) - inset) / width.min(height)).clamp(0.0, 0.5);
        self.preset("roundRect", [x + inset, y + inset, width, height], rounding)
    }

    fn can(&self, cylinder: Cylinder, [x, y]: [f32; 2], inset: f32) -> String {
        let bulge = f32::from(cylinder.bulge);
        let [width, height] = [cylinder.width, cylinder.height + 2 * cylinder.bulge]
            .map(|side| (f32::from(side) - 2.0 * inset).max(1.0));
        self.preset(
            "can",
            [x + inset, y - bulge + inset, width, height],
            2.0 * bulge / width.min(height),
        )
    }

    /// One of the standard's own shapes, whose handle is set to a share of its shorter side.
    fn preset(&self, name: &str, place: Place, share: f32) -> String {
        format!(
            r#"{}<a:prstGeom prst="{name}"><a:avLst><a:gd name="adj" fmla="val {:.0}"/></a:avLst></a:prstGeom>"#,
            self.transform(place, ""),
            share * 100_000.0
        )
    }

    fn freeform(&self, path: &[Segment], [x, y]: [f32; 2], inset: f32) -> String {
        let [[left, top], [right, bottom]] = extent(path);
        let point = |[x, y]: [f32; 2]| {
            format!(r#"<a:pt x="{}" y="{}"/>"#, self.units(x - left), self.units(y - top))
        };
        let command = |&segment: &Segment| match segment {
            Segment::Start(start) => format!("<a:moveTo>{}</a:moveTo>", point(start)),
            Segment::Line(end) => format!("<a:lnTo>{}</a:lnTo>", point(end)),
            Segment::Curve(points) => {
                format!("<a:cubicBezTo>{}</a:cubicBezTo>", points.map(point).concat())
            }
        };
        let [width, height] = [right - left, bottom - top];
        format!(
            "{}<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l=\"l\" t=\"t\" r=\"r\" b=\"b\"/>\
             <a:pathLst><a:path w=\"{}\" h=\"{}\">{}<a:close/></a:path></a:pathLst></a:custGeom>",
            self.transform(
                [
                    x + left + inset,
                    y + top + inset,
                    (width - 2.0 * inset).max(1.0),
                    (height - 2.0 * inset).max(1.0)
                ],
                ""
            ),
            self.units(width),
            self.units(height),
            path.iter().map(command).collect::<String>()
        )
    }

    fn line(&self, thickness: u16, shape: &Shape, cap: &str) -> String {
        match thickness {
            0 => NO_LINE.into(),
            _ => format!(
                r#"<a:ln w="{}" cap="{cap}">{}</a:ln>"#,
                self.units(thickness.into()),
                self.fill(shape)
            ),
        }
    }

    fn transform(&self, place: Place, attributes: &str) -> String {
        let [x, y, width, height] = place.map(|pixels| self.units(pixels));
        self.extent.update(|[left, top, right, bottom]| {
            [left.min(x), top.min(y), right.max(x + width), bottom.max(y + height)]
        });
        transform([x, y, width, height], attributes)
    }

    fn units(&self, pixels: f32) -> i64 {
        (pixels * self.per_pixel).round() as i64
    }
}

/// The thickness of a form that is only an edge, or else 0.
fn rim_of(form: Form) -> u16 {
    match form {
        Form::Slab(_, Fill::Rim(rim)) | Form::Cylinder(_, Fill::Rim(rim)) => rim,
        _ => 0,
    }
}

pub(super) fn transform([x, y, width, height]: [i64; 4], attributes: &str) -> String {
    format!(
        r#"<a:xfrm{attributes}><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>"#
    )
}
