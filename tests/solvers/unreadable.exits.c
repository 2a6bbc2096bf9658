void shift(int n, char src, char dst, char via) {
    if (n == 1) { printf("%c %c\n", src, dst); exit(0); }
    shift(n - 1, src, via, dst);
    printf("%c %c\n", src, dst);
    shift(n - 1, via, dst, src);
}
