use crate::support::Folder;

#[test]
fn a_bad_value_exits_2_with_its_cause_and_writes_nothing() {
    let cases = [
        ("--disks 0", "1..=64"),
        ("--disks 65", "1..=64"),
        ("--from 2 --to b", "both peg 2"),
        ("--from 4", "no peg 4"),
        ("--to Z", "A to C"),
        ("--to any", "only for checking"),
        ("--pegs 9", "3..=8"),
        ("--pause 0", "1 to 1000000 ms"),
        ("--pause 1000001", "1 to 1000000 ms"),
        ("--pause -5", "0.5s"),
        ("--pause nan", "0.5s"),
        ("--plays 0", "forever"),
        ("--fps 0", "1 to 60"),
        ("--every 0", "1 or more"),
        ("--size 159x90", "160x90 to 8192x8192"),
        ("--width 8193", "160x90 to 8192x8192"),
        ("--size big", "with an x"),
        ("--theme pink", "light, dark, classic, mono"),
        ("--colors red,blurple", "`blurple` is not a colour"),
        ("--colors transparent", "opaque"),
        ("--background 'rgba(0,0,0,0.5)'", "partly transparent"),
        ("--peg-names A,B", "3 different names"),
        ("--at 8", "0..7"),
        ("--range 5..2", "2..5"),
        ("--duration 1s --hold 1s", "shorter --hold"),
        ("--grid 0x3", "1x1 to 12x12"),
        ("--start 2,1/1/", "disk 1 appears twice"),
        ("--start 3,1//", "disk 2 is missing"),
        ("--start 1,2//", "disk 2 lies on the smaller disk 1"),
        ("--start 2,1", "3 to 8 pegs"),
        ("--start 2,1// --disks 3", "--disks contradicts"),
        ("--start 2,1// --from 2", "--from contradicts"),
        ("--goal 2,1// --pegs 4", "--pegs contradicts"),
        ("--start 1// --goal 2,1//", "same disks and pegs"),
        ("-n 64 --size 160x90 --at 0", "would do"),
        ("-n 18", "262144 frames"),
        ("-n 64", "years"),
        ("-n 64 --rules adjacent", "years"),
        ("-o b.png", "--at K"),
        ("-o b.jpg", "--format"),
        ("-o ./a.gif", "named twice"),
        ("-o b%d_%d.png", "one %d"),
        ("-n 15 -o b.pdf", "20,000"),
        ("-n 10 --pause 500 --fit github -o b.mp4", "--duration"),
    ];
    for (flags, words) in cases {
        let folder = Folder::new();
        folder.hanoi(&format!("render -o a.gif {flags}")).refused(words);
        assert!(folder.list(".").is_empty(), "{flags}");
    }
}
