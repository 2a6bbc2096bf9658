def shift(n: Int, a: Char, b: Char, c: Char): List[(Char, Char)] = n match {
  case 0 => Nil
  case _ => shift(n - 1, a, c, b) ++ List((a, b)) ++ shift(n - 1, c, b, a)
}
