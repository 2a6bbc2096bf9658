plan = []
def shift(n, src, dst, via):
    if n > 0:
        shift(n - 1, via, dst, src)
        plan.append((src, dst))
        shift(n - 1, src, via, dst)
shift(3, "A", "C", "B")
print(plan[::-1])
