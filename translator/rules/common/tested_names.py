"""`#ifdef cudaStreamNonBlocking`: a macro of CUDA's may be none in the target, or the reverse."""

from functools import cache

from translator.frontend.lexer import token_before
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit
from translator.tables.documents import read_document

_ASKING = ("defined", "ifdef", "ifndef", "elifdef", "elifndef")
_PREFIXES = ("cu", "CU_", "CUDART_")
# It is defined wherever the runtime's flags are.
_RUNTIME_GUARD = "__DRIVER_TYPES_H__"


@cache
def cudas_macros() -> frozenset[str]:
    return frozenset(read_document("facts/cuda-macros.yaml", 1)["macros"])


def is_only_asked_for(unit: Unit, offset: int) -> bool:
    """Whether a directive tests no more than if the name is defined."""
    token, start = token_before(unit.scan.code, offset)
    token = token_before(unit.scan.code, start)[0] if token == "(" else token
    return token in _ASKING and unit.scan.directive_at(offset) is not None


@rule(words=_ASKING, phase=Phase.CLAIM)
def keep_tests_of_names(unit: Unit) -> None:
    scan, names = unit.scan, unit.context.vocabulary.tables.names
    tests = (e.directive.body for chain in scan.chains for e in chain.branches)
    tested = {
        word for test in tests for word in scan.at(test).replace("(", " ").replace(")", " ").split()
    }
    known = (e for e in tested if e.startswith(_PREFIXES) and e in names and "VERSION" not in e)
    for offset, name in unit.uses(each for each in known if not each.endswith("_H_")):
        new = names[name].to
        if (
            not new
            or not is_only_asked_for(unit, offset)
            or names[name].library not in ("runtime", "driver", "device")
        ):
            continue
        is_flag = (
            new.isidentifier()
            and name.startswith(("cuda", "CU"))
            and name != "cudaPeerAccessDefault"
        )
        if name in cudas_macros() and not is_flag:
            unit.claim(offset)
            unit.replace(offset, offset + len(name), f"{names[_RUNTIME_GUARD].to} /* {name} */")
        elif name not in cudas_macros() and name not in unit.model.file.macros.names:
            unit.claim(offset)
