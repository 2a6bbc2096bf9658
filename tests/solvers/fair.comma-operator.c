void shift(int n, char src, char dst, char via) {
    n > 0 ? (shift(n - 1, src, via, dst), printf("%c %c\n", src, dst), shift(n - 1, via, dst, src)) : (void)0;
}

int main(void) {
    shift(3, 'A', 'C', 'B');
}
