//! `-h`: the common flags, on one screen.

use clap::{Arg, Command};

const PUZZLE: [(&str, &str); 2] =
    [("from", "The peg to start on: 1 or A, and so on"), ("to", "The peg to reach")];
const RENDER: [(&str, &str); 12] = [
    ("disks", "The number of disks [default: 3]"),
    ("duration", "The whole length, as 20s or 2m"),
    ("output", "A .gif, .png, .svg, .pdf, .pptx, .html or .mp4"),
    ("at", "Only the position after K moves"),
    ("theme", "light, dark, classic or mono"),
    ("size", "The size in pixels [default: 1280x720]"),
    ("pause", "The time for one move, as 0.5s; with no -o, it plays in the terminal"),
    ("motion", "smooth for disks that fly, or step"),
    ("panel", "stack, tree, binary or graph, beside the pegs"),
    ("code", "Your own function, or python, java, c and so on"),
    ("title", "A line of text above the picture"),
    ("lang", "en, zh, es, pt, de, fr, ru, ja or ar"),
];
const SOLVE: [(&str, &str); 5] = [
    ("format", "text, pairs, csv, json, calls or alt"),
    ("count", "Only the number of moves"),
    ("move", "Only move K"),
    ("at", "The position after K moves"),
    ("peg-names", "A name for each peg, with commas between"),
];
const PLAY: [(&str, &str); 4] = [
    ("output", "Write a web page to play on"),
    ("record", "Save the round as an animation or a .moves list"),
    ("theme", "light, dark, classic or mono"),
    ("lang", "en, zh, es, pt, de, fr, ru, ja or ar"),
];
const CHECK: [(&str, &str); 7] = [
    ("by-student", "One verdict for each student of a folder or zip"),
    ("feedback", "A folder for marks.csv and each student's page"),
    ("disks", "The number of disks, which a list of moves needs"),
    ("format", "text, csv or json"),
    ("explain", "Say how each line was read"),
    ("strict", "Fail an answer that has a remark"),
    ("require-optimal", "Fail a list that has extra moves"),
];
const BATCH: [(&str, &str); 2] = [
    ("output", "Join the jobs into one .pptx, .pdf, .html or .mp4"),
    ("dry-run", "Check the file, and list what it would write"),
];

pub(super) fn shorten(hanoi: Command) -> Command {
    let commands: [(&str, &[(&str, &str)]); 5] = [
        ("render", &RENDER),
        ("solve", &SOLVE),
        ("play", &PLAY),
        ("check", &CHECK),
        ("batch", &BATCH),
    ];
    commands.into_iter().fold(hanoi, |hanoi, (name, common)| {
        hanoi.mut_subcommand(name, |command| {
            command
                .mut_args(|flag| shorten_flag(flag, common))
                .after_help(format!("`hanoi {name} --help` has every flag, and examples."))
        })
    })
}

fn shorten_flag(flag: Arg, common: &[(&str, &'static str)]) -> Arg {
    let summary = PUZZLE.iter().chain(common).find(|(long, _)| flag.get_long() == Some(long));
    match summary {
        Some(&(_, text)) => {
            let takes_value = flag.get_action().takes_values();
            flag.help(text)
                .help_heading(None)
                .hide_possible_values(takes_value)
                .hide_default_value(takes_value)
        }
        // The count as a first word says no more than --disks does.
        None if flag.get_id() == "N" && common.iter().any(|&(long, _)| long == "disks") => {
            flag.hide(true)
        }
        None if flag.is_positional() => flag.help_heading(None),
        None => flag.hide(true),
    }
}
