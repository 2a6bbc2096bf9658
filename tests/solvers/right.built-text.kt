fun shift(n: Int, a: Int, b: Int, c: Int) {
    if (n == 0) return
    shift(n - 1, a, c, b)
    out.append(a).append(' ').append(c).append('\n')
    shift(n - 1, b, a, c)
}
