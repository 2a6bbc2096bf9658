class Hanoi {
  static void hanoi(int n, char src, char dst, char aux) {
    if (n == 0) return;
    hanoi(n - 1, src, aux, dst);
    System.out.println(src + " -> " + dst);
    hanoi(n - 1, aux, dst, src);
  }

  public static void main(String[] args) {
    hanoi(3, 'A', 'C', 'B');
  }
}
