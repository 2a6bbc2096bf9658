def shift(n, src, dst, via):
    print("to do")
