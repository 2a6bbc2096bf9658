//! What only a caller of the library can ask.

use std::time::Duration;

use hanoi::{Animation, Format, Options, Puzzle, Trace};

fn solution(disks: u8) -> Trace {
    Puzzle::classic(disks).unwrap().solve().unwrap()
}

#[test]
fn an_error_has_its_cause_and_the_way_out() {
    let options = Options::default;
    for (disks, format, options, hint) in [
        (3, Format::Gif, options().fps(0), "1 to 60"),
        (3, Format::Png, options(), "--at"),
        (64, Format::Gif, options().size(160, 90), "--size"),
        (3, Format::Gif, options().add_font(b"no"), "TrueType"),
    ] {
        let error = Animation::new(&solution(disks), format, &options).unwrap_err();
        assert!(!error.message().is_empty() && error.to_string().contains(hint), "{error}");
    }
}

#[test]
fn each_frame_has_its_delay() {
    let animation =
        Animation::new(&solution(2), Format::Gif, &Options::default().motion(hanoi::Motion::Step))
            .unwrap();
    let delays = (0..).map_while(|index| animation.delay(index));
    assert!(delays.eq([1000, 1000, 1000, 3000].map(Duration::from_millis)));
}
