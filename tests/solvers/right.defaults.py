def shift(n: int, src: str = "A", dst: str = "C", via: str = "B"):
    if n > 0:
        shift(n - 1, src, via, dst)
        print(src, dst)
        shift(n - 1, via, dst, src)
shift(3)
