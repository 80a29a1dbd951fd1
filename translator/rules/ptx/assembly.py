"""Splits the text of PTX into instructions, declarations and braces."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.scan import blanked

_ITEM = re.compile(
    r"""[\s;]*(?:
        (?P<mnemonic>[{}]|[\w$%=]+\s*:(?!:))
        | (?:@\s*(?P<guard>!?\s*[\w$%]+)\s+)?
          (?P<name>[.\w]+(?:(?:::|\s*\.)\w+)*) (?P<operands>[^;]*) (?P<end>;?)
        | (?P<junk>[^\s;]+)
    )""",
    re.VERBOSE,
)
# A comma that is not inside the braces of a vector.
_COMMA = re.compile(r",(?![^{}]*\})")
_LAYOUTS = re.compile(r"\b(row|col)\.(row|col)\b")
_COMMENT = re.compile(r"//([^\r\n]*)|/\*(.*?)\*/", re.DOTALL)


class Comment(NamedTuple):
    position: int  # in the template
    text: str
    own_line: bool


class Instruction(NamedTuple):
    position: int
    mnemonic: str  # such as `ld.global.u32` or `.reg.pred`; also a brace or a label
    operands: tuple[str, ...] = ()
    guard: str = ""  # the predicate after `@`
    is_terminated: bool = False

    @property
    def opcode(self) -> str:
        return self.mnemonic.partition(".")[0]

    @property
    def modifiers(self) -> list[str]:
        """The layouts of a product's two operands count as one, since their order matters."""
        return _LAYOUTS.sub(r"\1_\2", self.mnemonic).split(".")[1:]


def comments_in(text: str) -> Iterator[tuple[Span, str, bool]]:
    """Each comment's place, its words, and whether it starts a line."""
    for match in _COMMENT.finditer(text):
        words = (match[1] or match[2] or "").replace("\\\n", " ").replace("\\\r\n", " ").split()
        before = text[: match.start()].rstrip(" \t")
        yield Span(*match.span()), " ".join(words), before.endswith("\n")


def parse(template: str) -> tuple[list[Instruction], list[Comment]]:
    found = list(comments_in(template))
    text = blanked(template, (span for span, _, _ in found))
    instructions = []
    for item in _ITEM.finditer(text):
        if not item["name"]:
            group = "mnemonic" if item["mnemonic"] else "junk"
            instructions.append(Instruction(item.start(group), item[group]))
            continue
        operands = "".join(item["operands"].replace("%%", "%").split())
        instructions.append(
            Instruction(
                item.start("name"),
                "".join(item["name"].split()),
                tuple(_COMMA.split(operands)) if operands else (),
                "".join((item["guard"] or "").replace("%%", "%").split()),
                bool(item["end"]),
            )
        )
    return instructions, [Comment(span.start, words, own) for span, words, own in found]
