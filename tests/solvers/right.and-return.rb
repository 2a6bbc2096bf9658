def shift(n, a, b, c)
  n == 0 and return
  shift(n - 1, a, c, b)
  puts "#{a} -> #{b}"
  shift(n - 1, c, b, a)
end
