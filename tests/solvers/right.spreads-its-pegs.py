def shift(n, src, dst, via):
    if n > 0:
        shift(n - 1, src, via, dst)
        print(src, dst)
        shift(n - 1, via, dst, src)
shift.calls = 0
shift(3, *"ACB")
