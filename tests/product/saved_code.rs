//! Source files as they are saved: notebooks, other encodings, and functions beside the solver.

use serde_json::{Value, json};

use crate::support::{Folder, slide_texts};

const RIGHT: &str = "def shift(n, src, dst, via):\n    if n > 0:\n        shift(n - 1, src, via, dst)\n        \
    print(src, dst)\n        shift(n - 1, via, dst, src)\n";

fn notebook(function: &str) -> String {
    let picture = json!([{"data": {"image/png": "A".repeat(200_000)}}]);
    json!({"cells": [
        {"cell_type": "markdown", "source": "def shift(n, a, b, c): ..."},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip list\n"], "outputs": picture},
        {"cell_type": "code", "source": function},
    ]})
    .to_string()
}

fn report(name: &str, contents: impl AsRef<[u8]>) -> Value {
    let folder = Folder::new();
    folder.write(name, contents);
    let run = folder.hanoi(&format!("check --format json {name}"));
    serde_json::from_str::<Value>(&run.stdout).unwrap()[0].take()
}

#[test]
fn a_place_in_a_notebook_is_a_cell_and_a_line() {
    let wrong = notebook(&RIGHT.replace("via, dst, src", "via, src, dst"));
    let report = report("a.ipynb", &wrong);
    assert_eq!([&report["cause_cell"], &report["cause_line"]], [3, 5]);
    assert!(
        report["advice"].as_str().unwrap().starts_with("Line 5 has the mistake (cell 3):"),
        "{report}"
    );
    assert_eq!(report["first_illegal"]["line"], 4);

    let folder = Folder::new();
    folder.write("a.ipynb", notebook(RIGHT));
    folder.write("a.py", RIGHT);
    let drawn = |name| slide_texts(&format!("--at 3 --code '{}'", folder.path(name).display()));
    assert_eq!(drawn("a.ipynb"), drawn("a.py"));
}

#[test]
fn a_spoilt_notebook_says_so() {
    for text in ["{\"cells\": [", "[]"] {
        assert!(report("a.ipynb", text)["summary"].as_str().unwrap().contains("not a notebook"));
    }
}

#[test]
fn a_byte_that_is_not_utf_8_warns_only_if_it_is_drawn() {
    let folder = Folder::new();
    folder.write("above.py", [b"# \xba\xba\xc5\xb5\n", RIGHT.as_bytes()].concat());
    folder.write("within.py", [RIGHT.trim_end().as_bytes(), b" # d\xe9j\xe0"].concat());
    let run = |name: &str| folder.hanoi(&format!("render -q --code {name} -o a.svg")).ok();
    assert_eq!(run("above.py").stderr, "");
    run("within.py").says("line 5 of the code is not UTF-8");
    folder.hanoi("check --strict above.py within.py").ok();
}

#[test]
fn a_loop_solver_has_no_recursion_and_no_other_function_is_blamed() {
    let source = "def power(base, n, m):\n    return base * power(base, n - 1, m) % m if n else 1\n\
        def solve(n, a, b, c):\n    for m in range(1, 2 ** n):\n        \
        print(pegs[(m & m - 1) % 3], a, b, c)\n        print(pegs[(m | m - 1) % 3], a, b, c)\n";
    let summary = report("a.py", source)["summary"].to_string();
    assert!(summary.contains("no recursion") && !summary.contains("power"), "{summary}");
}

#[test]
fn what_a_notebook_saved_is_held_against_its_source() {
    let verdict = |output: Value| {
        let cells = json!({"cells": [{"cell_type": "code", "source": RIGHT, "outputs": [output]}]});
        report("a.ipynb", cells.to_string())["verdict"].take()
    };
    let printed = |text: &str| json!({"output_type": "stream", "name": "stdout", "text": text});
    assert_eq!(verdict(printed("A B\nA C\nB C\n")), "correct-recursion");
    assert_eq!(verdict(printed("A C\nA C\nA C\n")), "unreadable");
    let error = json!({"output_type": "error", "ename": "NameError", "evalue": "no `src`"});
    assert_eq!(verdict(error), "unreadable");
}
