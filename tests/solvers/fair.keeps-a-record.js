function shift(n, src, dst, via) {
  if (n === 0) return;
  const step = { start: src, end: dst, spare: via };
  shift(n - 1, src, via, dst);
  console.log(step.start, step.end);
  shift(n - 1, via, dst, src);
}
