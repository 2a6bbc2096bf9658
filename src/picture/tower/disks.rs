//! How disks and blocks are painted and labelled.

use std::sync::Arc;

use super::peg::Disk;
use super::sizes::TowerSizes;
use crate::drawing::{Anchor, Color, Depth, Fill, Form, Lettering, Line, PaintId};
use crate::language::{Phrase, Phrases};
use crate::picture::builder::{SMALLEST_TEXT, StageBuilder, fitted};
use crate::picture::{Key, Pen};

/// On a thinner disk a ring would not show, so all of it takes the ring's colour.
const THINNEST_RINGED: i32 = 12;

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
    body: PaintId,
    label: PaintId,
    outline: Option<PaintId>,
}

/// How the disk that has just moved stands out.
#[derive(Clone, Copy)]
enum Highlight {
    Ring(PaintId),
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
    outline: i32,
    ring: i32,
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
            || sizes.disk_height < THINNEST_RINGED;

        let mut paints = |fill: Color, text: Color, is_outlined: bool| {
            let body = builder.solid(fill);
            Paints {
                body,
                label: if has_labels { builder.paint_on(text, fill) } else { body },
                outline: is_outlined.then(|| builder.paint(text)),
            }
        };
        let dimmed = dims.then(|| paints(scheme.dimmed, scheme.muted, false));
        let mut colored =
            |fill| paints(fill, scheme.text_on(fill), theme.is_line_art || scheme.hides(fill));
        let filled =
            (has_marks && is_filled).then(|| Paints { outline: None, ..colored(scheme.text) });
        let mut set = Self {
            paints: (1..=disks).map(|disk| colored(scheme.disk(disk))).collect(),
            block: has_blocks.then(|| colored(scheme.block)),
            labels,
            dimmed,
            highlight: filled.map(Highlight::Paints),
            label_size,
            block_label_size,
            is_symbolic,
            outline: (sizes.disk_height / 14).clamp(1, builder.px(5)),
            ring: (sizes.disk_height / 9).clamp(1, builder.px(9)),
        };
        if has_marks && !is_filled {
            set.highlight = Some(Highlight::Ring(builder.paint(scheme.text)));
        }
        if theme.is_line_art
            && let Some(dimmed) = &mut set.dimmed
        {
            *dimmed = Paints {
                body: builder.paint(scheme.page),
                label: builder.paint_on(scheme.muted, scheme.page),
                outline: Some(builder.paint(scheme.muted)),
            };
        }
        set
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
        let highlight = self.highlight.filter(|_| emphasis == Emphasis::Moved);
        let paints = match highlight {
            Some(Highlight::Paints(paints)) => paints,
            _ => self.dimmed.filter(|_| emphasis == Emphasis::Dimmed).unwrap_or(usual),
        };
        let (mut slab, (mut x, mut y)) = (disk.slab, disk.corner());
        if let Some(Highlight::Ring(paint)) = highlight {
            pen.part(Key::Highlight).at(Depth::Rim).form(
                Form::Slab(slab, Fill::Rim(self.ring as u16)),
                (x, y),
                paint,
            );
            // A gap sets the ring off from a disk of any colour.
            let (inner, (across, down)) = slab.inset(self.ring + self.ring / 2);
            (slab, x, y) = (inner, x + across, y + down);
        }
        pen.part(if is_block { Key::Block(disk.number) } else { Key::Disk(disk.number) });
        if !slab.is_empty() {
            pen.form(Form::Slab(slab, Fill::Solid), (x, y), paints.body);
            if let Some(paint) = paints.outline {
                let thickness =
                    if emphasis == Emphasis::Dimmed { 1 + self.outline / 4 } else { self.outline };
                pen.at(Depth::Rim).form(
                    Form::Slab(slab, Fill::Rim(thickness as u16)),
                    (x, y),
                    paint,
                );
            }
        }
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
                    area.centre_y(),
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
        let waist = area.width - i32::from(block.slab.taper) - 4 * self.ring;
        let Some(size) = fitted(name.width + 0.6, waist, most.min(area.height * 2 / 5)) else {
            return;
        };
        let centre = Anchor::Centre(block.x);
        pen.write(&name, centre, area.centre_y() - size / 8, Lettering { size, paint });
        let cost = cost.map(|moves| pen.fonts.changing(&phrases.count(Phrase::Moves, moves, &[])));
        if let Some(cost) = cost
            && let Some(small) = fitted(
                cost.width,
                waist,
                (size * 3 / 5).min((area.height - size) / 2 - 3 * self.ring),
            )
        {
            pen.write(
                &cost,
                centre,
                area.centre_y() + (size + small) / 2,
                Lettering { size: small, paint },
            );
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
    let usual = (height / 2).max((height * 7 / 10).min(builder.px(36)));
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
