//! A position as text: the console lab's canvas, and a compact one for handouts.

use unicode_width::UnicodeWidthStr;

use crate::puzzle::Position;

/// The lab draws every puzzle at least this large.
const LAB_DISKS: usize = 5;

/// Draws a position as the console lab does: a disk of size k is 2k+1 stars, on every second row.
///
/// The canvas is 41 by 11 characters for three pegs and up to five disks, and grows from there.
/// Rows keep their trailing spaces, and each ends in a newline.
///
/// ```
/// let canvas = hanoi::canvas(&"2/1/".parse()?);
/// assert_eq!(canvas.lines().nth(9), Some("   *****           ***             |     "));
/// # Ok::<(), hanoi::Error>(())
/// ```
pub fn canvas(position: &Position) -> String {
    Board::of_the_lab(position).draw(position, true)
}

/// Where the rods and the disks go, in characters.
pub(super) struct Board {
    /// The columns on either side of a rod that are its own.
    reach: usize,
    /// From one rod to the next.
    spacing: usize,
    /// Above the floor.
    rows: usize,
    rows_per_disk: usize,
}

impl Board {
    pub fn of_the_lab(position: &Position) -> Self {
        let size = usize::from(position.disk_count()).max(LAB_DISKS);
        Self { reach: size, spacing: 2 * size + 5, rows: 2 * size, rows_per_disk: 2 }
    }

    /// With no more room than the disks and the pegs' names need.
    pub fn compact(position: &Position, names: &[String]) -> Self {
        let disks = usize::from(position.disk_count());
        let reach = names.iter().map(|name| name.width() / 2).fold(disks, usize::max);
        Self { reach, spacing: 2 * reach + 2, rows: disks + 1, rows_per_disk: 1 }
    }

    fn rod(&self, index: usize) -> usize {
        self.reach + index * self.spacing
    }

    pub fn draw(&self, position: &Position, has_disks: bool) -> String {
        let width = self.rod(usize::from(position.peg_count()) - 1) + self.reach + 1;
        let row = |filler: u8| {
            let mut row = vec![filler; width];
            position.pegs().for_each(|peg| row[self.rod(peg.index())] = b'|');
            row.push(b'\n');
            row
        };
        let mut cells = row(b' ').repeat(self.rows);
        cells.extend(row(b'-'));
        for peg in position.pegs().filter(|_| has_disks) {
            for (level, disk) in position.disks_on(peg).map(usize::from).enumerate() {
                let row = self.rows - 1 - level * self.rows_per_disk;
                let centre = row * (width + 1) + self.rod(peg.index());
                cells[centre - disk..=centre + disk].fill(b'*');
            }
        }
        String::from_utf8(cells).expect("the canvas is ASCII")
    }

    /// A line with each name under its rod, or as near as the name before it allows.
    pub fn label(&self, names: &[String]) -> String {
        let mut line = String::new();
        for (index, name) in names.iter().enumerate() {
            let gap = self.rod(index).saturating_sub(name.width() / 2 + line.width());
            line.extend(std::iter::repeat_n(' ', gap.max(index.min(1))).chain(name.chars()));
        }
        line + "\n"
    }
}
