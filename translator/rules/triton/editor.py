"""Makes the edits and findings of one Python file."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from translator.core.edits import Edit, Piece, apply_edits
from translator.core.findings import Code
from translator.core.spans import Span
from translator.frontend.python import Placed, PythonSyntax
from translator.rules.script import Script
from translator.rules.triton.names import File, Names

MODULES = {
    "triton": "triton",
    "tl": "triton.language",
    "tiles": "triton_tiles",
    "contextlib": "contextlib",
}
_REST_OF_LINE = re.compile(r"[ \t]*(?:#\s*(?:noqa|type:).*|(?P<remark>#.*))?\r?\n")
_STEP = "    "


class Editor:
    def __init__(self, script: Script, file: File, names: Names) -> None:
        self.script, self.file = script, file
        self.newline = script.source.newline
        self.modules: dict[str, str] = {}  # those of MODULES that are used, with their names here
        self._names = names
        self._taken = set(re.findall(r"(?<![.\w])\w+", file.code))
        self._edits: list[Edit] = []
        self._new_lines: dict[int, list[str]] = defaultdict(list)  # by the line that they precede
        self._definitions: dict[int, list[str]] = defaultdict(list)
        self._depths: Counter[int] = Counter()  # how many levels each line moves to the right

    def report(self, code: Code, node: Placed, message: str) -> None:
        self.script.report(code, self.file.span(node).start, message)

    def free_name(self, wanted: str) -> str:
        numbered = (f"{wanted}_{number}" for number in count(2))
        name = (
            next(x for x in numbered if x not in self._taken) if wanted in self._taken else wanted
        )
        self._taken.add(name)
        return name

    def name(self, dotted: str) -> str:
        """Such as `tl.load`, as this file can write it."""
        module, dot, rest = dotted.partition(".")
        if module not in MODULES:
            return dotted
        if module not in self.modules:
            self.modules[module] = module if self._may_use(module) else self.free_name(f"_{module}")
        return f"{self.modules[module]}{dot}{rest}"

    def _may_use(self, name: str) -> bool:
        def is_fine(binding: ast.AST) -> bool:
            is_imported = isinstance(binding, ast.alias) and binding.name == MODULES[name]
            return is_imported or self._names.path(self.file, binding) in (
                MODULES[name],
                "cuda.tile",
            )

        return all(map(is_fine, self.file.all_bindings(name)))

    def replace(self, place: Placed | Span, *pieces: Piece) -> None:
        start, end = place if isinstance(place, Span) else self.file.span(place)
        self._edits.append(Edit(start, end, pieces))

    def insert(self, offset: int, text: str) -> None:
        self.replace(Span(offset, offset), text)

    def wrap(self, node: Placed, before: str, after: str) -> None:
        self.replace(node, before, self.file.span(node), after)

    def compose(self, node: Placed, pieces: Sequence[Piece], *, in_parentheses: bool) -> None:
        """Puts the node's parts together anew. Comments that lay between them come first."""
        start, end = self.file.span(node)
        kept = [each for each in pieces if isinstance(each, Span)]
        comments = [
            match[0]
            for match in re.compile(r"#[^\r\n]*").finditer(self.file.text, start, end)
            if self.file.code[match.start()] == " "
            and not any(each.start <= match.start() < each.end for each in kept)
        ]
        indent = self.indent_of(node) + _STEP
        opening = "".join(f"  {each}{self.newline}{indent}" for each in comments)
        if in_parentheses or comments:
            pieces = [f"({opening}", *pieces, ")"]
        self.replace(node, *pieces)

    def add_items(self, last: Span, texts: Sequence[str]) -> None:
        """After the last item in some brackets, on lines of their own if it has its own."""
        before = self.file.text[self.file.text.rfind("\n", 0, last.start) + 1 : last.start]
        rest = re.compile(r",[ \t]*(?=\r?\n)").match(self.file.code, last.end)
        if rest and not before.strip():
            self.insert(rest.end(), "".join(f"{self.newline}{before}{each}," for each in texts))
        else:
            self.insert(last.end, "".join(f", {each}" for each in texts))

    def remove_statement(self, node: ast.stmt, *, stand_in: str = "pass") -> None:
        """At the top level its lines go too, but for a comment that is no linter's."""
        text, (start, end) = self.file.text, self.file.span(node)
        rest = _REST_OF_LINE.match(text, end)
        if not rest or node.col_offset or self.file.parents[node] is not self.file.tree:
            self.replace(node, stand_in)
        else:
            self.replace(Span(start, rest.start("remark") if rest["remark"] else rest.end()))

    def indent_of(self, node: Placed) -> str:
        start = self.file.line_starts[node.lineno - 1]
        line = self.file.text[start : start + node.col_offset]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def starts_its_line(self, node: ast.stmt) -> bool:
        return node.col_offset == len(self.indent_of(node))

    def add_line(self, text: str, like: ast.stmt, before_line: int | None = None) -> None:
        """A statement beside another: just before it, unless a line is given."""
        indent = self.indent_of(like) + self._step(like) * self._depths[like.lineno]
        lines = (f"{indent}{each}" if each else "" for each in re.split(r"\r?\n", text))
        self._new_lines[before_line or first_line(like)] += lines

    def add_definition(self, text: str, before: ast.stmt, *, leads: bool = False) -> None:
        """At the top level, even while a copy is made. With `leads`, it is first in its place."""
        lines = self._definitions[first_line(before)]
        place = 0 if leads else len(lines)
        lines[place:place] = re.split(r"\r?\n", text)

    def insert_after(self, node: ast.stmt, text: str) -> None:
        self._new_lines[(node.end_lineno or 0) + 1].append(text)

    def put_under(self, header: str, statements: Sequence[ast.stmt], from_line: int) -> None:
        self.add_line(header, statements[0], from_line)
        self._depths.update(range(from_line, (statements[-1].end_lineno or 0) + 1))

    def _step(self, node: ast.stmt) -> str:
        return "\t" if "\t" in self.indent_of(node) else _STEP

    @contextmanager
    def aside(self, span: Span) -> Iterator[list[str]]:
        """What is edited meanwhile gives a copy of the span, and leaves the file as it is."""
        saved = self._edits, self._new_lines, self._depths
        self._edits, self._new_lines, self._depths = [], defaultdict(list), Counter()
        copy: list[str] = []
        yield copy
        outside = [Edit(0, span.start, ()), Edit(span.end, len(self.file.text), ())]
        copy.append(apply_edits(self.file.text, [*self._all_edits(), *outside]).text)
        self._edits, self._new_lines, self._depths = saved

    def finish(self) -> None:
        for number, lines in self._definitions.items():
            self._new_lines[number][:0] = lines
        edits = self._all_edits()
        PythonSyntax(apply_edits(self.file.text, edits).text)  # a fault here is reported as xlate's
        self.script.edits += edits

    def _all_edits(self) -> list[Edit]:
        text, starts = self.file.text, [*self.file.line_starts, len(self.file.text)]
        lines = []
        for number in sorted(self._new_lines.keys() | self._depths.keys()):
            start = starts[number - 1]
            new = "".join(each + self.newline for each in self._new_lines.get(number, ()))
            if start == len(text) and not text.endswith("\n"):
                new = self.newline + new
            if text[start : starts[min(number, len(starts) - 1)]].strip():
                new += ("\t" if text[start] == "\t" else _STEP) * self._depths[number]
            lines.append(Edit(start, start, (new,)))
        # A line that goes, or joins the one before, needs no new indentation.
        lines = [each for each in lines if each.pieces[0]]
        gone = {each.start for each in self._edits if not each.pieces}
        gone |= {each.start for each in apply_edits(text, self._edits + lines).lost}
        is_needed = (x for x in lines if x.start not in gone or not str(x.pieces[0]).isspace())
        return [*self._edits, *is_needed]


def first_line(node: ast.stmt) -> int:
    decorators = node.decorator_list if isinstance(node, ast.FunctionDef | ast.ClassDef) else []
    return decorators[0].lineno if decorators else node.lineno
