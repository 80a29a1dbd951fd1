"""One file under translation: what a rule reads, and where it puts its edits and findings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from translator.core.edits import Edit, Piece
from translator.core.findings import Code, Finding
from translator.core.spans import Span
from translator.frontend.conditions import evaluate
from translator.frontend.launches import Launch, find_launches
from translator.frontend.scan import Scan, per_scan
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.facts import SPACES
from translator.model.ownership import Ownership
from translator.model.questions import Model
from translator.model.regions import Region, regions_of
from translator.rules.context import Context
from translator.rules.draft import Draft
from translator.rules.rule import rules_of

# The same for a function whose first argument is a unit.
per_unit = per_scan


class Unit(Draft):
    """Edits and findings outside the code that needs translating are dropped here, for all rules.

    Offsets index `scan.code` and `scan.text` alike.
    """

    def __init__(self, scan: Scan, context: Context, *, embedded: bool = False) -> None:
        super().__init__(scan.source, context)
        self.scan = scan
        # Part of another file: source in a string, or included inside braces.
        self.embedded = embedded
        self.model = Model(context.model_files.of(scan))
        self.view = self.model.file.view
        context.index.consulted.update(self.view.files)
        self.regions = regions_of(
            scan, context.target, native=self.view.native, constants=self.guard_constant
        )
        self.ownership = Ownership(self.model, self.regions)
        self.needed_headers: set[str] = set()
        self.constructs: dict[Finding, tuple[str, int]] = {}
        self.shielded_macros: list[str] = []  # the runtime's header must not change these
        self.claimed: set[int] = set()
        self.remembered: dict[tuple[object, ...], Any] = {}

    @cached_property
    def launches(self) -> list[Launch]:
        return find_launches(self.scan)

    def scans_with(self, word: str) -> Iterator[Scan]:
        """The file itself, then the others in sight, where they have the word."""
        if word in self.scan.words:
            yield self.scan
        for scan in self._others_in_sight:
            if word in scan.words:
                yield scan

    @cached_property
    def _others_in_sight(self) -> list[Scan]:
        return [self.context.files.scan(path) for path in self.view.files if path != self.path]

    def macro_value(self, name: str) -> int | None:
        """The number that the project defines a macro as, if it is always the same."""
        macros = ((scan, each) for scan in self.scans_with(name) for each in scan.defines(name))
        values = {evaluate(scan.at(macro.body), lambda _: None) for scan, macro in macros}
        return values.pop() if len(values) == 1 else None

    def guard_constant(self, name: str) -> int | None:
        """As `macro_value`, with the highest value that `__CUDA_ARCH__` may be settled at."""
        return self._arch_ceiling if name == "__CUDA_ARCH__" else self.macro_value(name)

    @cached_property
    def _arch_ceiling(self) -> int | None:
        return self.context.target.arch_ceiling(self.context, self.scan, self.macro_value)

    @cached_property
    def is_for_nvcc(self) -> bool:
        """False for a file that only the host's compiler reads, whose dialect can stay."""
        paths = (self.path, *self.context.index.roots(self.path))
        is_cuda = any(suffix_of(each) in (".cu", ".cuh") for each in paths)
        return is_cuda or not self.model.file.words.isdisjoint((*SPACES, "threadIdx"))

    @cached_property
    def is_for_host_compiler(self) -> bool:
        """Whether a plain C or C++ unit reads it, which may know nothing of any GPU."""
        suffixes = set(map(suffix_of, self.context.index.roots(self.path)))
        return not suffixes.isdisjoint(UNIT_SUFFIXES - {".cu", ".hip"})

    @cached_property
    def is_c(self) -> bool:
        return any(suffix_of(each) == ".c" for each in self.context.index.roots(self.path))

    def is_live(self, offset: int) -> bool:
        return self.regions.at(offset) is Region.LIVE

    def uses(self, names: Iterable[str]) -> list[tuple[int, str]]:
        """Where the names mean the vendor's: not members, not the project's own, not yet ported."""
        found = self.scan.find(names)
        return found and [
            (offset, name)
            for offset, name in found
            if self.regions.at(offset) <= Region.DEAD
            and not self.scan.is_member(offset)
            and not self.ownership.is_own(name, offset)
        ]

    def claim(self, offset: int) -> None:
        """Keep the tables from renaming or reporting the name that starts here."""
        self.claimed.add(offset)

    def replace(
        self, start: int, end: int, new: str | Sequence[Piece], *, up_to: Region = Region.DEAD
    ) -> None:
        """A `Span` among the pieces carries over that part of the original, translated."""
        if self.regions.at(start) <= up_to:
            pieces = (new,) if isinstance(new, str) else tuple(new)
            self.edits.append(Edit(start, self.scan.spliced_ends.get(end, end), pieces))

    def insert(self, offset: int, text: str) -> None:
        self.replace(offset, offset, text)

    def wrap(self, span: Span, before: str, after: str) -> None:
        """Unlike two insertions, it nests rightly with other rules' edits."""
        self.replace(*span, [before, span, after])

    def add_lines(self, offset: int, lines: Iterable[str]) -> None:
        """On lines of their own, after what ends here and any comment that follows it."""
        code, newline = self.scan.code, self.source.newline
        line_end = code.find("\n", offset) % (len(code) + 1)
        is_last = not code[offset:line_end].strip(" \t\r;")
        place = line_end - code.startswith("\r", line_end - 1) if is_last else offset
        text = "".join(newline + line for line in lines) + ("" if is_last else newline)
        self.replace(place, place, text, up_to=Region.NATIVE)

    def is_argument_of(self, macro: str, offset: int) -> bool:
        """For the marks that an earlier run has left."""
        code, opening = (
            self.scan.code,
            self.scan.brackets.enclosing(offset) if macro in self.scan.words else None,
        )
        while opening is not None and code[opening] == "(":
            if code.endswith(macro, 0, opening):
                return True
            opening = self.scan.brackets.enclosing(opening)
        return False

    def line_break_at(self, offset: int) -> str:
        """A new line that does not end the macro, if `offset` lies in one."""
        return (" \\" if self.scan.directive_at(offset) else "") + self.scan.source.newline

    def new_line_like(self, offset: int) -> str:
        """The same, with the indentation of the line that holds `offset`."""
        return self.line_break_at(offset) + self.source.indent_at(offset)

    def include(self, header: str, *, for_offset: int, native_too: bool = False) -> None:
        """Have the file include a header; one in `xlate/` is a support header."""
        if self._counts(for_offset, native_too):
            self.needed_headers.add(header)

    def report(
        self,
        code: Code,
        offset: int,
        message: str,
        *,
        native_too: bool = False,
        construct: str = "",
    ) -> None:
        """`construct` names the feature that this is a part of, which may be reported as one."""
        if self._counts(offset, native_too):
            self.findings.add(finding := self.finding(code, offset, message))
            if construct:
                self.constructs[finding] = construct, offset

    def _counts(self, offset: int, native_too: bool) -> bool:
        region = self.regions.at(offset)
        if native_too and region is Region.NATIVE:
            return self.model.file.regions.at(offset) is not Region.DEAD  # such as `#if 0`
        return region is Region.LIVE


def run_rules(scan: Scan, context: Context, *, embedded: bool = False) -> Unit:
    if not embedded:
        context = context.with_types
        context.model_files.make_room()
    unit = Unit(scan, context, embedded=embedded)
    words = unit.model.file.words
    for rule in rules_of(context.options.target):
        if not rule.words or not rule.words.isdisjoint(words):
            rule.run(unit)
    return unit
