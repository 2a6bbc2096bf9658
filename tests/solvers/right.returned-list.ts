const shift = (n: number, a: number, b: number): number[][] => {
  if (n === 0) return [];
  const rest = 6 - a - b;
  return [...shift(n - 1, a, rest), [a, b], ...shift(n - 1, rest, b)];
};
