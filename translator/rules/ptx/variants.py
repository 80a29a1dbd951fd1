"""An asm statement in a macro, whose text depends on the macro's arguments.

It has a variant for each set of arguments that the program gives. The compiler picks one.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from translator.frontend.conditions import parse_integer
from translator.frontend.directives import Macro
from translator.rules.ptx.assembly import Instruction, parse
from translator.rules.ptx.shorthands import written_out
from translator.rules.ptx.statements import Asm, with_arguments
from translator.rules.ptx.strings import Text, unreadable
from translator.rules.unit import Unit

# Other rules follow these from the statement's own text.
_FOLLOWED = frozenset({"bar", "barrier", "mbarrier", "addc", "subc", "madc"})


class Variant(NamedTuple):
    condition: str
    asm: Asm
    instructions: list[Instruction]


def variants_of(unit: Unit, asm: Asm) -> list[Variant]:
    """None if one translation serves: the arguments are numbers, or do not touch the text."""
    macro = unit.scan.macro_at(asm.span.start)
    if not macro or not asm.parameters:
        return []
    uses = list(_arguments(unit, macro))
    spelled = [tuple(_spelling(use.get(name)) for name in asm.parameters) for use in uses]
    if not asm.problem and all(parse_integer(e) is not None for use in spelled for e in use):
        return []
    variants = []
    for spellings, arguments in sorted(dict(zip(spelled, uses, strict=True)).items()):
        if not arguments.keys() >= set(asm.parameters):
            raise unreadable(asm.parameters[0])
        variant = with_arguments(unit.model.file, asm, arguments)
        instructions = [written_out(each, frozenset()) for each in parse(variant.template)[0]]
        if variant.problem or any(
            e.opcode in _FOLLOWED or "cc" in e.modifiers for e in instructions
        ):
            raise unreadable(asm.parameters[0])
        tests = (
            f"xlate::ptx::is_spelled(#{name}, {json.dumps(text)})"
            for name, text in zip(asm.parameters, spellings, strict=True)
        )
        variants.append(Variant(" && ".join(tests), variant, instructions))
    return variants


def _spelling(argument: Text | None) -> str:
    return " ".join(argument.scan.text[slice(*argument.span)].split()) if argument else ""


def _arguments(unit: Unit, macro: Macro) -> Iterator[dict[str, Text]]:
    """Of each use, in all the programs that have the file."""
    for scan in (each.scan for each in unit.model.files_with(macro.name)):
        for offset in scan.offsets(macro.name):
            around = scan.macro_at(offset)
            call = scan.call_after(offset + len(macro.name), templates=False)
            if call and not (around and around.name == macro.name):
                given = (Text(scan, each, {}) for each in call.arguments)
                named = zip(macro.parameters or (), given, strict=False)
                # What another macro only passes on could be anything.
                passed_on = (around and around.parameters) or ()
                yield {name: each for name, each in named if _spelling(each) not in passed_on}
