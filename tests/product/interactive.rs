use crate::support::Folder;

#[test]
fn answers_give_the_bytes_of_the_command_that_is_printed() {
    let folder = Folder::new();
    let answers = "1\n11\nx\n4\n0\n2\n2\n3\n0\n100\n799\n800\n2161\n600\n";
    let run = folder.hanoi_with("render --interactive --title 'My $HOME'", answers).ok();
    let questions: Vec<&str> = run.stderr.lines().filter(|line| line.ends_with('?')).collect();
    assert_eq!(questions.len(), 14);
    assert!(questions[0].contains("2 to 10") && questions[13].contains("600 to 2160"));
    assert_eq!(
        run.stdout,
        "hanoi render --title 'My $HOME' --disks 4 --from 2 --to 3 --pause 100 --width 800 --height 600 --motion step -o hanoi.gif\n"
    );
    let prompted = folder.read("hanoi.gif");
    folder.hanoi(run.says("must be different").stdout.trim_start_matches("hanoi")).ok();
    assert!(folder.read("hanoi.gif") == prompted);
}

#[test]
fn what_a_flag_gave_is_not_asked() {
    let run = Folder::new()
        .hanoi_with("render --interactive -n 2 --to 1 --size 320x180 -o a.gif", "1\n3\n50\n")
        .ok();
    assert!(run.stdout.ends_with("-o a.gif --from 3 --pause 50 --motion step\n"));
}

#[test]
fn the_end_of_the_input_writes_nothing() {
    let folder = Folder::new();
    folder.hanoi_with("render --interactive", "3\n1\n").refused("input ended");
    assert!(folder.list(".").is_empty());
}

#[test]
fn it_takes_a_free_name_and_says_which() {
    let folder = Folder::new();
    folder.write("hanoi.gif", "mine");
    let run = folder
        .hanoi_with("render --interactive", "2\n1\n3\n50\n800\n600\n")
        .ok()
        .says("wrote hanoi-2.gif");
    assert!(run.stdout.ends_with("-o hanoi-2.gif\n") && folder.text("hanoi.gif") == "mine");
}
