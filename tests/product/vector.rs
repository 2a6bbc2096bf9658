//! What can be said of SVG, HTML and PDF without a viewer. `consumers` opens them in real ones.

use crate::support::{Folder, hanoi};

#[test]
fn an_svg_animation_of_seven_disks_is_under_60_kb() {
    for motion in ["step", "smooth"] {
        let svg = hanoi(&format!("render -n 7 --no-caption --motion {motion} --format svg -o -"))
            .ok()
            .stdout;
        assert!(svg.len() < 60_000 && svg.contains("<animateTransform"), "{}", svg.len());
    }
}

#[test]
fn an_svg_sequence_is_the_stills() {
    let folder = Folder::new();
    folder.hanoi("render -n 2 -o s%d.svg").ok();
    assert_eq!(folder.list("."), ["s0.svg", "s1.svg", "s2.svg", "s3.svg"]);
    let still = hanoi("render -n 2 --at 2 --format svg -o -").ok().stdout;
    assert!(folder.text("s2.svg").strip_prefix(&still).unwrap().starts_with("<!-- hanoi "));
}

#[test]
fn a_title_stays_text() {
    for (format, scripts) in [("svg", 0), ("html", 2)] {
        let page = hanoi(&format!("render --title '</svg><script>&\"' --format {format} -o -"))
            .ok()
            .stdout;
        assert!(page.contains("<title>&lt;/svg&gt;&lt;script&gt;&amp;\"</title>"));
        assert_eq!(page.matches("<script").count(), scripts);
    }
}

#[test]
fn a_pdf_has_a_page_for_each_frame_or_grid() {
    let pages = |flags: &str| {
        hanoi(&format!("render {flags} --format pdf -o -")).ok().stdout.matches("/MediaBox").count()
    };
    assert_eq!(
        (pages("-n 4"), pages("-n 4 --grid 3x4"), pages("-n 4 --grid 4x4 --motion smooth")),
        (16, 2, 1)
    );
}

#[cfg(unix)]
#[test]
fn a_missing_or_failing_ffmpeg_is_explained_and_leaves_no_file() {
    let folder = Folder::new();
    folder.write("broken/ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n");
    let run = |path: &str| {
        let hanoi = crate::support::HANOI;
        folder.shell(&format!(
            "chmod +x broken/ffmpeg; PATH={path} TMPDIR=$PWD '{hanoi}' render -o a.mp4"
        ))
    };
    run("/nowhere").refused("needs ffmpeg").says("install");
    assert!(!run("$PWD/broken").refused("Unknown encoder").stderr.contains("install"));
    assert_eq!(folder.list("."), ["broken"]);

    folder.write("a.mp4", "previous");
    folder.write(
        "broken/ffmpeg",
        "#!/bin/sh\nfor last; do :; done\n: > \"${last#file:}\"\n/bin/cat > /dev/null\n",
    );
    run("$PWD/broken").refused("made no video");
    assert_eq!(folder.text("a.mp4"), "previous");
}

#[test]
fn two_svgs_share_no_id_and_a_rerun_is_the_same() {
    let svg = |flags| hanoi(&format!("render {flags} --format svg -o -")).ok().stdout;
    let (one, other) = (svg("--at 1"), svg("-n 4"));
    let mut ids = one.split(" id=").skip(1).map(|rest| rest.split(' ').next().unwrap()).peekable();
    assert!(ids.peek().is_some() && ids.all(|id| !other.contains(id)));
    assert_eq!(other, svg("-n 4"));
}
