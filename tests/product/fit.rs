use crate::support::hanoi;

/// The width, height, frames and bytes of the GIF, and what was given up for it.
fn fitted(flags: &str) -> ([usize; 4], String) {
    let run = hanoi(&format!("render {flags} --format gif -o -")).ok();
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let decoder = options.read_info(run.bytes.as_slice()).unwrap();
    let (width, height) = (decoder.width().into(), decoder.height().into());
    ([width, height, decoder.into_iter().count(), run.bytes.len()], run.stderr)
}

#[test]
fn what_fits_already_is_left_alone() {
    for host in ["google-slides", "wikipedia", "github"] {
        assert_eq!(fitted(&format!("--width 640 --fit {host}")), fitted("--width 640"));
    }
}

#[test]
fn a_limit_on_frames_costs_in_betweens_first_and_never_size() {
    let ([width, _, frames, _], note) = fitted("-n 7 --motion smooth --fit google-slides");
    assert!(
        width == 1280
            && (500..=1000).contains(&frames)
            && note.contains("in-between")
            && !note.contains("positions")
    );
    let ([width, _, frames, _], note) = fitted("-n 40 --theme classic --fit google-slides");
    assert!((width, frames) == (1280, 1000) && note.contains("positions"));
    let ([.., frames, _], _) = fitted("-n 10 --width 320 --pause 700s --fit google-slides");
    assert!(frames <= 1000, "the copies of long frames count");
}

#[test]
fn a_limit_on_pixels_costs_only_size() {
    let ([width, height, frames, _], note) =
        fitted("-n 1 --size 8000x4000 --motion smooth --fit google-slides");
    assert!(
        (24_000_000..=25_000_000).contains(&(width * height))
            && frames == 40
            && !note.contains("in-between")
    );
}

#[test]
fn wikipedia_costs_size_before_motion_and_motion_before_positions() {
    let ([width, height, frames, _], note) = fitted("-n 4 --fit wikipedia");
    assert!(frames == 586 && width * height * frames <= 100_000_000, "{note}");
    let ([width, height, frames, _], note) = fitted("-n 7 --fit wikipedia");
    assert!(frames > 4 * 127 && width * height * frames <= 100_000_000, "{note}");
    let texts = |flags: &str| crate::support::slide_texts(&format!("-n 7 --at 0 {flags}"))[0].len();
    assert_eq!(texts(&format!("--size {width}x{height}")), texts(""), "no label is lost");
    let ([width, _, frames, _], note) = fitted("-n 10 --fit wikipedia");
    assert!(frames == 1024 && width > 400 && !note.contains("positions"));
}

#[test]
fn a_host_that_will_not_take_the_format_says_so_and_costs_nothing() {
    for (flags, words) in [
        ("--fit wikipedia -o a.apng", "does not animate apng"),
        ("--fit wikipedia -o a.mp4", "does not take mp4"),
        ("--fit google-slides -o a.svg", "does not take svg"),
    ] {
        let run = hanoi(&format!("render -n 11 --dry-run {flags}")).ok().says(words);
        assert!(!run.stderr.contains("gave up"));
    }
    assert_eq!(hanoi("render --fit google-slides --dry-run -o a.mp4").ok().stderr, "");
    hanoi("render --size 3840x2160 --fps 60 --dry-run -o a.mp4").ok().says("level 5.1");
}

#[test]
fn github_is_met_by_measuring() {
    let ([.., bytes], note) = fitted("-n 30 --fit github");
    assert!((7_000_000..=10_000_000).contains(&bytes) && note.contains("positions"), "{bytes}");
}

#[cfg(unix)]
#[test]
fn subtitles_are_refused_beside_a_video_that_fit_shortens() {
    // This ffmpeg writes one box as large as all that it is given.
    let ffmpeg = r#"#!/bin/sh
size=$(wc -c); for last; do :; done
for by in 24 16 8 0; do printf "\\$(printf %o $((size >> by & 255)))"; done > "${last#file:}"
{ printf moov; head -c $((size - 8)) /dev/zero; } >> "${last#file:}""#;
    let folder = crate::support::Folder::new();
    folder.write("ffmpeg", ffmpeg);
    let flags = "8 --size 320x180 --fit github -o a.mp4 -o a.vtt --dry-run";
    let run = |more| {
        folder.shell(&format!("chmod +x ffmpeg; PATH=$PWD:$PATH hanoi render {flags} {more}"))
    };
    run("").refused("--duration");
    let run = run("--duration 20s").ok().says("gave up");
    assert!(run.stdout.lines().all(|line| line.ends_with(", 20 s")));
}
