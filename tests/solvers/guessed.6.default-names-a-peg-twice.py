def shift(n, src="A", dst="C", via="C"):
    if n > 0:
        shift(n - 1, src, via, dst)
        print(src, dst)
        shift(n - 1, via, dst, src)
shift(3)
