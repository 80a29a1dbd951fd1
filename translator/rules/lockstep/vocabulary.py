"""How CUDA's built-in variables, functions and registers vary among the threads of a block."""

import re

from translator.frontend.patterns import regex
from translator.rules.lockstep.variation import UNIFORM, WARP, Variation, either

_THREAD = Variation(1, counts=True)
_LANE = Variation(1, counts=True, repeats=WARP)
_WARP_NUMBER = Variation(WARP, counts=True)
_BLOCK = Variation(by_block=True)

VARIABLES = {
    ("threadIdx",): Variation(1),
    ("threadIdx", "x"): _THREAD,
    # A row of a block is most often one warp.
    ("threadIdx", "y"): Variation(WARP),
    ("threadIdx", "z"): Variation(WARP),
    ("blockIdx",): _BLOCK,
}
GROUP_CALLS = {
    "thread_rank": _THREAD,
    "thread_index": Variation(1),
    "meta_group_rank": _WARP_NUMBER,
    "group_index": _BLOCK,
    "block_rank": _BLOCK,
    **dict.fromkeys(["__syncthreads_and", "__syncthreads_or", "__syncthreads_count"], UNIFORM),
    **dict.fromkeys(["size", "num_threads", "meta_group_size"], UNIFORM),
}
BROADCASTS = frozenset({"__shfl", "__shfl_sync", "shfl"})

_WARP_WIDE = regex(r"__(?:ballot|any|all|reduce_|activemask)\w*|ballot|any|all|reduce")
_POSITION = regex(r"_*(?:get_?)?(lane|warp)_?id", re.IGNORECASE)
_REGISTER = regex(r"%(tid\.[xyz]|laneid|warpid|lanemask|clock)")
_REGISTERS = {
    **{f"tid.{axis}": VARIABLES["threadIdx", axis] for axis in "xyz"},
    "laneid": _LANE,
    "warpid": _WARP_NUMBER,
}


def is_warp_wide(name: str) -> bool:
    """Whether all the lanes that make the call get one result."""
    return name in BROADCASTS or bool(_WARP_WIDE.fullmatch(name))


def of_position_call(name: str) -> Variation | None:
    """Functions such as `lane_id` are often out of sight."""
    position = _POSITION.fullmatch(name)
    return position and (_LANE if position[1].lower() == "lane" else _WARP_NUMBER)


def of_registers(ptx: str) -> Variation | None:
    found = [_REGISTERS.get(name, Variation(1)) for name in _REGISTER.findall(ptx)]
    return either(found) if found else None
