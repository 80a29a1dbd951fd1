"""Decides whether a call that suits NVIDIA's function suits AMD's after translation."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tools.audit_tables.declarations import ANY, Declarations, Kind, Parameter, Signature, Type
from translator.tables.model import Entry

_PLACEHOLDER = re.compile(r"\{(\d+)(\.\.\.)?\}")
_CALL = re.compile(r"(\w+)\((.*)\)", re.DOTALL)
# Arguments that are evaluated, then not passed: `((void)({3}), f({0}))`.
_DISCARDING = re.compile(r"\((?:\(void\)\(\{\d+\}\), )+(.*)\)", re.DOTALL)


class Mismatch(NamedTuple):
    text: str
    position: int | None = None  # of the argument, from 0
    wanted: Type | None = None
    only_const: bool = False


class Comparison:
    """Compares calls for one installation of ROCm."""

    def __init__(self, names: Mapping[str, Entry], rocm: Declarations) -> None:
        self.names = names
        self.rocm = rocm

    def mismatches(self, entry: Entry, source: Signature, count: int) -> list[Mismatch]:
        """For a call with `count` arguments, against the overload that comes closest."""
        callee, arguments = _translated_call(entry, source.parameters[:count])
        candidates = [
            self._against(source.result, arguments, target)
            for target in self.rocm.overloads(callee)
        ]
        return min(candidates, key=_distance, default=[])

    def _against(
        self, result: Type, given: Sequence[Parameter], target: Signature
    ) -> list[Mismatch]:
        if len(given) not in target.counts:
            return [Mismatch(f"takes {len(target.parameters)} arguments, not {len(given)}")]
        found = []
        for index, (have, want) in enumerate(zip(given, target.parameters, strict=False)):
            label = f"argument {index + 1}" + (f" ({want.name})" if want.name else "")
            mapped = self.mapped(have.type)
            if not _converts(mapped, want.type):
                only_const = _converts(mapped._replace(const=False), want.type)
                text = f"{label} is `{want.type}`, not `{have.type}`"
                found.append(Mismatch(text, index, want.type, only_const))
            elif _has_moved(index, given, target.parameters):
                found.append(Mismatch(f"{label} stands where CUDA has {have.name}", index))
        if result.kind is not Kind.VOID and not _converts(target.result, self.mapped(result)):
            found.append(Mismatch(f"returns `{target.result}`, not `{result}`"))
        return found

    def mapped(self, source: Type) -> Type:
        """The type that a variable of this type has once the tables are applied."""
        for name, depth in (*source.aliases, (source.base, source.depth)):
            entry = self.names.get(name)
            new = self.rocm.resolve(entry.to if entry and entry.to else name)
            if target := self.rocm.types.get(new):
                const = target.const or (source.const and not target.depth)
                return target._replace(const=const).pointer(depth)
            if entry and entry.to:
                return ANY  # this installation lacks the type, which is checked by itself
        return source


def _distance(found: list[Mismatch]) -> tuple[bool, int]:
    return any(each.position is None for each in found), len(found)


def _converts(have: Type, want: Type) -> bool:
    if have.kind is Kind.ANY or want.kind in (Kind.ANY, Kind.GENERIC):
        return True
    if have.depth and have.const and not want.const and have.depth == want.depth:
        return False
    if want.kind is Kind.VOID and want.depth == 1:
        return have.depth == 1 and have.kind is not Kind.CALLBACK
    if have.depth != want.depth:
        return False
    if not want.depth and want.kind is Kind.NUMBER:
        return have.kind is Kind.ENUM or (have.kind is Kind.NUMBER and _fits(have, want))
    return (have.kind, have.base) == (want.kind, want.base)


def _fits(have: Type, want: Type) -> bool:
    is_real = [each.base in ("float", "double") for each in (have, want)]
    return is_real[0] == is_real[1] and have.size <= want.size


def _has_moved(index: int, given: Sequence[Parameter], wanted: Sequence[Parameter]) -> bool:
    """Arguments of one type can change places unseen, so their names are compared too."""
    ours, theirs = ([each.name.lower() for each in side] for side in (given, wanted))
    mine, other = ours[index], theirs[index]
    return bool(mine and other) and mine != other and mine in theirs and other in ours


def _translated_call(entry: Entry, given: Sequence[Parameter]) -> tuple[str, list[Parameter]]:
    """The function that the translation calls, and what it passes."""
    given = [_marked_as_kernel(each) for each in given]
    templates = dict(entry.calls)
    template = templates.get(len(given), templates.get(-1))
    if template is None:
        return entry.to or "", given
    discarding = _DISCARDING.fullmatch(template)
    call = _CALL.fullmatch(discarding[1] if discarding else template)
    if not call:
        return "", []
    arguments: list[Parameter] = []
    for text in _split(call[2]):
        if placeholder := _PLACEHOLDER.fullmatch(text):
            first = int(placeholder[1])
            arguments += given[first : None if placeholder[2] else first + 1]
        else:
            arguments.append(Parameter("", ANY))
    return call[1], arguments


def _marked_as_kernel(parameter: Parameter) -> Parameter:
    names_kernel = parameter.name in ("func", "entry", "entryFuncAddr", "kernel")
    if names_kernel and parameter.type.kind is Kind.GENERIC:
        # C++ does not make a `void *` of a function.
        return Parameter(parameter.name, Type(Kind.CALLBACK, "kernel", 1))
    return parameter


def _split(arguments: str) -> list[str]:
    parts, depth = [""], 0
    for character in arguments:
        depth += (character in "([{") - (character in ")]}")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]
