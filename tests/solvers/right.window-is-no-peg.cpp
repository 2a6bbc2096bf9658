#include <iostream>
using namespace std;

struct Window {};

void carry(Window& window, int src, int dst, int pause) {
    cout << src << " -> " << dst << endl;
}

void shift(Window& window, int src, int dst, int n, int pause) {
    if (n == 0) return;
    int via = 6 - src - dst;
    shift(window, src, via, n - 1, pause);
    carry(window, src, dst, pause);
    shift(window, via, dst, n - 1, pause);
}

int main() {
    Window window;
    shift(window, 1, 3, 3, 100);
}
