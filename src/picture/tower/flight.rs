//! The way that a disk flies from peg to peg.

use crate::picture::moment::ease;

/// The arch is followed in this many straight pieces.
const PIECES: usize = 24;

/// Where a disk is once it has gone `share` of its way. It slides up its rod from `from` to the
/// height `clear`, goes on in an arch that rises by up to `rise` more, and slides down to `to`. The
/// arch begins and ends upright, so the way has no corner.
pub(super) fn along(
    from: (i32, i32),
    to: (i32, i32),
    clear: i32,
    rise: i32,
    share: f32,
) -> (i32, i32) {
    let across = (to.0 - from.0) as f32;
    let rise = (rise as f32).min(across.abs() / 3.0);
    let point = |index: usize| match index.checked_sub(1).map(|piece| piece as f32 / PIECES as f32)
    {
        None => [0.0, (from.1 - clear) as f32],
        Some(part @ ..=1.0) => [across * ease(part), -4.0 * rise * part * (1.0 - part)],
        Some(_) => [across, (to.1 - clear) as f32],
    };
    let points: [[f32; 2]; PIECES + 3] = std::array::from_fn(point);
    let length = |[a, b]: [[f32; 2]; 2]| ((b[0] - a[0]).powi(2) + (b[1] - a[1]).powi(2)).sqrt();
    let pieces = || points.windows(2).map(|ends| [ends[0], ends[1]]);
    let mut left = share * pieces().map(length).sum::<f32>();
    for piece @ [a, b] in pieces() {
        if left < length(piece) {
            let [x, y] = [0, 1]
                .map(|axis| (a[axis] + (b[axis] - a[axis]) * left / length(piece)).round() as i32);
            return (from.0 + x, clear + y);
        }
        left -= length(piece);
    }
    to
}
