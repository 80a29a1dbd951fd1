"""Says which library a change or a finding is about, by the names in it."""

import re
from collections.abc import Iterator
from functools import cached_property

from translator.core.options import Options
from translator.frontend.source import SOURCE_SUFFIXES, suffix_of
from translator.reports.model import FindingRecord
from translator.reports.text import split_at_quotes, subject_of
from translator.rules.script import kind_of
from translator.tables import Entry, load_tables
from translator.tables.vocabulary import Vocabulary

# For what no table lists: launches, guards and PTX; and the flags and commands of build files.
LANGUAGE = "language"
BUILD = "build"
_PYTHON = "python"
_PYTORCH = "pytorch"

# A member, as in `tensor.cuda()`, is not the global name that it is spelled like.
_NAME = re.compile(r"(?<![\w.])(?<!->)[A-Za-z_]\w*(?:::\w+)*")
_COMMENT_OR_STRING = re.compile(r'//.*|/\*.*?(?:\*/|$)|"(?:[^"\\\n]|\\.)*"', re.MULTILINE)
_TORCH = re.compile(r"torch\b")
_HEADER = re.compile(r'(?:\s*#\s*include\s*)?[<"]?([\w./+-]+)')
_OTHER_LIBRARY = re.compile(
    "npp|nvjpeg|nvml|nvvm|nvshmem|nvsci|cudla|cudss|cufile|cupti|optix", re.IGNORECASE
)


class Libraries:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._known: dict[str, str | None] = {}

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(load_tables(self._options))

    def of_finding(self, finding: FindingRecord) -> str:
        at_column = _HEADER.match(finding["source_line"], finding["column"] - 1)
        quoted = split_at_quotes(finding["message"])[1::2]
        snippets = subject_of(finding), at_column[1] if at_column else "", *quoted[:1]
        if _script_kind(finding["path"]) == _PYTHON:
            if any(map(_TORCH.match, snippets)):
                return _PYTORCH
            if finding["code"].startswith("build-"):  # as in setup.py
                return BUILD
            if finding["code"].endswith("nvidia-import"):
                return _PYTHON
        return self.of_code(finding["path"], *snippets)

    def of_code(self, path: str, *snippets: str) -> str:
        """The library of the first name that the tables know. A build file's words are not C++."""
        if _script_kind(path) not in (None, _PYTHON):
            return BUILD
        for snippet in snippets:
            if snippet not in self._known:
                self._known[snippet] = next(self._libraries_in(snippet), None)
            if library := self._known[snippet]:
                return library
        return LANGUAGE

    def _libraries_in(self, snippet: str) -> Iterator[str]:
        vocabulary = self._vocabulary
        header = _HEADER.match(snippet)
        if header and (entry := vocabulary.header(header[1])):
            yield _label(entry, header[1])
        code = _COMMENT_OR_STRING.sub(" ", snippet)
        for name in _NAME.findall(code):
            words = name.split("::")
            # Among other code, a lone `cuda` is more likely a variable than the namespace.
            may_be_scope = len(words) > 1 or name == code.strip(" :") or "namespace" in code
            tails = ("", "::") if may_be_scope else ("",)
            scopes = ("::".join(words[:end]) for end in range(len(words), 0, -1))
            for key in (*(scope + tail for scope in scopes for tail in tails), words[-1]):
                if entry := vocabulary.tables.names.get(key):
                    yield _label(entry, name)
            if entry := vocabulary.pattern_entry(name):
                yield _label(entry, name)


def _script_kind(path: str) -> str | None:
    return None if suffix_of(path) in SOURCE_SUFFIXES else kind_of(path)


def _label(entry: Entry, name: str) -> str:
    """The tables keep the libraries with no counterpart together; a reviewer wants them apart."""
    own = entry.library == "other" and _OTHER_LIBRARY.match(name)
    return own[0].lower() if own else entry.library
