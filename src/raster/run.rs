//! Pixels of one colour in a row, and finding where they end.

/// Pixels of one palette index, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub index: u8,
    pub length: u32,
}

/// How many leading pixels are like the first.
#[inline]
pub(super) fn run_length(pixels: &[u8]) -> usize {
    1 + common_length(&pixels[1..], pixels)
}

/// How many leading pixels are the same in both, compared sixteen at a time.
#[inline]
pub(super) fn common_length(pixels: &[u8], others: &[u8]) -> usize {
    let (words, tail) = pixels.as_chunks::<16>();
    for (count, (&word, &other)) in words.iter().zip(others.as_chunks::<16>().0).enumerate() {
        let difference = u128::from_le_bytes(word) ^ u128::from_le_bytes(other);
        if difference != 0 {
            return 16 * count + difference.trailing_zeros() as usize / 8;
        }
    }
    let done = 16 * words.len();
    done + tail.iter().zip(&others[done..]).take_while(|(pixel, other)| pixel == other).count()
}
