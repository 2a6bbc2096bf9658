//! How disks and blocks are painted and labelled.

use std::sync::Arc;

use super::peg::{Disk, Layer};
use super::sizes::TowerSizes;
use crate::drawing::{Anchor, Color, Cylinder, Fill, Form, Lettering, Line, PaintId};
use crate::language::{Phrase, Phrases};
use crate::picture::builder::{SMALLEST_TEXT, StageBuilder, fitted};
use crate::picture::{Key, Pen};

/// On a thinner disk an outline would not show, so all of it takes the outline's colour.
const THINNEST_OUTLINED: i32 = 12;
/// How much white a disk's face has. It is what slide programs give the top of a cylinder.
pub(super) const FACE_TINT: f32 = 0.4;

/// What part a disk has in the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Normal,
    /// It is outside the call or the mistake being shown.
    Dimmed,
    Moved,
    /// Its label gives way to a cross.
    Crossed,
}

#[derive(Clone, Copy)]
struct Paints {
    side: PaintId,
    face: PaintId,
    label: PaintId,
    /// With its thickness.
    outline: Option<(PaintId, u16)>,
}

/// How the disk that has just moved stands out.
#[derive(Clone, Copy)]
enum Highlight {
    Outline(PaintId, u16),
    Paints(Paints),
}

pub(super) struct DiskSet {
    /// From the smallest disk up.
    paints: Vec<Paints>,
    /// A block has the label of its largest disk.
    labels: Vec<Arc<Line>>,
    block: Option<Paints>,
    dimmed: Option<Paints>,
    highlight: Option<Highlight>,
    label_size: Option<i32>,
    /// The largest size of a block's label, if it has one.
    block_label_size: Option<i32>,
    /// Whether labels count down from n.
    is_symbolic: bool,
    hole: Cylinder,
    /// The space that a block keeps around its label.
    padding: i32,
}

impl DiskSet {
    pub fn new(
        sizes: &TowerSizes,
        dims: bool,
        has_marks: bool,
        builder: &mut StageBuilder,
    ) -> Self {
        let (start, scheme, theme) =
            (builder.trace.puzzle().start(), builder.scheme.clone(), builder.theme);
        let disks = start.disk_count();
        let is_symbolic = start.peg_count() == 3 && !builder.trace.blocks().is_empty();
        let label = |disk: u8| match disks - disk {
            _ if !is_symbolic => builder.line(&disk.to_string()),
            0 => builder.line("n"),
            less => builder.line(&format!("n−{less}")),
        };
        let has_labels = builder.appearance.labels && theme.explains;
        let labels: Vec<Arc<Line>> = (1..=disks).filter(|_| has_labels).map(label).collect();
        let in_block = if is_symbolic { builder.trace.tallest_block() } else { 0 };
        let label_size = label_size(&labels, in_block.into(), sizes, builder);
        let has_blocks = builder.trace.tallest_block() > 1 && theme.explains;
        let block_label_size = has_labels.then(|| builder.text_size(64));
        let is_filled = theme.is_line_art && builder.appearance.colors.is_empty()
            || sizes.disk_height < THINNEST_OUTLINED;
        let thickness = |per_height: i32, most| {
            (sizes.disk_height / per_height).clamp(1, builder.px(most)) as u16
        };
        let [fine, usual, bold] = [thickness(40, 2), thickness(18, 3), thickness(14, 3)];
        let is_tilted = sizes.apron > 0;
        let mut paints = |fill: Color, text: Color, outline: Option<u16>| {
            let side = builder.solid(fill);
            Paints {
                side,
                face: if is_tilted {
                    builder.paint_on(Color::WHITE.over(fill, FACE_TINT), fill)
                } else {
                    side
                },
                label: if label_size.is_some() || has_blocks {
                    builder.paint_on(text, fill)
                } else {
                    side
                },
                outline: outline.map(|thickness| (builder.paint(text), thickness)),
            }
        };
        let dimmed = dims.then(|| match theme.is_line_art {
            true => paints(scheme.page, scheme.muted, Some(fine)),
            false => paints(scheme.dimmed, scheme.muted, None),
        });
        let mut colored = |fill| {
            paints(
                fill,
                scheme.text_on(fill),
                (theme.is_line_art || scheme.hides(fill)).then_some(usual),
            )
        };
        let filled = (has_marks && is_filled).then(|| Highlight::Paints(colored(scheme.text)));
        Self {
            paints: (1..=disks).map(|disk| colored(scheme.disk(disk))).collect(),
            block: has_blocks.then(|| colored(scheme.block)),
            labels,
            dimmed,
            highlight: filled.or_else(|| {
                has_marks.then(|| Highlight::Outline(builder.paint(scheme.text), bold))
            }),
            label_size,
            block_label_size,
            is_symbolic,
            hole: sizes.thin_figure((sizes.rod_width * 5 / 6 * 2).min(sizes.disk_widths[0] - 2), 0),
            padding: (sizes.disk_height / 9).clamp(1, builder.px(9)),
        }
    }

    pub fn merges_blocks(&self) -> bool {
        self.block.is_some()
    }

    /// `cost` is the moves that a block stands for, if it is to say so.
    pub fn draw(
        &self,
        disk: &Disk,
        emphasis: Emphasis,
        cost: Option<u128>,
        phrases: &Phrases,
        pen: &mut Pen,
    ) {
        let is_block = disk.count > 1;
        let usual =
            self.block.filter(|_| is_block).unwrap_or(self.paints[usize::from(disk.number - 1)]);
        let paints = match (emphasis, self.highlight) {
            (Emphasis::Moved, Some(Highlight::Paints(paints))) => paints,
            (Emphasis::Moved, Some(Highlight::Outline(paint, thickness))) => {
                Paints { outline: Some((paint, thickness)), ..usual }
            }
            (Emphasis::Dimmed, _) => self.dimmed.unwrap_or(usual),
            _ => usual,
        };
        let (figure, (x, y)) = (disk.figure, disk.corner());
        pen.part(if is_block { Key::Block(disk.number) } else { Key::Disk(disk.number) });
        let mut draw = |layer, figure: Cylinder, fill, paint| {
            let inset = i32::from(disk.figure.width - figure.width) / 2;
            pen.at(disk.depth(layer)).form(Form::cylinder(figure, fill), (x + inset, y), paint);
        };
        draw(Layer::Side, figure, Fill::Solid, paints.side);
        if figure.bulge > 0 {
            draw(Layer::Face, figure.face(), Fill::Solid, paints.face);
            draw(Layer::Details, self.hole, Fill::Solid, paints.side);
        }
        if let Some((paint, thickness)) = paints.outline {
            draw(Layer::Outline, figure, Fill::Rim(thickness), paint);
            if figure.bulge > 0 && usual.outline.is_some() {
                draw(Layer::Outline, figure.face(), Fill::Rim(thickness.div_ceil(2)), paint);
            }
        }
        pen.at(disk.depth(Layer::Details));
        if is_block {
            self.label_block(disk, cost, phrases, paints.label, pen);
        } else if let Some(size) = self.label_size {
            let (line, area) = (&self.labels[usize::from(disk.number - 1)], disk.area());
            let aside = if emphasis == Emphasis::Crossed {
                area.height * 2 / 3 + line.width_at(size) / 2
            } else {
                0
            };
            if 2 * aside + line.width_at(size) < area.width {
                pen.write(
                    line,
                    Anchor::Centre(disk.x - aside),
                    disk.front().1,
                    Lettering { size, paint: paints.label },
                );
            }
        }
    }

    fn label_block(
        &self,
        block: &Disk,
        cost: Option<u128>,
        phrases: &Phrases,
        paint: PaintId,
        pen: &mut Pen,
    ) {
        let Some(most) = self.block_label_size else {
            return;
        };
        let name = if self.is_symbolic {
            Arc::clone(&self.labels[usize::from(block.number - 1)])
        } else {
            pen.fonts.changing(&phrases.count(Phrase::Disks, block.count.into(), &[]))
        };
        let area = block.area();
        let waist = area.width - i32::from(block.figure.taper) - 4 * self.padding;
        let Some(size) = fitted(name.width + 0.6, waist, most.min(area.height * 2 / 5)) else {
            return;
        };
        let (centre, middle) = (Anchor::Centre(block.x), block.front().1);
        pen.write(&name, centre, middle - size / 8, Lettering { size, paint });
        let cost = cost.map(|moves| pen.fonts.changing(&phrases.count(Phrase::Moves, moves, &[])));
        if let Some(cost) = cost
            && let Some(small) = fitted(
                cost.width,
                waist,
                (size * 3 / 5).min((area.height - size) / 2 - 3 * self.padding),
            )
        {
            pen.write(&cost, centre, middle + (size + small) / 2, Lettering { size: small, paint });
        }
    }
}

/// The size that fits each disk outside a block, if that is legible.
fn label_size(
    labels: &[Arc<Line>],
    in_block: usize,
    sizes: &TowerSizes,
    builder: &StageBuilder,
) -> Option<i32> {
    let height = sizes.disk_height;
    let usual = (height / 2).max((height * 7 / 10).min(builder.px(28)));
    let size = ((usual as f32 * builder.text_scale) as i32).min(height * 7 / 10);
    let fits = |(label, &width): (&Arc<Line>, &i32)| fitted(label.width + 0.6, width, size);
    labels
        .iter()
        .zip(&sizes.disk_widths)
        .skip(in_block)
        .map(fits)
        .min()?
        .filter(|&size| size > SMALLEST_TEXT)
}
