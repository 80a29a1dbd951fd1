"""A `.c` file that uses CUDA is compiled as C++, and must mean there what it did in C."""

from collections.abc import Iterator

from translator.core.edits import Piece
from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import token_after
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.source import suffix_of
from translator.model.expressions import arguments_of, bare, callee_name
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import Phase, rule
from translator.rules.sycl.programs import is_c_built_as_cpp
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
# The C library's functions that return `void *`.
_UNTYPED = frozenset(
    {"malloc", "calloc", "realloc", "aligned_alloc", "memalign", "alloca", "_mm_malloc", "mmap"}
    | {"memcpy", "memmove", "memset", "memchr", "bsearch", "dlsym", "pthread_getspecific"}
)
# Those whose results depend on the precision.
_MATH = frozenset(
    {"abs", "sqrt", "cbrt", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "pow", "hypot"}
    | {"sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "erf", "erfc"}
)
_VOID_POINTER = regex(r"\bvoid\b[\s*]*\*\s*(?:(?:const|restrict)\s+)?(\w+)")
_ENUMERATION = regex(r"\benum\b[\s\w]*\{[^{}]*\}\s*(\w+)|\benum\s+(\w+)")
_STATUS = regex(r"cudaError(?:_t)?|CUresult|cu[a-z]+(?:Status_t|Result(?:_t)?)")
_COMPOUND = ("+=", "-=", "*=", "|=", "&=", "^=", "<<=", ">>=")
_CONVERTING = (
    *("init_declarator", "assignment_expression", "return_statement"),
    *("argument_list", "initializer_list", "initializer_pair"),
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
        elif not unit.scan.defines(word):
            unit.replace(offset, offset + len(word), _RESPELLED.get(word, f"project_{word}"))


def _is_declared(unit: Unit, word: str) -> bool:
    """No operator comes before one of these."""
    ends = ((scan, at + len(word)) for scan in unit.scans_with(word) for at in scan.offsets(word))
    return any(token_after(scan.code, end)[0] in ("=", ",", ";", ")") for scan, end in ends)


def _in_c(scan: Scan, *words: str) -> Iterator[tuple[int, str]]:
    """Where a C compiler reads the words."""
    tests = ((each, scan.at(each.branches[0].directive.body)) for each in scan.chains)
    for_cpp = [each for each, test in tests if "__cplusplus" in test or "__CUDACC__" in test]
    for offset, word in scan.find(words):
        directive = scan.directive_at(offset)
        is_code = not directive or directive.kind == "define"
        if is_code and not any(each.start < offset < each.end for each in for_cpp):
            yield offset, word


@rule()
def write_conversions_out(unit: Unit) -> None:
    """C converts `void *` to any pointer, and a number to any enumeration."""
    if not is_c_built_as_cpp(unit):
        return
    model = unit.model
    scans = {each for word in ("void", "enum") for each in unit.scans_with(word)}
    untyped = _UNTYPED.union(*map(_void_pointers_in, scans))
    enumerations = set[str]().union(*map(_enumerations_in, scans))
    enumerated = model.file.leading_to({*enumerations, *filter(_STATUS.fullmatch, unit.scan.words)})
    names = model.named({*untyped, *enumerated})
    casts: dict[Span, set[str]] = {}
    for value in dict.fromkeys(each for name in names for each in _converted_near(name)):
        wanted = model.expected_type(value)
        if isinstance(wanted, Type) and _is_only_converted_by_c(unit, value, wanted):
            for span in [each.span for each in value.spellings if each.file is model.file][-1:]:
                is_plain = value.kind == "call_expression" and wanted.is_pointer
                casts.setdefault(span, set()).add(_cast_to(wanted.element) if is_plain else "")
    for span, (cast, *others) in casts.items():
        if cast and not others:
            unit.wrap(span, cast, "")
        else:
            unit.wrap(span, "xlate::from_c(", ")")
            unit.include("xlate/from_c.hpp", for_offset=span.start)


@per_scan
def _void_pointers_in(scan: Scan) -> set[str]:
    return set(_VOID_POINTER.findall(scan.code))


@per_scan
def _enumerations_in(scan: Scan) -> set[str]:
    return {"".join(each) for each in _ENUMERATION.findall(scan.code)}


def _converted_near(name: Node) -> Iterator[Node]:
    """What is converted in the name's statement, or in the scope of what a type declares."""
    scope = name.around("compound_statement", "function_definition")
    own = name.around("declaration", "expression_statement", "return_statement")
    statement = scope or own if name.kind == "type_identifier" else own or scope
    if statement and statement.kind == "function_definition":
        statement = statement.child("body")
    for outer in statement.find(*_CONVERTING) if statement else ():
        is_list = outer.kind.endswith("_list")
        if outer.operator in ("", "="):
            yield from outer.children if is_list else outer.children[-1:]


def _is_only_converted_by_c(unit: Unit, value: Node, wanted: Type) -> bool:
    if value.text == "NULL":
        return False
    if wanted.is_pointer and not _points_to_void(wanted):
        return callee_name(bare(value)) in _UNTYPED or _points_to_void(unit.model.type_of(value))
    if wanted.is_enum or _STATUS.fullmatch(wanted.name):
        given = unit.model.type_of(value)
        is_computed = bare(value).kind == "binary_expression"
        return is_computed or (isinstance(given, Type) and given.is_integer)
    return False


def _points_to_void(type_: Type | Unknown) -> bool:
    target = type_.element if isinstance(type_, Type) and type_.is_pointer else None
    return isinstance(target, Type) and target.name == "void"


def _cast_to(target: Type | Unknown) -> str:
    """Empty unless the type has a name that is right everywhere."""
    return f"({target} *)" if isinstance(target, Type) and target.is_arithmetic else ""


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


@rule(codes=[UNSUPPORTED_FEATURE])
def spell_out_steps_of_enumerations(unit: Unit) -> None:
    """C++ has no `++` or `|=` for an enumeration."""
    if not is_c_built_as_cpp(unit):
        return
    model = unit.model
    for value in model.expressions_from(
        set[str]().union(*map(_enumerations_in, unit.scans_with("enum")))
    ):
        change = value.parent
        is_step = change and change.kind == "update_expression"
        if not change or not (
            is_step or (change.child("left") is value and change.operator in _COMPOUND)
        ):
            continue
        type_ = model.type_of(value)
        if not isinstance(type_, Type) or not type_.is_enum:
            continue
        whole, place, by = (e and model.span_of(e) for e in (change, value, change.child("right")))
        is_alone = change.parent and change.parent.kind in ("expression_statement", "for_statement")
        if whole and place and is_alone and not value.find("call_expression", "update_expression"):
            symbol = change.operator[:-1]
            amount: list[Piece] = ["(", by, ")"] if by else ["1"]
            unit.replace(*whole, [place, " = xlate::from_c(", place, f" {symbol} ", *amount, ")"])
            unit.include("xlate/from_c.hpp", for_offset=whole.start)
        else:
            message = "This file is now C++, which cannot change an enumeration so. Assign to it."
            unit.report(UNSUPPORTED_FEATURE, change.site, message)
