"""Keeps hipRAND's generators in a project that cannot use those of the support headers.

A generator may pass from file to file, so the choice holds for all of them.
"""

from posixpath import dirname

from translator.frontend.source import suffix_of
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

_CREATING = ("curandCreateGenerator", "curandCreateGeneratorHost")
_CAPTURING = (
    *("cudaStreamBeginCapture", "cudaStreamBeginCaptureToGraph"),
    *("cuStreamBeginCapture", "cuStreamBeginCapture_v2", "cuStreamBeginCaptureToGraph"),
)
_OUTPUTS = ("Uniform", "Normal", "LogNormal")
_NAMES = (
    *_CREATING,
    *("curandGenerator_t", "curandGenerator_st", "curandDestroyGenerator", "curandSetStream"),
    *("curandSetPseudoRandomGeneratorSeed", "curandSetQuasiRandomGeneratorDimensions"),
    *("curandSetGeneratorOffset", "curandSetGeneratorOrdering"),
    *(f"curandGenerate{each}" for each in ("", "LongLong", "Poisson", "Seeds", *_OUTPUTS)),
    *(f"curandGenerate{each}Double" for each in _OUTPUTS),
)


@rule(words=_NAMES, phase=Phase.CLAIM, codes=[BEHAVIOUR_DIFFERS])
def keep_hiprands_generators(unit: Unit) -> None:
    uses = [] if unit.options.roc else unit.uses(_NAMES)
    obstacle = uses and _obstacle(unit)
    for offset, name in uses if obstacle else ():
        unit.claim(offset)
        unit.replace(offset, offset + len(name), "hip" + name.removeprefix("cu"))
        if name in _CREATING:
            message = (
                "This becomes hipRAND's generator, whose numbers have the same distribution but "
                f"are not cuRAND's. Check that nothing compares them with stored ones. {obstacle}"
            )
            unit.report(BEHAVIOUR_DIFFERS, offset, message)


def _obstacle(unit: Unit) -> str:
    if any(suffix_of(each) == ".c" for each in _units_with(unit, *_NAMES)):
        return "To get cuRAND's, use generators only in C++ files."
    # Without a GPU compiler, the support headers draw on the host and wait for the stream.
    on_host = (each for each in _units_with(unit, "curandSetStream") if suffix_of(each) != ".cu")
    folders = set(map(dirname, on_host))
    capturing = {dirname(e) for word in _CAPTURING if folders for e in _units_with(unit, word)}
    # Two folders are known to be apart only if each has a program of its own.
    programs = set(map(dirname, _units_with(unit, "main"))) if capturing else set()
    if capturing and (folders & capturing or not folders | capturing <= programs):
        return "To get cuRAND's in a program that captures streams, use them only in .cu files."
    return ""


def _units_with(unit: Unit, *words: str) -> set[str]:
    index = unit.context.index
    return {root for path in index.spelling.files_with(words) for root in index.roots(path)}
