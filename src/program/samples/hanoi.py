def hanoi(n: int, src: str, dst: str, aux: str) -> None:
    if n == 0:
        return
    hanoi(n - 1, src, aux, dst)
    print("Disk", n, src, "->", dst)
    hanoi(n - 1, aux, dst, src)


hanoi(3, "A", "C", "B")
