//! What only a caller of the library can ask.

use std::time::Duration;

use hanoi::{Animation, ErrorKind, Format, Host, Options, Puzzle, Trace};

fn solution(disks: u8) -> Trace {
    Puzzle::classic(disks).unwrap().solve().unwrap()
}

#[test]
fn an_error_has_a_kind() {
    let options = Options::default;
    for (disks, format, options, kind) in [
        (3, Format::Gif, options().fps(0), ErrorKind::Invalid),
        (3, Format::Png, options(), ErrorKind::TooLarge),
        (64, Format::Gif, options().size(160, 90), ErrorKind::NoRoom),
        (3, Format::Gif, options().font(b"no"), ErrorKind::Font),
    ] {
        assert_eq!(Animation::new(&solution(disks), format, &options).unwrap_err().kind(), kind);
    }
    let stop = |_| Err(std::io::ErrorKind::Interrupted.into());
    let stopped =
        Animation::new_with_progress(&solution(3), Format::Gif, &options().fit(Host::Github), stop);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn each_frame_has_its_delay_position_and_caption() {
    let animation =
        Animation::new(&solution(2), Format::Gif, &Options::default().motion(hanoi::Motion::Step))
            .unwrap();
    let delays = (0..).map_while(|index| animation.delay(index));
    assert!(delays.eq([1000, 1000, 1000, 3000].map(Duration::from_millis)));
    assert_eq!(animation.position(1), "2/1/".parse().ok());
    assert_eq!(animation.caption(1).unwrap(), "Move 1 of 3: disk 1 from peg 1 to peg 2");
}
