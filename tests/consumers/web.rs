use image::RgbaImage;
use serde_json::json;

use crate::browser::Browser;
use crate::recognise;
use crate::support::{Folder, pictures};

const WIDTH: u32 = 800;
const HEIGHT: u32 = 450;
const CONTROLS_HEIGHT: u32 = 60;
const TITLE: &str = "</svg><script>&\"";

/// Writes `output`, and returns the frames that a GIF of the same flags has.
fn render(folder: &Folder, flags: &str, output: &str) -> Vec<RgbaImage> {
    folder
        .hanoi(&format!(
            "render --width {WIDTH} --title '{TITLE}' {flags} -o {output} -o frames.gif"
        ))
        .ok();
    pictures(&folder.read("frames.gif"))
}

fn shown(browser: &mut Browser, frames: &[RgbaImage]) -> Option<usize> {
    recognise(&browser.screenshot(WIDTH, HEIGHT), frames)
}

#[test]
#[ignore = "needs Chromium"]
fn an_svg_shows_each_frame_at_its_time() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    for (flags, name) in [
        ("--panel stack,tree", "a.svg"),
        (
            "--panel graph,binary --theme dark --rules adjacent -n 2",
            "b.svg",
        ),
    ] {
        let frames = render(&folder, flags, name);
        browser.open(&folder.path(name));
        assert_eq!(browser.eval("document.title"), TITLE);
        for index in 0..frames.len() {
            browser.eval(&format!("svg = document.documentElement; svg.pauseAnimations(); svg.setCurrentTime({index} * 0.5 + 0.02)"));
            assert_eq!(shown(&mut browser, &frames), Some(index), "{flags}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn animations_run_inside_an_img_and_stop_on_the_goal() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    for name in ["a.svg", "a.gif", "a.apng"] {
        let frames = render(&folder, "-n 2 --motion smooth --plays 1 --hold 0", name);
        folder.write(
            &format!("{name}.html"),
            format!("<body style='margin:0'><img src='{name}'>"),
        );
        browser.open(&folder.path(&format!("{name}.html")));
        assert!(
            (0..300).any(|_| shown(&mut browser, &frames) == Some(frames.len() - 1)),
            "{name}"
        );
        browser.eval("new Promise(done => setTimeout(done, 900))");
        assert_eq!(
            shown(&mut browser, &frames),
            Some(frames.len() - 1),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_opens_paused_and_obeys_keys_and_clicks() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT + CONTROLS_HEIGHT));
    let frames = render(&folder, "", "steps.html");
    render(&folder, "--motion smooth", "a.html");
    browser.open(&folder.path("a.html"));
    browser.eval("new Promise(done => setTimeout(done, 900))");
    assert_eq!(
        (shown(&mut browser, &frames), browser.eval("document.title")),
        (Some(0), json!(TITLE))
    );

    for (key, position) in [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("ArrowRight", 2),
        ("ArrowLeft", 1),
        ("End", 7),
        ("ArrowRight", 7),
        ("Home", 0),
    ] {
        browser.press(key);
        assert_eq!(shown(&mut browser, &frames), Some(position), "{key}");
    }
    for (control, across, position) in
        [("#scrub", 0.57, 4), ("#forward", 0.5, 5), ("#back", 0.5, 4)]
    {
        browser.click(control, across);
        assert_eq!(shown(&mut browser, &frames), Some(position), "{control}");
    }
    browser.press("+");
    assert_eq!(browser.eval("speed.value"), "2");
    browser.press(" ");
    browser.wait_for("count.textContent == '7 / 7' && play.ariaLabel == 'Play'");
    assert_eq!(shown(&mut browser, &frames), Some(7));

    browser.press("-");
    browser.press("-");
    browser.click("#play", 0.5);
    browser.press(" ");
    assert_eq!(browser.eval("play.ariaLabel"), "Play");
    assert!(shown(&mut browser, &frames) < Some(7));
}

#[test]
#[ignore = "needs Chromium"]
fn with_reduced_motion_the_player_shows_only_rests() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    render(&folder, "--motion smooth", "a.html");
    browser.call(
        "Emulation.setEmulatedMedia",
        json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}),
    );
    browser.open(&folder.path("a.html"));
    browser.eval("times = new Set(); setInterval(() => times.add(document.querySelector('svg').getCurrentTime()), 5)");
    browser.press(" ");
    browser.wait_for("count.textContent == '7 / 7'");
    assert_eq!(
        browser.eval("times.size > 3 && [...times].every(time => time % 0.5 < 0.1)"),
        true
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_fits_a_phone_and_a_small_frame() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT));
    render(&folder, "-n 10", "a.html");
    browser.open(&folder.path("a.html"));
    for (width, height) in [(320, 568), (568, 320), (300, 200)] {
        browser.resize(width, height);
        let inside =
            "r => r.height > 15 && r.x >= 0 && r.right <= innerWidth && r.bottom <= innerHeight";
        let all = format!(
            "[...document.querySelectorAll('main svg, nav > *')].map(e => e.getBoundingClientRect()).every({inside})"
        );
        assert_eq!(browser.eval(&all), true, "{width}x{height}");
    }
}
