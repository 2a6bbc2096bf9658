//! Each kind of guess, and the plain forms beside it that are none.

use std::cell::Cell;

use crate::program::follow::guess::Unknown::{self, *};
use crate::program::follow::recursion::Recursion;
use crate::program::follow::solver::Solver;
use crate::program::follow::step::Invocation;
use crate::program::read::dialect::PYTHON;
use crate::program::read::parsed::Parsed;

/// The moves and the guess of a call from `src` to `dst`, which has these lines between its calls.
fn follow(middle: &str) -> (Vec<[i32; 2]>, Option<Unknown>) {
    let source = format!(
        "def f(n, src, dst, aux):\n  f(n - 1, src, aux, dst)\n  {}\n  f(n - 1, aux, dst, src)\n\
        def idle(a, b):\n  pass\ndef say(a, b):\n  draw(b, a)\n  print(a, '->', b)\n",
        middle.replace('\n', "\n  ")
    );

    let solver = Solver::all(&Parsed::new(&source, PYTHON), 0).remove(0);
    let body = solver.evaluator(&Cell::new(super::FUEL)).body(Invocation::probe(3));
    let moves = body.distinct_steps().iter().filter_map(|step| step.pegs()).collect();
    (moves, body.guess.map(|guess| guess.reason))
}

#[test]
fn what_is_understood_is_no_guess() {
    for middle in [
        "print(src, dst)",
        "print(f'{dst} <- {src}')",
        "print('Scheibe', n, 'von', src, 'nach', dst)",
        "print('{b} from {a}'.format(a=src, b=dst))",
        "moves.append((src, dst))",
        "say(src, dst)",
        "def inner():\n  print(src, dst)\ninner()",
        "dst.append(src.pop())",
        "dst.append(src[-1])\nsrc.pop()",
        "if len(src) > 0:\n  disk = src.pop()\n  dst.append(disk)",
        "total += 1\nsleep(2 ** n)\nprint('hello')\nprint(src, aux, dst)\nprint(src, dst)",
        "if loud:\n  print(src, '->', dst)\ndst.append(src.pop())",
        "if red:\n  print(src, '->', dst)\nelse:\n  log(src, dst)",
        "if not valid(src, dst):\n  raise Error()\nassert src != dst\nprint(src, dst)",
        "for disk in dst:\n  draw(disk)\nprint(src, dst)",
    ] {
        assert_eq!(follow(middle), (vec![[0, 1]], None), "{middle}");
    }
}

#[test]
fn what_could_change_the_moves_is_a_guess() {
    for (middle, about) in [
        ("if loud:\n  print(src, dst)", Test),
        ("loud and print(src, dst)", Test),
        ("if stopped:\n  return\nprint(src, dst)", Test),
        ("if loud:\n  print(dst, '->', src)\nprint(src, dst)", Test),
        ("if odd:\n  n = n + 0\n  aux = dst\nprint(src, dst)", Test),
        ("for _ in range(n):\n  print(src, '->', dst)", Loop),
        ("print(src, ~dst)", Token),
        ("aux = choose()\nprint(src, dst)", Peg),
        ("idle(src, dst)", Helper),
        ("done = elsewhere(src, dst)", Helper),
        ("ff(n - 1, src, aux, dst)\nprint(src, dst)", Helper),
        ("dst.append(src.pop(0))", Taking),
        ("dst.append(src[-1])", Taking),
        ("print('Siirrä', src, 'tappiin', dst)", Direction),
        ("print(dst, src)\ndst.append(src.pop())", Move),
        ("step(src, dst, aux)", Move),
    ] {
        assert_eq!(follow(middle), (vec![[0, 1]], Some(about)), "{middle}");
    }
}

#[test]
fn a_line_that_was_not_read_may_be_the_missing_move() {
    assert_eq!(follow("print('to', dst)"), (vec![], Some(Move)));
    assert_eq!(follow("print('A', '->', 'C')"), (vec![], Some(Move)));
    assert_eq!(follow("sleep(1)"), (vec![], None));
}
