func shift(_ n: Int, from a: String, to b: String, via c: String) {
    guard n > 0 else { return }
    shift(n - 1, from: a, to: c, via: b)
    print("\(a) -> \(b)")
    shift(n - 1, from: c, to: b, via: a)
}
