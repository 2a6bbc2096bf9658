plan = []
def shift(n, a, c, b):
    if n > 0:
        shift(n - 1, b, c, a)
        plan.append((a, c))
        shift(n - 1, a, b, c)
shift(3, "A", "C", "B")
plan.reverse()
print(plan)
