"""The names that a file declares and leaves to another to define, as the first pass sees them.

It only has to say where to look: the model then reads the declarations.
"""

from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.source import suffix_of

_PROTOTYPE_END = regex(r"\)\s*+(?:(?:const|noexcept)\s*+)*;")
_EXTERN = regex(r"extern\b[^;{(]*;")
_DECLARED = regex(r"(\w+)\s*[\[,;]")
# Elsewhere than in CUDA's own files, only a qualifier or a macro can make it device code.
_MAY_QUALIFY = regex(r"\b(?:__[a-z]+__|_*[A-Z][A-Z\d_]+)\s+[\w:]+[\s<*&]")


def undefined_names(scan: Scan) -> tuple[str, ...]:
    code, found = scan.statements, set[str]()
    is_cuda = suffix_of(scan.source.path) in (".cu", ".cuh")

    def may_be_for_device(end: int) -> bool:
        start = max(code.rfind(";", 0, end), end - 400, 0)
        return is_cuda or bool(_MAY_QUALIFY.search(code, start, end))

    for end in _PROTOTYPE_END.finditer(code):
        opening = scan.brackets.partner(end.start())
        if opening and not scan.scopes.function_at(opening) and may_be_for_device(opening):
            found.add(token_before(code, opening)[0])
    for offset in scan.offsets("extern"):
        statement = _EXTERN.match(code, offset)
        if statement and may_be_for_device(statement.end() - 1):
            found.update(_DECLARED.findall(statement[0]))
    return tuple(sorted(filter(str.isidentifier, found)))
