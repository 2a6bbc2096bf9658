def shift(n, src, dst, via):
    if n == 1:
        print(src, dst)
    elif n == 2:
        print(f"{src}{via} {src}{dst} {via}{dst}")
    else:
        shift(n - 1, src, via, dst)
        print(src, dst)
        shift(n - 1, via, dst, src)
