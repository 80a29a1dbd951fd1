"""Turns the instructions of one asm statement into C++ statements.

The statement's operands stand in them as markers, which `binding` resolves.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from translator.rules.ptx.assembly import Instruction
from translator.rules.ptx.labels import LOCAL_LABELS, cpp_label, label_of, with_local_labels
from translator.rules.ptx.refusal import RefusalError
from translator.rules.ptx.table import PLACEHOLDER, Match, Register, Table, with_choices
from translator.rules.ptx.values import (
    CPP_TYPES,
    INTEGER,
    Value,
    assignment,
    literal,
    read_as,
    width_of,
)

CARRY = "ptx_carry"
MARKER = re.compile(r"\0(\d+)\0")
_OPERAND = re.compile(r"%(\d+)|%\[(#?\w+)\]")
_DECLARED = re.compile(r"([%$\w]+)(?:<(\d{1,3})>)?")
_ADDRESS = re.compile(r"\[(%\[#?\w+\]|[%$\w]+)(?:\+(.+)|(-.+))?\]")
_SELECTOR = re.compile(r"(.+)\.([bh])([0-3])")
_SUPPORT_CALLEE = re.compile(r"xlate::[\w:]+(?:<[^()]*>)?$")
_WRITES_MEMORY = frozenset(
    {"st", "stmatrix", "cp", "atom", "red", "bar", "barrier", "mbarrier", "fence", "membar"}
)


class Source(NamedTuple):
    """What the lowering knows of one of the statement's operands."""

    name: str | None
    type: str
    is_constant: bool


class Line(NamedTuple):
    position: int  # of the instruction in the template
    text: str  # a statement without its semicolon, or a brace
    writes: frozenset[int] = frozenset()  # the operands that it assigns
    accesses_memory: bool = False
    writes_memory: bool = False
    is_expression: bool = False
    is_label: bool = False


@dataclass
class Lowered:
    lines: list[Line] = field(default_factory=list)
    headers: set[str] = field(default_factory=set)
    registers: dict[str, Register] = field(default_factory=dict)  # the special ones that it reads


def marker(index: int) -> str:
    return f"\0{index}\0"


class Lowering:
    def __init__(
        self, table: Table, sources: Sequence[Source], *, native_warp: bool, in_kernel: bool
    ) -> None:
        self._table, self._sources = table, sources
        self._native_warp, self._in_kernel = native_warp, in_kernel
        self._scopes: list[dict[str, Value]] = [{}]
        self._lowered = Lowered()
        self._temporaries = 0
        self._mnemonic = ""
        self._has_labels = False

    def lower(self, instructions: Sequence[Instruction]) -> Lowered:
        self._has_labels = any(map(label_of, instructions))
        for instruction in with_local_labels(instructions):
            self._mnemonic = instruction.mnemonic
            self._lowered.lines += self._lines(instruction)
        if len(self._scopes) != 1:
            raise _split_block()
        return self._lowered

    def lower_each(self, variants: Mapping[str, Sequence[Instruction]]) -> Lowered:
        """By the constant condition under which each holds."""
        known = " || ".join(f"({each})" if "&&" in each else each for each in variants)
        lines = self._lowered.lines
        lines.append(Line(0, f'static_assert({known}, "this use is new: convert it again")'))
        for condition, instructions in variants.items():
            lines.append(Line(0, f"if constexpr ({condition}) {{"))
            self._scopes = [{}]
            self.lower(instructions)
            lines.append(Line(0, "}"))
        return self._lowered

    def _lines(self, instruction: Instruction) -> Iterator[Line]:
        position, mnemonic = instruction.position, instruction.mnemonic
        if mnemonic == "{":
            self._scopes.append({})
            yield Line(position, "{")
        elif mnemonic == "}":
            self._scopes.pop()
            if not self._scopes:
                raise _split_block()
            yield Line(position, "}")
        elif mnemonic.startswith(".reg."):
            yield Line(position, self._declaration(instruction))
        elif mnemonic == LOCAL_LABELS:
            yield Line(position, "__label__ " + ", ".join(map(cpp_label, instruction.operands)))
        elif label := label_of(instruction):
            yield Line(position, f"{cpp_label(label)}:", is_label=True)
        elif mnemonic != ".pragma":
            yield from self._executed(instruction)

    def _executed(self, instruction: Instruction) -> Iterator[Line]:
        steps = list(self._steps(instruction))
        text = "; ".join(steps)
        if instruction.guard:
            test = self._read(instruction.guard, "pred")
            steps = [f"if ({test}) {text}" if len(steps) == 1 else f"if ({test}) {{ {text}; }}"]
        elif self._has_labels and len(steps) > 1:  # its variable must not be jumped past
            steps = [f"{{ {text}; }}"]
        targets = instruction.operands[0] if " = " in text else ""
        written = frozenset(map(self._index, _OPERAND.finditer(targets)))
        has_address = any(each.startswith("[") for each in instruction.operands)
        # Of several steps, the first accesses memory and the last finishes the writing.
        for number, step in enumerate(steps, 1):
            yield Line(
                instruction.position,
                step,
                written if number == len(steps) else frozenset(),
                has_address and number == 1,
                instruction.opcode in _WRITES_MEMORY,
                len(steps) == 1 and not instruction.guard,
            )

    def _declaration(self, instruction: Instruction) -> str:
        kind = CPP_TYPES.get(instruction.mnemonic.removeprefix(".reg."))
        names = []
        for operand in instruction.operands:
            declared = _DECLARED.fullmatch(operand)
            if not kind or not declared:
                raise self._no_equivalent(instruction.mnemonic)
            names += (
                [f"{declared[1]}{n}" for n in range(int(declared[2]))] if declared[2] else [operand]
            )
        for name in names:
            spelled = "ptx_" + name.replace("%", "reg_").replace("$", "_")
            self._scopes[-1][name] = Value(spelled + "_" * (spelled == CARRY), kind or "")
        zero = "false" if kind == "bool" else "0"
        return f"{kind} " + ", ".join(f"{self._scopes[-1][name].text} = {zero}" for name in names)

    def _steps(self, instruction: Instruction) -> Iterator[str]:
        if instruction.mnemonic == "exit" and self._in_kernel:
            yield "return"
            return
        if instruction.opcode == "bra":
            yield f"goto {cpp_label(instruction.operands[0])}"
            return
        match = self._table.match(instruction)
        if not match:
            raise self._no_equivalent(instruction.mnemonic)
        if match.form.assumes_32_lanes and self._native_warp:
            raise _assumes_32_lanes(instruction.mnemonic)
        operands: dict[str, tuple[str, str]] = {}
        for wanted, given in zip(match.form.operands, instruction.operands, strict=True):
            for part, text in zip(wanted.split("|"), given.split("|", 1), strict=False):
                name, _, kind = part.strip("[]").partition(":")
                operands[name] = (text, "pred" if name == "p" else _resolved(kind, match.types))
        # A predicate comes first, since the other destination may also be a source.
        for name, template in sorted(match.form.results.items(), reverse=True):
            text = self._included(with_choices(template, match.choices), match.form.include)
            result = self._filled(text, match, operands)
            if not name:
                yield result
                continue
            target, kind = operands[name]
            for modifier in ("ftz", "sat"):
                if kind == "f32" and _is_optional(match, modifier):
                    result = self._float_helper(modifier, result)
            yield from self._written(target, result, kind, match)

    def _filled(self, template: str, match: Match, operands: dict[str, tuple[str, str]]) -> str:
        def fill(placeholder: re.Match[str]) -> str:
            name = placeholder[1] or placeholder[2]
            if name == "carry":
                return CARRY
            if name == "types":
                return ", ".join(f"xlate::ptx::{each}" for each in match.types)
            if name not in operands:
                kind = CPP_TYPES[_resolved(name, match.types)]
                vector = match.choices.get("vector")
                return f"xlate::ptx::{vector}<{kind}>" if vector else kind
            text, kind = operands[name]
            if text.startswith("["):
                return self._address(text)
            if kind.endswith(".list"):
                return self._listed_registers(text, kind.removesuffix(".list"))
            if text.startswith("{"):
                return self._gathered(text, kind, match)
            if kind.endswith(".part"):
                return self._selected(text, kind.removesuffix(".part"))
            value = self._read(text, kind, converts=_is_converted(template, *placeholder.span()))
            flushes = kind == "f32" and _is_optional(match, "ftz")
            return self._float_helper("ftz", value) if flushes else value

        return re.sub(r"(\([a-z ]+\))\1", r"\1", PLACEHOLDER.sub(fill, template))

    def _float_helper(self, name: str, argument: str) -> str:
        self._lowered.headers.add("xlate/ptx_float.h")
        return f"xlate::ptx::{name}({argument})"

    def _written(self, target: str, result: str, kind: str, match: Match) -> Iterator[str]:
        if kind.endswith(".list"):
            targets = ", ".join(self._value(each).text for each in _listed(target))
            yield f"xlate::ptx::tie({targets}) = {result}"
            return
        if not target.startswith("{"):
            yield f"(void)({result})" if target == "_" else self._assigned(target, result, kind)
            return
        elements = _listed(target)
        is_vector = bool(match.choices.get("vector"))
        if len(elements) == 1:
            yield self._assigned(elements[0], result, kind)
            return
        self._temporaries += 1
        whole = f"ptx_value{self._temporaries}"
        part = kind if is_vector else self._part_type(kind, len(elements))
        yield f"const {'auto' if is_vector else CPP_TYPES[kind]} {whole} = {result}"
        for number, element in enumerate(elements):
            if element != "_":
                piece = f"xlate::ptx::part<{CPP_TYPES[part]}>({whole}, {number})"
                yield self._assigned(element, f"{whole}[{number}]" if is_vector else piece, part)

    def _assigned(self, target: str, result: str, kind: str) -> str:
        return assignment(self._value(target), result, CPP_TYPES[kind])

    def _listed_registers(self, text: str, element: str) -> str:
        """A matrix's elements are packed into 32 bits, unless they fill a register of their own."""
        if element in ("f32", "f64"):
            return "{" + ", ".join(self._read(each, element) for each in _listed(text)) + "}"
        registers = (self._read(each, "b32", converts=True) for each in _listed(text))
        return f"xlate::ptx::list({', '.join(registers)})"

    def _gathered(self, text: str, kind: str, match: Match) -> str:
        elements = _listed(text)
        if len(elements) == 1:
            return self._read(elements[0], kind)
        if match.choices.get("vector"):
            return "{" + ", ".join(self._read(each, kind) for each in elements) + "}"
        part = self._part_type(kind, len(elements))
        parts = ", ".join(self._read(each, part, converts=True) for each in elements)
        return f"xlate::ptx::pack<{CPP_TYPES[kind]}>({parts})"

    def _part_type(self, kind: str, count: int) -> str:
        part = f"b{width_of(kind) // count}"
        if not self._mnemonic.startswith("mov.b") or count not in (2, 4) or part not in CPP_TYPES:
            raise self._no_equivalent(self._mnemonic)
        return part

    def _selected(self, text: str, kind: str) -> str:
        """A video instruction's source, which may be a byte or a half of a register."""
        if not (selector := _SELECTOR.fullmatch(text)):
            return self._read(text, kind)
        part = CPP_TYPES[kind[0] + ("8" if selector[2] == "b" else "16")]
        whole = self._read(selector[1], kind, converts=True)
        return f"xlate::ptx::part<{part}>({whole}, {selector[3]})"

    def _address(self, text: str) -> str:
        if not (parts := _ADDRESS.fullmatch(text)):
            raise self._unreadable(text)
        base, offset = self._value(parts[1]).text, parts[2] or parts[3]
        if not offset:
            return base
        return f"xlate::ptx::address({base}, {self._read(offset, 's64', converts=True)})"

    def _read(self, text: str, kind: str, *, converts: bool = False) -> str:
        if kind == "pred" and text.startswith("!"):
            return "!" + self._read(text[1:], kind)
        return read_as(self._value(text), CPP_TYPES[kind], converts=converts)

    def _value(self, text: str) -> Value:
        if operand := _OPERAND.fullmatch(text):
            index = self._index(operand)
            return Value(marker(index), self._sources[index].type)
        for scope in reversed(self._scopes):
            if text in scope:
                return scope[text]
        if register := self._table.registers.get(text.removeprefix("%")):
            return self._special(text, register)
        if value := literal(text) or self._constant_expression(text):
            return value
        if text.startswith("%") and self._table.advice(text):
            raise self._no_equivalent(text)
        raise self._unreadable(text)

    def _constant_expression(self, text: str) -> Value | None:
        """Arithmetic on "n" operands, which PTX does in 64 bits."""
        indices = [self._index(each) for each in _OPERAND.finditer(text)]
        is_constant = indices and all(self._sources[index].is_constant for index in indices)
        if not is_constant or not literal(_OPERAND.sub("1", text)):
            return None
        spelled = _OPERAND.sub(lambda each: f"(long long){marker(self._index(each))}", text)
        return Value(f"({spelled})", INTEGER)

    def _special(self, name: str, register: Register) -> Value:
        if self._native_warp and register.assumes_32_lanes:
            raise _assumes_32_lanes(name)
        if advice := self._table.why_missing(name):
            raise self._no_equivalent(name, advice)
        self._lowered.registers[name] = register
        text = register.native if self._native_warp and register.native else register.to
        text = self._included(with_choices(text, {}), register.include)
        return Value(text, CPP_TYPES[register.type])

    def _included(self, text: str, header: str) -> str:
        """Notes the header, if the text needs it."""
        if header and "xlate::" in text:
            self._lowered.headers.add(header)
        return text

    def _index(self, operand: re.Match[str]) -> int:
        names = [source.name for source in self._sources]
        if operand[2] and operand[2] in names:
            return names.index(operand[2])
        if operand[1] and int(operand[1]) < len(names):
            return int(operand[1])
        raise self._unreadable(operand[0])

    def _no_equivalent(self, name: str, advice: str | None = None) -> RefusalError:
        title, advice = self._table.title, advice or self._table.advice(name)
        advice = advice or f"Rewrite it in C++ or with {title}'s device functions."
        return RefusalError(f"PTX `{name}` has no plain equivalent in {title}. {advice}")

    def _unreadable(self, operand: str) -> RefusalError:
        return RefusalError(
            f"PTX `{self._mnemonic}` uses `{operand}`, which is not an operand, a constant, a "
            "register declared in the same asm statement, or a special register that "
            f"{self._table.title} has. Port this statement by hand."
        )


def _listed(operand: str) -> list[str]:
    return operand.strip("{}").split(",")


def _resolved(kind: str, types: Sequence[str]) -> str:
    """T, U, V and X are the instruction's types; B is T without its sign, and W twice as wide."""
    name, dot, suffix = (kind or "T").partition(".")
    if types and name in ("B", "W"):
        name = f"u{width_of(types[0]) * (2 if name == 'W' else 1)}"
    elif types and name in ("T", "U", "V", "X"):
        name = types["TUVX".index(name)]
    return name + dot + suffix


def _is_optional(match: Match, modifier: str) -> bool:
    """Whether the instruction has a modifier that its form's own text does not deal with."""
    slots = (slot for slot in match.form.modifiers if slot.name == modifier)
    return bool(match.choices.get(modifier)) and any("" in slot.texts for slot in slots)


def _is_converted(template: str, start: int, end: int) -> bool:
    """Whether a placeholder is the whole result, or a whole argument of a support function."""
    before, after = template[:start].rstrip(), template[end : end + 1]
    if not before:
        return not after
    if before[-1] not in "(," or after not in (",", ")"):
        return False
    depth = 0
    for position in reversed(range(len(before))):
        depth += {")": 1, "(": -1}.get(before[position], 0)
        if depth < 0:
            return bool(_SUPPORT_CALLEE.search(before[:position]))
    return False


def _assumes_32_lanes(name: str) -> RefusalError:
    return RefusalError(
        f"PTX `{name}` is defined for 32 lanes, and a native wavefront may have 64. Use "
        "--warp logical, or rewrite it with warpSize and 64-bit masks."
    )


def _split_block() -> RefusalError:
    return RefusalError(
        "This PTX block is spread over several asm statements. Join them into one and convert "
        "again, or port it by hand."
    )
