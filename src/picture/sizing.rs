//! Laying a page out at its size, or else finding a size that would do.

use super::builder::{NoRoom, StageBuilder};
use super::metrics::grid::*;
use super::page::Page;
use super::{Grid, LONGEST_SIDE};
use crate::drawing::Area;
use crate::support::Error;

type Size = (u32, u32);

const USUAL_SIZE: Size = (1280, 720);
/// Before a size is refused, text and margins shrink to these shares.
const SQUEEZES: [f32; 3] = [0.8, 0.6, 0.3];

/// A grid that was given no size grows until it has room.
pub(super) fn lay_out<'a>(
    given: Option<Size>,
    grid: Option<Grid>,
    new_builder: impl Fn() -> StageBuilder<'a>,
) -> Result<(Area, Page, StageBuilder<'a>), Error> {
    let attempt = |(width, height): Size, squeeze: f32| {
        let bounds = Area::new(0, 0, width as i32, height as i32);
        let mut builder = new_builder();
        builder.squeeze = squeeze;
        Page::new(bounds, grid, &mut builder).map(|page| (bounds, page, builder))
    };
    let squeezed = |size| {
        let mut squeezes = SQUEEZES.into_iter().filter(|_| grid.is_none());
        squeezes.find_map(|by| attempt(size, by).ok())
    };
    let natural = || grid.map_or(USUAL_SIZE, |grid| natural_size(grid, &new_builder()));
    let size @ (width, height) = given.unwrap_or_else(natural);
    let NoRoom(what) = match attempt(size, 1.0).or_else(|no_room| squeezed(size).ok_or(no_room)) {
        Ok(laid_out) => return Ok(laid_out),
        Err(no_room) => no_room,
    };
    let larger = |size| larger_sizes(size).find_map(|size| attempt(size, 1.0).ok());
    // A size of another shape may do where none of this one does.
    let usual = || {
        attempt(USUAL_SIZE, 1.0)
            .ok()
            .or_else(|| squeezed(USUAL_SIZE))
            .or_else(|| larger(USUAL_SIZE))
    };
    let other = larger(size).or_else(|| grid.is_none().then(usual)?);
    let hint = match (other, grid) {
        (Some(other), Some(_)) if given.is_none() => return Ok(other),
        (Some((bounds, ..)), _) => format!("--size {}x{} would do", bounds.width, bounds.height),
        (None, Some(_)) => {
            "no size has, so use a smaller --grid, shorter text or fewer panels".into()
        }
        (None, None) => "no size has, so shorten the text or use fewer panels".into(),
    };
    let cause = format!("{width}x{height} has no room for {what}");
    Err(Error::new(cause, hint))
}

/// The larger sizes of the same shape, as far as the limit allows.
fn larger_sizes((width, height): Size) -> impl Iterator<Item = Size> {
    let grown = |side: u32, eighths: u32| (side * eighths / 8).min(LONGEST_SIDE);
    let eighths = 9..=8 * LONGEST_SIDE.div_ceil(width.min(height));
    eighths.map(move |by| (grown(width, by), grown(height, by)))
}

/// The size in pixels that suits the paper, or else the cells' contents.
fn natural_size(grid: Grid, builder: &StageBuilder) -> Size {
    if let Some([width, height]) = grid.points() {
        let wanted = PIXELS_ACROSS_A_CELL * grid.columns as f32 / width;
        let per_point =
            wanted.clamp(FEWEST_PIXELS_PER_POINT, LONGEST_SIDE as f32 / width.max(height));
        return ((width * per_point) as u32, (height * per_point) as u32);
    }
    let start = builder.trace.puzzle().start();
    let (disks, pegs) = (u32::from(start.disk_count()), u32::from(start.peg_count()));
    let (width, height) =
        if builder.appearance.panels.is_empty() { cell(disks, pegs) } else { CELL_WITH_PANELS };
    let title = builder
        .appearance
        .title
        .as_ref()
        .map_or(0, |title| TITLE_HEIGHT * title.lines().count().min(20) as u32);
    ((grid.columns * width).min(LONGEST_SIDE), (grid.rows * height + title).min(LONGEST_SIDE))
}
