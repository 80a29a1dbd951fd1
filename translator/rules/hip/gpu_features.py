"""Features that depend on the GPU: fp8 encodings and tensor cores."""

import re

from translator.core.findings import Code, Severity
from translator.rules.common.references import qualifier_before
from translator.rules.hip import gpus
from translator.rules.rule import rule
from translator.rules.unit import Unit

FP8_ENCODING = Code("fp8-encoding", Severity.WARNING, "Some AMD GPUs encode fp8 differently.")
FP8_MIXED = Code("fp8-mixed", Severity.ERROR, "The chosen GPUs disagree on how fp8 is encoded.")
FRAGMENT_SHAPES = Code(
    "fragment-shapes", Severity.WARNING, "rocWMMA has other shapes and layouts than CUDA's WMMA."
)

_FP8 = r"__nv_fp8(?:x[24])?_e[45]m[23]|__NV_E[45]M[23]|CUDA_R_8F_E[45]M[23]"


@rule(codes=[FRAGMENT_SHAPES])
def check_fragments(unit: Unit) -> None:
    uses_wmma = "wmma" in unit.scan.words or "nvcuda::wmma" in unit.view.namespaces.used
    if uses_wmma and unit.options.warp == "native":
        _check_wmma(unit)


@rule(codes=[FP8_ENCODING, FP8_MIXED])
def translate_fp8(unit: Unit) -> None:
    archs, names = unit.options.archs, unit.scan.words_like(_FP8)
    fnuz = list(filter(gpus.has_fnuz_fp8, archs))
    difference = "half the value for the same bits, no infinity or -0, and 240 as E4M3's maximum"
    for offset, name in unit.uses(names):
        entry = unit.context.vocabulary.tables.names.get(name)
        if not entry or not entry.to:
            continue
        unit.claim(offset)
        new = re.sub("_fnuz$", "", entry.to, flags=re.IGNORECASE)
        if fnuz and len(fnuz) == len(archs):
            new += "_FNUZ" if name.isupper() else "_fnuz"
            message = f"`{new}` is {fnuz[0]}'s encoding: {difference}. Rescale stored data to suit."
            unit.report(FP8_ENCODING, offset, message)
        elif fnuz:
            message = (
                f"`{new}` does not exist on {fnuz[0]}, whose fp8 differs. Convert for it alone."
            )
            unit.report(FP8_MIXED, offset, message)
        elif not archs:
            message = (
                f"`{new}` keeps CUDA's encoding, which gfx942 lacks. With --arch gfx942 it becomes "
                f"the fnuz type: {difference}."
            )
            unit.report(FP8_ENCODING, offset, message)
        unit.replace(offset, offset + len(name), new)


def _check_wmma(unit: Unit) -> None:
    namespaces = unit.view.namespaces
    qualifiers: set[str | None] = {
        a for a, full in namespaces.aliases.items() if full.endswith("wmma")
    }
    qualifiers |= {"wmma", *(None for each in namespaces.used if each.endswith("wmma"))}
    for offset, _ in unit.uses(["fragment"]):
        if qualifier_before(unit, offset) in qualifiers:
            message = (
                "rocWMMA has 16x16 and 32x32 tiles only, other element types on each GPU, and its "
                "own order of a fragment's elements. Check this shape, and any use of `.x[]`."
            )
            unit.report(FRAGMENT_SHAPES, offset, message)
