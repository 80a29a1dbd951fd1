"""Whether the programs that a file is part of are CUDA, or plain C++ that must stay so."""

from functools import cached_property

from translator.frontend.source import suffix_of
from translator.rules.definitions import GPU_WORDS
from translator.rules.unit import Unit


class Programs:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.roots = unit.context.index.roots(unit.path)

    def _is_cuda(self, path: str) -> bool:
        if suffix_of(path.removesuffix(".in")) in (".cu", ".cuh"):
            return True
        unit = self._unit
        for word in sorted(GPU_WORDS):
            scan = unit.scan if path == unit.path else unit.context.files.scan_if_has(path, word)
            if scan and word in scan.words:
                return True
        return False

    @cached_property
    def all_are_cuda(self) -> bool:
        """Whether every unit that has the file includes SYCL's header first."""
        return all(map(self._is_cuda, self.roots))

    @cached_property
    def any_is_cuda(self) -> bool:
        """Whether nvcc may compile the file, and so declare its functions there."""
        index = self._unit.context.index
        return any(map(self._is_cuda, {*self.roots, *index.closure(self._unit.path)}))

    @cached_property
    def any_uses_toolkit(self) -> bool:
        """Whether CUDA's types may be in sight, as they also are from a host compiler."""
        context = self._unit.context
        files = set().union(*map(context.index.closure, self.roots))
        summaries = [context.index.summaries[path] for path in files]
        return self.any_is_cuda or any(
            each.native is False
            or any(context.vocabulary.has_header(include.path) for include in each.includes)
            for each in summaries
        )
