"""The names that a file declares and leaves to another to define, as the first pass sees them.

It only has to say where to look: the model then reads the declarations.
"""

from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.source import suffix_of

_PROTOTYPE_END = regex(r"\)\s*+(?:(?:const|noexcept)\s*+)*;")
_BEFORE_CALLS = frozenset({";", "{", "}", "=", "(", ",", ".", "->", "return", "else"})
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
        name, start = token_before(code, opening or 0)
        # Most of these are calls, which follow a mark that no type ends in.
        may_be_declared = start > 0 and token_before(code, start)[0] not in _BEFORE_CALLS
        if may_be_declared and may_be_for_device(start) and not scan.scopes.function_at(start):
            found.add(name)
    for offset in scan.offsets("extern"):
        statement = _EXTERN.match(code, offset)
        if statement and may_be_for_device(statement.end() - 1):
            found.update(_DECLARED.findall(statement[0]))
    return tuple(sorted(filter(str.isidentifier, found)))
