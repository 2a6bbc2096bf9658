//! Pegs and disks, where they stand.

use crate::drawing::{Area, Cylinder, Depth};

/// The layers of a disk, from the back.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Side,
    Face,
    Outline,
    /// The hole and the label.
    Details,
    /// The piece of the rod that stands in front of the face.
    Rod,
}

/// A disk or a block of them, placed by the centre of its underside.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disk {
    /// Of a block, the largest.
    pub number: u8,
    /// How many disks it stands for.
    pub count: u8,
    pub x: i32,
    pub y: i32,
    pub figure: Cylinder,
    /// Of two that overlap, the one at the higher level is in front.
    pub level: u8,
}

impl Disk {
    /// That of its side.
    pub fn area(&self) -> Area {
        let (width, height) = (i32::from(self.figure.width), i32::from(self.figure.height));
        Area::new(self.x - width / 2, self.y - height, width, height)
    }

    pub fn corner(&self) -> (i32, i32) {
        (self.area().x, self.area().y)
    }

    /// The middle of the side that faces the viewer.
    pub fn front(&self) -> (i32, i32) {
        (
            self.x,
            self.area().centre_y() + i32::from(self.figure.bulge + self.figure.face().bulge) / 2,
        )
    }

    pub fn depth(&self, layer: Layer) -> Depth {
        Depth::Stacked { level: self.level, layer: layer as u8 }
    }
}

/// A peg, placed by the middle of its foot, and its disks, bottom first.
#[derive(Clone, Debug)]
pub(super) struct Peg {
    pub x: i32,
    pub y: i32,

    pub disks: Vec<Disk>,
}

impl Peg {
    /// Where the bottom of the next disk will rest.
    pub fn seat(&self) -> (i32, i32) {
        (self.x, self.disks.last().map_or(self.y, |top| top.area().y))
    }

    pub fn add_disk(&mut self, disk: Disk) {
        let (x, y) = self.seat();
        self.disks.push(Disk { x, y, ..disk });
    }

    /// Removes this disk and all that lie on it.
    pub fn remove_disks(&mut self, lowest: u8) -> Vec<Disk> {
        self.disks.split_off(self.disks.partition_point(|disk| disk.number > lowest))
    }
}
