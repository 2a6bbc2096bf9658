//! From shapes to indexed pixels, and the difference between two scenes, and its compression.

mod lzw;
mod mask;
mod painter;
mod palette;
mod patch;
mod png_strips;
mod run;
mod sheet;
mod sprite;
mod tile;
mod yuv;

pub(crate) use lzw::Lzw;
pub(crate) use painter::{Layers, Painter};
pub(crate) use palette::{CLEAR, Palette};
pub(crate) use patch::{Patch, Patcher};
pub(crate) use png_strips::Deflater;
pub(crate) use run::Run;
pub(crate) use sheet::SpriteSheet;
pub(crate) use yuv::Planes;
