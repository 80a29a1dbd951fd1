"""The output is C++20, which breaks some code that was written for C++17."""

from translator.frontend.lexer import skip_space
from translator.model.declarations import Declaration, declaration_of, declared_by
from translator.model.expressions import qualifiers_of
from translator.model.types import Type, innermost
from translator.model.unknown import options_of
from translator.rules.common.entries import MAPPING_NOTE
from translator.rules.rule import Phase, rule
from translator.rules.sycl.places import model_of
from translator.rules.sycl.programs import any_uses_toolkit
from translator.rules.unit import Unit

_KEYWORDS = frozenset({"concept", "requires"})


@rule(words=_KEYWORDS, phase=Phase.RENAME)
def rename_new_keywords(unit: Unit) -> None:
    for word in sorted(unit.scan.words & _KEYWORDS):
        names = (
            e
            for file in unit.model.file.files_with(word)
            for e in model_of(unit, file).named([word])
        )
        if any(each.text == word and declared_by(each) for each in names):
            for offset in unit.scan.offsets(word):
                unit.replace(offset, offset + len(word), f"project_{word}")


@rule(words=["lerp"], phase=Phase.RENAME, codes=[MAPPING_NOTE])
def rename_lerp(unit: Unit) -> None:
    """<math.h> now has one, and CUDA projects often define their own."""
    model = unit.model
    declared = (each for file in model.files_with("lerp") for each in file.declarations("lerp"))
    clashes = [each for each in declared if not each.path and _takes_three_reals(unit, each)]
    # Members and namespaces are renamed along, which keeps every lookup as it was.
    for offset in unit.scan.offsets("lerp") if clashes else ():
        scopes = (each for name in model.nodes_at(offset) for each in qualifiers_of(name))
        if not any(each and each.text == "std" for each in scopes):
            unit.replace(offset, offset + len("lerp"), "project_lerp")
    for each in clashes:
        if each.file is model.file:
            message = "C++20 has its own `lerp`, so the project's becomes `project_lerp`."
            unit.report(MAPPING_NOTE, each.node.site, message)


def _takes_three_reals(unit: Unit, function: Declaration) -> bool:
    types = [options_of(unit.model.declared_type(each)) for each in function.parameters]
    return len(types) == 3 and all(any(e.is_floating for e in each) for each in types)


@rule(words=["default"], phase=Phase.CLAIM)
def keep_aggregates(unit: Unit) -> None:
    """A class with `Point() = default;` and no other constructor no longer takes `Point{1, 2}`."""
    model = unit.model
    fragments = model.file.outer_fragments(model.file.places_of(["default"]))
    for clause in (e for each in fragments for e in each.of_kinds("default_method_clause")):
        constructor = clause.parent and declaration_of(clause.parent)
        record = constructor and constructor.enclosing_class
        if not constructor or not record or constructor.name != record.name:
            continue
        if (
            _would_be_aggregate(unit, record)
            and any_uses_toolkit(unit)
            and _is_braced(unit, record)
        ):
            _remove(unit, constructor)


def _would_be_aggregate(unit: Unit, record: Declaration) -> bool:
    constructors = unit.model.members_named(record, record.name)
    return len(constructors) == 1 and not constructors[0].parameters


def _is_braced(unit: Unit, record: Declaration) -> bool:
    """Whether a list with items may make one, also as an element, an argument or a result."""
    files = (model_of(unit, each) for each in unit.model.files_with(record.name))
    fragments = dict.fromkeys(e.fragment for each in files for e in each.named([record.name]))
    bodies = (
        body
        for each in fragments
        for e in each.of_kinds("function_definition")
        if (body := e.child("body"))
    )
    lists = (
        e
        for each in (*fragments, *(e.fragment for e in bodies))
        for e in each.of_kinds("initializer_list")
    )
    types = (
        innermost(unit.model.expected_type(each)) for each in lists if each.raw.named_child_count
    )
    return any(isinstance(each, Type) and each.declaration is record for each in types)


def _remove(unit: Unit, constructor: Declaration) -> None:
    fragment = constructor.node.fragment
    start = skip_space(fragment.text, constructor.head[0])
    for file, span, macro in fragment.expansion.written(start, constructor.statement.end):
        if file is unit.model.file and not macro:
            unit.claimed.update(range(*span))
            unit.replace(*span, f"/* {constructor.name}() is implicit, for an aggregate. */")
