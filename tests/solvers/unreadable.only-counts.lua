function shift(n, a, b, c)
  if n == 0 then return end
  shift(n - 1, a, c, b)
  total = total + 1
  shift(n - 1, c, b, a)
end
