"""Device code that crosses from one unit to another must be marked `SYCL_EXTERNAL` in both."""

from translator.frontend.lexer import skip_space
from translator.model import facts
from translator.model.declarations import Declaration, Entity
from translator.model.expansion import Written
from translator.model.files import File
from translator.model.questions import Model
from translator.model.unknown import Unknown
from translator.rules.unit import Unit, per_unit

_INLINE = frozenset({"inline", "__inline__", "__forceinline__", "constexpr"})
_FOR_DEVICE = facts.MEMORY_SPACES | {"__global__"}


@per_unit
def places_to_mark(unit: Unit) -> set[int]:
    functions = unit.model.declared_with(("__global__", "__device__"), by_macros=True)
    crossing = (e for e in functions if e.kind is Entity.FUNCTION and _crosses_units(unit, e))
    heads = filter(None, map(_head_of, crossing))
    return {each.span.start for each in heads if each.file is unit.model.file}


def _head_of(function: Declaration) -> Written | None:
    """The innermost text that holds all from its first specifier to its name or parameters."""
    fragment = function.node.fragment
    start = skip_space(fragment.text, function.head[0])
    ends = (function.node.end, (function.declarator or function.node).end, function.statement.end)
    found = [each for end in ends for each in fragment.expansion.written(start, end)]
    return max(found, key=lambda each: bool(each.macro), default=None)


def _crosses_units(unit: Unit, function: Declaration) -> bool:
    if function.is_definition:
        return is_declared_elsewhere(unit, function) and is_visible(function)
    is_pure = function.statement.child("default_value") is not None
    if is_pure or function.statement.kind == "template_instantiation" or not is_visible(function):
        return False
    # A definition inherits the mark from its declaration.
    same = Model.declarations_of(function)
    if function.enclosing_class and function.enclosing_class.template:  # it may be specialised
        same = [e for e in function.file.in_sight_named(function.name) if _are_alike(function, e)]
    return isinstance(same, Unknown) or not any(each.is_definition for each in same)


def _are_alike(one: Declaration, other: Declaration) -> bool:
    shapes = {(e.path, len(e.parameters), len(e.template_parameters)) for e in (one, other)}
    return len(shapes) == 1


def is_in_unnamed_namespace(function: Declaration) -> bool:
    around = function.statement.ancestors()
    return any(each.kind == "namespace_definition" and not each.child("name") for each in around)


def is_visible(function: Declaration) -> bool:
    """Whether another unit could call it without having its body."""
    if is_in_unnamed_namespace(function):
        return False
    if function.enclosing_class:
        return not function.is_definition and function.specifiers.isdisjoint(_INLINE)
    return function.specifiers.isdisjoint((*_INLINE, "static"))


def is_declared_elsewhere(unit: Unit, declaration: Declaration) -> bool:
    """Whether a file out of sight declares the function or variable, and does not define it."""
    name, index = declaration.name, unit.context.index
    paths = sorted(index.importers.get(name, set()).difference(unit.view.files))
    others = (
        each for file in unit.model.files_with(name, paths) for each in file.declarations(name)
    )
    return any(_are_alike(e, declaration) and e.specifiers & _FOR_DEVICE for e in others)


def has_calls_across_units(unit: Unit) -> bool:
    """Whether a program with this file calls another unit's device function, or has one to call."""
    if places_to_mark(unit) and any(
        _crosses_units(unit, e)
        for e in unit.model.declared_with(["__device__"])
        if e.kind is Entity.FUNCTION
    ):
        return True
    index = unit.context.index
    paths = index.programs_with(unit.path)
    wanted = ((path, name) for path in paths for name in index.summaries[path].imports)
    declared = (
        e
        for path, name in wanted
        for f in unit.model.files_with(name, [path])
        for e in f.declarations(name)
    )
    return any(e.kind is Entity.FUNCTION and "__device__" in e.specifiers for e in declared)


def linked_units(unit: Unit) -> list[str] | None:
    """Those whose device code calls this file's or is called by it, at any remove.

    Each of them gets the same answer. It is None if a function's body is not in the tree.
    """
    files, found = unit.context.model_files, list(unit.context.index.roots(unit.path))
    for root in found:
        for path in _partners_of(files.visit(root)):
            if path is None:
                return None
            found += (each for each in unit.context.index.roots(path) if each not in found)
    return found


def _partners_of(root: File) -> list[str | None]:
    index, found = root.files.index, list[str | None]()
    for file in map(root.files.visit, root.view.files):
        for name in sorted(file.scan.words & file.device_head_words & index.importers.keys()):
            for each in filter(_is_device_function, file.declarations(name)):
                if not each.is_definition:
                    found += [e.file.path for e in Model(root).definitions_of(each)] or [None]
                elif is_visible(each):
                    found += sorted(index.importers[name])
    return found


def _is_device_function(declaration: Declaration) -> bool:
    is_instance = declaration.statement.kind == "template_instantiation"
    is_function = declaration.kind is Entity.FUNCTION and not is_instance
    return is_function and not declaration.specifiers.isdisjoint(("__global__", "__device__"))
