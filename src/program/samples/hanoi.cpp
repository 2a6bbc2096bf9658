#include <iostream>

using std::cout;

void hanoi(int n, char src, char dst, char aux) {
  if (n == 0) return;
  hanoi(n - 1, src, aux, dst);
  cout << src << " -> " << dst << '\n';
  hanoi(n - 1, aux, dst, src);
}

int main() {
  hanoi(3, 'A', 'C', 'B');
}
