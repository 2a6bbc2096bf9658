//! GIF, APNG and PNG: frames, timing and pixels.

use hanoi::{Animation, Format, Motion, Options, Puzzle};

use crate::support::{Folder, delays, frames, hanoi, pictures};

fn render(format: &str, flags: &str) -> Vec<u8> {
    hanoi(&format!("render --size 320x180 --format {format} -o - {flags}")).ok().bytes
}

#[test]
fn gif_apng_and_png_have_the_same_pixels() {
    for flags in [
        "-n 4",
        "-n 4 --theme classic",
        "--theme dark --panel stack,graph --size 801x453",
        "--pegs 5 -n 9 --title Größe",
    ] {
        let folder = Folder::new();
        folder.hanoi(&format!("render {flags} --motion step -o a.gif -o a.apng -o frames/")).ok();
        let files = folder.images("frames");
        assert!(files.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(pictures(&folder.read("a.gif")) == files, "{flags}");
        assert!(pictures(&folder.read("a.apng")) == files, "{flags}");
    }
}

#[test]
fn patches_add_up_to_the_whole_frames_in_smooth_motion() {
    let trace = Puzzle::classic(4).unwrap().solve().unwrap();
    let options =
        Options::default().size(640, 360).motion(Motion::Smooth).panel(hanoi::Panel::Tree);
    for format in [Format::Gif, Format::Apng] {
        let (animation, mut file) = (Animation::new(&trace, format, &options).unwrap(), Vec::new());
        animation.write(&mut file).unwrap();
        assert!(pictures(&file).into_iter().eq((0..).map_while(|index| animation.frame(index))));
    }
}

#[test]
fn each_position_has_its_pause_and_the_last_is_held() {
    for format in ["gif", "apng"] {
        assert_eq!(
            delays(&render(format, "-n 2 --motion step --pause 500")),
            [500, 500, 500, 2500]
        );
        assert_eq!(
            delays(&render(format, "-n 1 --motion step --pause 0.25s --hold 0")),
            [250, 250]
        );
    }
}

#[test]
fn rounding_to_centiseconds_does_not_drift() {
    let mut clock = 0;
    for (frame, delay) in (1..).zip(delays(&render("gif", "-n 6 --pause 33 --hold 0"))) {
        clock += delay;
        assert!(clock.abs_diff(33 * frame) <= 5);
    }
}

#[test]
fn the_shortest_and_longest_pauses_play_truly() {
    let run = hanoi("render -n 1 --pause 1 --hold 0 --format gif -o -").ok().says("becomes 20 ms");
    assert_eq!(delays(&run.bytes), [20, 20]);
    let long = frames(&render("gif", "-n 1 --motion step --pause 1000000"));
    let first: u32 =
        long.iter().filter(|(picture, _)| *picture == long[0].0).map(|(_, delay)| delay).sum();
    assert_eq!((first, long.iter().map(|(_, delay)| delay).sum::<u32>()), (1_000_000, 2_002_000));
    assert_eq!(
        delays(&render("apng", "-n 1 --motion step --pause 1000000")),
        [1_000_000, 1_002_000]
    );
}

#[test]
fn plays_are_counted_as_each_format_counts_them() {
    use gif::Repeat::{Finite, Infinite};
    for (plays, repeats, count) in
        [("forever", Infinite, 0), ("1", Finite(0), 1), ("3", Finite(2), 3)]
    {
        let [gif, apng] = ["gif", "apng"].map(|format| render(format, &format!("--plays {plays}")));
        assert_eq!(gif::Decoder::new(gif.as_slice()).unwrap().repeat(), repeats);
        let png = png::Decoder::new(std::io::Cursor::new(apng)).read_info().unwrap();
        assert_eq!(png.info().animation_control.unwrap().num_plays, count);
    }
}

#[test]
fn range_every_and_at_choose_positions() {
    let all = pictures(&render("gif", "-n 4 --motion step --no-marks"));
    for (flags, chosen) in [
        ("--range 2..4", &[2, 3, 4][..]),
        ("--every 6", &[0, 6, 12, 15]),
        ("--range 9.. --every 3", &[9, 12, 15]),
        ("--at 15", &[15]),
    ] {
        let wanted: Vec<_> = chosen.iter().map(|&index| all[index].clone()).collect();
        assert!(
            pictures(&render("gif", &format!("-n 4 --motion step --no-marks {flags}"))) == wanted,
            "{flags}"
        );
    }
}

#[test]
fn smooth_motion_lasts_as_long_as_steps_and_rests_on_the_same_positions() {
    for timing in ["--pause 500", "--pause 333 --fps 30", "--duration 7s", "--pause 90 --fps 60"] {
        let (steps, smooth) = (
            frames(&render("gif", &format!("{timing} --no-marks --motion step"))),
            frames(&render("gif", &format!("{timing} --no-marks --motion smooth"))),
        );
        let length = |frames: &[(_, u32)]| frames.iter().map(|(_, delay)| delay).sum::<u32>();
        assert_eq!(length(&steps), length(&smooth), "{timing}");
        assert!(smooth.len() > 3 * steps.len() && smooth.iter().all(|&(_, delay)| delay >= 20));
        let rests = smooth.iter().step_by((smooth.len() - 1) / 7);
        assert!(rests.map(|(picture, _)| picture).eq(steps.iter().map(|(picture, _)| picture)));
    }
}

#[test]
fn a_smooth_sequence_has_an_even_rate_with_rests_repeated() {
    let folder = Folder::new();
    folder
        .hanoi("render -n 2 --size 320x180 --motion smooth --pause 500 --hold 1s -o frames/")
        .ok();
    let mut files = folder.images("frames");
    assert_eq!(files.len(), 3 * 25);
    files.dedup();
    assert!(files == pictures(&render("gif", "-n 2 --pause 500 --fps 25")));
}

#[test]
fn a_duration_too_short_for_the_moves_makes_a_time_lapse() {
    let run = hanoi("render -n 30 --size 320x180 --duration 20s --no-marks --format gif -o -")
        .ok()
        .says("time-lapse");
    let lapse = frames(&run.bytes);
    assert_eq!(lapse.iter().map(|(_, delay)| delay).sum::<u32>(), 20_000);
    assert!(lapse[0].0 == pictures(&render("gif", "-n 30 --no-marks --at 0"))[0]);
    assert!(
        lapse.last().unwrap().0 == pictures(&render("gif", "-n 30 --no-marks --at 1073741823"))[0]
    );
}

#[test]
fn a_transparent_background_leaves_no_trails() {
    let folder = Folder::new();
    folder
        .hanoi("render --size 320x180 --motion step --background transparent -o a.gif -o a.apng -o frames/")
        .ok();
    let files = folder.images("frames");
    assert!(files[0].pixels().any(|pixel| !matches!(pixel[3], 0 | 255)), "edges are soft");
    assert!(pictures(&folder.read("a.apng")) == files);
    for (gif, png) in pictures(&folder.read("a.gif")).iter().zip(&files) {
        let agrees = |(gif, png): (&image::Rgba<u8>, &image::Rgba<u8>)| match png[3] {
            0 => gif[3] == 0,
            255 => gif == png,
            _ => true,
        };
        assert!(gif.pixels().zip(png.pixels()).all(agrees));
    }
    // The last frame is cleared too, so that the loop restarts on nothing.
    let file = folder.read("a.gif");
    let frames = gif::Decoder::new(file.as_slice()).unwrap().into_iter();
    assert!(
        frames.map(Result::unwrap).all(|frame| frame.dispose == gif::DisposalMethod::Background)
    );
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let folders = [1, 5].map(|threads| {
        let folder = Folder::new();
        let outputs = "-o a.gif -o a.apng -o f/%d.png -o f/%d.svg";
        folder
            .hanoi(&format!(
                "render -n 4 --width 320 --motion smooth --pause 800 --threads {threads} {outputs}"
            ))
            .ok();
        folder
    });
    let frames = folders[0].list("f").into_iter().map(|name| format!("f/{name}"));
    let names: Vec<String> = frames.chain(["a.gif".into(), "a.apng".into()]).collect();
    assert!(names.len() > 2 * 5 * 32, "each thread has a batch of frames");
    for name in names {
        assert!(folders[0].read(&name) == folders[1].read(&name), "{name}");
    }
}
