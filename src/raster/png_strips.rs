//! PNG's compressed pixels, put together from strips that are each deflated only once.
//!
//! A strip is the rows of one level of disks, or of one line of text. Most recur in many frames.
//! Each is deflated on its own and ends on a byte boundary, so strips can follow one another.

use flate2::{Compress, Compression, FlushCompress};
use rustc_hash::FxHashMap;

use super::{Layers, Painter, SpriteSheet};
use crate::drawing::{Area, strips};

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
const EMPTY_FINAL_BLOCK: [u8; 2] = [0x03, 0x00];
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;
/// The cache starts again at this many strips, which keeps memory flat.
const MOST_STRIPS: usize = 2048;
/// A taller strip is cut, which bounds the pixels held at once.
const MOST_ROWS: usize = 512;

struct Strip {
    deflated: Vec<u8>,
    checksum: Adler32,
}

pub(crate) struct Deflater<'a> {
    pub painter: Painter<'a>,
    /// A strip is known by its window and the layers in it.
    known: FxHashMap<(Area, Layers), Strip>,
    compressor: Compress,
    pub depth: png::BitDepth,
}

impl<'a> Deflater<'a> {
    pub fn new(sheet: &'a SpriteSheet, depth: png::BitDepth) -> Self {
        // Four bits mean flat colours, which the best level makes a sixth smaller. On soft edges it
        // is four times as slow.
        let level = match depth {
            png::BitDepth::Four => Compression::best(),
            _ => Compression::default(),
        };
        Self {
            painter: Painter::new(sheet),
            known: FxHashMap::default(),
            compressor: Compress::new(level, false),
            depth,
        }
    }

    /// The zlib stream of a window of the scene.
    pub fn compress(&mut self, layers: &Layers, window: Area) -> Vec<u8> {
        if self.known.len() > MOST_STRIPS {
            self.known.clear();
        }
        let (mut stream, mut checksum) = (ZLIB_HEADER.to_vec(), Adler32::of(&[]));
        for area in cut(layers, window) {
            let strip = self.known.entry((area, layers.touching(area))).or_insert_with(|| {
                let rows = scanlines(&self.painter, layers, area, self.depth);
                Strip {
                    deflated: deflate(&mut self.compressor, &rows),
                    checksum: Adler32::of(&rows),
                }
            });
            stream.extend(&strip.deflated);
            checksum = checksum.followed_by(strip.checksum);
        }
        stream.extend(EMPTY_FINAL_BLOCK);
        stream.extend(checksum.value.to_be_bytes());
        stream
    }
}

/// Cuts a window at the top of each group of shapes that share rows.
fn cut(layers: &Layers, window: Area) -> Vec<Area> {
    let mut places: Vec<Area> =
        layers.places().filter_map(|place| place.intersection(window)).collect();
    let mut tops = vec![window.y];
    for bottom in strips(&mut places).map(|(strip, _)| strip.y).chain([window.bottom()]) {
        let top = tops[tops.len() - 1];
        tops.extend((top..bottom).step_by(MOST_ROWS).skip(1).chain([bottom]));
    }
    tops.dedup();
    tops.windows(2).map(|pair| Area { y: pair[0], height: pair[1] - pair[0], ..window }).collect()
}

/// The filtered rows of a strip. Only a row that repeats the one above refers to it.
fn scanlines(painter: &Painter, layers: &Layers, area: Area, depth: png::BitDepth) -> Vec<u8> {
    let (mut pixels, mut lines) = (Vec::new(), Vec::new());
    painter.paint(layers, area, &mut pixels);
    let packed = depth == png::BitDepth::Four;
    let mut above: &[u8] = &[];
    for row in pixels.chunks(area.width as usize) {
        let repeats = std::mem::replace(&mut above, row) == row;
        lines.push(if repeats { FILTER_UP } else { FILTER_NONE });
        match (repeats, packed) {
            (true, _) => lines.resize(lines.len() + row.len().div_ceil(1 + usize::from(packed)), 0),
            (false, true) => {
                lines.extend(row.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)))
            }
            (false, false) => lines.extend(row),
        }
    }
    lines
}

fn deflate(compressor: &mut Compress, bytes: &[u8]) -> Vec<u8> {
    // More than even stored blocks would need, so that one call does it all.
    let mut deflated = vec![0; bytes.len() + bytes.len() / 8 + 64];
    compressor.reset();
    compressor
        .compress(bytes, &mut deflated, FlushCompress::Sync)
        .expect("the stream was just reset");
    deflated[..compressor.total_out() as usize].to_vec()
}

/// The checksum of some bytes, and their number, from which that of a longer stream follows.
#[derive(Clone, Copy)]
struct Adler32 {
    value: u32,
    length: u64,
}

impl Adler32 {
    fn of(bytes: &[u8]) -> Self {
        Self { value: simd_adler32::adler32(&bytes), length: bytes.len() as u64 }
    }

    fn followed_by(self, next: Self) -> Self {
        const MODULUS: u64 = 65521;
        let halves = |sum: Self| (u64::from(sum.value & 0xffff), u64::from(sum.value >> 16));
        let ((low, high), (next_low, next_high)) = (halves(self), halves(next));
        // Each low half began at 1, and the high half adds up the low one after every byte.
        let carried = (low + MODULUS - 1) % MODULUS;
        let (low, high) = (next_low + carried, high + next_high + carried * next.length);
        Self {
            value: (((high % MODULUS) << 16) | (low % MODULUS)) as u32,
            length: self.length + next.length,
        }
    }
}
