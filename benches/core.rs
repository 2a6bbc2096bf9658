//! The solver, one frame, whole animations and the checker: `cargo bench`.

use std::hint::black_box;
use std::io;

use criterion::{Criterion, criterion_group, criterion_main};
use hanoi::{Animation, Checker, Format, MoveFormat, Options, Panel, Puzzle, Rules, Theme, Trace};

fn solution(disks: u8) -> Trace {
    Puzzle::classic(disks).and_then(|puzzle| puzzle.solve()).expect("the tower has a solution")
}

fn solver(criterion: &mut Criterion) {
    let (twenty, sixty_four) = (solution(20), solution(64));
    criterion.bench_function("solver/iterate 20 disks", |bencher| {
        bencher.iter(|| twenty.moves().map(black_box).count())
    });
    criterion.bench_function("solver/seek in 64 disks", |bencher| {
        bencher.iter(|| sixty_four.position_after(black_box(0xaaaa_aaaa_aaaa_aaaa)));
    });
    let [start, goal] = ["11,10,9,8,7,6,5,4,3,2,1///", "///11,10,9,8,7,6,5,4,3,2,1"]
        .map(|text| text.parse().expect("a position"));
    let searched = Puzzle::new(start, goal, Rules::Cyclic).expect("the ends match");
    criterion.bench_function("solver/search 4 million positions", |bencher| {
        bencher.iter(|| searched.solve())
    });
}

fn pictures(criterion: &mut Criterion) {
    let animation = |disks, options: &Options| {
        Animation::new(&solution(disks), Format::Gif, options).expect("valid options")
    };
    let default = animation(10, &Options::default());
    criterion
        .bench_function("frame/as RGBA", |bencher| bencher.iter(|| default.frame(black_box(341))));
    let jobs = [
        ("gif/10 disks", 10, Options::default()),
        ("gif/10 disks, classic", 10, Options::default().theme(Theme::Classic)),
        ("gif/10 disks, stack panel", 10, Options::default().panel(Panel::Stack)),
        ("gif/7 disks", 7, Options::default()),
    ];
    for (name, disks, options) in jobs {
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| animation(disks, &options).write(io::sink()))
        });
    }
}

fn checker(criterion: &mut Criterion) {
    for disks in [18, 20] {
        let (trace, mut list) = (solution(disks), Vec::new());
        hanoi::write_moves(&trace, 0..trace.move_count(), MoveFormat::Text, &mut list)
            .expect("a Vec takes it");
        let checker = Checker::new(*trace.puzzle());
        criterion.bench_function(&format!("check/{disks} disks"), |bencher| {
            bencher.iter(|| checker.check(list.as_slice()))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = solver, pictures, checker
}
criterion_main!(benches);
