"""The device functions from which a word can be reached, as far as words tell."""

from __future__ import annotations

from collections.abc import Iterable

from translator.frontend.scopes import Scope
from translator.model.declarations import Declaration, Entity, declarations_in
from translator.model.files import File
from translator.model.functions import Space, declarations_of, is_kernel, space_of
from translator.model.questions import Model
from translator.model.unknown import options_of

_DECLARING = ("function_definition", "declaration", "field_declaration")


def functions_leading_to(model: Model, words: Iterable[str]) -> list[Declaration]:
    """Those of the program that have one of the words, or name a function that leads there.

    A function whose body is in another unit may lead anywhere, and a class's name may lead to its
    constructors and operators.
    """
    found = model.for_each_program(_leading_to, frozenset(words))
    return list(dict.fromkeys(each for functions in found for each in functions))


def _leading_to(model: Model, words: frozenset[str]) -> list[Declaration]:
    """The model is that of a unit, so all of its program is in sight."""
    unit = model.file
    seen = set(words).union(*map(_undefined_in, unit.files_with("__device__")))
    scans = sorted(unit.in_sight, key=lambda each: each.source.path)
    found, fresh = dict[Declaration, None](), set(seen)
    while fresh:
        further = set[str]()
        for scan in scans:
            for word in sorted(scan.words & fresh):
                holders, names = _holders_in(
                    unit if scan is unit.scan else unit.files[scan.source.path], word
                )
                found.update(dict.fromkeys(holders))
                further |= names
        fresh = further - seen
        seen |= fresh
    return list(found)


def _declared_at(file: File, offsets: Iterable[int]) -> list[Declaration]:
    fragments = dict.fromkeys(file.fragment_at(each, lambda _: False) for each in offsets)
    statements = (each for fragment in fragments for each in fragment.of_kinds(*_DECLARING))
    declared = (each for statement in statements for each in declarations_in(statement))
    return [each for each in declared if each.kind is Entity.FUNCTION]


def _undefined_in(file: File) -> set[str]:
    """The names of the device functions whose prototypes have no body in sight."""
    if _undefined_in not in file.memo:
        file.memo[_undefined_in] = {
            each.name
            for name in file.device_prototype_words
            for each in file.declarations(name)
            if each.kind is Entity.FUNCTION
            and not is_kernel(each)
            and not any(e.is_definition for same in options_of(declarations_of(each)) for e in same)
        }
    names: set[str] = file.memo[_undefined_in]
    return names


def _holders_in(file: File, word: str) -> tuple[list[Declaration], set[str]]:
    """The device functions that spell a word, and the names through which other code reaches it."""
    key, scan = (_holders_in, word), file.scan
    if key not in file.memo:
        names = {macro.name for each in scan.offsets(word) if (macro := scan.macro_at(each))}
        is_for_device = file.has_in_sight("__device__", "__global__", "threadIdx")
        offsets = [e for e in scan.offsets(word) if is_for_device and not scan.directive_at(e)]
        # One place stands for the others in its function, and only a lambda needs a body's parse.
        scopes = {scan.scopes.function_at(e) or e: e for e in filter(file.is_compiled, offsets)}
        inner = (at for scope, at in scopes.items() if isinstance(scope, Scope) and not scope.name)
        found = _declared_at(file, scopes.values())
        found += filter(None, map(Model(file).function_at, inner))
        found = [each for each in dict.fromkeys(found) if space_of(each) != Space.HOST]
        for each in (each for each in found if not is_kernel(each)):
            names.update([each.name] if each.name.isidentifier() else each.path[-1:])
        file.memo[key] = found, names
    answer: tuple[list[Declaration], set[str]] = file.memo[key]
    return answer
