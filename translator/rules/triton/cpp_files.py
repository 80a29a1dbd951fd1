"""With Triton as the target, C++ files stay as they are."""

from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.rules.context import Context
from translator.rules.draft import Draft
from translator.rules.script import NOT_TILE_CODE

_CUDA = regex(r"\b__(?:global|device)__\b|<<<|\b(?:cuda|cublas|cu)[A-Z]\w+(?=\s*\()")


def left_alone(scan: Scan, context: Context) -> Draft:
    draft = Draft(scan.source, context)
    if match := _CUDA.search(scan.code):
        message = (
            "This file is CUDA C++, and is copied as it is. `--to hip` and `--to sycl` translate "
            "it, and the cuTile kernels too."
        )
        draft.findings.add(draft.finding(NOT_TILE_CODE, match.start(), message))
    return draft
