//! Any combination of flags, and any text in a value or a batch file, gives a file or a message.

use std::cell::Cell;

use proptest::prelude::*;

use crate::support::{Folder, seeded};

/// Each row is a set of alternatives, of which a case has at most one.
const FLAGS: &[&[&str]] = &[
    &[
        "-n 1",
        "-n 2",
        "-n 5",
        "-n 64 --range 7..20",
        "-n 64 --duration 0.4s",
        "-n 33 --every 4000000000",
        "--start 3/1/2",
        "--start 1// --goal 1//",
        "-n 2 --replay bad.txt",
        "-n 2 --moves 'BA'",
        "-n 4 --start random",
    ],
    &["--pegs 3", "--pegs 4", "--pegs 8"],
    &["--rules cyclic", "--rules adjacent"],
    &["--from 2", "--to 1"],
    &[
        "--size 160x90",
        "--size 161x91",
        "--size 8192x90",
        "--size 160x8192",
        "--size 700x900",
        "--size 2001x1003",
    ],
    &["--theme dark", "--theme classic", "--theme mono"],
    &["--background transparent", "--background red", "--colors white,black"],
    &["--pause 1", "--pause 21", "--pause 99"],
    &["--hold 0", "--hold 1"],
    &["--motion smooth", "--motion smooth --fps 1", "--motion smooth --fps 60"],
    &["--at 0", "--at 1", "--every 340282366920938463463374607431768211455"],
    &[
        "--panel stack",
        "--panel tree",
        "--panel binary",
        "--panel graph",
        "--panel stack,tree,binary,graph",
    ],
    &["--depth 0", "--depth 2", "--depth 255"],
    &[
        "--title W",
        "--title 'A rather long title that goes on and on, with Ǻccents'",
        "--no-caption --no-labels",
    ],
    &["--peg-names a,b,c", "--peg-names 'The source,.,The far destination'"],
    &["--fit wikipedia", "--grid 12x1", "--plays 65535", "--threads 7", "--grid 3x3"],
    &["--step calls", "--code python", "--code java --step calls", "--base 0"],
    &["--lang de", "--lang ru", "--caption '{disk}: {from}{to}'"],
    &["--text-scale 0.5", "--text-scale 3", "--no-marks", "--blank", "--no-tower"],
];
const OUTPUTS: [&str; 10] =
    ["a.gif", "a.apng", "a.png", "f/", "a.svg", "f/%d.svg", "a.pdf", "a.html", "a.pptx", "a.txt"];

/// What the flags above may be refused for. Each is valid alone, so any other reason is a fault.
const CLASHES: &[&str] = &[
    "cannot be used",
    "contradicts",
    "no room for",
    "no meaning",
    "one recursion",
    "shows the recursion",
    "cannot draw",
    "does not name",
    "do not go in one",
    "no position",
    "cannot stop at",
    "three pegs under classic rules",
    "nothing to draw",
    "has no formula",
    "and no calls",
    "not a sequence",
];

fn flags() -> impl Strategy<Value = String> {
    let rows: Vec<_> =
        FLAGS.iter().map(|row| prop::option::weighted(0.2, prop::sample::select(*row))).collect();
    rows.prop_map(|chosen| chosen.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn assert_decodes(name: &str, bytes: &[u8]) {
    match name.rsplit('.').next().unwrap() {
        // Each patch is decoded, but not laid over the others, which would take minutes.
        "gif" => {
            let mut options = gif::DecodeOptions::new();
            options.check_frame_consistency(true);
            let patches = options.read_info(bytes).unwrap().into_iter();
            assert!(patches.map(Result::unwrap).count() > 0);
        }
        "apng" => {
            let mut file = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
            let mut patch = vec![0; file.output_buffer_size().unwrap()];
            for _ in 0..file.info().animation_control.unwrap().num_frames {
                file.next_frame(&mut patch).unwrap();
            }
            file.finish().unwrap();
        }
        "png" => _ = image::load_from_memory(bytes).unwrap(),
        "svg" => {
            assert!(
                String::from_utf8_lossy(bytes).contains("</svg>\n")
                    && !String::from_utf8_lossy(bytes).contains("NaN")
            )
        }
        "html" => assert!(bytes.ends_with(b"</html>\n")),
        "pptx" => assert!(zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap().len() > 10),
        "pdf" => assert!(bytes.ends_with(b"%%EOF")),
        _ => assert!(String::from_utf8_lossy(bytes).contains("-|-")),
    }
}

#[test]
fn any_flags_give_a_decodable_file_or_a_clear_error() {
    let [written, refused] = [Cell::new(0), Cell::new(0)];
    proptest!(seeded(240), |(flags in flags(), output in prop::sample::select(&OUTPUTS[..]))| {
        let folder = Folder::new();
        folder.write("bad.txt", "1 2\n1 2");
        let run = folder.hanoi(&format!("render {flags} -o {output}"));
        if run.code == Some(0) {
            let last = if output.starts_with("f/") { format!("f/{}", folder.list("f").pop().unwrap()) } else { output.into() };
            assert_decodes(&last, &folder.read(&last));
            written.set(written.get() + 1);
        } else {
            let run = run.refused("error: ");
            prop_assert!(CLASHES.iter().any(|clash| run.stderr.contains(clash)), "{}", run.stderr);
            prop_assert_eq!(folder.list("."), ["bad.txt"]);
            refused.set(refused.get() + 1);
        }
    });
    assert!(written.get() > refused.get(), "{written:?} written, {refused:?} refused");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_value_is_taken_or_refused(
        flag in "pause|hold|duration|size|grid|range|colors|background|start|goal|from|plays|peg-names|title|output|at|caption|moves|text-scale|seed",
        value in "([0-9]{1,3}|[0-9]{20,45}|[.,/x%d()# +e-]|\\.\\.|ms|s|inf|rgb|%0|\\.png|\\PC){0,8}",
    ) {
        let folder = Folder::new();
        let run = crate::support::Run::of(folder.command(crate::support::HANOI, "render --dry-run -o a.pdf").arg(format!("--{flag}={value}")));
        prop_assert!(run.code == Some(0) && run.stdout.contains("frame") || run.code == Some(2) && run.stderr.contains("error: "), "{}", run.stderr);
    }

    #[test]
    fn any_batch_file_is_taken_or_refused(
        keys in prop::collection::btree_map(
            "disks|from|to|range|at|colors|title|panel|clean|size|[a-z_]{0,4}",
            "[0-9]|'[0-9]{1,2}\\.\\.[0-9]{1,2}'|true|\\[([1-3]|'red'|\\[\\]|\\['tree'\\])(, [1-3]){0,2}\\]|'([{}]|disks|title|to|é){0,6}'|\\{\\}",
            0..4,
        ),
        output in "([{}/]|\\{disks\\}|\\{title\\}|%d|é){0,4}\\.(gif|png)",
    ) {
        let folder = Folder::new();
        let lines: String = keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        folder.write("a.toml", format!("[[render]]\noutput = '{output}'\n{lines}"));
        let run = folder.hanoi("batch --dry-run a.toml");
        prop_assert!(run.code == Some(0) && run.stdout.contains("frame") || run.code == Some(2) && run.stderr.contains("hint: "), "{}", run.stderr);
    }
}
