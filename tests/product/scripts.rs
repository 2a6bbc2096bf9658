//! What a script relies on: JSON, handouts in text, and the things that people type.

use serde_json::{Value, json};

use crate::support::{Folder, frames, hanoi};

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn json_says_what_was_written() {
    let folder = Folder::new();
    folder.hanoi("3 --width 160 -o f/%d.png").ok();
    let run = folder.hanoi("2 --width 160 --range 1.. -o f/%d.png -o a.gif -o a.pdf --json").ok();
    let [sequence, gif, pdf] = [0, 1, 2].map(|index| parsed(&run.stdout)["outputs"][index].take());
    let wanted = json!({
        "move": 2,
        "position": "/1/2",
        "caption": "Move 2 of 3: disk 2 from peg 1 to peg 3",
        "description": hanoi("solve 2 --at 2 --format alt").stdout.trim(),
    });
    assert_eq!(parsed(&hanoi("solve 2 --at 2,0 --format json").ok().stdout)[0], wanted);
    let mut file = sequence["files"][1].clone();
    assert!(
        folder
            .path(file.as_object_mut().unwrap().remove("path").unwrap().as_str().unwrap())
            .is_file()
    );
    assert_eq!((file, sequence["removed"].as_array().unwrap().len()), (wanted, 5));
    assert_eq!((&gif["bytes"], &gif["seconds"]), (&json!(folder.read("a.gif").len()), &json!(5.0)));
    assert_eq!((&pdf["frames"], &pdf["seconds"]), (&json!(3), &Value::Null));
    run.says("a.pdf: 3 frames, ").says(" kB");
    hanoi("2 --json -o -").refused("both need stdout");
    assert_eq!(
        hanoi("2 --dry-run -o a.pptx -o a.txt").stdout,
        "a.pptx: 4 frames\na.txt: 4 frames\n"
    );
}

#[test]
fn json_names_the_jobs_of_a_batch_that_failed() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "[[render]]\ndisks = 1\noutput = ['a.gif', 'a.toml/b.gif']\n[[render]]\noutput = 'c.txt'",
    );
    let run = folder.hanoi("batch a.toml --json").refused("the folder a.toml cannot be written");
    let said = parsed(&run.stdout);
    assert_eq!(
        json!([said["outputs"][0]["path"], said["outputs"][1]["path"]]),
        json!(["a.gif", "c.txt"])
    );
    assert_eq!(said["failed"][0]["job"], "[[render]] entry 1");
}

#[test]
fn text_makes_a_handout() {
    let key = hanoi("3 --grid 3x3 --title Key --peg-names L,中,R").ok();
    assert!(
        key.stderr.is_empty()
            && key.stdout.starts_with("Key\n\n")
            && key.stdout.contains("Move 2: L->中")
    );
    assert!(
        key.stdout.lines().count() <= 34
            && key.stdout.lines().all(|line| line.chars().count() <= 80)
    );
    assert_eq!(key.stdout.matches('*').count(), 8 * 15);
    assert_eq!(hanoi("3 --grid 2x1").stdout.matches('\x0c').count(), 3);
    for flags in ["--grid 3x3", "", "--at 0,3,7", "--moves 'AC AC'"] {
        let blank = hanoi(&format!("3 --blank {flags}")).ok().stdout;
        assert_eq!(blank.matches('*').count(), 15, "only the start has disks");
        assert!(
            ["->", "Solved", "win", "illegal"].iter().all(|answer| !blank.contains(answer)),
            "{blank}"
        );
    }
    assert_eq!(hanoi("3 --from A --to C").stdout, hanoi("3").stdout);
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder() {
    let folder = Folder::new();
    folder.write("talk/a.toml", "[[render]]\ndisks = 1\noutput = ['~/a.txt', '~/f/']");
    folder.shell("export HOME=$PWD/home; hanoi batch talk/a.toml && hanoi 1 --output=~/b.txt --output=~/g/").ok();
    assert_eq!(folder.list("home"), ["a.txt", "b.txt", "f", "g"]);
    assert_eq!(
        (folder.list(".").len(), folder.list("talk").len(), folder.list("home/g").len()),
        (2, 1, 2)
    );
}

#[test]
fn formats_and_times_are_taken_as_people_type_them() {
    let folder = Folder::new();
    folder.hanoi("1 --width 160 --motion step --format apng -o a.png").ok();
    assert_eq!(frames(&folder.read("a.png")).len(), 2);
    assert_eq!(hanoi("2 --format text").ok().stdout, hanoi("2").stdout);
    hanoi("2 --duration 120 -o a.gif").refused("120s");
    assert!(hanoi("2 --duration 1m -o a.gif --dry-run").ok().stdout.ends_with(", 60 s\n"));
    folder.write("a.toml", "[[render]]\nduration = 9000\noutput = 'a.gif'");
    assert!(folder.hanoi("batch a.toml --dry-run").ok().stdout.ends_with(", 9 s\n"));
    for (typed, meant) in [
        ("--start 1 --end 3", "--from 1 --to 3"),
        ("--start=A --goal C --speed 2", "--from A --to C --pause 300ms"),
        ("--end /2,1/", "--goal /2,1/"),
        ("--speed=fast", "--pause 300ms"),
    ] {
        hanoi(&format!("render {typed}")).refused(&format!("try `hanoi render {meant}`"));
    }
    let help = hanoi("render -h").stdout;
    assert!(
        ["--disks", "--duration", "plays in the terminal"].iter().all(|words| help.contains(words))
    );
}
