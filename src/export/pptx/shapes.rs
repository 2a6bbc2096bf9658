//! A scene as shapes that a teacher can select, recolour and retype.

use std::fmt::Write;

use html_escape::encode_double_quoted_attribute;

use super::text;
use crate::drawing::{Color, Fill, Form, Segment, Slab, extent, outline};
use crate::picture::{Key, Scene, Shape, Stage, Text};

pub(super) const RECTANGLE: &str = r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#;
const NO_FILL: &str = "<a:noFill/>";
const NO_LINE: &str = "<a:ln><a:noFill/></a:ln>";

/// The left, top, width and height, in pixels.
type Place = [f32; 4];

pub(super) struct Slide<'a> {
    stage: &'a Stage,
    per_pixel: f32,
    /// The alt text, until the first shape has taken it.
    description: Option<&'a str>,
    last_id: u32,
    xml: String,
}

impl<'a> Slide<'a> {
    pub fn new(stage: &'a Stage, per_pixel: f32, description: &'a str) -> Self {
        Self {
            stage,
            per_pixel,
            description: Some(description),
            last_id: 1,
            xml: String::new(),
        }
    }

    pub fn draw(mut self, scene: &Scene) -> String {
        let layers = [&self.stage.backdrop, scene];
        let shapes = layers
            .iter()
            .flat_map(|layer| &layer.shapes)
            .filter(|shape| !matches!(shape.form, Form::Glyph { .. }));
        let mut texts: Vec<&Text> = layers.iter().flat_map(|layer| &layer.texts).collect();
        // A disk and its outline are one shape.
        let is_outline = |shape: &&Shape| {
            matches!(
                (shape.key, shape.form),
                (Key::Disk(_) | Key::Block(_), Form::Slab(_, Fill::Rim(_)))
            )
        };
        let (outlines, shapes): (Vec<&Shape>, Vec<&Shape>) = shapes.partition(is_outline);
        for shape in shapes {
            let outline = outlines
                .iter()
                .find(|other| (other.key, other.x, other.y) == (shape.key, shape.x, shape.y));
            let label = texts
                .iter()
                .position(|text| text::is_label_of(text, shape))
                .map(|index| texts.remove(index));
            self.add_shape(shape, outline.copied(), label);
        }
        for runs in texts.chunk_by(|a, b| text::runs_on(a, b)) {
            let mut place = text::place(runs);
            if runs[0].key == Key::Title {
                // A title wraps in some programs, whatever it is told.
                (place[0], place[2]) = (0.0, self.stage.bounds.width as f32);
            }
            let properties = self.transform(place, "") + RECTANGLE + NO_FILL;
            let body = text::body(runs, self.per_pixel, self.stage);
            match runs[0].key {
                Key::Title => self.add("Title", "", r#"<p:ph type="title"/>"#, &properties, &body),
                key => self.add(&text::name(key), r#" txBox="1""#, "", &properties, &body),
            }
        }
        self.xml
    }

    fn add_shape(&mut self, shape: &Shape, rim: Option<&Shape>, label: Option<&Text>) {
        let (corner, color) = (
            [shape.x, shape.y].map(|side| side as f32),
            self.stage.color(shape.paint),
        );
        let properties = match shape.form {
            Form::Slab(slab, painted) => {
                let body = if painted == Fill::Solid {
                    fill(color)
                } else {
                    NO_FILL.into()
                };
                let edged = rim.unwrap_or(shape);
                let (thickness, style) = match edged.form {
                    Form::Slab(_, Fill::Rim(thickness)) => (thickness, ""),
                    Form::Slab(_, Fill::Dashes(thickness)) => {
                        (thickness, r#"<a:prstDash val="dash"/>"#)
                    }
                    _ => (0, ""),
                };
                let edge = self.line(thickness, self.stage.color(edged.paint), "flat", style);
                self.slab(slab, corner, f32::from(thickness) / 2.0) + &body + &edge
            }
            Form::Line { dx, dy, thickness } => {
                let [dx, dy] = [dx, dy].map(f32::from);
                let place = [
                    corner[0] + dx.min(0.0),
                    corner[1] + dy.min(0.0),
                    dx.abs(),
                    dy.abs(),
                ];
                let flip = if dx * dy < 0.0 { r#" flipV="1""# } else { "" };
                self.transform(place, flip)
                    + r#"<a:prstGeom prst="line"><a:avLst/></a:prstGeom>"#
                    + &self.line(thickness, color, "rnd", "")
            }
            form => {
                self.freeform(&outline(form, &self.stage.fonts), corner, 0.0)
                    + &fill(color)
                    + NO_LINE
            }
        };
        let body = label.map(|label| text::body(&[label], self.per_pixel, self.stage));
        self.add(
            &shape.key.to_string(),
            "",
            "",
            &properties,
            &body.unwrap_or_default(),
        );
    }

    fn add(
        &mut self,
        name: &str,
        attributes: &str,
        placeholder: &str,
        properties: &str,
        body: &str,
    ) {
        self.last_id += 1;
        let description = self.description.take_if(|_| placeholder.is_empty());
        let description = description.map(|text| {
            format!(
                r#" descr="{}""#,
                encode_double_quoted_attribute(text).replace('\n', " ")
            )
        });
        let _ = write!(
            self.xml,
            "<p:sp><p:nvSpPr><p:cNvPr id=\"{}\" name=\"{name}\"{}/><p:cNvSpPr{attributes}/>\
             <p:nvPr>{placeholder}</p:nvPr></p:nvSpPr><p:spPr>{properties}</p:spPr>{body}</p:sp>",
            self.last_id,
            description.unwrap_or_default()
        );
    }

    /// A line straddles the edge of its shape, so the shape is smaller by `inset` all round.
    fn slab(&self, slab: Slab, [x, y]: [f32; 2], inset: f32) -> String {
        if slab.taper > 0 {
            return self.freeform(
                &outline(Form::Slab(slab, Fill::Solid), &self.stage.fonts),
                [x, y],
                inset,
            );
        }
        let [width, height] =
            [slab.width, slab.height].map(|side| (f32::from(side) - 2.0 * inset).max(1.0));
        let rounding = ((f32::from(slab.radius) - inset) / width.min(height)).clamp(0.0, 0.5);
        format!(
            r#"{}<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {:.0}"/></a:avLst></a:prstGeom>"#,
            self.transform([x + inset, y + inset, width, height], ""),
            rounding * 100_000.0
        )
    }

    fn freeform(&self, path: &[Segment], [x, y]: [f32; 2], inset: f32) -> String {
        let [[left, top], [right, bottom]] = extent(path);
        let point = |[x, y]: [f32; 2]| {
            format!(
                r#"<a:pt x="{}" y="{}"/>"#,
                self.units(x - left),
                self.units(y - top)
            )
        };
        let command = |&segment: &Segment| match segment {
            Segment::Start(start) => format!("<a:moveTo>{}</a:moveTo>", point(start)),
            Segment::Line(end) => format!("<a:lnTo>{}</a:lnTo>", point(end)),
            Segment::Curve(points) => format!(
                "<a:cubicBezTo>{}</a:cubicBezTo>",
                points.map(point).concat()
            ),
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

    fn line(&self, thickness: u16, color: Color, cap: &str, style: &str) -> String {
        match thickness {
            0 => NO_LINE.into(),
            _ => format!(
                r#"<a:ln w="{}" cap="{cap}">{}{style}</a:ln>"#,
                self.units(thickness.into()),
                fill(color)
            ),
        }
    }

    fn transform(&self, place: Place, attributes: &str) -> String {
        transform(place.map(|pixels| self.units(pixels)), attributes)
    }

    fn units(&self, pixels: f32) -> i64 {
        (pixels * self.per_pixel).round() as i64
    }
}

pub(super) fn transform([x, y, width, height]: [i64; 4], attributes: &str) -> String {
    format!(
        r#"<a:xfrm{attributes}><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>"#
    )
}

pub(super) fn fill(color: Color) -> String {
    let [red, green, blue, _] = color.rgba();
    format!(r#"<a:solidFill><a:srgbClr val="{red:02X}{green:02X}{blue:02X}"/></a:solidFill>"#)
}
