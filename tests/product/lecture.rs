//! Joining jobs into one file, subtitles, and questions on the recursion.

use std::io::Cursor;

use crate::support::{Folder, hanoi, slide_texts};

const PARTS: &str = "[[render]]\ndisks = 1\ntitle = 'One & <only>'\noutput = 'own.gif'\n\
    [[render]]\ndisks = [2, 3]\ntitle = 'More'\n";

fn part(deck: Vec<u8>, name: &str) -> String {
    let mut deck = zip::ZipArchive::new(Cursor::new(deck)).unwrap();
    std::io::read_to_string(deck.by_name(name).unwrap()).unwrap()
}

#[test]
fn jobs_join_in_order_with_a_section_for_each_title() {
    let folder = Folder::new();
    folder.write("a.toml", PARTS);
    assert!(
        folder
            .hanoi("batch a.toml -o a.pptx --dry-run")
            .ok()
            .stdout
            .starts_with("a.pptx: 14 frames")
    );
    folder.hanoi("batch a.toml -o a.pptx -o a.pdf").ok();
    assert_eq!(folder.list("."), ["a.pdf", "a.pptx", "a.toml"]);
    let presentation = part(folder.read("a.pptx"), "ppt/presentation.xml");
    let sections = presentation.split("<p14:section name=\"").skip(1);
    let sections =
        sections.map(|xml| (&xml[..xml.find('"').unwrap()], xml.matches("<p14:sldId ").count()));
    assert!(sections.eq([("One &amp; &lt;only&gt;", 2), ("More", 12)]));
}

#[test]
fn what_cannot_be_joined_is_named_and_nothing_is_written() {
    let folder = Folder::new();
    for (entry, output, words) in [
        ("size = '640x360'", "a.pdf", "entry 3: this part is 640x360"),
        ("grid = '2x2'", "a.pdf", "paper = \"none\""),
        ("disks = 11\nrange = '0..1990'", "a.pptx", "holds 2,000"),
        ("", "a.gif", "cannot be joined"),
    ] {
        folder.write("a.toml", format!("{PARTS}[[render]]\n{entry}"));
        folder.hanoi(&format!("batch a.toml -o {output}")).refused(words);
    }
    assert_eq!(folder.list("."), ["a.toml"]);
}

#[test]
fn parts_of_different_rates_join_at_the_highest_and_keep_their_lengths() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "[[render]]\ndisks = 1\nfps = 25\n[[render]]\ndisks = 8\nduration = '10s'",
    );
    assert_eq!(
        folder.hanoi("batch a.toml -o a.mp4 --dry-run").ok().stdout,
        "a.mp4: 700 frames, 14 s\n"
    );
}

#[test]
fn a_grid_off_paper_takes_the_size_of_the_other_parts() {
    let folder = Folder::new();
    folder.write("a.toml", format!("{PARTS}[[render]]\ndisks = 2\ngrid = '2x2'\npaper = 'none'"));
    folder.hanoi("batch a.toml -o a.pdf -o a.pptx").ok();
}

#[test]
fn subtitles_have_each_caption_on_the_videos_clock_as_text() {
    let subtitles = |format| {
        hanoi(&format!(
            "render 1 --pause 1s --hold 0 --caption '<i> --> {{to}}' --format {format} -o -"
        ))
        .ok()
        .stdout
    };
    assert!(subtitles("vtt").starts_with("WEBVTT\n\n1\n00:00:00.000 --> 00:00:01.000\n"));
    assert!(subtitles("vtt").contains("2\n00:00:01.000 --> 00:00:02.000\n&lt;i&gt; --&gt; "));
    let srt = subtitles("srt");
    assert!(
        srt.contains("00:00:01,000 --> 00:00:02,000")
            && !srt.contains("<i>")
            && srt.matches("-->").count() == 2
    );
}

#[test]
fn a_slide_has_its_title_first_one_group_and_nothing_that_is_not_xml() {
    let deck = hanoi("render 1 --step calls --font src/drawing/font/JetBrainsMono-SemiBold-subset.ttf --format pptx -o -".replace("src/", concat!(env!("CARGO_MANIFEST_DIR"), "/src/")).as_str()).ok().bytes;
    let slide = part(deck, "ppt/slides/slide2.xml");
    let place = |text| slide.find(text).unwrap();
    assert!(
        place("<p:bg>") < place("name=\"Title\" hidden=\"1\"")
            && place("type=\"title\"") < place("<p:grpSp>")
    );
    assert_eq!(slide.matches("<p:grpSp>").count(), 1);
    assert!(
        slide.contains("<a:schemeClr val=\"tx1\"/>")
            && slide.contains("<a:ea typeface=\"JetBrains")
    );
    assert!(!slide.contains(['\u{2068}', '\u{2069}']));
}

#[test]
fn a_blank_tree_or_stack_has_only_its_first_call() {
    let texts = |flags: &str| slide_texts(&format!("--no-tower --no-caption {flags}")).concat();
    let ways = |texts: Vec<String>| texts.iter().filter(|text| text.contains('→')).count();
    for at in [0, 7] {
        assert_eq!(ways(texts(&format!("--panel tree --at {at} --blank"))), 1);
    }
    assert_eq!(ways(texts("--panel tree --at 7")), 7);
    let calls = |flags| texts(flags).iter().filter(|text| *text == "A").count();
    assert_eq!([calls("--panel stack --at 1 --blank"), calls("--panel stack --at 1")], [1, 3]);
}

#[test]
fn a_finished_tree_numbers_its_moves_and_has_no_legend() {
    let texts = slide_texts("--panel tree --base 0 --no-tower --no-caption --at 7").concat();
    let numbers: Vec<&str> = texts.iter().filter_map(|text| text.strip_prefix("Move ")).collect();
    assert_eq!(numbers, ["4", "2", "1", "3", "6", "5", "7"]);
    assert!(texts.contains(&"1 move on this level".into()) && !texts.contains(&"finished".into()));
}
