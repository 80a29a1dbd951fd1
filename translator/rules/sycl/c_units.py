"""A `.c` file that uses CUDA is compiled as C++, and must mean there what it did in C."""

from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.frontend.lexer import token_after, token_before
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind
from translator.frontend.source import suffix_of
from translator.model.expressions import arguments_of, callee_name
from translator.model.types import Type
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import Phase, rule
from translator.rules.sycl.programs import is_c_built_as_cpp, is_for_cpp
from translator.rules.unit import Unit

C_AS_CPP = Code("c-as-cpp", Severity.NOTE, "A C file uses the GPU, so it is compiled as C++.")

_OPENING = ("#ifdef __cplusplus", 'extern "C" {', "#endif")
_CLOSING = ("#ifdef __cplusplus", "}", "#endif")
_KEYWORDS = frozenset(
    {"catch", "class", "delete", "explicit", "export", "friend", "mutable", "namespace", "new"}
    | {"operator", "private", "protected", "public", "template", "this", "throw", "try"}
    | {"typeid", "typename", "using", "virtual"}
)
# They are names in C, and operators where iso646.h is included or C++ is meant.
_OPERATORS = frozenset({"and", "or", "not", "xor", "compl", "bitand", "bitor"})
_RESPELLED = {
    "restrict": "__restrict__",
    "_Noreturn": "__attribute__((noreturn))",
    "_Bool": "bool",
    "typeof": "__typeof__",
}
# Those whose results depend on the precision.
_MATH = frozenset(
    {"abs", "sqrt", "cbrt", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "pow", "hypot"}
    | {"sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "erf", "erfc"}
)


@rule(codes=[C_AS_CPP])
def keep_c_linkage(unit: Unit) -> None:
    """The other C files still call its functions, and it calls theirs."""
    scan, index = unit.scan, unit.context.index
    is_unit = suffix_of(unit.path) == ".c" and not index.includers(unit.path)
    if not is_unit or not is_c_built_as_cpp(unit):
        return
    own = (e for e in scan.includes if index.resolve(unit.path, e.path, angled=e.angled))
    first = min([scan.first_statement, *(each.directive.start for each in own)])
    first = min([first, *(each.start for each in scan.chains if each.start < first < each.end)])
    # After the directive before it, so that a comment stays with what it describes.
    before = [each.end for each in scan.directives if each.end <= first]
    start = scan.text.find("\n", before[-1]) + 1 if before else scan.source.line_start(first)
    newline = scan.source.newline
    unit.insert(start, newline.join([*_OPENING, ""]))
    gap = newline * (not scan.text.endswith("\n"))
    unit.insert(len(scan.text), gap + newline.join([*_CLOSING, ""]))
    message = "SYCL is C++, so this file is compiled as C++. Its functions keep C's linkage."
    unit.report(C_AS_CPP, first, message)


@rule(words=["template"])
def keep_templates_out_of_c_linkage(unit: Unit) -> None:
    """A header for both languages may be included inside the braces that the rule above adds."""
    scan, roots = unit.scan, unit.context.index.roots(unit.path) if unit.is_c else ()
    if not any(is_c_built_as_cpp(unit, each) for each in roots):
        return
    for offset in unit.model.file.places_of(["template"]):
        is_first = token_before(scan.statements, offset)[0] in ("", ";", "{", "}")
        is_outer = all(each.kind is Kind.NAMESPACE for each in scan.scopes.around(offset))
        is_instance = token_after(scan.code, offset + len("template"))[0] != "<"
        if is_first and is_outer and not is_instance and is_for_cpp(scan, offset):
            unit.insert(offset, 'extern "C++" ')


@rule(words=[*_KEYWORDS, *_OPERATORS, *_RESPELLED], phase=Phase.RENAME, codes=[UNSUPPORTED_FEATURE])
def respell_words(unit: Unit) -> None:
    is_only_c = all(suffix_of(each) == ".c" for each in unit.context.index.roots(unit.path))
    # Some builds compile `.c` files as C++ already.
    if not is_only_c or not is_c_built_as_cpp(unit) or "::" in unit.scan.code:
        return
    declared = (each for each in _OPERATORS & unit.scan.words if _is_declared(unit, each))
    for offset, word in _in_c(unit.scan, *_KEYWORDS, *declared, *_RESPELLED):
        holders = (each for each in unit.scans_with(word) if any(_in_c(each, word)))
        shared = [e.source.path for e in holders if not is_c_built_as_cpp(unit, e.source.path)]
        if word not in _RESPELLED and shared:
            message = (
                f"This file is now C++, where `{word}` is a keyword. Rename it here and in "
                f"{shared[0]}, which plain C also includes."
            )
            unit.report(UNSUPPORTED_FEATURE, offset, message)
        elif not unit.scan.defines(word) and offset not in unit.claimed:
            unit.replace(offset, offset + len(word), _RESPELLED.get(word, f"project_{word}"))


def _is_declared(unit: Unit, word: str) -> bool:
    """No operator comes before one of these."""
    ends = ((scan, at + len(word)) for scan in unit.scans_with(word) for at in scan.offsets(word))
    return any(token_after(scan.code, end)[0] in ("=", ",", ";", ")") for scan, end in ends)


def _in_c(scan: Scan, *words: str) -> Iterator[tuple[int, str]]:
    """Where a C compiler reads the words."""
    for offset, word in scan.find(words):
        directive = scan.directive_at(offset)
        is_code = not directive or directive.kind == "define"
        if is_code and not is_for_cpp(scan, offset):
            yield offset, word


@rule(words=_MATH)
def keep_math_of_c(unit: Unit) -> None:
    """C has one `sqrt`, for doubles, and one `abs`, for integers. C++ would choose by the type."""
    if not is_c_built_as_cpp(unit) or "tgmath.h" in unit.view.external_includes:
        return
    model = unit.model
    for call in model.calls_to(_MATH):
        cast = "int" if callee_name(call) == "abs" else "double"
        types = [model.type_of(each) for each in arguments_of(call)]
        others = ("float", "double", "long") if cast == "int" else ("float",)
        is_other = all(isinstance(each, Type) and each.name in others for each in types)
        if is_other and types and (span := model.span_of(arguments_of(call)[0])):
            unit.wrap(span, f"({cast})(", ")")
