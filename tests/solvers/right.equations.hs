shift :: Int -> a -> a -> a -> [(a, a)]
shift 0 _ _ _ = []
shift n a b c = shift (n - 1) a c b ++ [(a, b)] ++ shift (n - 1) c b a
