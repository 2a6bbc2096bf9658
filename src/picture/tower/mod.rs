//! The main view: the base, the pegs and the disks.

mod disks;
mod flight;
mod labels;
mod marks;
mod peg;
mod sizes;

use super::builder::{NoRoom, StageBuilder};
use super::moment::Moment;
use super::{Key, Panel, Pen, Showing};
use crate::drawing::{Area, Color, Depth, Fill, Form, PaintId};
use crate::puzzle::{Move, PegId, Refusal};
use crate::story::{Ending, Narrator};
use disks::{DiskSet, Emphasis, FACE_TINT};
use labels::Labels;
use marks::{Cross, Marks};
use peg::{Disk, Layer, Peg};
use sizes::TowerSizes;

pub(super) struct Tower {
    /// Empty pegs.
    pegs: Vec<Peg>,
    sizes: TowerSizes,
    rod: PaintId,
    disks: DiskSet,
    /// The blocks that are one shape in every frame.
    blocks: Vec<Move>,
    labels: Labels,
    marks: Option<Marks>,
    /// Smooth motion shows its moves by making them, and has marks only for a mistake.
    marks_every_move: bool,
    /// A cell of a grid is a figure of its move, even if that is the last.
    is_cell: bool,
    cross: Option<Cross>,
    shows_calls: bool,
}

impl Tower {
    pub fn new(mut area: Area, is_cell: bool, builder: &mut StageBuilder) -> Result<Self, NoRoom> {
        let (appearance, refusal) = (builder.appearance, builder.trace.refusal());
        let mut labels = Labels::new(area, builder)?;
        area.cut_bottom(labels.height());
        // Stills keep room for a disk too, and so match a smooth animation, unless a panel needs
        // it.
        let flying = match builder.showing {
            Showing::Flights => builder.trace.tallest_block(),
            _ => u8::from(refusal.is_some() || appearance.panels.is_empty() && !is_cell),
        };
        let sizes = TowerSizes::new(area, flying, builder)?;
        let peg_count = builder.trace.puzzle().start().peg_count();
        let mut area = area.at_most(sizes.column * i32::from(peg_count), sizes.height());
        let base = area.cut_bottom(sizes.base_height + 2 * sizes.apron);
        let rod = builder.solid(builder.scheme.rod);
        let pegs = stand_pegs(base, rod, &sizes, builder);
        labels.place(base.bottom(), &pegs, builder);

        let may_mark = appearance.marks && builder.theme.explains;
        let marks_every_move = may_mark && builder.showing == Showing::Steps;
        let has_marks = marks_every_move || may_mark && refusal.is_some();
        let shows_calls = appearance.panels.contains(&Panel::Stack);
        let cross = refusal.map(|refusal| {
            let color = refusal.illegal.disks().first().map(|&disk| builder.scheme.disk(disk));
            Cross::new(color, &sizes, builder)
        });
        Ok(Self {
            disks: DiskSet::new(&sizes, shows_calls || cross.is_some(), marks_every_move, builder),
            blocks: builder.trace.blocks(),
            marks: has_marks.then(|| Marks::new(pegs[0].y - sizes.rod_height, &sizes, builder)),
            pegs,
            sizes,
            rod,
            labels,
            marks_every_move,
            is_cell,
            cross,
            shows_calls,
        })
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        let mut pegs = self.loaded_pegs(moment);
        let is_clean = moment.beat.ending == Some(Ending::Solved) && !self.is_cell;
        let is_marked = self.marks_every_move && !is_clean || moment.refusal().is_some();
        let marks = self.marks.as_ref().filter(|_| is_marked);
        let mut disks = Vec::with_capacity(moment.before.disk_count().into());
        if let Some(made) = moment.carried {
            disks.extend(pegs[made.from().index()].remove_disks(made.disk()));
            let [from, to] = [made.from(), made.to()].map(|peg| pegs[peg.index()].seat());
            if let Some(marks) = marks {
                marks.arrow(from.0, to.0, pen);
                marks.outline(&disks[0], pen);
            }
            let (x, y) = moment.flight.map_or(to, |share| self.in_flight(&disks, from, to, share));
            // An illegal move may put a disk on a smaller one.
            let below = pegs[made.to().index()].disks.last().map_or(0, |below| below.level + 1);
            let lift = below.saturating_sub(disks[0].level);
            for disk in &mut disks {
                (disk.x, disk.y, disk.level) = (x, disk.y + y - from.1, disk.level + lift);
            }
        }
        disks.extend(pegs.iter().flat_map(|peg| &peg.disks));
        disks.sort_unstable_by_key(|disk| disk.level);

        let block_call = moment.beat.calls.last().map(|at| at.call).filter(|call| call.is_block);
        let current = moment.calls().last().filter(|_| self.shows_calls);
        let in_call = current.map(|current| narrator.script.disks_of(current));
        for disk in &disks {
            let is_carried = moment.carried.is_some_and(|made| made.disk() == disk.number);
            let cost = block_call.filter(|_| is_carried).map(|call| call.length.single_moves);
            self.disks.draw(
                disk,
                Self::emphasis(disk, is_carried && !is_clean, in_call.as_deref(), moment),
                cost,
                &narrator.phrases,
                pen,
            );
            self.thread(disk, pen);
        }
        if let Some(current) = moment.calls().last() {
            self.labels.draw_roles(current.call, &pegs, pen);
        }
        if let Some(refusal) = moment.refusal() {
            self.draw_refusal(refusal, &disks, pen);
        }
    }

    /// The pegs with the disks as they were before the move.
    fn loaded_pegs(&self, moment: &Moment) -> Vec<Peg> {
        let blocks =
            || self.blocks.iter().chain(&moment.carried).filter(|_| self.disks.merges_blocks());
        let mut pegs = self.pegs.clone();
        for (id, peg) in moment.before.pegs().zip(&mut pegs) {
            peg.disks.reserve(moment.before.disk_count().into());
            let mut numbers = moment.before.disks_on(id);
            while let Some(number) = numbers.next() {
                let count = blocks()
                    .find(|block| block.disk() == number)
                    .map_or(1, |block| block.disks().len());
                numbers.by_ref().take(count - 1).for_each(drop);
                let (figure, level) =
                    (self.sizes.figure(number, count as u8), moment.before.disk_count() - number);
                peg.add_disk(Disk { number, count: count as u8, x: 0, y: 0, figure, level });
            }
        }
        pegs
    }

    fn emphasis(
        disk: &Disk,
        is_carried: bool,
        in_call: Option<&[u8]>,
        moment: &Moment,
    ) -> Emphasis {
        if let Some(refusal) = moment.refusal() {
            return match refusal.illegal.disks().iter().position(|&named| named == disk.number) {
                Some(0) => Emphasis::Crossed,
                Some(_) => Emphasis::Normal,
                None => Emphasis::Dimmed,
            };
        }
        match in_call {
            _ if is_carried => Emphasis::Moved,
            Some(disks) if !disks.contains(&disk.number) => Emphasis::Dimmed,
            _ => Emphasis::Normal,
        }
    }

    /// Crosses out the disk that should not have moved, or else the place where there was none.
    fn draw_refusal(&self, refusal: &Refusal, disks: &[Disk], pen: &mut Pen) {
        let x = |peg: PegId| self.pegs[peg.index()].x;
        if let (Some(marks), Some(from), Some(to), None) =
            (&self.marks, refusal.from, refusal.to, refusal.attempt())
            && from != to
        {
            marks.arrow(x(from), x(to), pen);
        }
        let named = refusal.illegal.disks();
        let place = match disks.iter().find(|disk| Some(&disk.number) == named.first()) {
            Some(disk) => disk.front(),
            None => {
                let peg = refusal.from.or(refusal.to).unwrap_or(PegId::at(1));
                (x(peg), self.pegs[0].y - self.sizes.rod_height * 2 / 3)
            }
        };
        if let Some(cross) = &self.cross {
            cross.draw(place, pen);
        }
    }

    /// Where the lowest of some disks is on their way. The smaller they are, the higher they arch.
    fn in_flight(
        &self,
        disks: &[Disk],
        from: (i32, i32),
        to: (i32, i32),
        share: f32,
    ) -> (i32, i32) {
        let (lowest, highest) = (disks[0], disks[disks.len() - 1]);
        let below = i32::from(lowest.figure.bulge) + self.sizes.rod_width / 4;
        let above = lowest.y - highest.area().y + i32::from(highest.figure.face().bulge);
        let rise = (self.sizes.headroom - below - above).max(0);
        flight::along(from, to, self.rod_top() - below, rise, share)
    }

    fn rod_top(&self) -> i32 {
        self.pegs[0].y - self.sizes.rod_height
    }

    /// The rods are behind the disks, so the piece that rises from a disk's hole is drawn again.
    fn thread(&self, disk: &Disk, pen: &mut Pen) {
        let height = i32::from(disk.figure.face().bulge);
        let (width, top) = (self.sizes.rod_width, disk.area().y - height);
        if height > 0
            && top > self.rod_top() + width / 2
            && self.pegs.iter().any(|peg| peg.x == disk.x)
        {
            let piece = Form::cylinder(self.sizes.thin_figure(width, height), Fill::Solid);
            pen.part(Key::Rod(disk.number)).at(disk.depth(Layer::Rod)).form(
                piece,
                (disk.x - width / 2, top),
                self.rod,
            );
        }
    }
}

/// Draws the base and the rods into the backdrop.
fn stand_pegs(
    base: Area,
    rod: PaintId,
    sizes: &TowerSizes,
    builder: &mut StageBuilder,
) -> Vec<Peg> {
    let (scheme, floor) = (builder.scheme.clone(), base.y + sizes.apron);
    let (radius, edge) = (sizes.apron / 2, builder.solid(scheme.base));
    builder.backdrop(Key::Base).at(Depth::Behind).rectangle(base, radius, edge);
    if sizes.apron > 0 {
        let top = builder.paint_on(scheme.base_top, scheme.base);
        builder.backdrop(Key::Base).rectangle(
            Area { height: 2 * sizes.apron, ..base },
            radius,
            top,
        );
    }

    let stand = |number: u8| {
        let x = base.x + sizes.column * i32::from(number - 1) + sizes.column / 2;
        let figure = sizes.thin_figure(sizes.rod_width, sizes.rod_height);
        let corner = (x - sizes.rod_width / 2, floor - sizes.rod_height);
        builder.backdrop(Key::Peg(number)).at(Depth::Rim).form(
            Form::cylinder(figure, Fill::Solid),
            corner,
            rod,
        );
        if figure.bulge > 0 {
            let tip = builder.paint_on(Color::WHITE.over(scheme.rod, FACE_TINT), scheme.rod);
            builder.backdrop(Key::Peg(number)).at(Depth::Rim).form(
                Form::Cylinder(figure.face(), Fill::Solid),
                corner,
                tip,
            );
        }
        Peg { x, y: floor, disks: Vec::new() }
    };
    (1..=(base.width / sizes.column) as u8).map(stand).collect()
}
