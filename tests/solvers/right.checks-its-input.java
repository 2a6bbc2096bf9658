class A { void shift(int n, char src, char dst, char via) {
    if (n < 1) throw new IllegalArgumentException("n");
    if (src == null) throw new IllegalArgumentException("n");
    if (n == 1) { System.out.println(src + " " + dst); return; }
    shift(n - 1, src, via, dst);
    System.out.println(src + " " + dst);
    shift(n - 1, via, dst, src);
}}
