"""Loads the tables in mappings/ptx/, and finds the form that fits an instruction."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from translator.frontend.patterns import regex
from translator.rules.ptx.assembly import Instruction
from translator.rules.ptx.values import CPP_TYPES
from translator.tables.documents import read_document

FORMAT_VERSION = 1
PLACEHOLDER = re.compile(r"\$(?:(\w+)|\{(\w+)\})")
_SHORT_NAMESPACE = re.compile(r"(?<![\w:])ptx::")


class Slot(NamedTuple):
    """One part of a form's mnemonic."""

    name: str  # of the choice, or the part's own text
    texts: Mapping[str, str]  # by modifier, with "" if it may be absent


class Form(NamedTuple):
    types: list[Slot]  # in order
    modifiers: list[Slot]  # in any order
    operands: list[str]
    results: dict[str, str]  # the C++ for each destination, or for "" if there is none
    include: str
    assumes_32_lanes: bool


class Match(NamedTuple):
    form: Form
    types: list[str]
    choices: dict[str, str]


class Register(NamedTuple):
    to: str
    type: str = "u32"
    native: str = ""
    include: str = ""
    assumes_32_lanes: bool = False
    note: str = ""
    warning: str = ""


class Table:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self._choices: dict[str, dict[str, str]] = {
            name: {key: key for key in keys} if isinstance(keys, list) else keys
            for name, keys in document["choices"].items()
        }
        self.forms: dict[str, list[tuple[Slot, Form]]] = defaultdict(list)
        for section in document["sections"]:
            for pattern, results in section["forms"].items():
                self._add(pattern, results, section)
        self.registers = {name: Register(**row) for name, row in document["registers"].items()}
        self.title: str = document["title"]
        self.has_empty_asm: bool = document.get("has_empty_asm", False)
        self._advice, self._missing, self._constructs = (
            [(regex(key), str(text)) for key, text in document.get(section, {}).items()]
            for section in ("unsupported", "missing", "constructs")
        )

    def _add(self, pattern: str, results: str | dict[str, str], section: Mapping[str, Any]) -> None:
        mnemonic, _, operand_list = pattern.partition(" ")
        opcode, *slots = map(self._slot, mnemonic.split("."))
        operands = operand_list.split(", ") if operand_list else []
        if isinstance(results, str):
            results = {"d" if operand_list.startswith("d") else "": results}
        form = Form(
            [slot for slot in slots if slot.texts.keys() <= CPP_TYPES.keys()],
            [slot for slot in slots if not slot.texts.keys() <= CPP_TYPES.keys()],
            operands,
            results,
            section["include"],
            section.get("assumes_32_lanes", False),
        )
        for name in opcode.texts:
            self.forms[name].append((opcode, form))

    def _slot(self, part: str) -> Slot:
        if part.startswith("$"):
            return Slot(part[1:], self._choices[part[1:]])
        name = part.removesuffix("?")
        return Slot(name, {name: name} if name == part else {name: name, "": ""})

    def match(self, instruction: Instruction) -> Match | None:
        return next(self._matches(instruction), None)

    def _matches(self, instruction: Instruction) -> Iterator[Match]:
        types = [each for each in instruction.modifiers if each in CPP_TYPES]
        modifiers = {each for each in instruction.modifiers if each not in CPP_TYPES}
        for opcode, form in self.forms.get(instruction.opcode, ()):
            if len(types) != len(form.types) or not _operands_fit(form, instruction):
                continue
            picks = [(opcode, instruction.opcode), *zip(form.types, types, strict=True)]
            left = set(modifiers)
            for slot in form.modifiers:
                picks.append((slot, min(left & slot.texts.keys(), default="")))
                left.discard(picks[-1][1])
            if not left and all(pick in slot.texts for slot, pick in picks):
                yield Match(form, types, {slot.name: slot.texts[pick] for slot, pick in picks})

    def advice(self, name: str) -> str | None:
        return next((text for pattern, text in self._advice if pattern.match(name)), None)

    def construct_in(self, template: str) -> str:
        return next((name for pattern, name in self._constructs if pattern.search(template)), "")

    def why_missing(self, register: str) -> str | None:
        return next((text for pattern, text in self._missing if pattern.match(register)), None)


def _operands_fit(form: Form, instruction: Instruction) -> bool:
    return len(form.operands) == len(instruction.operands) and all(
        given == wanted
        if wanted.isdigit()
        else ("|" in wanted, wanted[0] == "[") == ("|" in given, given[:1] == "[")
        for wanted, given in zip(form.operands, instruction.operands, strict=True)
    )


def with_choices(template: str, choices: Mapping[str, str]) -> str:
    """The template with only its operands and types left to fill in."""
    text = PLACEHOLDER.sub(lambda found: choices.get(found[1] or found[2], found[0]), template)
    return _SHORT_NAMESPACE.sub("xlate::ptx::", text)


@cache
def load_table(target: str = "hip") -> Table:
    shared, own = (
        read_document(f"ptx/{name}.yaml", FORMAT_VERSION) for name in ("instructions", target)
    )
    return Table(shared | own)
