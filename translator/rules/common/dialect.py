"""C++ that nvcc accepts, and clang refuses or reads otherwise. HIP and SYCL both use clang."""

from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.model.expressions import object_of, qualifiers_of, whole_name
from translator.model.syntax import Node
from translator.model.types import Type, innermost
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.unit import Unit

_LOOPS = ("for", "while", "do")
_MEMBER_WITH_ARGUMENTS = regex(r"(?:\.|->|::)\s*(\w+)\s*<[\w\s,:*+-]*+>\s*\(")


@rule(words=["register"])
def remove_register(unit: Unit) -> None:
    scan = unit.scan
    for offset in scan.offsets("register") if unit.is_for_nvcc and not unit.is_c else ():
        end, macro = offset + len("register"), scan.macro_at(offset)
        # `register int r asm("r0")` needs the keyword, and clang allows it there.
        is_pinned = (
            "asm"
            in scan.code[end : scan.code.find(";", end)].replace("_", " ").replace("(", " ").split()
        )
        if not (macro and macro.name == "register") and not is_pinned:
            rest = scan.text[end : end + 80]
            unit.replace(offset, end + len(rest) - len(rest.lstrip(" \t")), "")


@rule(words=["unroll"])
def remove_stray_unrolls(unit: Unit) -> None:
    """nvcc ignores `#pragma unroll` where no loop follows."""
    scan = unit.scan
    for offset in scan.offsets("unroll") if not unit.is_c else ():
        directive = scan.directive_at(offset)
        if not directive or directive.kind != "pragma" or directive.body.start != offset:
            continue
        following, start = token_after(scan.code, directive.end)
        if following in _LOOPS or following == "#":
            continue
        # A macro may stand for a loop, and one from outside the tree for anything.
        nodes = unit.model.nodes_at(start)
        is_unseen = any(e.kind == "identifier" and unit.model.is_outside(e) for e in nodes)
        if not any(
            each.text.startswith(_LOOPS) and each.kind.endswith(("_statement", "_loop"))
            for each in nodes
        ) and not (is_unseen and following.isupper()):
            unit.insert(directive.start, "// ")


@rule()
def separate_format_macros(unit: Unit) -> None:
    """clang reads the macro in "%"PRIu64 as a suffix."""
    for _, end in unit.scan.strings if unit.is_for_nvcc and not unit.is_c else ():
        if unit.scan.code.startswith(("PRI", "SCN"), end):
            unit.insert(end, " ")


@rule(words=["template"])
def mark_dependent_templates(unit: Unit) -> None:
    """In `Traits<T>::load<4>(p)`, nvcc guesses that `load` is a template; clang must be told."""
    code = unit.scan.code
    for call in _MEMBER_WITH_ARGUMENTS.finditer(code) if unit.is_for_nvcc else ():
        if token_before(code, call.start())[0] in ("std", "cg", "thrust", "cub"):
            continue  # the commonest, which need no parse
        if any(_is_dependent(unit, each) for each in unit.model.nodes_at(call.start(1))):
            unit.insert(call.start(1), "template ")


def _is_dependent(unit: Unit, name: Node) -> bool:
    model, owner, scopes = unit.model, object_of(name), qualifiers_of(name)
    if not name.around("template_declaration") or (owner and owner.kind == "this"):
        return False
    if owner:
        return _has_parameter(
            model.type_of_object(whole_name(name), owner)
        ) or _is_written_with_parameter(unit, owner)
    return any(
        _has_parameter(model.named_type(e)) or _is_written_with_parameter(unit, e)
        for e in scopes
        if e
    )


def _has_parameter(type_: Type | int | Unknown) -> bool:
    if isinstance(type_, Type):
        return any(map(_has_parameter, type_.arguments))
    return isinstance(type_, Unknown) and type_.is_dependent


def _is_written_with_parameter(unit: Unit, node: Node) -> bool:
    """For a template from outside the tree, whose type the model does not know."""
    found = unit.model.resolve(node) if node.kind == "identifier" else []
    written = [e.statement.child("type") for e in ([] if isinstance(found, Unknown) else found)]
    arguments = (e for each in (node, *written) if each for e in each.find("type_descriptor"))
    return any(_has_parameter(innermost(unit.model.named_type(each))) for each in arguments)
