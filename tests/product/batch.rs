use crate::support::{Folder, Run, hanoi};

fn batch(toml: impl AsRef<[u8]>, flags: &str) -> (Folder, Run) {
    let folder = Folder::new();
    folder.write("talk/jobs.toml", toml);
    let run = folder.hanoi(&format!("batch talk/jobs.toml {flags}"));
    (folder, run)
}

#[test]
fn a_product_makes_the_bytes_that_the_flags_would_beside_the_file() {
    let toml = "[defaults]\ntheme = 'dark'\nwidth = 320\npause = 100\ncolors = ['rgb(1,2,3)', 'red']\n\
                [[render]]\ndisks = '2..3'\nfrom = [1, 'B']\nto = '1..2'\nno-labels = true\ntitle = '{{{disks}}}'\n\
                output = 'out/{disks}-{from}{to}-{theme}-{rules}.gif'\n\
                [[render]]\ndisks = 6\nrange = '5..40'\nduration = '5s'\nsize = '400x300'\noutput = ['a.gif', 'a.txt']\n";
    let (folder, run) = batch(toml, "");
    run.ok().says("finished 5 jobs");
    let names = ["2-12", "2-B1", "3-12", "3-B1"].map(|name| format!("{name}-dark-classic.gif"));
    assert_eq!(folder.list("talk/out"), names);
    let flags = |flags: &str| {
        hanoi(&format!("render --theme dark --colors 'rgb(1,2,3),red' {flags} --format gif -o -"))
            .ok()
            .bytes
    };
    assert!(
        folder.read("talk/out/3-B1-dark-classic.gif")
            == flags("-n 3 --from B --to 1 --width 320 --pause 100 --no-labels --title {3}")
    );
    assert!(folder.read("talk/a.gif") == flags("-n 6 --range 5..40 --duration 5s --size 400x300"));
}

#[test]
fn a_file_saved_on_windows_works() {
    let toml = "\u{feff}[[render]]\r\ntitle = 'Türme'\r\noutput = 'out\\a.gif'\r\n";
    for bytes in [toml.into(), toml.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        let (folder, run) = batch(bytes, "");
        run.ok();
        assert!(
            folder.read("talk/out/a.gif") == hanoi("render --title Türme --format gif -o -").bytes
        );
    }
}

#[test]
fn the_whole_file_is_checked_before_anything_is_written() {
    let cases = [
        ("disk = 3", "entry 2: unknown key `disk`\nhint: did you mean `disks`?"),
        ("disks = '60..65'\noutput = '{disks}.gif'", "entry 2 (disks = 65)"),
        ("theme = 'pink'", "possible values"),
        ("output = 'b/../a.gif'", "entry 1 and [[render]] entry 2 both write"),
        ("disks = [1, 2]\noutput = 'b.gif'", "both write"),
        ("output = 'f/'\n[[render]]\nat = 1\noutput = 'f/frame_0001.png'", "both write"),
        ("output = '{size}.gif'", "{size} has no value"),
        ("from = 1\nto = 1\noutput = 'b.gif'", "both peg 1"),
        ("disks = 3", "names no file"),
        ("disks = 30\noutput = 'b.gif'", "--force"),
        ("disks = '5..1'", "no values"),
        ("at = '0..99999999999999999999'", "10000 jobs"),
        ("at = '0..200'\nfps = '1..60'\noutput = '{at}-{fps}.gif'", "10000 jobs"),
        ("interactive = true", "unknown key"),
        ("clean = 'yes'", "true or false"),
        ("output = \"out\\new.gif\"", "control character"),
        ("output = b.gif", "line 4"),
        ("[default]", "[defaults]"),
    ];
    for (entry, words) in cases {
        let (folder, run) = batch(format!("[[render]]\noutput = 'a.gif'\n[[render]]\n{entry}"), "");
        run.refused(words);
        assert_eq!(folder.list("talk"), ["jobs.toml"]);
    }
}

#[test]
fn a_failed_job_is_named_and_does_not_stop_the_rest() {
    let (folder, run) = batch(
        "[[render]]\noutput = 'jobs.toml/a.gif'\n[[render]]\noutput = 'b.gif'",
        "--threads 1",
    );
    run.refused("1 of 2 jobs failed: [[render]] entry 1");
    assert_eq!(folder.list("talk"), ["b.gif", "jobs.toml"]);
}

#[test]
fn a_dry_run_lists_the_jobs() {
    let (folder, run) = batch("[[render]]\ndisks = '1..2'\noutput = '{disks}.gif'", "--dry-run");
    assert_eq!(
        run.ok().stdout.replace('\\', "/"),
        "talk/1.gif: 40 frames, 4 s\ntalk/2.gif: 118 frames, 6 s\n"
    );
    assert_eq!(folder.list("talk"), ["jobs.toml"]);
}

#[test]
fn a_job_may_replay_stdin() {
    let folder = Folder::new();
    folder.write("jobs.toml", "[[render]]\nreplay = '-'\noutput = 'a.gif'");
    folder.hanoi_with("batch jobs.toml", "A C\nA B\n").ok().says("79 frames");
}
