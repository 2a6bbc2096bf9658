use image::RgbaImage;

use crate::browser::Browser;
use crate::likeness::recognise;
use crate::support::{Folder, delays, pictures};

pub const WIDTH: u32 = 800;
pub const HEIGHT: u32 = 450;
pub const TITLE: &str = "</svg><script>&\"";

pub const STEPS: &str = "--motion step --pause 500";

/// Writes `output`, and returns the frames that a GIF of the same flags has.
pub fn render(folder: &Folder, flags: &str, output: &str) -> Vec<RgbaImage> {
    folder
        .hanoi(&format!(
            "render --width {WIDTH} --title '{TITLE}' {flags} -o {output} -o frames.gif"
        ))
        .ok();
    pictures(&folder.read("frames.gif"))
}

pub fn shown(browser: &mut Browser, frames: &[RgbaImage]) -> Option<usize> {
    recognise(&browser.screenshot(WIDTH, HEIGHT), frames)
}

#[test]
#[ignore = "needs Chromium"]
fn an_svg_shows_each_frame_at_its_time() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    for (flags, name) in [
        ("--panel stack,tree --motion step", "a.svg"),
        ("-n 2 --pause 500 --fps 10", "c.svg"),
        ("--panel graph,binary --theme dark --rules adjacent -n 2 --motion step", "b.svg"),
    ] {
        let frames = render(&folder, flags, name);
        browser.open(&folder.path(name));
        assert_eq!(browser.eval("document.title"), TITLE);
        let mut ms = 10;
        for (index, delay) in delays(&folder.read("frames.gif")).into_iter().enumerate() {
            browser.eval(&format!("svg = document.documentElement; svg.pauseAnimations(); svg.setCurrentTime({ms} / 1000)"));
            assert_eq!(shown(&mut browser, &frames), Some(index), "{flags}");
            ms += delay;
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn animations_run_inside_an_img_and_stop_on_the_goal() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    for name in ["a.svg", "a.gif", "a.apng"] {
        let frames = render(&folder, "-n 2 --motion smooth --plays 1 --hold 0", name);
        folder.write(&format!("{name}.html"), format!("<body style='margin:0'><img src='{name}'>"));
        browser.open(&folder.path(&format!("{name}.html")));
        assert!((0..300).any(|_| shown(&mut browser, &frames) == Some(frames.len() - 1)), "{name}");
        browser.eval("new Promise(done => setTimeout(done, 900))");
        assert_eq!(shown(&mut browser, &frames), Some(frames.len() - 1), "{name}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn with_reduced_motion_an_svg_stands_still() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    let frames = render(&folder, "-n 2 --motion smooth", "a.svg");
    browser.prefer_reduced_motion();
    browser.open(&folder.path("a.svg"));
    let first = shown(&mut browser, &frames);
    browser.eval("svg = document.documentElement; svg.pauseAnimations(); svg.setCurrentTime(0.8)");
    assert!(first.is_some() && shown(&mut browser, &frames) == first);
}

#[test]
#[ignore = "needs Chromium"]
fn two_svgs_inline_in_one_page_leave_each_other_alone() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    render(&folder, "-n 5 --at 9 --theme dark --panel tree", "first.svg");
    let frames = render(&folder, "--at 3", "second.svg");
    let [first, second] = ["first.svg", "second.svg"].map(|name| folder.text(name));
    let page = format!(
        "<meta charset=utf-8><body style='margin:0'><div style='position:fixed;top:100vh'>{first}</div>{second}"
    );
    folder.write("a.html", page);
    browser.open(&folder.path("a.html"));
    assert_eq!(shown(&mut browser, &frames), Some(0));
}
