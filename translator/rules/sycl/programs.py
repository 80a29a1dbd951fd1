"""Whether the programs that a file is part of are CUDA, or plain C++ that must stay so."""

from collections.abc import Iterable

from translator.frontend.scan import Scan
from translator.frontend.source import suffix_of
from translator.rules.unit import Unit, per_unit

_GPU_WORDS = ("__global__", "__device__", "threadIdx")


def _is_cuda(unit: Unit, path: str) -> bool:
    if suffix_of(path.removesuffix(".in")) in (".cu", ".cuh"):
        return True
    if path == unit.path:
        return not unit.scan.words.isdisjoint(_GPU_WORDS)
    return bool(unit.context.index.spelling.files_with(_GPU_WORDS, [path]))


@per_unit
def all_are_cuda(unit: Unit) -> bool:
    """Whether every unit that has the file includes SYCL's header first."""
    return all(_is_cuda(unit, each) for each in unit.context.index.roots(unit.path))


@per_unit
def any_is_cuda(unit: Unit) -> bool:
    """Whether nvcc may compile the file, and so declare its functions there."""
    index = unit.context.index
    return any(
        _is_cuda(unit, e) for e in sorted({*index.roots(unit.path), *index.closure(unit.path)})
    )


@per_unit
def any_uses_toolkit(unit: Unit) -> bool:
    """Whether CUDA's types may be in sight, as they also are from a host compiler."""
    return any_is_cuda(unit) or _use_toolkit(unit, unit.context.index.programs_with(unit.path))


@per_unit
def is_c_built_as_cpp(unit: Unit, path: str | None = None) -> bool:
    """Whether the file is C that no C compiler will read any more, since SYCL needs C++."""
    index = unit.context.index
    roots = index.roots(path or unit.path) if unit.is_c else ()
    of_c = [each for each in roots if suffix_of(each) == ".c" and not _is_cuda(unit, each)]
    return bool(of_c) and all(_use_toolkit(unit, index.closure(each)) for each in of_c)


def _use_toolkit(unit: Unit, paths: Iterable[str]) -> bool:
    summaries, vocabulary = unit.context.index.summaries, unit.context.vocabulary
    return any(
        each.native is False or any(vocabulary.has_header(e.path) for e in each.includes)
        for each in map(summaries.__getitem__, paths)
    )


def is_for_cpp(scan: Scan, offset: int) -> bool:
    """Whether an `#if` in a file of C's tells the languages apart there."""
    around = (each for each in scan.chains if each.start < offset < each.end)
    tests = (scan.at(each.branches[0].directive.body) for each in around)
    return any("__cplusplus" in each or "__CUDACC__" in each for each in tests)
