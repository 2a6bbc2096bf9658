//! Names, sequences, and files that appear whole or not at all.

use crate::support::{Folder, pictures};

#[test]
fn sequences_are_numbered_from_zero_as_printf_would() {
    let folder = Folder::new();
    folder
        .hanoi("render -n 4 --width 160 --range 3.. -o a/b/ -o c/s_%d.png -o 'd/100%%_%03d.PNG'")
        .ok();
    let names = |name: fn(usize) -> String| (0..13).map(name).collect::<Vec<_>>();
    assert_eq!(folder.list("a/b"), names(|index| format!("frame_{index:04}.png")));
    let mut unpadded = names(|index| format!("s_{index}.png"));
    unpadded.sort();
    assert_eq!(folder.list("c"), unpadded);
    folder.hanoi("render --at 0 -o a%20demo.svg").refused("%020d").says("%%20d");
    folder.hanoi("render --at 0 -o a%%20demo.svg -o e/f%dx.svg").ok();
    assert!(folder.path("a%20demo.svg").is_file() && folder.list("e") == ["f0x.svg"]);
    assert_eq!(folder.list("d"), names(|index| format!("100%_{index:03}.PNG")));
}

#[test]
fn a_rerun_removes_its_own_leftovers_and_only_clean_removes_others() {
    for kind in ["png", "svg"] {
        let folder = Folder::new();
        let frame = |index: u32| format!("frame_{index:04}.{kind}");
        let render = |flags: &str| {
            folder.hanoi(&format!("render --width 160 --format {kind} -o f/ {flags}")).ok()
        };
        render("-n 3");
        // A copy, an edit, a still, and frames of a run that needed more digits.
        let seventh = folder.read(&format!("f/{}", frame(7)));
        folder.write(&format!("f/{}", frame(2024)), &seventh);
        folder.write(&format!("f/frame_00007.{kind}"), &seventh);
        folder.write(
            &format!("f/{}", frame(5)),
            [&folder.read(&format!("f/{}", frame(5)))[..], b" "].concat(),
        );
        folder.hanoi(&format!("render --width 160 --at 3 -o f/{}", frame(3))).ok();
        folder.write("f/notes.txt", "mine");
        assert_eq!(render("-n 1 --dry-run").stdout.matches("would remove").count(), 5);
        render("-n 1");
        let kept = |numbers: &[u32]| {
            Vec::from_iter(numbers.iter().copied().map(frame).chain(["notes.txt".into()]))
        };
        assert_eq!(folder.list("f"), kept(&[0, 1, 3, 5, 2024]));
        folder.write(&format!("f/{}", frame(2)), "mine");
        render("-n 1").says("kept 2 files");
        render("-n 1 --clean");
        assert_eq!(folder.list("f"), kept(&[0, 1, 5, 2024]));
    }
}

#[test]
fn a_dry_run_describes_and_writes_nothing() {
    let folder = Folder::new();
    let run = folder.hanoi("render -n 4 --dry-run -o a.gif -o f/").ok();
    assert_eq!(
        run.stdout.replace('\\', "/"),
        "a.gif: 586 frames, 18 s\nf/frame_0000.png to f/frame_0015.png: 16 frames, 18 s\n"
    );
    folder.hanoi("render -n 64 --dry-run -o a.gif").ok().says("--force");
    assert!(folder.list(".").is_empty());
}

#[test]
fn a_summary_ends_the_work_unless_quiet() {
    let folder = Folder::new();
    assert!(
        folder
            .hanoi("render --width 160 -o a.GIF")
            .ok()
            .says("wrote a.GIF: 274 frames, 10 s")
            .stdout
            .is_empty()
    );
    assert_eq!(folder.hanoi("render --width 160 -o a.GIF --quiet").ok().stderr, "");
    assert_eq!(pictures(&folder.read("a.GIF")).len(), 274);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::support::{HANOI, Run};

    #[test]
    fn odd_names_are_only_names() {
        let folder = Folder::new();
        for name in ["a b.gif", "c:d.gif", "50%.gif", "-dash.gif", "100%done.png"] {
            folder.hanoi(&format!("render --at 1 '--output={name}'")).ok();
            assert_eq!(folder.image(name).width(), 1280);
        }
        if cfg!(target_os = "linux") {
            let name = std::ffi::OsStr::from_bytes(b"caf\xe9.gif");
            Run::of(folder.command(HANOI, "render -o").arg(name)).ok();
            assert!(folder.path("").join(name).is_file());
        }
    }

    #[test]
    fn links_devices_and_permissions_are_kept() {
        let folder = Folder::new();
        folder
            .shell("mkdir real; ln -s real/a.gif link.gif; umask 022; hanoi render -o link.gif")
            .ok();
        let mode = || folder.path("real/a.gif").metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode(), 0o644);
        folder
            .shell("chmod 640 real/a.gif; hanoi render -n 2 --motion step -o link.gif -o /dev/null --format gif")
            .ok();
        assert!(folder.path("link.gif").is_symlink() && mode() == 0o640);
        assert_eq!(pictures(&folder.read("real/a.gif")).len(), 4);
        assert!(std::fs::metadata("/dev/null").unwrap().file_type().is_char_device());
    }

    #[test]
    fn a_write_that_runs_out_of_room_keeps_the_previous_file() {
        let folder = Folder::new();
        for name in ["a.gif", "a.apng", "a.pdf", "a.txt"] {
            folder.write(name, "previous");
            folder
                .shell(&format!("ulimit -f 8; hanoi render -n 6 -o {name}"))
                .refused("free some space");
            assert_eq!(folder.text(name), "previous");
        }
        assert_eq!(folder.list(".").len(), 4);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_signal_keeps_the_previous_file_and_leaves_no_other() {
        use std::os::unix::process::ExitStatusExt;

        let endless = ("a.gif", "-n 40 --force");
        let still = ("a.png", "-n 7 --size 8192x8192 --grid 12x12");
        for (signal, number, (name, flags)) in
            [("INT", 2, endless), ("TERM", 15, endless), ("HUP", 1, endless), ("INT", 2, still)]
        {
            let folder = Folder::new();
            folder.write(name, "previous");
            // A signal that the tests ignore, as under nohup, would be ignored by hanoi too.
            let mut child = Command::new("env")
                .args(["--default-signal", HANOI, "render"])
                .args(flags.split(' '))
                .arg("-o")
                .arg(folder.path(name))
                .spawn()
                .unwrap();
            while folder.list(".").len() < 2 && child.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            folder.shell(&format!("kill -{signal} {}", child.id())).ok();
            assert_eq!(child.wait().unwrap().signal(), Some(number));
            assert_eq!(
                (folder.list("."), folder.text(name)),
                (vec![name.into()], "previous".into())
            );
        }
    }

    #[test]
    fn an_interrupted_sequence_says_that_it_is_part_old() {
        let folder = Folder::new();
        folder.write("f/frame_00000.png", "previous");
        let script =
            "hanoi render -n 16 -o f/ & until [ -e f/frame_00009.png ]; do :; done; kill $!; wait";
        folder.shell(script).says("part old, part new");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_hang_up_keeps_a_recorded_game() {
        let folder = Folder::new();
        folder.shell(
            "mkfifo keys; env --default-signal hanoi play 2 --record a.moves < keys > screen &
             exec 3> keys; echo 1 3 >&3
             until [ \"$(grep -c Format screen)\" = 2 ]; do :; done; kill -HUP $!; wait",
        );
        assert!(folder.text("a.moves").ends_with("Total moves: 1\n"));
    }

    #[test]
    fn two_runs_onto_one_path_leave_one_whole_file() {
        let folder = Folder::new();
        let start = |theme: &str| {
            let mut command = Command::new(HANOI);
            command
                .args(["render", "-n", "8", "--theme", theme, "-o"])
                .arg(folder.path("a.gif"))
                .stderr(Stdio::null())
                .spawn()
        };
        for child in ["light", "dark"].map(start) {
            assert!(child.unwrap().wait().unwrap().success());
        }
        let alone = ["light", "dark"].map(|theme| {
            folder.hanoi(&format!("render -n 8 --theme {theme} --format gif -o -")).bytes
        });
        assert!(alone.contains(&folder.read("a.gif")) && folder.list(".").len() == 1);
    }
}

#[test]
fn clean_spares_numbered_files_of_another_width() {
    let folder = Folder::new();
    (0..13).for_each(|number| folder.write(&format!("p/{number:02}.png"), "mine"));
    folder.hanoi("2 --width 160 -o p/%d.png --clean").ok();
    assert_eq!(folder.list("p").len(), 13 + 4);
}

#[test]
fn no_input_is_overwritten() {
    let folder = Folder::new();
    let inputs = [
        ("p.txt", "start = Go\n"),
        ("c.txt", hanoi::Code::sample("python").unwrap()),
        ("m.txt", "A -> C\n"),
        ("a.txt", "[[render]]\noutput = 'a.txt'\n"),
        (
            "b.toml",
            "[[render]]\noutput = 'm.txt'\n[[render]]\nreplay = 'm.txt'\noutput = 'm.gif'\n",
        ),
    ];
    inputs.iter().for_each(|(name, text)| folder.write(name, text));
    for command in [
        "render --phrases p.txt -o ./p.txt",
        "render --code c.txt -o c.txt",
        "play 1 --phrases p.txt --record p.txt",
        "batch a.txt",
        "batch b.toml",
    ] {
        folder.hanoi(command).refused("is an input");
    }
    assert!(
        inputs.iter().all(|(name, text)| folder.text(name) == *text)
            && folder.list(".").len() == inputs.len()
    );

    let font = include_bytes!("../../src/drawing/font/Inter-SemiBold-subset.otf");
    folder.write("f.otf", font);
    folder.hanoi("render --font f.otf --format gif -o f.otf").refused("is an input");
    assert!(folder.read("f.otf") == font);
}

#[test]
fn an_input_among_countless_frames_is_found() {
    let folder = Folder::new();
    folder.write("p0000000000007.png", "start = Go\n");
    let command = "render 40 --force --phrases p0000000000007.png -o p%013d.png";
    folder.hanoi(command).refused("is an input");
    folder.hanoi(&format!("{command} --dry-run")).ok().says("is an input");
}

#[test]
fn controls_in_a_name_reach_neither_the_terminal_nor_a_table() {
    let run = Folder::new().hanoi("check -n 1 --format csv 'a\x1b[2J'");
    assert!(
        run.stdout.contains("[2J")
            && run.stderr.contains("[2J")
            && !(run.stdout + &run.stderr).contains('\x1b')
    );
}

#[cfg(unix)]
#[test]
fn the_file_behind_stdin_is_an_input_too() {
    let folder = Folder::new();
    folder.write("m.txt", "A C");
    folder.shell("hanoi render 1 --replay - -o m.txt < m.txt").refused("is an input");
    assert_eq!(folder.text("m.txt"), "A C");
}

#[cfg(unix)]
#[test]
fn an_unfinished_video_replaces_nothing_though_ffmpeg_exits_0() {
    let folder = Folder::new();
    folder.write("ffmpeg", "#!/bin/sh\ncat > /dev/null\nfor last; do :; done\nprintf '\\0\\0\\1\\0mdat and no more' > \"${last#file:}\"");
    folder.write("a.mp4", "good");
    folder.shell("chmod +x ffmpeg; PATH=$PWD:$PATH hanoi render 1 -o a.mp4").refused("TMPDIR");
    assert_eq!(folder.text("a.mp4"), "good");
}
