//! Every public name of the library, with the signature and the traits that it was released with.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::{NonZeroU16, NonZeroUsize};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::Mutex;
use std::time::Duration;

use hanoi::{
    Animation, Checker, Color, DiskNumbers, Error, Finding, Format, Game, Host, Illegal, Motion,
    Move, MoveFormat, Options, Panel, Paper, PegId, Position, Puzzle, Report, Rules, Theme, Trace,
    Verdict, canvas, write_moves,
};

use crate::support::hanoi;

fn is_shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
pub fn is_sent<T: Debug + Send + Sync + 'static>() {}
pub fn is_cloned<T: Clone>() {}
pub fn is_value<T: Copy + Eq + Hash + Display + Debug + Send + Sync>() {}
pub fn is_parsed<T: FromStr<Err = Error>>() {}
fn is_error<T: std::error::Error + Clone + Eq>() {}

/// Each variant keeps its name and its number, and new ones come after them.
macro_rules! assert_choices {
    ($type:ident: $($variant:ident $name:literal)+) => {
        is_value::<$type>();
        for (index, (variant, name)) in [$(($type::$variant, $name)),+].into_iter().enumerate() {
            assert_eq!((variant as usize, $type::NAMES[index]), (index, name));
            assert_eq!((variant.to_string(), name.parse()), (name.into(), Ok::<_, Error>(variant)));
        }
    };
}

pub(crate) use assert_choices;

#[test]
fn choices_keep_their_names_order_and_defaults() {
    assert_choices!(DiskNumbers: SmallestOne "smallest-1" SmallestZero "smallest-0"
        LargestZero "largest-0" LargestOne "largest-1");
    assert_choices!(Format: Gif "gif" Apng "apng" Png "png" PngSequence "png-sequence" Svg "svg"
        SvgSequence "svg-sequence" Pdf "pdf" Html "html" Mp4 "mp4" Webm "webm" Ascii "ascii");
    assert_choices!(Host: GoogleSlides "google-slides" Wikipedia "wikipedia" Github "github");
    assert_choices!(Motion: Step "step" Smooth "smooth");
    assert_choices!(MoveFormat: Text "text" Pairs "pairs" Csv "csv" Json "json" Calls "calls");
    assert_choices!(Panel: Stack "stack" Tree "tree" Binary "binary" Graph "graph");
    assert_choices!(Paper: A4 "a4" Letter "letter");
    assert_choices!(Rules: Classic "classic" Cyclic "cyclic" Adjacent "adjacent");
    assert_choices!(Theme: Light "light" Dark "dark" Classic "classic" Mono "mono");
    assert_choices!(Verdict: Optimal "optimal" Solved "solved" WrongPeg "wrong-peg"
        Unfinished "unfinished" Illegal "illegal" Unreadable "unreadable");
    assert_eq!(
        (Motion::Step, MoveFormat::Text, Paper::A4, Rules::Classic, Theme::Light),
        Default::default()
    );
}

#[test]
fn puzzles_and_traces() -> Result<(), Error> {
    is_value::<PegId>();
    is_value::<Position>();
    is_value::<Move>();
    is_parsed::<PegId>();
    is_parsed::<Position>();
    is_error::<Error>();
    is_error::<Illegal>();
    is_shared::<(Error, Illegal, Puzzle, Trace, Game)>();
    is_cloned::<(Trace, Game)>();

    let [first, third] = [1_u8, 3].map(|number| PegId::new(number).unwrap());
    assert!(first < third && third.number() == 3_u8);
    let start: Position = Position::tower(2_u8, 3_u8, first)?;
    assert_eq!((start.disk_count(), start.peg_count()), (2_u8, 3_u8));
    assert_eq!(start.disks_on(first).collect::<Vec<u8>>(), [2, 1]);
    assert_eq!(start.tower_peg(), Some(first));
    assert!(canvas(&start).ends_with("-----|--------------|--------------|-----\n"));

    let puzzle: Puzzle = Puzzle::new(start, "//2,1".parse()?, Rules::Classic)?;
    assert_eq!([puzzle; 2], [Puzzle::classic(2_u8)?; 2]);
    assert_eq!((puzzle.start(), puzzle.rules()), (start, Rules::Classic));
    let trace: Trace = puzzle.solve()?;
    assert_eq!((trace.puzzle(), trace.move_count()), (&puzzle, 3_u128));
    assert_eq!(trace.position_after(3_u128), Some(puzzle.goal()));
    assert_eq!(trace.to_depth(0_u8)?.moves().count(), 1);
    let made: Move = trace.moves_after(1_u128).next().unwrap();
    assert_eq!((made.disk(), made.from(), made.to()), (2_u8, first, third));
    assert_eq!(made.to_string(), "Move disk 2 from peg 1 to peg 3");
    let refused: Result<Move, Illegal> = Rules::Classic.check(&start, third, first);
    assert!(refused.is_err());

    let mut list = Vec::new();
    write_moves(&trace, 0..2_u128, MoveFormat::Pairs, &mut list).unwrap();
    assert_eq!(list, b"1 2\n1 3\n");

    let error: Error = Puzzle::classic(0).unwrap_err();
    let (message, hint): (&str, &str) = (error.message(), error.hint());
    assert_eq!(error.to_string(), format!("{message}; {hint}"));

    let mut game = Game::new(puzzle);
    let played: Result<Move, Illegal> = game.play(first, third);
    assert_eq!(game.undo().map(Move::to), played.ok().map(Move::from));
    assert_eq!(game.hint()?, trace.moves().next());
    let steps: Vec<(Move, Position)> = game.auto_play()?.collect();
    assert!(game.is_won() && game.position() == steps[2].1);
    assert_eq!(game.trace().move_count(), 5);
    Ok(())
}

#[test]
fn animations() -> Result<(), Box<dyn std::error::Error>> {
    is_value::<Color>();
    is_parsed::<Color>();
    is_sent::<Animation>();
    is_shared::<Options>();
    is_cloned::<Options>();
    const TEAL: Color = Color::rgb(0, 128, 128);

    let second = Duration::from_secs(1);
    let options: Options = Options::default()
        .size(640_u32, 360_u32)
        .theme(Theme::Dark)
        .colors([TEAL])
        .background(Color::TRANSPARENT)
        .title("Title")
        .peg_names(["L", "M", "R"])
        .caption(true)
        .labels(true)
        .font(include_bytes!("../../src/drawing/font/Inter-SemiBold-subset.otf").as_slice())
        .panel(Panel::Tree)
        .pause(second)
        .hold(second)
        .duration(9 * second)
        .motion(Motion::Step)
        .fps(10_u32)
        .plays(NonZeroU16::MIN)
        .at(1_u128)
        .range(0_u128, None)
        .every(1_u128)
        .threads(NonZeroUsize::MIN);
    let trace = Puzzle::classic(3)?.solve()?;
    let gif = Animation::new(&trace, Format::Gif, &options.clone().fit(Host::Github))?;
    let warnings: &[String] = gif.warnings();
    assert!(warnings.is_empty());
    assert_eq!((gif.frame_count(), gif.duration()), (8_u128, 9 * second));
    let frame: image::RgbaImage = gif.frame(7_u128).unwrap();
    assert_eq!(frame.dimensions(), (640, 360));

    let (mut plain, mut watched, mut done) = (Vec::new(), Vec::new(), 0_u64);
    gif.write(&mut plain)?;
    gif.write_with_progress(&mut watched, |more| {
        done += more;
        Ok(())
    })?;
    assert!(plain == watched && done == 8);

    assert!(Format::PngSequence.is_sequence());
    let saved = Mutex::new(Vec::new());
    Animation::new(&trace, Format::PngSequence, &options)?.write_sequence(
        |index: u128, _: &[u8]| {
            saved.lock().unwrap().push(index);
            Ok(())
        },
    )?;
    assert_eq!(saved.into_inner()?, [0, 1, 2, 3, 4, 5, 6, 7]);

    let gridded = Options::default().motion(Motion::Step).grid(2_u32, 2_u32, Paper::Letter);
    for format in [Format::Pdf, Format::Gif] {
        let animation = Animation::new(&trace, format, &gridded)?;
        assert_eq!(animation.frame_count(), 8);
        assert!(animation.frame(7).is_some());
    }
    Ok(())
}

#[test]
fn checks() -> Result<(), Box<dyn std::error::Error>> {
    is_shared::<(Checker, Report, Finding)>();
    is_cloned::<(Report, Finding)>();
    let checker: Checker = Checker::new(Puzzle::classic(2)?)
        .any_peg()
        .peg_names(["x", "y", "z"])?
        .disk_numbers(DiskNumbers::SmallestOne);
    let report: Report = checker.check("x y\ny x\ny x".as_bytes())?;
    let (summary, warnings): (&str, &[String]) = (report.summary(), report.warnings());
    assert!(!summary.is_empty() && warnings.is_empty());
    assert_eq!(report.verdict(), Verdict::Illegal);
    assert_eq!(report.optimal_moves(), Some(3_u128));
    assert_eq!(report.trace().move_count(), 2);
    assert_eq!(report.first_wasted().map(Finding::move_number), Some(2_u64));
    let fault: &Finding = report.first_illegal().unwrap();
    assert_eq!((fault.line(), fault.text()), (3_u64, "y x"));
    assert_eq!(fault.position(), "2,1//".parse()?);
    assert!(fault.reason().contains("empty"));
    Ok(())
}

#[test]
fn flags() {
    const PUZZLE: &str = "disks from to start goal pegs rules";
    const LOOK: &str = "size width height theme colors background title peg-names no-caption \
        no-labels font panel grid paper pause hold duration plays motion fps fit format force \
        clean threads quiet";
    for (command, flags) in [
        (
            "render",
            &[PUZZLE, LOOK, "range every at depth replay disk-numbers output dry-run interactive"]
                [..],
        ),
        ("solve", &[PUZZLE, "format count range at depth"]),
        ("play", &[PUZZLE, LOOK, "record"]),
        ("check", &[PUZZLE, "peg-names disk-numbers format require-optimal"]),
        ("batch", &["dry-run threads quiet"]),
        ("man", &["output"]),
    ] {
        assert_flags(command, flags);
    }
}

pub fn assert_flags(command: &str, flags: &[&str]) {
    let help = hanoi(&format!("{command} --help")).ok().stdout;
    for flag in flags.iter().flat_map(|flags| flags.split(' ')) {
        let flag = format!("--{flag}");
        assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
    }
}
