void shift(int n, Peg *to, Peg *from, Peg *via) {
  if (n == 0) return;
  shift(n-1, via, from, to);
  move_disk(to, from);
  shift(n-1, to, via, from);
}
