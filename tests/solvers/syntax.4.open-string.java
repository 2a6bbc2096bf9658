static void shift(int n, char src, char dst, char via) {
    if (n == 0) return;
    shift(n - 1, src, via, dst);
    System.out.println(src + " to + dst);
    shift(n - 1, via, dst, src);
}
