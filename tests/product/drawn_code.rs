//! A teacher's own function, and stepping through its calls.

use hanoi::Code;

use crate::support::{Folder, film, hanoi, slide_texts, still};

const PYTHON: &str = "\
import sys

def move(n, src, aux, dst):
\t\"\"\"Calls move(n - 1, ...) twice.\"\"\"
\tif n == 0:  # nothing <to> move
\t\treturn
\tmove(n - 1, src, dst, aux)
\tprint(f\"{src} -> {dst}\")
\tmove(n - 1, aux, src, dst)

move(int(sys.argv[1]), 'A', 'B', 'C')
";

/// Each source, its first call for two disks, and its base case.
const SOURCES: [(&str, &str, u8); 10] = [
    (
        "void go(int n, int a, int b, int c) {\n  if (n == 0) return;\n  go(n - 1, a, c, b);\n  step(n, a, b, c);\n  go(n - 1, c, b, a);\n}",
        "go(n=2, a=A, b=C, c=B)",
        0,
    ),
    (PYTHON, "move(n=2, src=A, aux=B, dst=C)", 0),
    (
        "class T:\n  def go(self, a, b, c, k=3):\n    if k > 1:\n      self.go(a, c=b, b=c, k=k-1)\n      print(a, b)\n      self.go(c, b, a, k - 1)\n    else:\n      print(a, b)\n",
        "go(a=A, b=C, c=B, k=2)",
        1,
    ),
    (
        "public class T {\n  /* solve(n) */\n  private static void solve(int n, String from, String to, String via) throws Exception {\n    if (n == 1) {\n      System.out.println(from + \" to \" + to);\n      return;\n    }\n    solve(n - 1, from, via, to);\n    System.out.println(from + \" to \" + to);\n    solve(n - 1, via, to, from);\n  }\n}",
        "solve(n=2, from=A, to=C, via=B)",
        1,
    ),
    (
        "#include <stdio.h>\nvoid toh(char, char, char, int);\nint main(void) { toh('A', 'B', 'C', 3); }\nvoid toh(char x, char y, char z, int h)\n{\n  if (h < 1) return;\n  toh(x, z, y, h-1);\n  printf(\"%c %c\\n\", x, z);\n  toh(y, x, z, h-1);\n}",
        "toh(x=A, y=B, z=C, h=2)",
        0,
    ),
    (
        "void Tower::shift(unsigned n, std::stack<int>& a, std::stack<int>& b, std::stack<int>& c) {\n  if (!n) return;\n  shift(n - 1, a, c, b);\n  b.push(a.top()); a.pop();\n  shift(n - 1, c, b, a);\n}",
        "shift(n=2, a=A, b=C, c=B)",
        0,
    ),
    (
        "class P\n{\n  static void Move(int n, char s, char t, char u)\n  {\n    if (n > 0)\n    {\n      Move(n - 1, s, u, t);\n      Console.WriteLine($\"{s} -> {t}\");\n      Move(n - 1, u, t, s);\n    }\n  }\n}",
        "Move(n=2, s=A, t=C, u=B)",
        0,
    ),
    (
        "const hanoi = (disc, src, aux, dst) => {\n  if (disc === 0) return;\n  hanoi(disc - 1, src, dst, aux);\n  console.log(`${src} to ${dst}`);\n  hanoi(disc - 1, aux, src, dst);\n};",
        "hanoi(disc=2, src=A, aux=B, dst=C)",
        0,
    ),
    (
        "package main\nfunc hanoi(n int, from, via, to string) {\n\tif n <= 1 {\n\t\tfmt.Println(from, to)\n\t\treturn\n\t}\n\thanoi(n-1, from, to, via)\n\tfmt.Println(from, to)\n\thanoi(n-1, via, from, to)\n}",
        "hanoi(n=2, from=A, via=B, to=C)",
        1,
    ),
    (
        "fn mv<'a>(n: u32, a: &'a str, b: &'a str, c: &'a str) {\n    if n > 0 {\n        mv(n - 1, a, c, b);\n        println!(\"{a} {b}\");\n        mv(n - 1, c, b, a);\n    }\n}",
        "mv(n=2, a=A, b=C, c=B)",
        0,
    ),
];

fn with_source(source: &str) -> (Folder, String) {
    let folder = Folder::new();
    folder.write("mine.txt", source);
    let flag = format!("--code '{}'", folder.path("mine.txt").display());
    (folder, flag)
}

#[test]
fn her_names_order_and_base_case_are_read_in_each_language() {
    for (source, first_call, base) in SOURCES {
        for source in [source.into(), format!("\u{feff}{}", source.replace('\n', "\r\n"))] {
            let (_folder, code) = with_source(&source);
            let calls =
                hanoi(&format!("solve 2 --format calls --peg-names A,B,C {code}")).ok().stdout;
            assert_eq!(calls.lines().next(), Some(first_call));
            assert_eq!(calls.matches('(').count(), [7, 3][usize::from(base)], "{source}");
            let check = Folder::new().hanoi_with("check -n 2 --strict -", calls);
            assert!(check.ok().stdout.contains("optimal"));
        }
    }
}

#[test]
fn code_that_disagrees_with_the_picture_is_refused() {
    for (right, wrong, line, words) in [
        ("1, src, dst, aux", "1, src, aux, dst", 7, "move(n - 1, src, dst, aux)"),
        ("1, aux, src, dst", "1, aux, dst, src", 9, "move(n - 1, aux, src, dst)"),
        ("n - 1, aux", "n - 2, aux", 9, "move(n - 1, aux, src, dst)"),
        ("{src} -> {dst}", "{src} -> {aux}", 8, "from `src` to `dst`"),
        ("\t\treturn", "\t\tprint(src, dst)\n\t\treturn", 5, "when there is none"),
        ("n == 0", "n == 2", 5, "if `n` is 0, return"),
        ("n == 0", "n > 0", 5, "does not stop where it should"),
        ("n == 0", "n != 0", 5, "does not stop where it should"),
        ("\t\treturn\n\tmove", "\t\treturn\n\treturn move", 7, "ends the call before"),
        ("\tmove(n - 1, aux, src, dst)\n", "", 8, "second recursive call is missing"),
    ] {
        let (_folder, code) = with_source(&PYTHON.replace(right, wrong));
        hanoi(&format!("render {code} -o a.gif"))
            .refused(&format!("ine {line}"))
            .says(words)
            .says("--replay");
    }
    for (source, words) in [
        ("print(1)".into(), "calls itself twice"),
        (
            "def f(n, a, b, c):\n  if n > 0:\n    f(n-1, a, c, b)\n    print(a, b)\n  f(n-1, c, b, a)".into(),
            "does not stop",
        ),
        (
            "void f(int n, int a, int b, int c) {\n  if (n > 0)\n    f(n-1, a, c, b);\n    show(a, b);\n    f(n-1, c, b, a);\n}".into(),
            "does not stop",
        ),
        (PYTHON.repeat(400), "64 KiB"),
    ] {
        let (_folder, code) = with_source(&source);
        hanoi(&format!("render {code} -o a.gif")).refused(words);
    }
    for flags in ["--pegs 4", "--rules cyclic"] {
        hanoi(&format!("render --code python {flags} -o a.gif"))
            .refused("three pegs under classic rules");
    }
    hanoi("render --code cobol -o a.gif").refused("python, java");
}

#[test]
fn her_function_is_shown_as_written_and_stays_text() {
    let (_folder, code) = with_source(PYTHON);
    let drawn =
        slide_texts(&format!("{code} --at 1 --size 1920x1080 --no-tower")).concat().concat();
    for words in
        ["def move(n, src, aux, dst):", "# nothing <to> move", "move(n - 1, aux, src, dst)"]
    {
        assert!(drawn.contains(words), "{drawn}");
    }
    assert!(!drawn.contains("import"));
}

#[test]
fn a_built_in_sample_is_drawn_as_its_file_is() {
    for name in Code::SAMPLES {
        let (_folder, code) = with_source(Code::sample(name).unwrap());
        assert!(still(&format!("--code {name} --at 3")) == still(&format!("{code} --at 3")));
    }
}

/// The caption and the depth of the stack after each step of a plain recursion.
fn steps(
    n: u8,
    [from, to, spare]: [char; 3],
    base: u8,
    depth: usize,
    all: &mut Vec<(String, usize)>,
) {
    all.push((format!("call hanoi({n}, {from}, {to}, {spare})"), depth));
    if n > base {
        steps(n - 1, [from, spare, to], base, depth + 1, all);
    }
    if n > 0 {
        all.push((format!("disk {n} from {from} to {to}"), depth));
    }
    if n > base {
        steps(n - 1, [spare, to, from], base, depth + 1, all);
    }
    all.push(("return".into(), depth - 1));
}

#[test]
fn each_call_move_and_return_has_a_picture() {
    for (base, pictures) in [(1, 22), (0, 38)] {
        let flags = format!("--step calls --base {base} --from A --panel stack");
        let (slides, mut wanted) = (slide_texts(&flags), Vec::new());
        steps(3, ['A', 'C', 'B'], base, 1, &mut wanted);
        assert_eq!((slides.len(), wanted.len() + 1), (pictures, pictures));
        let letters = |texts: &[String]| texts.iter().filter(|text| *text == "A").count();
        for (texts, (caption, depth)) in slides[1..].iter().zip(wanted) {
            assert!(texts.iter().any(|text| text.contains(&caption)), "{caption}: {texts:?}");
            assert_eq!(letters(texts) - letters(&slides[0]), depth, "{caption}: {texts:?}");
        }
        let frames = crate::support::steps(&format!("{flags},tree"));
        assert!(frames.len() == pictures && frames.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(frames[9] == still(&format!("{flags},tree --at 9")));
    }
}

#[test]
fn steps_by_calls_seek_in_64_disks_and_fly() {
    let middle = (3_u128 << 63) - 1;
    let slides = slide_texts(&format!("-n 64 --step calls --range {}..{}", middle - 1, middle + 1));
    let captions: Vec<String> = slides.iter().map(|texts| texts.concat()).collect();
    assert!(
        captions[0].contains("return")
            && captions[1].contains("disk 64")
            && captions[2].contains("call hanoi(63"),
        "{captions:?}"
    );
    let [stepped, smooth] = ["step", "smooth"]
        .map(|motion| film(&format!("-n 2 --step calls --width 320 --no-marks --motion {motion}")));
    assert!(stepped.len() == 10 && smooth.len() > 30);
}

#[test]
fn the_tree_adds_up_its_levels_and_may_have_the_whole_frame() {
    let texts = slide_texts("-n 4 --panel tree --no-tower --no-caption --at 15").remove(0);
    for sum in ["8 moves", "1 + 2 + 4 + 8 = 15 = 2⁴ − 1"] {
        assert!(texts.contains(&sum.into()), "{texts:?}");
    }
    assert!(!texts.contains(&"peg 1".into()));
    hanoi("render --no-tower -o a.gif").refused("--panel");
}

#[test]
fn the_call_trace_has_empty_calls_only_under_classic_rules() {
    let empty_calls = |flags| {
        hanoi(&format!("solve 1 --format calls --base 0 {flags}"))
            .ok()
            .stdout
            .matches("n=0")
            .count()
    };
    assert_eq!([empty_calls(""), empty_calls("--rules cyclic")], [2, 0]);
}
