//! The built-in solvers, run by their own compilers.

use hanoi::Code;

use crate::support::Folder;

/// The file of each sample, and how it is run.
const PROGRAMS: [(&str, &str); 6] = [
    ("a.py", "python3 a.py"),
    ("Hanoi.java", "javac Hanoi.java && java Hanoi"),
    ("a.c", "cc -Wall -Wextra -Werror a.c && ./a.out"),
    ("a.cpp", "c++ -Wall -Wextra -Werror a.cpp && ./a.out"),
    ("a.js", "node a.js"),
    ("a.rs", "rustc -D warnings a.rs && ./a"),
];

#[test]
#[ignore = "needs Python, Java, C, C++ and Node.js"]
fn each_sample_prints_a_right_list() {
    for (name, (file, run)) in Code::SAMPLES.iter().zip(PROGRAMS) {
        let folder = Folder::new();
        folder.write(file, Code::sample(name).unwrap());
        let check = folder.shell(&format!("{run} | hanoi check -n 3 --strict -"));
        assert_eq!(check.ok().stdout, "-: optimal: 7 moves\n");
    }
}
