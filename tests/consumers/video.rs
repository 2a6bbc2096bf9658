use serde_json::{Value, json};

use crate::likeness::recognise;
use crate::support::Folder;

fn probe(folder: &Folder, name: &str) -> Value {
    let run = folder
        .shell(&format!("ffprobe -v error -show_streams -show_format -of json 'file:{name}'"))
        .ok();
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
#[ignore = "needs ffmpeg"]
fn video_is_what_slide_programs_play_at_odd_sizes_and_names() {
    for (name, codec) in [("-a:b %d.mp4", "h264"), ("a.webm", "vp9")] {
        let folder = Folder::new();
        folder.hanoi(&format!("render --size 321x181 --motion smooth '--output={name}'")).ok();
        let info = probe(&folder, name);
        let facts = [
            "codec_name",
            "width",
            "height",
            "pix_fmt",
            "color_space",
            "color_primaries",
            "color_transfer",
        ]
        .map(|key| &info["streams"][0][key]);
        assert_eq!(
            json!(facts),
            json!([codec, 322, 182, "yuv420p", "bt709", "bt709", "iec61966-2-1"])
        );
        assert_eq!(info["format"]["duration"], "10.000000");
        let place = |atom: &[u8]| folder.read(name).windows(4).position(|bytes| bytes == atom);
        assert!(codec != "h264" || place(b"moov") < place(b"mdat"), "the index comes first");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn video_shows_every_position_in_true_colours() {
    let folder = Folder::new();
    folder
        .hanoi("render --width 640 --pause 20 --fps 25 --hold 0 --no-marks -o a.mp4 -o frames/")
        .ok()
        .says("--fps becomes 50");
    folder.shell("mkdir seen && ffmpeg -v error -i a.mp4 seen/%d.png").ok();
    let (frames, seen) = (folder.images("frames"), folder.images("seen"));
    assert!(seen.iter().map(|frame| recognise(frame, &frames)).eq((0..8).map(Some)));
    let ([left, top, _, bottom], _) =
        crate::support::extent(&frames[0], [0xff, 0xe7, 0x5c]).unwrap();
    let place = (left + 20, (top + bottom) / 2);
    assert!((0..3).all(|channel| seen[0][place][channel].abs_diff(frames[0][place][channel]) <= 4));
}

#[test]
#[ignore = "needs ffmpeg"]
fn webm_keeps_a_transparent_background_and_mp4_says_that_it_cannot() {
    let folder = Folder::new();
    folder
        .hanoi("render -n 1 --width 640 --background transparent -o a.webm -o a.mp4 -o frames/")
        .ok()
        .says("mp4 has no transparency");
    folder.shell("ffmpeg -v error -c:v libvpx-vp9 -i a.webm -ss 2 -frames:v 1 last.png").ok();
    assert_eq!(recognise(&folder.image("last.png"), &folder.images("frames")), Some(1));
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_recipe_for_slides_works() {
    let mut lines = include_str!("../../docs/recipes.md").lines();
    let folder = Folder::new();
    folder.shell(lines.find(|line| line.ends_with("-o hanoi.mp4")).unwrap()).ok();
    assert_eq!(probe(&folder, "hanoi.mp4")["streams"][0]["height"], 1080);
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_reads_a_classic_apng() {
    let folder = Folder::new();
    folder.shell("hanoi render --theme classic --width 320 -o a.apng -o frames/ && mkdir seen && ffmpeg -v error -i a.apng -vsync 0 seen/%d.png").ok();
    assert!(folder.images("seen") == folder.images("frames"));
}

#[test]
#[ignore = "needs ffmpeg"]
fn where_alpha_is_ignored_a_clear_video_has_the_themes_background() {
    let folder = Folder::new();
    folder.shell("hanoi render -n 1 --width 320 --background transparent -o a.webm && ffmpeg -v error -i a.webm -frames:v 1 a.png").ok();
    assert!(folder.image("a.png")[(2, 2)].0.iter().all(|&value| value > 245));
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_lecture_has_chapters_and_subtitles_on_its_own_clock() {
    let folder = Folder::new();
    folder.write("a.toml", "[[render]]\ndisks = [1, 2]\ntitle = 'n={disks}; #'\nsize = '320x180'\npause = '1s'\nhold = 0");
    folder.hanoi("batch a.toml -o a.mp4 -o a.webm -o a.srt -o a.vtt").ok();
    let probe = |entries: &str, file: &str| {
        folder
            .shell(&format!("ffprobe -v error -show_entries {entries} -of csv=p=0 {file}"))
            .ok()
            .stdout
    };
    for video in ["a.mp4", "a.webm"] {
        assert_eq!(
            probe("chapter=start_time,end_time:chapter_tags=title", video),
            "0.000000,2.000000,n=1; #\n2.000000,6.000000,n=2; #\n"
        );
    }
    for subtitles in ["a.srt", "a.vtt"] {
        let starts: Vec<f32> = probe("packet=pts_time", subtitles)
            .split_whitespace()
            .map(|time| time.trim_end_matches(',').parse().unwrap())
            .collect();
        assert_eq!(starts, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]);
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_that_windows_cannot_play_gets_a_warning() {
    let warns = |size| {
        let run = Folder::new().hanoi(&format!("1 --size {size} --fps 5 --dry-run -o a.mp4"));
        run.ok().stderr.contains("Windows")
    };
    assert_eq!(["4096x2304", "4200x400", "400x2400"].map(warns), [false, true, true]);
}

#[test]
#[ignore = "needs an Arabic font"]
fn an_arabic_cue_is_fenced_in_as_right_to_left() {
    let subtitles = Folder::new().hanoi("render 1 --lang ar --format srt -o -").ok().stdout;
    let cues: Vec<&str> = subtitles.lines().skip(2).step_by(4).collect();
    assert!(
        cues.len() == 2
            && cues.iter().all(|cue| cue.starts_with('\u{202b}') && cue.ends_with('\u{202c}'))
    );
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_chapter_keeps_its_title_whatever_it_ends_in() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "[[render]]\ndisks = 1\nsize = '320x180'\ntitle = ['a = b; #c \\', 'next']",
    );
    folder.hanoi("batch a.toml -o a.mp4 -o a.webm").ok();
    for file in ["a.mp4", "a.webm"] {
        let probe = format!(
            "ffprobe -v error -show_entries chapter_tags=title -of default=nw=1:nk=1 {file}"
        );
        assert_eq!(folder.shell(&probe).ok().stdout, "a = b; #c \\\nnext\n");
    }
}
