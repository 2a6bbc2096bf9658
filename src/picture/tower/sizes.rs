//! The sizes of pegs and disks that fit an area.

use crate::drawing::{Area, Cylinder};
use crate::picture::builder::{NoRoom, StageBuilder};
use crate::picture::metrics::tower::*;
use crate::support::counted;

pub(super) struct TowerSizes {
    /// The width that each peg has to itself.
    pub column: i32,
    pub rod_width: i32,
    pub rod_height: i32,
    /// Of the base's front edge.
    pub base_height: i32,
    /// How far the top of the base reaches before and behind the pegs.
    pub apron: i32,
    /// The space above the rods, for arrows and for disks in flight.
    pub headroom: i32,
    pub disk_height: i32,
    /// That of the widest disk.
    bulge: i32,
    /// From the smallest disk up. They are even, so that every disk is centred exactly.
    pub disk_widths: Vec<i32>,
}

impl TowerSizes {
    /// `flying` is how many disks may be in the air at once.
    pub fn new(area: Area, flying: u8, builder: &StageBuilder) -> Result<Self, NoRoom> {
        let start = builder.trace.puzzle().start();
        let (disks, flying) = (i32::from(start.disk_count()), i32::from(flying));
        let metrics = builder.theme.tower;
        let no_room = || NoRoom(format!("{} of distinct widths", counted(disks, "disk")));

        let column = area.width / i32::from(start.peg_count());
        let base_height =
            metrics.base_per_column.of(column).min(MOST_BASE_PER_HEIGHT.of(area.height)).max(2);
        let widest = (column - CLEARANCE_PER_COLUMN.of(column).max(2)) / 2;
        let rough_pitch = area.height / (disks + flying + 2);
        let bulge = if builder.theme.is_rounded && rough_pitch >= LEAST_PITCH_WITH_A_BULGE {
            let [per_width, per_pitch, per_height] = MOST_BULGE;
            per_width.of(widest).min(per_pitch.of(rough_pitch)).min(per_height.of(area.height))
        } else {
            0
        };
        let (apron, above) = (APRON_PER_BULGE.of(bulge), if flying > 0 { 2 * bulge } else { 0 });
        let room = area.height - base_height - apron - above;
        // The disks come first, where there are so many that they need all the room.
        let spare = (room - 2 * (disks + 1)).max(0);
        let for_arrows = if builder.theme.explains {
            ARROWS_PER_HEIGHT.of(room).min(MOST_ARROWS_PER_COLUMN.of(column)).min(spare)
        } else {
            0
        };
        // The rod's tip and the arch of a flight come to one more disk.
        let mut pitch = (room / (disks + flying + 1))
            .min((room - for_arrows) * 2 / (2 * disks + 1))
            .min(metrics.most_pitch_per_column.of(column));
        if bulge > 0 {
            let comely = most_tilted_pitch_per_column(disks).of(column);
            pitch = pitch.min(comely.max(builder.text_size(LEGIBLE_PITCH)));
        }
        if pitch < 2 {
            return Err(no_room());
        }
        let half_rod = metrics.half_rod_per_column.of(column).min(pitch / 4 + 2).max(1);
        let least = half_rod + 1;
        let comely = taper(disks).of(widest).max(metrics.stubbiest.of(pitch));
        let narrowest = comely.min(widest - (disks - 1)).max(least);
        if widest - narrowest < disks - 1 {
            return Err(no_room());
        }
        let half_width = |index: i32| match disks {
            1 => (narrowest + widest) / 2,
            _ => narrowest + (widest - narrowest) * index / (disks - 1),
        };

        let mut headroom = (flying * pitch + pitch / 2).max(for_arrows);
        let mut rod_height = (disks.max(SHORTEST_ROD) * pitch + pitch / 2).min(room - headroom);
        if builder.theme.explains {
            // Height that the disks cannot use goes to the rods and the arrows.
            let unused = (room - headroom - rod_height).min(3 * pitch);
            rod_height += unused / 3;
            headroom += unused * 2 / 3;
        }
        Ok(Self {
            column,
            rod_width: 2 * half_rod,
            rod_height,
            base_height,
            apron,
            headroom: headroom + above,
            disk_height: pitch,
            bulge,
            disk_widths: (0..disks).map(|index| 2 * half_width(index)).collect(),
        })
    }

    pub fn height(&self) -> i32 {
        self.headroom + self.rod_height + self.apron + self.base_height
    }

    /// The figure of `count` disks from `largest` up.
    pub fn figure(&self, largest: u8, count: u8) -> Cylinder {
        let [bottom, top] =
            [largest - 1, largest - count].map(|index| self.disk_widths[usize::from(index)]);
        let height = i32::from(count) * self.disk_height;
        let widest = self.disk_widths[self.disk_widths.len() - 1];
        let bulge = (self.bulge * bottom + widest - 1) / widest;
        let [width, height, taper, bulge] =
            [bottom, height, (bottom - top) / 2, bulge].map(|side| side as u16);
        Cylinder { width, height, taper, bulge }
    }

    /// A rod or a hole. At the disks' own angle, something so thin would not look round.
    pub fn thin_figure(&self, width: i32, height: i32) -> Cylinder {
        let bulge = (width / 6).min(self.bulge / 4) + self.bulge.min(1);
        Cylinder { width: width as u16, height: height as u16, taper: 0, bulge: bulge as u16 }
    }
}
