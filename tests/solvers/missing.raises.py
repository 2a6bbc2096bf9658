def shift(n, src, dst, via):
    """Move the tower."""
    raise NotImplementedError("yours to write")
