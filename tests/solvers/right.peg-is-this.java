class Peg {
  void shift(int n, Peg goal, Peg rest) {
    if (n <= 0) return;
    shift(n - 1, rest, goal);
    goal.disks.push(disks.pop());
    rest.shift(n - 1, goal, this);
  }
}
