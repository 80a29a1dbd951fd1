"""What C converts by itself and C++ does not, for the `.c` files that SYCL compiles as C++."""

from collections.abc import Iterator

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.model.calls import operands_of
from translator.model.expressions import arguments_of, bare, call_taking, callee_name
from translator.model.syntax import Fragment, Node
from translator.model.types import Type, decayed, has_unknown
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.sycl.programs import is_c_built_as_cpp, is_for_cpp
from translator.rules.unit import Unit, per_unit

# The C library's functions that return `void *`.
_UNTYPED = frozenset(
    {"malloc", "calloc", "realloc", "aligned_alloc", "memalign", "alloca", "_mm_malloc", "mmap"}
    | {"memcpy", "memmove", "memset", "memchr", "bsearch", "dlsym", "pthread_getspecific"}
)
# In C++ these give a pointer to `const` if they are given one.
_SEARCHES = ("strchr", "strrchr", "strstr", "strpbrk")
_TAKING_TEXT = regex(
    r"strn?(?:len|cpy|cat|cmp|casecmp|dup)|strto\w+|ato[ifl]|f?puts|fgets|sn?printf|sscanf"
)
_TAKING_FUNCTIONS = ("qsort", "bsearch", "pthread_create")
_ENUMERATION = regex(r"\benum\b[\s\w]*\{[^{}]*\}\s*(\w+)|\benum\s+(\w+)")
_STATUS = regex(r"cudaError(?:_t)?|CUresult|cu[a-z]+(?:Status_t|Result(?:_t)?)")
_SIGN_OF_VALUE = regex(r"[=;]")
_POINTER_WITHOUT_PROTOTYPE = regex(r"\(\s*\*[\w\s\[\]]*\)\s*\(\s*\)")
_COMPOUND = ("+=", "-=", "*=", "|=", "&=", "^=", "<<=", ">>=")
_CONVERTING = (
    *("init_declarator", "assignment_expression", "return_statement"),
    *("argument_list", "initializer_list", "initializer_pair"),
)


def nodes_in_c(unit: Unit, *kinds: str) -> list[Node]:
    """None unless the file becomes C++. No word shows what C allows, so all of it is parsed."""
    fragments = _fragments_of_c(unit) if is_c_built_as_cpp(unit) else ()
    return [each for fragment in fragments for each in fragment.of_kinds(*kinds)]


@per_unit
def _fragments_of_c(unit: Unit) -> list[Fragment]:
    scan, file = unit.scan, unit.model.file
    signs = _SIGN_OF_VALUE.finditer(scan.statements)
    fragments = dict.fromkeys(file.fragment_at(each.start()) for each in signs)
    return [each for each in fragments if not is_for_cpp(scan, each.span.start)]


def own_span(unit: Unit, node: Node) -> Span | None:
    """The innermost text of this file that stands for it."""
    return next((e.span for e in node.spellings[::-1] if e.file is unit.model.file), None)


@rule()
def write_conversions_out(unit: Unit) -> None:
    """C converts between pointers, and a number to any enumeration."""
    casts: dict[Span, set[str]] = {}
    for value in (each for outer in nodes_in_c(unit, *_CONVERTING) for each in _given(unit, outer)):
        cast = _cast_for(unit, value)
        if cast is not None and (span := own_span(unit, value)):
            casts.setdefault(span, set()).add(cast)
    for span, (cast, *others) in casts.items():
        if cast and not others:
            unit.wrap(span, cast, ")" * cast.endswith("("))
        else:
            unit.wrap(span, "xlate::from_c(", ")")
            unit.include("xlate/from_c.hpp", for_offset=span.start)


def _given(unit: Unit, outer: Node) -> list[Node]:
    whole = unit.model.expected_type(outer) if outer.kind == "initializer_list" else None
    is_table = isinstance(whole, Type) and whole.is_array and _is_number(whole.element)
    if is_table or outer.operator not in ("", "="):
        return []
    return outer.children if outer.kind.endswith("_list") else outer.children[-1:]


def _cast_for(unit: Unit, value: Node) -> str | None:
    """None if C++ converts it too, and empty if the type has no name that is right everywhere."""
    model, taken = unit.model, call_taking(value)
    wanted, given = model.expected_type(value), decayed(model.type_of(value))
    if value.text == "NULL":
        return None
    if isinstance(wanted, Unknown):
        called = callee_name(taken[0]) if taken else ""
        if _TAKING_TEXT.fullmatch(called) and _target_name(given).endswith("signed char"):
            return "(char *)("
        functions = model.functions_named_by(value) if called in _TAKING_FUNCTIONS else []
        taken_types = (
            model.declared_type(each)
            for function in ([] if isinstance(functions, Unknown) else functions)
            for each in function.parameters
        )
        return "" if any(_target_name(each) != "void" for each in taken_types) else None
    if wanted.is_pointer and _is_other_pointer(unit, value, given, wanted):
        target = wanted.element
        return f"({target} *)" if value.kind == "call_expression" and _is_number(target) else ""
    if wanted.is_enum or _STATUS.fullmatch(wanted.name):
        is_computed = bare(value).kind == "binary_expression"
        return "" if is_computed or (isinstance(given, Type) and given.is_integer) else None
    return None


def _is_other_pointer(unit: Unit, value: Node, given: Type | Unknown, wanted: Type) -> bool:
    called, to = callee_name(bare(value)), wanted.element
    if called in _SEARCHES and arguments_of(bare(value)):
        given = decayed(unit.model.type_of(arguments_of(bare(value))[0]))
    if _name_of(to) == "()":
        scans = unit.model.file.in_sight
        is_untyped = called in _UNTYPED or _target_name(given) == "void"
        is_function = "()" in (_name_of(given), _target_name(given))
        return is_untyped or (is_function and any(map(_has_pointer_without_prototype, scans)))
    if _name_of(to) != "void" and (called in _UNTYPED or _target_name(given) == "void"):
        return True
    source = given.element if isinstance(given, Type) and given.is_pointer else None
    if not isinstance(source, Type) or not isinstance(to, Type):
        return False
    loses_qualifier = source.is_const > to.is_const or source.is_volatile > to.is_volatile
    return loses_qualifier or _differ(source, to)


def _differ(first: Type | Unknown, second: Type | Unknown) -> bool:
    if isinstance(first, Unknown) or isinstance(second, Unknown) or second.name == "void":
        return False
    return first.plain != second.plain and not has_unknown(first) and not has_unknown(second)


def _is_number(type_: Type | Unknown) -> bool:
    return isinstance(type_, Type) and type_.is_arithmetic


def _name_of(type_: Type | Unknown) -> str:
    return type_.name if isinstance(type_, Type) else ""


def _target_name(type_: Type | Unknown) -> str:
    return _name_of(type_.element) if isinstance(type_, Type) and type_.is_pointer else ""


@per_scan
def _has_pointer_without_prototype(scan: Scan) -> bool:
    return bool(_POINTER_WITHOUT_PROTOTYPE.search(scan.code))


@rule(codes=[UNSUPPORTED_FEATURE])
def cast_operands_that_are_pointers(unit: Unit) -> None:
    """GNU C counts in bytes behind a `void *`, and any C compares pointers to different types."""
    model, kinds = unit.model, ("binary_expression", "assignment_expression", "update_expression")
    for operand, cast in (
        e for each in nodes_in_c(unit, *kinds) for e in _operand_casts(unit, each)
    ):
        span = own_span(unit, operand)
        # A macro may serve other pointers too, which count in their own elements.
        if span and len({decayed(model.type_of(each)) for each in model.nodes_of(span)}) == 1:
            before, after = cast.split("{}")
            is_sum = operand.kind == "binary_expression"
            unit.wrap(span, before + "(" * is_sum, ")" * is_sum + after)
        else:
            message = "This file is now C++, which needs a cast for this pointer in the macro."
            unit.report(UNSUPPORTED_FEATURE, operand.site, message)


def _operand_casts(unit: Unit, operation: Node) -> Iterator[tuple[Node, str]]:
    symbol, operands = operation.operator, operands_of(operation)
    if symbol not in ("+", "-", "+=", "-=", "++", "--", "==", "!=") or not operands:
        return
    types = [decayed(unit.model.type_of(each)) for each in operands]
    untyped = [e for e, type_ in zip(operands, types, strict=True) if _target_name(type_) == "void"]
    if symbol in ("+", "-"):
        yield from ((e, "(char *){}") for e in untyped if bare(e).operator not in ("+", "-"))
    elif symbol not in ("==", "!="):
        yield from ((each, "(*(char **)&{})") for each in untyped)
    elif not untyped:
        targets = [e.element for e in types if isinstance(e, Type) and e.is_pointer]
        if len(targets) == 2 and _differ(*targets):
            yield operands[1], "(void *){}"


@per_scan
def _enumerations_in(scan: Scan) -> set[str]:
    return {"".join(each) for each in _ENUMERATION.findall(scan.code)}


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
