class Pile {
    int[] items = new int[64];
    int size;
    void push(int item) { if (size == 64) { System.out.println("full"); } else { size++; items[size] = item; } }
    int top() { return items[size]; }
    void pop() { size--; }
    static void shift(int n, Pile src, Pile dst, Pile via) {
        if (n == 0) return;
        shift(n - 1, src, via, dst);
        dst.push(src.top());
        src.pop();
        shift(n - 1, via, dst, src);
    }
}
