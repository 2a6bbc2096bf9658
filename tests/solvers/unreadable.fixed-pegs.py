def shift(n, src, dst, via):
    if n == 1:
        print("disk 1 from A to C")
        return
    shift(n - 1, src, via, dst)
    print(src, "->", dst)
    shift(n - 1, via, dst, src)
