"""The device code that a file declares, and that another unit must define."""

from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan

# Capitals may be a macro for the qualifiers. Taking too many names only adds a harmless mark.
_QUALIFIER = r"__(?:device|global|constant|managed)__|[A-Z_]*(?:DEVICE|KERNEL|GLOBAL|HD)[A-Z_]*"
_DECLARATION = regex(r"\w[\w\s:<>,*&]*+(?=[(;\[])")
_LAST_WORD = regex(r"(\w+)\s*$")
_PROTOTYPE_END = regex(r"\s*(?:const\s*)?;")


def imports_of(scan: Scan) -> tuple[str, ...]:
    declared, defined, end = set[str](), set[str](), 0
    for offset, _ in scan.find(scan.words_like(_QUALIFIER)):
        code = scan.statements
        match = _DECLARATION.match(code, offset) if offset >= end else None
        name = _LAST_WORD.search(match[0][-200:]) if match else None
        if not match or not name:
            continue
        end = match.end()
        close = scan.brackets.partner(match.end()) if code[match.end()] == "(" else None
        if close is not None:
            (declared if _PROTOTYPE_END.match(code, close + 1) else defined).add(name[1])
        elif "extern" in words_in(code[code.rfind("\n", 0, match.start()) + 1 : match.end()]):
            declared.add(name[1])
    return tuple(sorted(declared - defined))
