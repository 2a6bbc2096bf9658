def example(n, src, dst, via):
    if n > 0:
        example(n - 1, src, via, dst)
        print(src, dst)
        example(n - 1, via, dst, src)

def hanoi(n, src, dst, via):
    pass

hanoi(3, "A", "C", "B")
