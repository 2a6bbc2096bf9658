//! Writes a smooth GIF of five disks: `cargo run --release --example gif`.

use std::error::Error;
use std::fs::File;

use hanoi::{Animation, Format, Options, Puzzle, Theme};

fn main() -> Result<(), Box<dyn Error>> {
    let trace = Puzzle::classic(5)?.solve()?;
    let options = Options::default().theme(Theme::Dark).title("Five disks");
    let animation = Animation::new(&trace, Format::Gif, &options)?;
    animation.write(File::create("five.gif")?)?;
    println!("five.gif has {} frames", animation.frame_count());
    Ok(())
}
