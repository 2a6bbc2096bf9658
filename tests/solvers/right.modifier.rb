def shift(n, a, b, c)
  return if n.zero?
  shift n - 1, a, c, b
  puts "#{a} -> #{b}"
  shift n - 1, c, b, a
end
