class Lab {
    static void shift(int n, char src, char dst, char via) {
        throw new UnsupportedOperationException("yours to write");
    }
}
