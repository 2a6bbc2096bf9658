shift n src dst via =
  let before = shift (n - 1) src via dst
      after = shift (n - 1) via dst src
  in if n == 0 then [] else before ++ [(src, dst)] ++ after
