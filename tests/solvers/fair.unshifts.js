function shift(n, src, dst, via, plan) {
  if (n === 0) return;
  shift(n - 1, via, dst, src, plan);
  plan.unshift([src, dst]);
  shift(n - 1, src, via, dst, plan);
}
