//! The numbers that were tuned by eye. Lengths are pixels at 1280x720.

/// A proportion that is exact in whole numbers, so that every platform rounds alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ratio(pub i32, pub i32);

impl Ratio {
    pub fn of(self, length: i32) -> i32 {
        length * self.0 / self.1
    }

    pub fn inverse(self) -> Self {
        Self(self.1, self.0)
    }
}

pub(super) const NARROW_MARGINS: [i32; 2] = [28, 28];

/// A *column* is the width that a peg has to itself, and a *pitch* is the height of a disk.
#[derive(Clone, Copy, Debug)]
pub(super) struct TowerMetrics {
    pub base_per_column: Ratio,
    pub half_rod_per_column: Ratio,
    pub most_pitch_per_column: Ratio,
    /// The least half-width of a disk, per pitch.
    pub stubbiest: Ratio,
    /// Left and right, and above and below.
    pub margins: [i32; 2],
    /// The most height of a picture without panels, in twentieths of its width.
    pub tallest_picture: i32,
}

impl TowerMetrics {
    pub const ROUNDED: Self = Self {
        base_per_column: Ratio(1, 24),
        half_rod_per_column: Ratio(1, 48),
        most_pitch_per_column: Ratio(1, 4),
        stubbiest: Ratio(6, 5),
        margins: [64, 40],
        tallest_picture: 17,
    };
    pub const PLAIN: Self = Self {
        base_per_column: Ratio(1, 60),
        half_rod_per_column: Ratio(1, 130),
        most_pitch_per_column: Ratio(1, 5),
        stubbiest: Ratio(17, 20),
        margins: NARROW_MARGINS,
        tallest_picture: 12,
    };
}

pub(super) mod tower {
    use super::Ratio;

    pub const MOST_BASE_PER_HEIGHT: Ratio = Ratio(1, 24);
    pub const ARROWS_PER_HEIGHT: Ratio = Ratio(1, 6);
    pub const MOST_ARROWS_PER_COLUMN: Ratio = Ratio(1, 3);
    /// How far the widest disk's ends bulge, at most: per half of its width, per pitch, and per
    /// height of the tower's place.
    pub const MOST_BULGE: [Ratio; 3] = [Ratio(1, 9), Ratio(3, 5), Ratio(1, 24)];
    /// A disk is not made flatter than this, which suits its number.
    pub const LEGIBLE_PITCH: i32 = 42;
    /// Thinner disks are seen from the side.
    pub const LEAST_PITCH_WITH_A_BULGE: i32 = 5;
    /// How far the top of the base reaches before and behind the pegs, per bulge.
    pub const APRON_PER_BULGE: Ratio = Ratio(3, 2);
    /// What the widest disks on two neighbouring pegs leave between them.
    pub const CLEARANCE_PER_COLUMN: Ratio = Ratio(1, 14);
    /// A rod has room for this many disks, however few there are.
    pub const SHORTEST_ROD: i32 = 3;

    /// The more disks there are, the flatter each is, so that the tower keeps its shape.
    pub fn most_tilted_pitch_per_column(disks: i32) -> Ratio {
        Ratio(4, 14 + 3 * disks.max(3))
    }

    /// The smallest disk's width over the largest's, which falls as disks are added.
    pub fn taper(disks: i32) -> Ratio {
        Ratio((58 - 7 * disks).max(22), 100)
    }
}

pub(super) mod layout {
    use super::Ratio;

    pub const GUTTER: i32 = 28;
    /// Width over height, above which a panel stands beside the tower.
    pub const LANDSCAPE: Ratio = Ratio(5, 4);
    /// The side panel's share of the width, before the text's scale moves it within these limits.
    pub const SIDE_SHARE: f32 = 0.43;
    pub const SIDE_SHARE_FOR_CODE: f32 = 0.5;
    /// The most height that code has, where it lies across the top: with the tower alone below it,
    /// and with the tree too.
    pub const TOP_SHARES_FOR_CODE: [Ratio; 2] = [Ratio(3, 5), Ratio(5, 9)];
    /// The most width of the table of calls, where it stands beside the tower.
    pub const TABLE_BESIDE_TOWER: Ratio = Ratio(1, 2);
    pub const SIDE_SHARE_LIMITS: [f32; 2] = [0.35, 0.6];
    /// What a panel adds to [`super::TowerMetrics::tallest_picture`].
    pub const TALLER_PER_PANEL: i32 = 14;
    /// No picture is narrowed below this many actual pixels.
    pub const NEVER_NARROWER: i32 = 640;

    /// Nor is it lowered below this many.
    pub fn never_lower(disks: i32) -> i32 {
        90 + 6 * disks
    }
}

pub(super) mod grid {
    pub const PAPER_MARGIN_POINTS: f32 = 36.0;
    /// Paper is divided so finely that a cell has about this many pixels across.
    pub const PIXELS_ACROSS_A_CELL: f32 = 640.0;
    pub const FEWEST_PIXELS_PER_POINT: f32 = 2.0;
    pub const CELL_WITH_PANELS: (u32, u32) = (1120, 630);
    pub const TITLE_HEIGHT: u32 = 70;
    pub const CELL_MARGIN: i32 = 24;
    /// It keeps one cell's pegs from running on into the next.
    pub const COLUMN_GUTTER: i32 = 70;

    pub fn cell(disks: u32, pegs: u32) -> (u32, u32) {
        (pegs * (145 + 3 * disks), 260 + 18 * disks.min(12) + 4 * disks)
    }

    /// The more cells share a page, the larger a share of each its text needs to be legible.
    pub fn text_scale(cells_across: u32) -> f32 {
        (0.6 * cells_across as f32).clamp(1.5, 1.9)
    }
}

pub(super) mod stack {
    use super::Ratio;

    pub const TEXT: i32 = 36;
    pub const TEXT_WITHOUT_TOWER: i32 = 44;
    /// Code of this size needs no more folding. It is 21 pt on a slide.
    pub const COMFORTABLE_CODE: i32 = 28;
    /// Up to this size, which is 18 pt, code is wrapped for any gain.
    pub const LEGIBLE_CODE: i32 = 24;
    pub const TIGHTEST_ROW: Ratio = Ratio(13, 10);
    pub const LOOSEST_ROW: Ratio = Ratio(2, 1);
    pub const FRAME_PER_TEXT: Ratio = Ratio(1, 7);
    /// The widths that code may be wrapped to, in characters.
    pub const COLUMNS: [usize; 8] = [usize::MAX, 72, 66, 60, 55, 50, 44, 38];
    /// What a pixel of size is worth below and above legible, and what a broken line costs.
    pub const WORTH: [i32; 3] = [100, 10, 25];
}

pub(super) mod lesson {
    use super::Ratio;

    pub const TEXT: i32 = 26;
    pub const ROW: Ratio = Ratio(7, 5);
    /// Its most height against that of the rest, and the same once its text can shrink no more.
    pub const MOST_PER_HEIGHT: Ratio = Ratio(1, 4);
    pub const MOST_WHEN_SMALLEST: Ratio = Ratio(1, 2);
    /// In ems, at either end.
    pub const PADDING: f32 = 0.6;
}
