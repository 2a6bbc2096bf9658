//! The player, as a lecturer and her students use it.

use serde_json::json;

use crate::browser::Browser;
use crate::support::Folder;
use crate::svg::{HEIGHT, STEPS, TITLE, WIDTH, render, shown};

const CONTROLS_HEIGHT: u32 = 60;
const IS_PAUSED: &str = "play.ariaLabel == 'Play'";

fn player(flags: &str) -> (Folder, Browser) {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT + CONTROLS_HEIGHT));
    let flags = format!("render --width {WIDTH} {flags} -o a.html");
    folder.hanoi(&flags).ok();
    browser.open(&folder.path("a.html"));
    (folder, browser)
}

/// Notes the picture's clock whenever the page is drawn.
fn watch_the_clock(browser: &mut Browser) {
    browser.eval("times = new Set(); (function note() { times.add(document.querySelector('svg').getCurrentTime()); requestAnimationFrame(note) })()");
}

#[test]
#[ignore = "needs Chromium"]
fn it_opens_paused_and_obeys_keys_and_clicks() {
    let (folder, mut browser) = player("");
    let frames = render(&folder, STEPS, "a.html");
    browser.open(&folder.path("a.html"));
    browser.eval("new Promise(done => setTimeout(done, 900))");
    assert_eq!(shown(&mut browser, &frames), Some(0));
    assert_eq!(browser.eval("document.title"), TITLE);
    for (key, position) in [
        ("ArrowLeft", 0),
        ("PageDown", 1),
        ("ArrowRight", 2),
        ("PageUp", 1),
        ("End", 7),
        ("ArrowRight", 7),
        ("Home", 0),
    ] {
        browser.press(key);
        assert_eq!(shown(&mut browser, &frames), Some(position), "{key}");
    }
    for (control, across, position) in [
        ("#scrub", 0.57, 4),
        ("#forward", 0.5, 5),
        ("#back", 0.5, 4),
        ("#first", 0.5, 0),
        ("#last", 0.5, 7),
        ("#back", 0.5, 6),
    ] {
        browser.click(control, across);
        assert_eq!(shown(&mut browser, &frames), Some(position), "{control}");
    }
    browser.press("+");
    assert_eq!(browser.eval("speed.value"), "2");
    browser.click("#play", 0.5);
    browser.wait_for(&format!("count.textContent == '7 / 7' && {IS_PAUSED}"));
    assert_eq!(shown(&mut browser, &frames), Some(7));
}

#[test]
#[ignore = "needs Chromium"]
fn playing_from_the_end_starts_again_and_can_be_paused() {
    let (folder, mut browser) = player("");
    let frames = render(&folder, "--motion step --pause 100s", "a.html");
    browser.open(&folder.path("a.html#7"));
    browser.hold(" ", 3);
    assert_eq!(browser.eval("play.ariaLabel"), "Pause");
    browser.press(" ");
    assert_eq!(browser.eval(IS_PAUSED), true);
    assert_eq!(shown(&mut browser, &frames), Some(0));
}

#[test]
#[ignore = "needs Chromium"]
fn a_clicker_steps_whatever_has_the_focus_and_space_works_the_control() {
    let (_folder, mut browser) = player("-n 6 --motion step");
    for (step, control) in (1..).zip(["scrub", "speed", "typed", "play", "first"]) {
        browser.eval(&format!("{control}.focus()"));
        for key in ["PageDown", "PageDown", "PageUp"] {
            browser.press(key);
        }
        assert_eq!(browser.text("#count"), format!("{step} / 63"));
        assert_eq!(browser.eval("speed.value"), "1");
    }
    browser.eval("forward.focus()");
    browser.hold(" ", 4);
    assert_eq!(browser.text("#count"), "6 / 63");
    assert_eq!(browser.eval(IS_PAUSED), true);
}

#[test]
#[ignore = "needs Chromium"]
fn a_step_plays_its_flight_and_pause_finishes_the_move() {
    let (_folder, mut browser) = player("--motion smooth --pause 4s");
    let clock = "document.querySelector('svg').getCurrentTime()";
    watch_the_clock(&mut browser);
    browser.press("PageDown");
    browser.wait_for(&format!("{clock} >= 5.2"));
    assert_eq!(browser.eval("times.size > 3"), true);
    browser.press(" ");
    browser.wait_for("count.textContent == '2 / 7'");
    browser.press(" ");
    browser.wait_for(&format!("{clock} >= 9.2 && {IS_PAUSED}"));
    assert_eq!(browser.text("#count"), "2 / 7");
    browser.press("ArrowLeft");
    assert_eq!(browser.text("#count"), "2 / 7", "the picture still has that move's caption");
    browser.wait_for("count.textContent == '1 / 7'");
}

#[test]
#[ignore = "needs Chromium"]
fn with_reduced_motion_it_shows_only_rests() {
    let (_folder, mut browser) = player("--pause 500");
    browser.prefer_reduced_motion();
    watch_the_clock(&mut browser);
    browser.press(" ");
    browser.wait_for("count.textContent == '7 / 7'");
    assert_eq!(browser.eval("times.size > 3 && [...times].every(time => time % 0.5 > 0.38)"), true);
}

#[test]
#[ignore = "needs Chromium"]
fn the_counter_the_address_and_a_typed_move_agree_with_the_caption() {
    let (folder, mut browser) = player("-n 10 --range 690..710");
    browser.open(&folder.path("a.html#700"));
    assert_eq!(browser.text("#count"), "700 / 1,023");
    assert!(browser.text("#live").starts_with("Move 700 of 1,023: disk 3"));
    browser.click("#typed", 0.5);
    for key in ["7", "0", "5", "Enter", "ArrowRight"] {
        browser.press(key);
    }
    browser.reload();
    assert_eq!(browser.eval("[count.textContent, location.hash]"), json!(["706 / 1,023", "#706"]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_screen_reader_hears_each_step_and_a_name_for_everything() {
    let (_folder, mut browser) = player("--moves 'AC AC'");
    browser.press("End");
    assert!(
        browser
            .text("[aria-live]")
            .contains("disk 2 cannot go on the smaller disk 1; A holds disks 3, 2")
    );
    let mut spoken = browser.spoken();
    spoken.retain(|[role, _]| {
        ["button", "image", "slider", "combobox", "textbox"].contains(&role.as_str())
    });
    assert!(spoken.len() >= 9 && spoken.iter().all(|[_, name]| !name.is_empty()), "{spoken:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn full_screen_has_a_key_and_a_button() {
    let (_folder, mut browser) = player("");
    browser.press("f");
    browser.wait_for("document.fullscreenElement != null");
    browser.click("#full", 0.5);
    browser.wait_for("document.fullscreenElement == null");
}

#[test]
#[ignore = "needs Chromium"]
fn it_fits_a_phone_and_a_small_frame() {
    let (_folder, mut browser) = player("-n 10");
    for (width, height) in [(568, 320), (300, 150), (320, 568)] {
        browser.resize(width, height);
        assert!(browser.has_in_view("main svg, nav > *"), "{width}x{height}");
        assert_eq!(browser.eval("document.querySelector('main svg').clientHeight >= 100"), true);
    }
    browser.wait_for(
        "caption.checkVisibility() && parseFloat(getComputedStyle(caption).fontSize) >= 14",
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_clear_dark_page_declares_its_scheme_and_without_scripts_says_so() {
    let (folder, mut browser) = player("--theme dark --background transparent");
    assert_eq!(browser.eval("getComputedStyle(document.documentElement).colorScheme"), "dark");
    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&folder.path("a.html"));
    assert!(browser.spoken().iter().any(|[_, name]| name.contains("needs JavaScript")));
}

#[test]
#[ignore = "needs Chromium"]
fn a_lecture_steps_from_part_to_part_and_has_a_menu() {
    let (folder, mut browser) = (Folder::new(), Browser::new(WIDTH, HEIGHT + CONTROLS_HEIGHT));
    folder.write("a.toml", "[[render]]\ndisks = [1, 2]\ntitle = '{disks} <b>'\nmotion = 'smooth'");
    folder.hanoi("batch a.toml -o a.html").ok();
    browser.open(&folder.path("a.html"));
    let seen = "[[...document.querySelectorAll('main svg')].map(svg => svg.checkVisibility()), menu.selectedOptions[0].text, count.textContent]";
    assert_eq!(browser.eval(seen), json!([[true, false], "1 <b>", "0 / 5"]));
    browser.press("ArrowRight");
    browser.press("ArrowRight");
    assert_eq!(browser.eval(seen), json!([[false, true], "2 <b>", "2 / 5"]));
    browser.eval("menu.selectedIndex = 0; menu.onchange()");
    assert_eq!(browser.eval(seen), json!([[true, false], "1 <b>", "0 / 5"]));
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_each_panel_has_a_pane_with_its_current_part_in_sight() {
    let (folder, mut browser) = player("");
    folder.hanoi("render --code java --panel tree --step calls --motion smooth -o b.html").ok();
    browser.open(&folder.path("b.html#20"));
    let panes = "JSON.parse(data.text).parts[0].views.map(view => [view, views.querySelector(`[data-name=${view.name}]`)])";
    let is_legible = "([{text}, svg]) => !text || text * svg.getScreenCTM().a >= 11";
    let is_alone =
        "([{name}, svg]) => [...svg.children].every(shape => shape.classList.contains(name))";
    let is_in_sight = "([{name}, svg]) => {
        const [x, y, , height] = JSON.parse(data.text).pictures[20].points[name] ?? [];
        const [point, pane] = [new DOMPoint(x + 10, y + height / 2).matrixTransform(svg.getScreenCTM()), svg.parentNode.getBoundingClientRect()];
        return name == 'tower' || point.x > pane.left && point.x < pane.right && point.y > pane.top && point.y < pane.bottom;
    }";
    for (width, height) in [(360, 640), (320, 480), (667, 375), (802, 293)] {
        browser.resize(width, height);
        browser.wait_for(&format!("views.querySelectorAll('svg').length == 4 && [{is_legible}, {is_alone}, {is_in_sight}].every(test => {panes}.every(test))"));
        assert!(browser.has_in_view(".pane, #caption, nav > button"), "{width}x{height}");
    }
    folder.hanoi("render 6 --code java --panel tree,binary,graph -o c.html").ok();
    browser.resize(1280, 800);
    browser.open(&folder.path("c.html"));
    browser.wait_for("count.textContent != '' && !views.checkVisibility()");
}

#[test]
#[ignore = "needs Chromium"]
fn a_lectures_buttons_stay_put_and_its_menu_covers_nothing() {
    let (folder, mut browser) = (Folder::checkout(), Browser::new(360, 640));
    folder.hanoi("batch examples/lecture.toml -o a.html").ok();
    browser.open(&folder.path("a.html"));
    let place = browser.point("#forward", 0.5);
    for _ in 0..25 {
        browser.click("#forward", 0.5);
        assert_eq!(browser.point("#forward", 0.5), place);
    }
    browser.click("#more", 0.5);
    assert_eq!(browser.point("#forward", 0.5), place);
    assert_eq!(
        browser.eval("caption.getBoundingClientRect().bottom <= rare.getBoundingClientRect().top"),
        true
    );
    browser.eval("menu.focus(); menu.selectedIndex = 2; menu.onchange()");
    assert!(browser.text("#live").starts_with("Six disks"));
    browser.press("PageDown");
    browser.press(" ");
    assert_eq!(
        browser.eval(&format!("[rare.checkVisibility(), {IS_PAUSED}]")),
        json!([false, false])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_replay_opens_on_a_challenge_and_ends_on_a_fix_to_copy() {
    let (folder, mut browser) = (Folder::checkout(), Browser::new(320, 568));
    folder.hanoi("render --replay examples/slip.py -o a.html").ok();
    browser.open(&folder.path("a.html"));
    assert!(browser.text("#lesson").starts_with("There is a mistake to find"));
    browser.press("ArrowRight");
    assert_eq!(browser.text("#lesson"), "");
    browser.press("End");
    assert_eq!(browser.text("#lesson code"), "move(n - 1, aux, src, dst)");
    assert!(browser.has_in_view("#lesson *"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_larger_frame_has_no_smaller_picture_and_rare_controls_behind_a_button() {
    let (_folder, mut browser) = player("");
    let mut before = 0.0;
    for (width, height) in [(300, 150), (400, 260), (400, 300), (520, 300), (640, 360), (900, 400)]
    {
        browser.resize(width, height);
        let scale = browser.eval("new Promise(requestAnimationFrame).then(() => document.querySelector('svg').getScreenCTM().a)");
        assert!(scale.as_f64().unwrap() >= before, "{width}x{height}");
        before = scale.as_f64().unwrap();
    }
    browser.resize(400, 300);
    browser.wait_for("!speed.checkVisibility()");
    browser.click("#more", 0.5);
    browser.click("#last", 0.5);
    assert_eq!(browser.text("#count"), "7 / 7");
    browser.click("#more", 0.5);
    browser.click("#first", 0.5);
    browser.press(" ");
    assert_eq!(browser.eval(IS_PAUSED), false);
}

#[test]
#[ignore = "needs Chromium"]
fn go_to_takes_only_whole_numbers_and_back_follows_the_address() {
    let (_folder, mut browser) = player("-n 7");
    for (text, key, count) in
        [("7.5", "Enter", 0), ("-3", "Enter", 0), ("9", "Escape", 0), ("٤٢", "Enter", 42)]
    {
        browser.eval("typed.focus(); typed.select()");
        browser.call("Input.insertText", json!({"text": text}));
        browser.press(key);
        assert_eq!(browser.text("#count"), format!("{count} / 127"), "{text}");
    }
    browser.press("Home");
    browser.eval("history.replaceState(null, '', '#'); location.hash = 9");
    browser.wait_for("count.textContent == '9 / 127'");
    browser.eval("history.back()");
    browser.wait_for("count.textContent == '0 / 127'");
}

#[test]
#[ignore = "needs Chromium"]
fn an_arabic_caption_does_not_break_inside_a_call() {
    let (_folder, mut browser) = player("3 --lang ar --step calls");
    browser.resize(400, 300);
    browser.press("ArrowRight");
    browser.wait_for("caption.querySelector('bdi')?.textContent.includes('(3,')");
    // The arguments run from the right, as the name does.
    let lefts = browser.eval(
        "[...'3ACB'].map(sign => {
            const [text, range] = [caption.querySelector('bdi').firstChild, new Range()];
            range.setStart(text, text.data.indexOf(sign));
            range.setEnd(text, text.data.indexOf(sign) + 1);
            return range.getBoundingClientRect().x;
        })",
    );
    let lefts = lefts.as_array().unwrap();
    assert!(lefts.is_sorted_by(|a, b| a.as_f64() > b.as_f64()), "{lefts:?}");
    for width in (200..420).step_by(20) {
        browser.resize(width, 300);
        // Each run of one direction has a box of its own.
        let lines =
            "new Set([...caption.querySelector('bdi').getClientRects()].map(box => box.top)).size";
        assert_eq!(browser.eval(lines), 1);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_a_title_is_text_even_with_no_panel() {
    let (folder, mut browser) = (Folder::checkout(), Browser::new(390, 664));
    folder.hanoi("batch examples/lecture.toml -o a.html").ok();
    browser.open(&folder.path("a.html"));
    for (width, height) in [(390, 664), (802, 293)] {
        browser.resize(width, height);
        browser.wait_for("heading.checkVisibility() && views.querySelectorAll('svg').length == 1");
        assert!(browser.text("#heading").ends_with("Never put a disk on a smaller one."));
        assert!(browser.has_in_view("#heading, .pane, #caption"), "{width}x{height}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn on_its_side_a_phone_shows_the_code_beside_two_fixes() {
    let (folder, mut browser) = (Folder::new(), Browser::new(802, 293));
    folder.write("a.py", include_str!("../../examples/class/bo/hanoi.py"));
    folder.hanoi("render --replay a.py -o a.html").ok();
    browser.open(&folder.path("a.html"));
    browser.press("End");
    let code = "views.querySelector('[data-name=code]').parentNode";
    browser.wait_for(&format!(
        "lesson.children.length == 4 && {code}.scrollHeight <= {code}.clientHeight + 1 "
    ));
}

/// A wrong function whose names are `width` letters long.
fn wide_function(width: usize) -> String {
    let source = include_str!("../../examples/slip.py");
    ["src", "aux", "dst"]
        .iter()
        .fold(source.into(), |source, name| source.replace(name, &format!("{name:x<width$}")))
}

/// The parts that overlap, or that no scrolling brings into the window.
const FAULTS_OF_LAYOUT: &str = "(() => {
    const parts = [...document.querySelectorAll('h1, #heading, main, #views, #caption, #lesson, nav > :not(#rare), #rare > *')]
        .filter((part) => part.offsetParent && part.offsetHeight);
    const box = (part) => part.getBoundingClientRect();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isOutside = ({ left, top, right, bottom }) => left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const panes = [...document.querySelectorAll('.pane')];
    const views = document.querySelector('#views');
    const isCutOff = (pane) => box(pane).top + views.scrollTop < box(views).top - 1 || box(pane).left + views.scrollLeft < box(views).left - 1;
    const clashes = (all) => all.filter((part) => all.some((other) => other !== part && overlap(box(part), box(other))));
    const lesson = document.querySelector('#lesson');
    return [...clashes(parts), ...clashes(panes), ...parts.filter((part) => isOutside(box(part))), ...panes.filter(isCutOff),
        ...(lesson.scrollWidth > lesson.clientWidth ? [lesson] : [])].map((part) => part.id || part.className || part.tagName).join();
})()";

#[test]
#[ignore = "needs Chromium"]
fn at_any_size_and_width_of_line_nothing_overlaps_or_is_out_of_reach() {
    let (folder, mut browser) = (Folder::new(), Browser::new(390, 720));
    for width in [3, 14, 30] {
        folder.write(&format!("lab/{width}.py"), wide_function(width));
    }
    folder.write("lab/list.txt", "A -> B\nA -> B");
    folder.hanoi("check -n 3 lab --by-student --feedback out").says("4 pages");
    folder.hanoi("render 4 --panel graph --title Graph -o out/graph.html").ok();
    let title = "A part of a lecture whose title is longer than a phone is wide";
    folder.write(
        "a.toml",
        format!("[[render]]\ndisks = 1\ntitle = '{title}'\n[[render]]\ndisks = 2\ntitle = 'Two'"),
    );
    folder.hanoi("batch a.toml -o out/menu.html").ok();
    for page in ["3", "14", "30", "list", "graph", "menu"] {
        browser.open(&folder.path(&format!("out/{page}.html")));
        for width in [320, 390, 560, 667, 844, 1280] {
            for height in [315, 340, 480, 720] {
                browser.resize(width, height);
                for key in ["Home", "End"] {
                    browser.press(key);
                    browser.eval("more.ariaExpanded = String(innerHeight > 400)");
                    assert_eq!(
                        browser.eval(FAULTS_OF_LAYOUT),
                        "",
                        "{page} at {width}x{height}, {key}"
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_her_line_and_its_fix_are_whole_and_keys_scroll_the_code() {
    let (folder, mut browser) = (Folder::new(), Browser::new(390, 720));
    folder.write("a.py", wide_function(14));
    folder.hanoi("render 3 --replay a.py -o a.html").ok();
    browser.open(&folder.path("a.html"));
    for (width, height) in [(844, 340), (390, 720)] {
        browser.resize(width, height);
        browser.press("End");
        assert!(browser.has_in_view("samp, code"), "{width}x{height}");
        assert_eq!(browser.eval("lesson.scrollHeight <= lesson.clientHeight + 1"), true);
    }
    browser.resize(280, 720);
    let before = browser.text("#count");
    browser
        .eval("(code = document.querySelector('.pane:has(.code)')).focus(); code.scrollLeft = 0");
    browser.press("ArrowRight");
    assert_eq!(
        (browser.eval("code.scrollLeft > 0"), browser.text("#count")),
        (true.into(), before)
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_step_back_is_announced_once() {
    let (_folder, mut browser) = player("2 --lang de");
    browser.press("End");
    browser.eval("heard = []; new MutationObserver(() => heard.push(live.textContent)).observe(live, { childList: true })");
    browser.press("ArrowLeft");
    browser.wait_for("count.textContent == '2 / 3'");
    assert_eq!(browser.eval("heard.map((text) => text.slice(0, 5)).join()"), "Zug 2");
}
