"""Code that waits for the include guard of a library that SYCL lacks is never compiled.

Helper headers have such sections for every library, and whoever does include one is told there.
"""

import re

from translator.rules.unit import Unit

_GUARDS = {
    "CUSPARSEAPI": "cusparse",
    "CUSPARSE_H_": "cusparse",
    "CUSOLVERAPI": "cusolver",
    "CUSOLVER_COMMON_H_": "cusolver",
    "CUSOLVERDN_H_": "cusolver",
    "CUDNN_H_": "cudnn",
    "NCCL_H_": "nccl",
}
_WORD = re.compile(r"\w+")


def apply(unit: Unit) -> None:
    scan = unit.scan
    if scan.words.isdisjoint(_GUARDS):
        return
    for branch in (branch for chain in scan.chains for branch in chain.branches):
        test = branch.directive
        guard = re.sub(r"\bdefined\b|[\s()]", "", scan.at(test.body))
        library = _GUARDS.get(guard)
        if not library or test.kind.endswith("ndef") or library in unit.ownership.libraries:
            continue
        for word in _WORD.finditer(scan.code, test.body.start, branch.body.end):
            entry = unit.context.vocabulary.tables.names.get(word[0])
            entry = entry or unit.context.vocabulary.pattern_entry(word[0])
            if word[0] == guard or (entry and entry.to is None):
                unit.claim(word.start())
