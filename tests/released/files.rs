//! Batch files and recorded games in each format that has been released.

use crate::support::Folder;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("batch.toml", include_str!("batch-1.toml"));
    folder.write("game-1.moves", include_str!("game-1.moves"));
    folder
}

#[test]
fn a_batch_file_of_format_1_makes_the_same_files_and_in_steps_the_same_frames() {
    let folder = folder();
    let plan = folder.hanoi("batch --dry-run batch.toml").ok().stdout;
    let stepping = folder.text("batch.toml").replace("[defaults]", "[defaults]\nmotion = 'step'");
    folder.write("stepping.toml", stepping);
    let stepped = folder.hanoi("batch --dry-run stepping.toml").ok().stdout;
    assert_eq!(stepped.replace('\\', "/"), include_str!("batch-1.plan"));
    let files = |plan: &str| {
        Vec::from_iter(plan.lines().map(|line| line[..line.find(": ").unwrap()].to_owned()))
    };
    assert_eq!(files(&plan), files(&stepped));
    folder.hanoi("batch batch.toml").ok();
    for line in plan.lines() {
        let (files, _) = line.split_once(": ").unwrap();
        assert!(files.split(" to ").all(|file| folder.path(file).is_file()));
    }
}

#[test]
fn a_recorded_game_of_format_1_is_read_with_the_flags_on_its_first_line() {
    let folder = folder();
    let game = folder.text("game-1.moves");
    let flags = game.lines().next().unwrap().trim_start_matches("# hanoi");
    let check = folder.hanoi(&format!("check {flags} --format csv game-1.moves"));
    assert!(check.stdout.contains("\ngame-1.moves,solved,5,3,,,1,2,") && check.stderr.is_empty());
    let replay = format!(
        "render {flags} --replay game-1.moves --motion step --pause 500 --dry-run -o a.gif"
    );
    assert_eq!(folder.hanoi(&replay).ok().stdout, "a.gif: 6 frames, 5 s\n");
}

#[test]
fn a_list_of_fonts_or_of_positions_in_a_batch_file_makes_a_job_for_each() {
    let folder = Folder::new();
    for name in ["a.otf", "b.otf"] {
        folder.write(name, include_bytes!("../../src/drawing/font/Inter-SemiBold-subset.otf"));
    }
    folder.write(
        "batch.toml",
        "[[render]]\nfont = ['a.otf', 'b.otf']\nat = [1, 2]\noutput = '{font}-{at}.png'",
    );
    folder.hanoi("batch batch.toml").ok().says("4 jobs: 4 frames");
}

#[test]
fn a_file_of_phrases_of_format_1_is_read_whole() {
    let folder = Folder::new();
    folder.write("mine.txt", include_str!("phrases-1.txt"));
    for (disks, words) in [
        (1, "one ring"),
        (3, "a few rings"),
        (5, "5 rings"),
        (11, "11 {teen} rings"),
        (21, "21 ring"),
    ] {
        let run = folder.hanoi(&format!("solve {disks} --format alt --at 0 --phrases mine.txt"));
        assert!(run.ok().stdout.starts_with(&format!("Begin: {words},")), "{disks}");
    }
}

#[test]
fn the_smallest_sizes_that_had_room_still_have() {
    for flags in [
        "-n 4 --panel stack,tree,binary,graph --size 640x360",
        "-n 5 --panel stack,tree,binary,graph --size 600x337",
        "-n 4 --panel graph --size 160x90",
        "-n 8 --pegs 8 --title hello --size 180x101",
    ] {
        Folder::new().hanoi(&format!("render {flags} -o a.gif")).ok();
    }
}

#[test]
fn a_key_that_is_not_given_stands_for_its_default() {
    let folder = Folder::new();
    folder.write("batch.toml", "[[render]]\noutput = '{theme}-{motion}-{lang}-{rules}-{step}.gif'");
    let plan = folder.hanoi("batch --dry-run batch.toml").ok().stdout;
    assert!(plan.starts_with("light-step-en-classic-moves.gif:"));
}
