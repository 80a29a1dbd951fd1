"""Looks names and headers up in the tables."""

import re
from functools import cached_property, lru_cache
from itertools import filterfalse

from translator.frontend.patterns import regex
from translator.tables.model import Entry, Tables

# Names that rules translate by themselves, and that a project may also declare.
_RULE_NAMES = frozenset({"warpSize", "CUDA_VERSION", "CUDART_VERSION"})
_TOOLKIT_FOLDER = regex(r"^(?:/|\w:/).*/(?:cuda[-\d.]*|CUDA/v[\d.]+)/(?:targets/[^/]+/)?include/")
# Without flags, and without a bracket or bar that stands for itself.
_PLAIN_PATTERN = regex(r"(?:[\w|)*+?.{},]|\\[wd]|\[[\w-]+\]|\((?:\?[:=!]|(?!\?)))*+")
_BRANDED = regex(r"_*(?:make_)?(?:cu|CU|nccl|NCCL|nv|NV|hip|HIP|roc|miopen)")


@lru_cache(maxsize=4096)
def is_branded(name: str) -> bool:
    """Whether a name bears a vendor's prefix, unlike `saturate` or `umin`."""
    return bool(_BRANDED.match(name))


def _starts_of(pattern: str) -> tuple[str, ...]:
    """Texts of which one begins every match. They spare most patterns their compiling."""
    if not _PLAIN_PATTERN.fullmatch(pattern):
        return ("",)
    for _ in range(pattern.count("(")):
        pattern = re.sub(r"\([^()]*\)", ".", pattern)
    return tuple(re.split(r"\w[?*{]|\W", each)[0] for each in pattern.split("|"))


class Vocabulary:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.qualified = frozenset([key for key in tables.names if "::" in key])
        self.identifiers = frozenset(filterfalse(self.qualified.__contains__, tables.names))
        # Each word of a qualified name, since an alias or a using-directive can hide the rest.
        self.components = frozenset("::".join(self.qualified).split("::")) - {""}
        self.roots = frozenset([key.partition("::")[0] for key in self.qualified])
        self._folders = sorted((key for key in tables.headers if key.endswith("/")), reverse=True)
        self._patterns = [(_starts_of(p), regex(p), entry) for p, entry in tables.patterns]
        self._starts = tuple({start for starts, _, _ in self._patterns for start in starts})
        # Few words begin like any of them, and a set tells that far sooner.
        self._width = min([2, *map(len, self._starts)])
        self._initials = frozenset(start[: self._width] for start in self._starts)
        self._headers: dict[str, Entry | None] = {}
        self._pattern_entries: dict[str, Entry | None] = {}

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset("::".join(key.split("::")[:2]) for key in self.qualified)

    def header(self, path: str) -> Entry | None:
        """The entry for a header, with `to` as a whole path."""
        if path not in self._headers:
            self._headers[path] = self._look_up_header(path)
        return self._headers[path]

    def _look_up_header(self, path: str) -> Entry | None:
        path = _TOOLKIT_FOLDER.sub("", path) if "include/" in path else path
        if path in self.tables.headers:
            return self.tables.headers[path]
        folder = next((each for each in self._folders if path.startswith(each)), None)
        if folder is None:
            return None
        entry = self.tables.headers[folder]
        if entry.to and entry.to.endswith("/"):
            return entry._replace(to=entry.to + path[len(folder) :])
        return entry

    def has_header(self, path: str) -> bool:
        return self.header(path) is not None

    def pattern_entry(self, word: str) -> Entry | None:
        if word not in self._pattern_entries:
            fitting = (
                entry
                for starts, pattern, entry in self._patterns
                if word.startswith(starts) and pattern.fullmatch(word)
            )
            self._pattern_entries[word] = next(fitting, None)
        return self._pattern_entries[word]

    def lookalikes(self, words: set[str]) -> set[str]:
        """The words that are not in the tables, yet are spelled as the vendor spells its names."""
        width, initials = self._width, self._initials
        likely = {word for word in words if word[:width] in initials} - self.identifiers
        return {
            each for each in likely if each.startswith(self._starts) and self.pattern_entry(each)
        }

    def watched(self, words: set[str]) -> set[str]:
        """The words for which it matters whether the project declares them."""
        return self.whole_names(words) | self.lookalikes(words) | (words & self.components)

    def whole_names(self, words: set[str]) -> set[str]:
        """The words that a table or a rule knows by themselves, not as parts of qualified names."""
        return (words & self.identifiers) | (words & _RULE_NAMES)
