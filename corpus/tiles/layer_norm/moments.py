"""Plain functions that the kernel calls. This file does not import cuTile."""


def mean_of(total, count):
    return total / count


def tiles_in(length, width):
    """The host calls this too."""
    return (length + width - 1) // width
