local function shift(n, a, b, c)
  if n > 0 then
    shift(n - 1, a, c, b)
    print(a .. " -> " .. b)
    shift(n - 1, c, b, a)
  end
end
