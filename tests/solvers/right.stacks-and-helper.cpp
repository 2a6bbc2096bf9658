void step(std::stack<int>& a, std::stack<int>& b) {
  b.push(a.top());
  a.pop();
}

void shift(int n, std::stack<int>& a, std::stack<int>& b, std::stack<int>& c) {
  if (n < 1) return;
  shift(n - 1, a, c, b);
  step(a, b);
  shift(n - 1, c, b, a);
}
