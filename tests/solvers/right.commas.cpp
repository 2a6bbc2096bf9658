void shift(int n, int src, int dst, int via) {
    if (!n) return;
    shift(n - 1, src, via, dst), moves.emplace_back(src, dst), shift(n - 1, via, dst, src);
}
