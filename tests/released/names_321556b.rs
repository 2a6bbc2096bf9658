//! The public names and flags that came with marked source code, joined lectures and subtitles.

use std::io;
use std::path::Path;

use hanoi::{
    Animation, Cause, Checker, Code, Error, Format, GamePage, MoveFormat, Options, Paper, Puzzle,
    Report, TextOutput,
};

use crate::names_a6aa9de::{assert_flags, is_cloned};
use crate::support::hanoi;

#[test]
fn choices() {
    let causes = [Cause::MoveWrong, Cause::MoveCount].map(|cause| (cause as u8, cause.to_string()));
    assert_eq!(causes, [(8, "move-wrong".into()), (9, "move-count".into())]);
    let formats = [Format::Vtt, Format::Srt].map(|format| (format as u8, format.to_string()));
    assert_eq!(formats, [(12, "vtt".into()), (13, "srt".into())]);
    is_cloned::<TextOutput>();
    use TextOutput::*;
    let _ = [List(MoveFormat::Text), Figure, Playback, Console];
}

#[test]
fn signatures() {
    let _: fn(&Checker, &'static [u8]) -> io::Result<Report> = Checker::check_code;
    let _: fn(Checker) -> Checker = Checker::for_replay;
    let _: fn(&Report) -> Option<u64> = Report::cause_line;
    let _: fn(&Report) -> Option<&Code> = Report::code;
    let _: fn(&Path) -> bool = Code::is_source_file;
    let _: fn(Format) -> bool = Format::can_join;
    let _: fn(Animation, Animation) -> Result<Animation, Error> = Animation::followed_by;
    let _: fn(GamePage) -> GamePage = GamePage::without_help;
    let _: fn(Options, &Report) -> Options = Options::replay;
    assert_eq!(Options::CAPTION_PLACEHOLDERS[..5], ["move", "moves", "disk", "from", "to"]);
}

#[test]
fn options() -> Result<(), Error> {
    let options = Options::default().paper(Paper::Letter).at_last();
    let trace = Puzzle::classic(2)?.solve()?;
    assert_eq!(Animation::new(&trace, Format::Pdf, &options)?.frame_count(), 1);
    assert_eq!(options.ignored_by(TextOutput::Figure), ["paper"]);
    Ok(())
}

#[test]
fn flags_and_columns() {
    assert_flags("batch", &["output"]);
    assert_flags("play", &["no-help"]);
    assert_eq!(hanoi("solve 2 --at last").ok().stdout, "//2,1\n");
    let table = hanoi("check -n 1 --format csv -").stdout;
    assert!(table.lines().next().unwrap().contains(",advice,cause_line"));
}
