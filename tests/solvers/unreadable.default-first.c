void shift(int n, char src, char dst, char via) {
    switch (n) {
    default:
        shift(n - 1, src, via, dst);
        printf("%c %c\n", src, dst);
        shift(n - 1, via, dst, src);
        break;
    case 0:
        break;
    }
}
