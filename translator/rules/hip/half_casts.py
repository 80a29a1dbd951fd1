"""Casts between half and bfloat16, written out or through a template's parameters."""

from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.rules.definitions import declared_type, template_parameters
from translator.rules.unit import Unit

_HALF = frozenset({"half", "__half"})
_BFLOAT = frozenset({"__nv_bfloat16", "nv_bfloat16"})
_CAST = regex(r"static_cast\s*<\s*(\w+)\s*>\s*\(\s*\*?(\w+)\s*(?:\[[^\[\]]*\]\s*)?\)")
_TEMPLATE_ARGUMENTS = regex(r"<[\w\s,]+>")


def apply(unit: Unit) -> None:
    scan = unit.scan
    if not _has_both(scan.words):
        return
    is_instantiated = any(
        _has_both(words_in(each)) for each in _TEMPLATE_ARGUMENTS.findall(scan.code)
    )
    for cast in _CAST.finditer(scan.code):
        offset = cast.start()
        types = words_in(declared_type(scan, cast[2], offset) or "") | {cast[1]}
        is_generic = is_instantiated and len(types & template_parameters(scan, offset)) == 2
        if _has_both(types) or is_generic:
            unit.replace(offset, offset + len("static_cast"), "xlate::cast_to")
            unit.include("xlate/half_casts.h", for_offset=offset)


def _has_both(words: set[str]) -> bool:
    return not words.isdisjoint(_HALF) and not words.isdisjoint(_BFLOAT)
