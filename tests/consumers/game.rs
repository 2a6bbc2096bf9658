//! The page on which a student plays.

use hanoi::{Game, PegId, Puzzle, Rules};
use serde_json::json;

use crate::browser::{Browser, Pointer};
use crate::support::Folder;

fn game(flags: &str) -> (Folder, Browser) {
    let (folder, mut browser) = (Folder::new(), Browser::new(900, 700));
    folder.hanoi(&format!("play {flags} -o a.html")).ok();
    browser.open(&folder.path("a.html"));
    browser.wait_for("score.textContent != ''");
    (folder, browser)
}

fn type_keys(browser: &mut Browser, keys: &str) {
    keys.matches(char::is_numeric).for_each(|key| browser.press(key));
}

#[test]
#[ignore = "needs Chromium"]
fn a_disk_moves_by_taps_by_dragging_and_by_keys() {
    let (_folder, mut browser) = game("3");
    browser.enable_touch();
    let strokes: [(Pointer, &[&str], &str); 6] = [
        (Pointer::Mouse, &["#peg-1"], "disk 1 is lifted"),
        (Pointer::Mouse, &["#peg-3"], "disk 1 from peg 1 to peg 3"),
        (Pointer::Mouse, &["#peg-1", "#peg-3", "#peg-2"], "disk 2 from peg 1 to peg 2"),
        (Pointer::Finger, &["#peg-3", "#peg-1", "#peg-2"], "disk 1 from peg 3 to peg 2"),
        (Pointer::Finger, &["#peg-1"], "disk 3 is lifted"),
        (Pointer::Finger, &["#peg-3"], "disk 3 from peg 1 to peg 3"),
    ];
    for (pointer, pegs, told) in strokes {
        browser.stroke(pointer, pegs);
        browser.wait_for(&format!("message.textContent.startsWith('{told}')"));
    }
    type_keys(&mut browser, "21 23 13");
    assert_eq!(browser.text("#message"), "Solved. No way is shorter.");
    assert_eq!(browser.text("#score"), "Moves: 7 · Fewest: 7");
    let middle =
        "id => (r => r.x + r.width / 2)(document.getElementById(id).getBoundingClientRect())";
    browser.wait_for(&format!("(xs => Math.max(...xs) - Math.min(...xs) < 2)(['peg-3', 'disk-1', 'disk-2', 'disk-3'].map({middle}))"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_screen_reader_can_play_and_hears_why_a_move_is_refused() {
    let (_folder, mut browser) = game("2 --from A --to C");
    assert!(browser.spoken().contains(&["button".into(), "A holds disks 2, 1".into()]));
    for peg in [1, 3, 1, 3] {
        browser.eval(&format!("document.getElementById('peg-{peg}').focus()"));
        browser.press("Enter");
    }
    let reason = "Move 2 is illegal: disk 2 cannot go on the smaller disk 1";
    assert_eq!(browser.text("#message"), reason);
    assert!(browser.text("[aria-live]").starts_with(reason));
}

#[test]
#[ignore = "needs Chromium"]
fn a_game_outlasts_a_reload_and_can_be_undone_finished_saved_and_restarted() {
    let (folder, mut browser) = game("3 --title '</script>'");
    type_keys(&mut browser, "12 13 23");
    browser.reload();
    browser.wait_for("score.textContent.startsWith('Moves: 3')");
    browser.click("#undo", 0.5);
    browser.click("#undo", 0.5);
    browser.click("#finish", 0.5);
    browser.wait_for(
        "message.textContent == 'Solved. That is 5 moves more than the best. You had help.'",
    );

    let downloads = json!({"behavior": "allow", "downloadPath": folder.path("")});
    browser.call("Page.setDownloadBehavior", downloads);
    browser.click("#save", 0.5);
    assert!((0..600).any(|_| {
        browser.eval("new Promise(done => setTimeout(done, 50))");
        folder.path("hanoi.moves").metadata().is_ok_and(|file| file.len() > 0)
    }));
    let saved = folder.text("hanoi.moves");
    assert!(saved.ends_with("# Hint or Finish was used\n"));
    let flags = saved.lines().next().unwrap().trim_start_matches("# hanoi");
    let check = folder.hanoi(&format!("check {flags} hanoi.moves"));
    assert!(check.code == Some(1) && check.stdout.contains("Hint or Finish"), "{}", check.stdout);
    let replay = folder.hanoi(&format!("render {flags} --replay hanoi.moves -o a.gif"));
    replay.ok().says("469 frames");

    browser.click("#restart", 0.5);
    assert_eq!(browser.text("#score"), "Moves: 0 · Fewest: 7");
}

#[test]
#[ignore = "needs Chromium"]
fn its_rules_and_hints_are_the_librarys() {
    for (start, goal, rules) in [
        ("4,3,2,1//", "//4,3,2,1", Rules::Classic),
        ("4/3,1/2", "2,1//4,3", Rules::Cyclic),
        ("3,2,1//", "//3,2,1", Rules::Adjacent),
        ("5,4,3,2,1///", "///5,4,3,2,1", Rules::Classic),
    ] {
        let (_folder, mut browser) =
            game(&format!("--start {start} --goal {goal} --rules {rules}"));
        let puzzle = Puzzle::new(start.parse().unwrap(), goal.parse().unwrap(), rules).unwrap();
        let (mut game, pegs) = (Game::new(puzzle), u64::from(puzzle.start().peg_count()));
        let mut made = 0;
        for turn in 1..80_u64 {
            let dice = turn.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
            let from = dice % pegs;
            let to = (from + 1 + dice / 64 % (pegs - 1)) % pegs;
            let [from, to] = [from, to].map(|index| PegId::new(index as u8 + 1).unwrap());
            let is_empty = game.position().disks_on(from).next().is_none();
            let played = game.play(from, to);
            type_keys(
                &mut browser,
                &if is_empty { from.to_string() } else { format!("{from}{to}") },
            );
            made += usize::from(played.is_ok());
            assert_eq!(browser.eval("message.className == 'refused'"), played.is_err());
            assert!(browser.text("#score").starts_with(&format!("Moves: {made} ")));
            if let Some(best) = game.hint().unwrap() {
                browser.click("#hint", 0.5);
                assert_eq!(browser.text("#message"), best.to_string().replace("Move", "Hint:"));
            }
        }
        assert!(made > 10, "{start}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn it_fits_a_phone_in_any_language_and_goes_without_hints_that_it_cannot_have() {
    let (folder, mut browser) = game("12 --pegs 4 --lang de --theme dark");
    folder.hanoi("play 12 --pegs 4 -o b.html").ok().says("no hints");
    folder.hanoi("play 13 -o b.html").refused("1 to 12");
    assert_eq!(
        browser.eval("[document.documentElement.lang, hint.checkVisibility()]"),
        json!(["de", false])
    );
    for (width, height) in [(320, 568), (568, 320), (1920, 1080)] {
        browser.resize(width, height);
        assert!(browser.has_in_view("main svg, #score, nav > *"), "{width}x{height}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn it_states_and_draws_its_rules_its_goal_and_a_hint() {
    let (folder, mut browser) = game("3 --rules cyclic --theme classic --from A");
    assert!(browser.text("#rules").contains("next peg") && browser.text("h1") == "Tower of Hanoi");
    browser.press("a");
    browser.press("c");
    assert!(browser.text("#message").contains("only to the next peg"));
    browser.click("#hint", 0.5);
    let counts = "['.goal > g', '.link', '.way', '[id^=disk] text'].map(kind => document.querySelectorAll(kind).length)";
    assert_eq!(browser.eval(counts), json!([3, 3, 1, 3]));
    browser
        .call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": "&", "code": "Digit1"}));
    assert!(browser.text("#message").contains("lifted"));
    folder.hanoi("play 3 --no-help -o b.html").ok();
    browser.open(&folder.path("b.html"));
    browser.wait_for(
        "score.textContent != '' && !hint.checkVisibility() && !finish.checkVisibility()",
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_pointer_does_what_was_meant() {
    let (_folder, mut browser) = game("3");
    browser.enable_touch();
    let is_put_down =
        "message.textContent.startsWith('Tap') && score.textContent.startsWith('Moves: 0')";
    browser.stroke(Pointer::Mouse, &["#disk-3", "#peg-2"]);
    assert!(browser.text("#message").contains("Only the top"));
    browser.stroke(Pointer::Mouse, &["#disk-1", "#peg-2", "#peg-1"]);
    browser.wait_for(is_put_down);
    browser.wait_for("document.getAnimations().length == 0");
    let points =
        [browser.point("#disk-1", 0.5), browser.point("#peg-2", 0.5), json!({"x": 450, "y": 3000})];
    browser.trace(Pointer::Mouse, &points);
    browser.wait_for(is_put_down);
    let fingers = ["#peg-1", "#peg-3"].map(|peg| browser.point(peg, 0.5));
    browser.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": fingers}));
    browser.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    browser.wait_for(is_put_down);
    type_keys(&mut browser, "1");
    browser.press("Escape");
    browser.wait_for(is_put_down);
    type_keys(&mut browser, "12 13 2");
    let slip = [0.5, 0.55].map(|across| browser.point("#peg-3", across));
    browser.trace(Pointer::Finger, &slip);
    browser.wait_for("score.textContent.startsWith('Moves: 3')");
}

#[test]
#[ignore = "needs Chromium"]
fn her_work_is_not_lost() {
    let (folder, mut browser) = game("4");
    type_keys(&mut browser, "12 13");
    browser.click("#restart", 0.5);
    browser.click("#undo", 0.5);
    browser.press(" ");
    assert!(browser.text("#score").starts_with("Moves: 2"));
    browser.click("#finish", 0.5);
    browser.press("Escape");
    let stopped = browser.text("#score");
    browser.eval("new Promise(done => setTimeout(done, 700))");
    assert_eq!(browser.text("#score"), stopped);

    // A frame shares the storage, as another tab does.
    browser.eval("document.body.appendChild(document.createElement('iframe')).contentWindow.localStorage.setItem(localStorage.key(0), '02')");
    browser.wait_for("score.textContent.startsWith('Moves: 1 ')");
    folder.write(
        "old.html",
        format!("<script>delete DecompressionStream</script>{}", folder.text("a.html")),
    );
    browser.open(&folder.path("old.html"));
    browser.wait_for("score.textContent != '' && !hint.checkVisibility()");
    browser.resize(300, 150);
    browser.wait_for("board.clientHeight >= 100 && board.getBoundingClientRect().bottom <= 150");
}

#[test]
#[ignore = "needs Chromium"]
fn a_vertical_swipe_over_the_board_scrolls() {
    let (_folder, mut browser) = game("3");
    browser.enable_touch();
    browser.eval("document.documentElement.style.height = '3000px'");
    // Over an empty peg, and over a covered disk. The top one would be lifted.
    for (peg, lower) in [("#peg-2", 0.0), ("#peg-1", 120.0)] {
        browser
            .wait_for("scrollTo(0, 0), new Promise(done => setTimeout(() => done(!scrollY), 100))");
        let start = browser.point(peg, 0.5);
        let y = start["y"].as_f64().unwrap() + lower;
        let swipe: Vec<_> =
            (0..12).map(|step| json!({"x": start["x"], "y": y - 20.0 * f64::from(step)})).collect();
        browser.trace(Pointer::Finger, &swipe);
        browser.wait_for("scrollY > 100 && !document.querySelector('[aria-pressed=true]')");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn finish_is_announced_once_with_its_count() {
    let (_folder, mut browser) = game("3");
    browser.eval("said = []; new MutationObserver(() => said.push(live.textContent)).observe(live, {childList: true})");
    browser.click("#finish", 0.5);
    browser.wait_for("message.className == 'solved'");
    assert_eq!(browser.eval("said.map(text => text.includes('Moves: 7'))"), json!([true]));
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_sandbox_the_list_is_there_to_copy() {
    let (folder, mut browser) = game("2");
    // The frame reports what it shows, since nothing outside it may look in.
    let report = "<script>document.onselect = () => parent.postMessage(list.checkVisibility() && list.value, '*')</script>";
    let save = browser.point("#save", 0.5);
    folder.write("a.html", folder.text("a.html") + report);
    folder.write(
        "course.html",
        "<body style='margin: 0'><script>onmessage = event => copied = event.data</script>\
        <iframe sandbox='allow-scripts' src='a.html' width='900' height='700' style='border: 0'></iframe>",
    );
    browser.open(&folder.path("course.html"));
    assert!((0..100).any(|_| {
        browser.trace(Pointer::Mouse, std::slice::from_ref(&save));
        browser.eval("new Promise(done => setTimeout(() => done(window.copied?.endsWith('Total moves: 0\\n')), 100))") == true
    }));
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_small_frame_the_list_to_copy_is_current_and_covers_nothing() {
    let (folder, mut browser) = game("3 --rules cyclic --lang de");
    let apart = "[...document.querySelectorAll('header, #message, #score, nav, label')].filter(part => part.checkVisibility())
        .map(part => part.getBoundingClientRect()).every((box, index, all) => !index || all[index - 1].bottom <= box.top + 1)";
    folder.write("b.html", folder.text("a.html").replace("self === top", "false"));
    for (width, height) in [(600, 400), (802, 293), (568, 320)] {
        browser.resize(width, height);
        browser.open(&folder.path("b.html"));
        browser.wait_for("score.textContent != ''");
        browser.eval("restart.click(); save.click()");
        type_keys(&mut browser, "12 21");
        assert_eq!(browser.eval(apart), true, "{width}x{height}");
        assert_eq!(browser.eval("list.value.endsWith('peg 2\\nTotal moves: 1\\n') && message.scrollHeight <= message.clientHeight"), true);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn with_a_disk_lifted_a_drag_moves_the_one_that_is_dragged() {
    let (_folder, mut browser) = game("3");
    type_keys(&mut browser, "12 1");
    browser.wait_for("document.getAnimations().length == 0");
    browser.stroke(Pointer::Mouse, &["#disk-1", "#peg-3"]);
    assert_eq!(browser.text("#message"), "disk 1 from peg 2 to peg 3");
    for control in ["undo", "hint", "restart"] {
        browser.click(&format!("#{control}"), 0.5);
        assert_eq!(browser.eval("document.activeElement.id"), control);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_claims_only_what_is_so() {
    let (folder, mut browser) = game("2 --pegs 5");
    type_keys(&mut browser, "12 15 25");
    assert_eq!(browser.text("#message"), "Solved. No shorter way is known.");
    folder.hanoi("play 2 --pegs 5 --no-help -o a.html").ok();
    browser.reload();
    browser.wait_for("score.textContent.startsWith('Moves: 0')");
    folder.hanoi("play 4 --start random --goal random -o a.html").ok();
    browser.reload();
    browser.wait_for("document.querySelectorAll('header .goal > g').length == 4 && !document.querySelector('main .goal')");
    browser.resize(802, 293);
    browser.wait_for("about.scrollHeight <= about.clientHeight");
    assert!(browser.has_in_view("header svg"));
}

#[test]
#[ignore = "needs Chromium"]
fn her_list_has_each_undo_and_the_mark_of_help_outlasts_a_restart() {
    let (folder, mut browser) = game("1 --to 2 --rules cyclic --title Once");
    let glyphs = |page: String| page.matches("<use").count();
    folder.hanoi("play 1 --to 2 --rules cyclic -o plain.html").ok();
    assert_eq!(
        glyphs(folder.text("a.html")),
        glyphs(folder.text("plain.html")),
        "the title is drawn"
    );
    let saved = |browser: &mut Browser| {
        browser.eval("document.querySelector('label').hidden = false; document.querySelector('#peg-3').click()");
        browser.eval("list.value").as_str().unwrap().to_owned()
    };
    type_keys(&mut browser, "12");
    browser.click("#undo", 0.5);
    type_keys(&mut browser, "12");
    let run = folder.hanoi_with("check -", saved(&mut browser)).ok();
    assert!(run.stdout.contains("solved: 1 move, after 1 move undone"), "{}", run.stdout);

    for button in ["#restart", "#hint", "#restart"] {
        browser.click(button, 0.5);
    }
    browser.reload();
    browser.wait_for("score.textContent != ''");
    type_keys(&mut browser, "12");
    assert!(saved(&mut browser).ends_with("Total moves: 1\n# Hint or Finish was used\n"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_small_frame_shows_the_goal_and_a_repeated_refusal_is_heard_again() {
    let (_folder, mut browser) = game("--start 3,1/2/ --goal /3/2,1 --rules cyclic");
    for (width, height) in [(560, 315), (400, 300), (844, 340)] {
        browser.resize(width, height);
        assert!(browser.has_in_view("#goal, #aim svg, #board"), "{width}x{height}");
    }
    browser
        .eval("heard = 0; new MutationObserver(() => heard++).observe(live, { childList: true })");
    type_keys(&mut browser, "33");
    assert_eq!(browser.eval("heard"), 2);
}
