//! The console lab's text picture of a position.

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
    let size = usize::from(position.disk_count()).max(LAB_DISKS);
    let rod = |index: usize| size + index * (2 * size + 5);
    let width = rod(usize::from(position.peg_count()) - 1) + size + 1;
    let row = |filler: u8| {
        let mut row = vec![filler; width];
        position.pegs().for_each(|peg| row[rod(peg.index())] = b'|');
        row.push(b'\n');
        row
    };
    let mut cells = row(b' ').repeat(2 * size);
    cells.extend(row(b'-'));
    for peg in position.pegs() {
        for (level, disk) in position.disks_on(peg).map(usize::from).enumerate() {
            let centre = (2 * (size - level) - 1) * (width + 1) + rod(peg.index());
            cells[centre - disk..=centre + disk].fill(b'*');
        }
    }
    String::from_utf8(cells).expect("the canvas is ASCII")
}
