"""What is known of CUDA's own names, from mappings/facts/cuda.yaml."""

from functools import cache
from typing import NamedTuple

from translator.tables.documents import read_document

SPACES = frozenset({"__host__", "__device__", "__global__"})
MEMORY_SPACES = frozenset({"__device__", "__shared__", "__constant__", "__managed__"})
# Projects also declare these globally, for editors and the host's pass, but never as their own.
POSITIONS = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim"})
QUALIFIERS = SPACES | MEMORY_SPACES | {"__forceinline__", "__launch_bounds__", "__restrict__"}
# Words that the grammar does not get to see, with no arguments and with some.
SPECIFIERS = (QUALIFIERS - {"__launch_bounds__"}) | {
    *("__noinline__", "__inline__", "__inline", "__forceinline", "__inline_hint__", "__restrict"),
    *("__grid_constant__", "__volatile__", "__extension__", "__cdecl", "__stdcall"),
    "CUDART_CB",
}
ATTRIBUTES = frozenset(
    {"__launch_bounds__", "__cluster_dims__", "__maxnreg__", "__align__", "__builtin_align__"}
    | {"__attribute__", "__declspec", "_Pragma", "__pragma", "alignas"}
)
# A macro that holds one of these is no mere type or value.
SHAPING_WORDS = SPECIFIERS | ATTRIBUTES | {"inline", "static", "extern", "constexpr", "namespace"}
# HIP's API follows CUDA 12.2: it lacks most later calls, and the signatures that 13 changed.
TOOLKIT_VERSIONS = {
    "CUDART_VERSION": 12020,
    "CUDA_VERSION": 12020,
    "__CUDART_API_VERSION": 12020,
    "__CUDACC_VER__": 120200,
    "__CUDACC_VER_MAJOR__": 12,
    "__CUDACC_VER_MINOR__": 2,
    "__CUDACC_VER_BUILD__": 0,
    "__CUDA_API_VER_MAJOR__": 12,
    "__CUDA_API_VER_MINOR__": 2,
    "CUBLAS_VERSION": 120200,
    "CUBLAS_VER_MAJOR": 12,
    "CUBLAS_VER_MINOR": 2,
    "CUSPARSE_VERSION": 12100,
    "CUSPARSE_VER_MAJOR": 12,
    "CUSPARSE_VER_MINOR": 1,
    "CUB_VERSION": 200100,
}


class Facts(NamedTuple):
    """Types are spelled as `types.spelled` reads them."""

    types: dict[str, str]  # each of CUDA's and the standard's types, with what it is an alias of
    sizes: dict[str, int]
    members: dict[str, dict[str, str]]  # by class: the types of its members, or their results
    variables: dict[str, str]
    results: dict[str, str]  # `{0}` is the first argument's type; see the table for the others
    parameters: dict[str, str]  # of the intrinsics whose parameters all have one integer type
    ranges: dict[str, tuple[int, int]]
    device_only: frozenset[str]
    collectives: dict[str, str]  # who must make the call together: "warp" or "block"
    pure: frozenset[str]  # the functions that touch no memory and cannot fail
    write_first: frozenset[str]  # those that change their first argument, and no other
    enumerations: frozenset[str]  # those that a target may lack


@cache
def vector_names() -> frozenset[str]:
    """`float4` and its like, with their aliases and the functions that make them."""
    known = facts()
    own = {name for name in known.members if f"make_{name}" in known.results and name[0] != "_"}
    return frozenset(e for table in (known.types, known.results) for e in table if table[e] in own)


def _by_name(groups: dict[str, list[str]]) -> dict[str, str]:
    return {name: value for value, names in groups.items() for name in names}


@cache
def facts() -> Facts:
    table = read_document("facts/cuda.yaml", 1)
    members = {name: _by_name(groups) for name, groups in table["members"].items()}
    sizes, types = _by_name(table["sizes"]), _by_name(table["aliases"])
    results = _by_name(table["results"])
    for stem, element in table["vectors"].items():
        for width in range(1, 5):
            members[f"{stem}{width}"] = dict.fromkeys("xyzw"[:width], element)
            results[f"make_{stem}{width}"] = f"{stem}{width}"
    for name in table["math"]:
        results |= {f"{name}f": "float", name: "{real}"}
    math = (name + ending for name in table["math"] for ending in ("", "f"))
    types |= {name: name for name in (*members, *sizes)}
    collectives = _by_name(table["collectives"])
    return Facts(
        types,
        {name: int(size) for name, size in sizes.items()},
        members,
        _by_name(table["variables"]),
        results,
        _by_name(table["parameters"]),
        {name: (low, high) for name, (low, high) in table["ranges"].items()},
        frozenset([*table["device_only"], *collectives]),
        collectives,
        frozenset([*table["pure"], *(e for e in results if e.startswith("make_")), *math]),
        frozenset(table["write_first"]),
        frozenset(table["enumerations"]),
    )
