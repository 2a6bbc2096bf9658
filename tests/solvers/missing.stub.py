def shift(n, src, dst, via):
    # For one disk it should print:
    # A -> C
    pass
