//! The motion and the times that the bare command chooses.

use crate::support::{delays, hanoi, steps, still};

/// The frames and the length of each output.
fn plan(flags: &str) -> Vec<String> {
    let run = hanoi(&format!("render {flags} --dry-run")).ok();
    assert_eq!(run.stderr, "", "{flags}");
    run.stdout.lines().map(|line| line.split_once(": ").unwrap().1.into()).collect()
}

#[test]
fn the_moves_take_about_fifty_seconds_and_fly_while_the_eye_can_follow() {
    for (flags, wanted) in [
        ("3", "274 frames, 10 s"),
        ("7", "2033 frames, 53.8 s"),
        ("8", "2296 frames, 54 s"),
        ("9", "512 frames, 54.1 s"),
        ("10", "1024 frames, 54.15 s"),
        ("14", "16384 frames, 330.66 s"),
        ("7 --pause 199", "128 frames, 27.472 s"),
        ("9 --pause 400", "512 frames, 206.8 s"),
        ("7 --duration 20s", "128 frames, 20 s"),
        ("7 --every 2", "65 frames, 53.56 s"),
        ("10 --range 5..8", "118 frames, 6 s"),
        ("10 --panel tree", "1024 frames, 514.5 s"),
        ("7 --theme classic", "128 frames, 66 s"),
        ("7 --motion step --pause 500", "128 frames, 66 s"),
    ] {
        assert_eq!(
            plan(&format!("{flags} -o a.gif -o a.apng -o a.svg -o a.html")),
            [wanted; 4],
            "{flags}"
        );
    }
}

#[test]
fn pages_have_one_picture_for_each_position() {
    assert!(
        plan("3 -o f/ -o a.pdf -o a.pptx -o a.txt").iter().all(|line| line.starts_with("8 frames"))
    );
    assert_eq!(plan("3 --motion smooth -o f/"), ["250 frames, 10 s"]);
    assert_eq!(plan("3 -o a.mp4"), ["500 frames, 10 s"]);
}

#[test]
fn flights_never_make_a_file_too_long_to_write() {
    assert_eq!(plan("8 --pause 1000s -o a.svg"), ["15556 frames, about 3 days"]);
    assert!(plan("8 --step calls --base 0 -o a.html")[0].starts_with("1278 frames"));
}

#[test]
fn the_start_is_held_and_subtitles_keep_the_same_clock() {
    let gif = |flags| delays(&hanoi(&format!("7 --width 160 {flags} --format gif")).ok().bytes);
    assert_eq!(gif("")[..17], [&[1000][..], &[20; 15], &[100]].concat());
    assert_eq!(gif("--pause 300")[0], 300);
    let subtitles = hanoi("7 --format srt").ok().stdout;
    assert!(subtitles.contains("00:00:01,000 --> 00:00:01,400\nMove 1 of 127"));
    assert!(subtitles.contains("00:00:51,400 --> 00:00:53,800\nMove 127 of 127"));
}

#[test]
fn marks_are_left_out_where_they_would_flash_and_from_the_solved_tower() {
    let marked = |flags: &str| {
        let [usual, bare] =
            ["", "--no-marks"].map(|marks| steps(&format!("-n 2 --width 320 {flags} {marks}")));
        Vec::from_iter(usual.iter().zip(&bare).map(|(usual, bare)| usual != bare))
    };
    assert_eq!(marked("--pause 200"), [false, true, true, false]);
    assert_eq!(marked("--pause 190"), [false; 4]);
    assert!(still("--at last") == still("--at last --no-marks"));
}
