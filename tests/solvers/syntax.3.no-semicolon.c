void shift(int n, char src, char dst, char via) {
    if (n == 0) return;
    shift(n - 1, src, via, dst)
    printf("%c %c\n", src, dst);
    shift(n - 1, via, dst, src);
}
