def shift(n, src, dst, via, plan):
    if n > 0:
        shift(n - 1, via, dst, src, plan)
        plan.insert(0, (src, dst))
        shift(n - 1, src, via, dst, plan)
