"""Scans are many small objects that live long, and the garbage collector would walk them in vain.

Only a process that is xlate's own tunes it. As a library, xlate leaves it alone.
"""

import gc

_RARE = (200_000, 20, 20)


def collect_rarely() -> None:
    gc.set_threshold(*_RARE)


def _is_tuned() -> bool:
    return gc.get_threshold() == _RARE


def collect_young() -> None:
    """The analyses of a unit hold cycles, which are quickest to collect while they are new."""
    if _is_tuned():
        gc.collect(0)


def spare_from_collection() -> None:
    """All objects that there are now, until `stop_sparing`. Those in no cycle are still freed."""
    if _is_tuned():
        gc.freeze()


def stop_sparing() -> None:
    if _is_tuned():
        gc.unfreeze()
