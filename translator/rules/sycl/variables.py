"""The text of a declaration that names a memory space, such as `__shared__`, to write it anew."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise

from translator.core.edits import Piece
from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import skip_space, skip_space_back, words_in
from translator.model import facts
from translator.model.declarations import Declaration, Entity
from translator.model.expansion import Written
from translator.model.expressions import whole_name
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.sycl.places import respelled
from translator.rules.unit import Unit

UNREAD_DECLARATION = Code(
    "unread-declaration",
    Severity.ERROR,
    "A variable in shared, constant or device memory has a declaration that cannot be rewritten.",
)

_STORAGE = ("static", "extern", "inline")
_ALIGNMENTS = ("__align__", "__builtin_align__", "alignas", "aligned", "__aligned__")
_TYPE_WORDS = ("unsigned", "signed", "typename", "decltype", "void", "std")

# What takes the place of each variable of a statement, without the semicolon.
Writer = Callable[["Statement", Declaration], list[Piece]]


class Statement:
    """Positions are in the expanded text. Pieces are of the file or macro that spells it whole."""

    def __init__(self, unit: Unit, variables: list[Declaration]) -> None:
        self.unit, self.variables, self.first = unit, variables, variables[0]
        self.node = self.first.statement
        self._text, self._expansion = self.node.fragment.text, self.node.fragment.expansion
        self.written = written_whole(self.first)

    def piece(self, start: int, end: int) -> Piece:
        """The text as it is written, or else as the macros give it."""
        if not self._text[start:end].strip():
            return ""
        start, end = skip_space(self._text, start), skip_space_back(self._text, end)
        for file, span, macro in self._expansion.written(start, end):
            if self.written and (file, macro) == (self.written.file, self.written.macro):
                return span
        return respelled(self.unit, self._text[start:end], self.first.node)

    def of(self, node: Node) -> Piece:
        """A long list is read apart from its statement, which holds only its braces."""
        if node.fragment is self.node.fragment:
            return self.piece(node.start, node.end)
        return node.fragment.span

    @property
    def record(self) -> Node | None:
        """A class or an enumeration that is defined here."""
        kind = self.node.child("type") or self.node
        return kind if kind.raw.child_by_field_name("body") else None

    @property
    def specifiers(self) -> list[Piece]:
        """Those that make the type."""
        kind = self.node.child("type") or self.node
        kept = [e for e in self.node.children if e.text in ("const", "__const__", "volatile")]
        nodes = sorted([*kept, kind], key=lambda each: each.start)
        return [piece for each in nodes for piece in (" ", self.of(each))][1:]

    @property
    def storage(self) -> list[Piece]:
        """`static` and its like. A macro for one stays, since an `#if` may choose."""
        nodes = (each for each in self.node.children if each.text in _STORAGE)
        return [piece for each in nodes for piece in (self.of(each), " ")]

    def around_name(self, variable: Declaration) -> tuple[Piece, Piece]:
        """The `*` and the `[4]` of `float *rows[4]`."""
        whole = variable.declarator or variable.node
        whole = whole.child("declarator") or whole if whole.kind == "init_declarator" else whole
        name = whole_name(variable.node)
        is_empty = "extern" in variable.specifiers and whole.text.replace(" ", "").endswith("[0]")
        after = "[]" if is_empty else self.piece(name.end, whole.end)
        return self.piece(whole.start, name.start), after

    @property
    def base_type(self) -> list[Piece]:
        return [self.name_with(self.first, "_type")] if self.record else self.specifiers

    def type_of(self, variable: Declaration) -> list[Piece]:
        before, after = self.around_name(variable)
        return [*self.base_type, *([" ", before] if before else []), after]

    def name_with(self, variable: Declaration, suffix: str) -> str:
        name = self.of(variable.node)
        if isinstance(name, str):
            return variable.name + suffix
        is_own_word = self.unit.scan.at(name) == variable.name and not self._is_parameter(name)
        is_pasted = self.written and self.written.macro and not is_own_word
        return f"{self.unit.scan.at(name)}##{suffix}" if is_pasted else variable.name + suffix

    def _is_parameter(self, span: Span) -> bool:
        macro = self.unit.scan.macro_at(span.start)
        return bool(macro and self.unit.scan.at(span) in (macro.parameters or ()))

    def alignment_of(self, variable: Declaration) -> list[Piece]:
        """As a further template argument."""
        found = variable.attribute(*_ALIGNMENTS)
        if not found:
            return []
        word, start, end = found
        is_type = word == "alignas" and _names_type(self._text[start:end], variable.node)
        return [", ", "alignof(" * is_type, self.piece(start, end), ")" * is_type]

    @property
    def next_line(self) -> str:
        """What comes between two declarations that were one."""
        start = self.written.span.start if self.written else 0
        before = self.unit.scan.text[self.unit.source.line_start(start) : start]
        return " " if before.strip() else self.unit.line_break_at(start) + before

    def rewritten(self, write: Writer) -> tuple[Piece, ...]:
        """A whole declaration for each declarator. Comments between them stay."""
        pieces: list[Piece] = []
        if self.record:  # a template's argument cannot define a type
            alias = self.name_with(self.first, "_type")
            pieces += ["typedef ", *self.specifiers, f" {alias};{self.next_line}"]
        pieces += write(self, self.first)
        for previous, variable in pairwise(self.variables):
            pieces += [";", self._gap(previous, variable), *write(self, variable)]
        return tuple(pieces)

    def _gap(self, previous: Declaration, variable: Declaration) -> Piece:
        scan = self.unit.scan
        left, right = (self.of(each.declarator or each.node) for each in (previous, variable))
        if isinstance(left, Span) and isinstance(right, Span):
            gap = Span(scan.code.rfind(",", left.end, right.start) + 1, right.start)
            if gap.start and not scan.at(gap).strip() and scan.text[gap.start : gap.end].strip(" "):
                return gap
        return self.next_line


def _names_type(text: str, near: Node) -> bool:
    word = text.replace("<", " ").replace(":", " ").split()[0]
    found = Model.look_up(word, near)
    if isinstance(found, Unknown) or not found:
        return word in facts.facts().types or word in _TYPE_WORDS
    is_class = found[0].kind in (Entity.CLASS, Entity.ENUM, Entity.ALIAS)
    return (is_class or "type_parameter" in found[0].statement.kind) and "::" not in text


def written_whole(variable: Declaration) -> Written | None:
    """The innermost text that holds the whole statement, with its memory space, but for the `;`."""
    statement, fragment = variable.statement, variable.node.fragment
    start = skip_space(fragment.text, variable.head[0])
    end = skip_space_back(fragment.text, statement.end - (fragment.text[statement.end - 1] == ";"))
    for each in reversed(list(fragment.expansion.written(start, end))):
        words = each.file.macros.with_brought(words_in(each.file.scan.at(each.span)))
        if not each.macro or not words.isdisjoint(facts.MEMORY_SPACES):
            return each
    return None


def statements_of(unit: Unit, variables: Iterable[Declaration]) -> list[Statement]:
    groups = defaultdict(list)
    for each in variables:
        groups[each.statement].append(each)
    return [Statement(unit, each) for each in groups.values()]


def rewrite(unit: Unit, new: Iterable[tuple[Statement, tuple[Piece, ...]]]) -> None:
    """Replaces the statements that this file spells. All the uses of a macro must agree."""
    by_span: dict[Span, set[tuple[Piece, ...]]] = defaultdict(set)
    for statement, pieces in new:
        written, site = statement.written, statement.first.node.site
        if not written or any(each.is_error for each in statement.node.raw.children):
            if statement.first.file is unit.model.file:
                report_unread(unit, site)
        elif written.file is unit.model.file:
            by_span[written.span].add(pieces)
    for span, (pieces, *others) in by_span.items():
        kept = sorted(each for each in pieces if isinstance(each, Span))
        inner = unit.scan.directives_in(span)
        if others or any(not any(s <= each.start < e for s, e in kept) for each in inner):
            report_unread(unit, span.start)
            continue
        for (_, start), (end, _) in pairwise([(0, span.start), *kept, (span.end, 0)]):
            unit.claimed.update(range(start, end))
        # It is one edit, since the type must be translated in each of the declarations.
        unit.replace(*span, pieces)


def report_unread(unit: Unit, offset: int) -> None:
    message = (
        "This declaration could not be rewritten. Give it the plain form, with a type and a name "
        "and no directive inside."
    )
    unit.report(UNREAD_DECLARATION, offset, message)
