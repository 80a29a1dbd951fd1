"""What the sources that a build file builds need from their compiler."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.rules.common.building.flags import Replacement, translate_flags
from translator.rules.common.building.projects import joined, once_per_project
from translator.rules.common.building.separable import files_sharing_device_symbols
from translator.rules.common.building.suffixes import UNIT_SUFFIX
from translator.rules.context import Context
from translator.rules.script import Script
from translator.support import library_flags

CPP_SUFFIXES = UNIT_SUFFIXES - {".cu", ".hip", ".c"}

_PATH_ABOVE = re.compile(r"(?<![\w.])(?<!-[IL])(?<!\.\./)\.\.(?:/[\w./+-]*)?(?![\w.])")
_FROM_THE_TOP = re.compile(r"\$\{(?:CMAKE|PROJECT)_SOURCE_DIR\}")
_CUDA_FILE = re.compile(r"([\w./+-]*)\.(cu)(?![\w+-])")
_VARIABLE_NAME = re.compile(r"\$[({][\w.-]+[)}:]")  # such as Make's `$(COMPILE.cu)`
_SUFFIX_CHOICE = re.compile(r"\.[({]((?:[\w+]+[|,])*)(cu)((?:[|,][\w+]+)*)[)}]")
_NEEDS_CPP17 = re.compile(r"(?:thrust|cub|cuda)/")


@once_per_project
def _units_by_folder(context: Context) -> dict[str, list[str]]:
    """Each unit stands under its own path, and under every folder above it."""
    units: dict[str, list[str]] = {}
    for path in context.index.summaries:
        parts = path.split("/")
        for depth in range(len(parts) + 1) if suffix_of(path) in UNIT_SUFFIXES else ():
            units.setdefault("/".join(parts[:depth]), []).append(path)
    return units


def _known_part(written: str) -> str:
    """A file's name; or its suffix, if the name has a variable or a wildcard."""
    name = posixpath.basename(written)
    return name if re.fullmatch(r"[\w.+-]+\.\w+", name) else suffix_of("x" + name)


def _names_and_suffixes(paths: Iterable[str]) -> set[str]:
    return {part for path in paths for part in (posixpath.basename(path), suffix_of(path))}


class Sources:
    """Which files a build compiles is not known without running it.

    So these are the units in its folder and in the others that it names, or else all of them.
    """

    def __init__(self, script: Script, *, is_fragment: bool = False) -> None:
        self._script = script
        self._index = script.context.index
        self._is_fragment = is_fragment
        self.folder = posixpath.dirname(script.path)
        self.is_sycl = script.options.target == "sycl"

    @cached_property
    def units(self) -> list[str]:
        by_folder = _units_by_folder(self._script.context)
        every = by_folder.get("", [])
        if self._is_fragment or _FROM_THE_TOP.search(self._script.text):
            return every
        above = (joined(self.folder, path) for path in _PATH_ABOVE.findall(self._script.text))
        near = (path for folder in {self.folder, *above} for path in by_folder.get(folder, ()))
        return sorted(set(near)) or every

    @cached_property
    def _files(self) -> set[str]:
        return set().union(*map(self._index.closure, self.units))

    @property
    def included_files(self) -> set[str]:
        return self._files.difference(self.units)

    @cached_property
    def support_headers(self) -> set[str]:
        headers = self._script.support_headers
        return {name for path in self._files for name in headers.get(path, ())}

    @cached_property
    def has_supported_headers(self) -> bool:
        """Whether one of the project's own headers includes a support header."""
        needs = self._script.support_headers
        return any(needs.get(p) and suffix_of(p) not in UNIT_SUFFIXES for p in self._files)

    def includes(self, pattern: re.Pattern[str]) -> bool:
        """Whether one of the original sources includes such a header."""
        summaries = map(self._index.summaries.__getitem__, self._files)
        return any(pattern.match(each.path) for summary in summaries for each in summary.includes)

    @cached_property
    def least_standard(self) -> int:
        if self.is_sycl:
            return 20
        return 17 if self.support_headers or self.includes(_NEEDS_CPP17) else 11

    @cached_property
    def shares_device_symbols(self) -> bool:
        return not self._files.isdisjoint(files_sharing_device_symbols(self._script.context))

    @property
    def is_separable(self) -> bool:
        """Whether HIP must be told to link device code. With no sources in sight, it may."""
        return not self.is_sycl and (not self.units or self.shares_device_symbols)

    @cached_property
    def implied_libraries(self) -> list[str]:
        """What must be linked although the build may not name it, as flags."""
        if self.is_sycl:
            return library_flags(self.support_headers)
        return ["-lroctx64"] * self.includes(re.compile("nvtx3/"))

    @property
    def implied_switches(self) -> list[str]:
        """Those of them that a command needs even if it only compiles."""
        return [flag for flag in self.implied_libraries if not flag.startswith("-l")]

    @cached_property
    def has_gpu_units(self) -> bool:
        return not self.units or any(suffix_of(path) == ".cu" for path in self.units)

    @cached_property
    def host_units(self) -> list[str]:
        """The C and C++ units that use the GPU's runtime."""
        plain = (path for path in self.units if suffix_of(path) not in (".cu", ".hip"))
        plain = (path for path in plain if not self._index.includers(path))
        return [path for path in plain if any(map(self._uses_runtime, self._index.closure(path)))]

    def cpp_unit_naming(self, word: str) -> str | None:
        """One that nvcc did not compile, and that has the word itself or in a header."""
        naming = self._index.spelling.files_with([word], self._files)
        plain = (path for path in self.units if naming and suffix_of(path) in CPP_SUFFIXES)
        return next((e for e in plain if not naming.isdisjoint(self._index.closure(e))), None)

    @cached_property
    def c_as_cpp(self) -> list[str]:
        """The C units that use the GPU's runtime, if that is only for C++."""
        return [path for path in self.host_units if path.endswith(".c")] if self.is_sycl else []

    def stays_c(self, written: str) -> bool:
        """Whether a name, which may hold variables or be a pattern, may mean C that stays C."""
        if not written.endswith(".c") or not self.c_as_cpp or not self.may_be_host_unit(written):
            return written.endswith(".c")
        left = (p for p in self.units if p not in self.c_as_cpp and not self._index.includers(p))
        return _known_part(written) in _names_and_suffixes(left)

    def _uses_runtime(self, path: str) -> bool:
        summary = self._index.summaries[path]
        is_toolkits = self._script.context.vocabulary.has_header
        return (
            summary.native is False
            or bool(self._script.support_headers.get(path))
            or any(is_toolkits(each.path) for each in summary.includes)
        )

    def may_be_host_unit(self, written: str) -> bool:
        """Whether a name, which may hold variables or be a pattern, may mean such a unit."""
        return _known_part(written) in self._parts_of_host_units

    def may_need_support(self, written: str) -> bool:
        """Whether such a name may mean a unit that includes a support header."""
        return _known_part(written) in self._parts_of_supported_units

    @cached_property
    def _parts_of_host_units(self) -> set[str]:
        return _names_and_suffixes(self.host_units)

    @cached_property
    def _parts_of_supported_units(self) -> set[str]:
        needs = self._script.support_headers.get
        return _names_and_suffixes(p for p in self.units if any(map(needs, self._index.closure(p))))

    def flags(self, words: list[str], *, for_nvcc: bool, raises: bool = True) -> list[Replacement]:
        """The sources are searched only if an option turns on the answer."""
        text = " ".join(words)
        return translate_flags(
            words,
            self._script.options,
            for_nvcc=for_nvcc,
            separable=not re.search("-dc|rdc|device-c", text) or self.is_separable,
            least_standard=self.least_standard if raises and "std" in text else 0,
        )

    def renames(self, text: str) -> Iterator[tuple[int, int, str]]:
        """How the `.cu` in each name, glob and pattern in some text changes."""
        if not self.is_sycl or "cu" not in text:
            return
        for match in _SUFFIX_CHOICE.finditer(text):
            if "cpp" not in re.split("[|,]", match[1] + match[3]):
                yield *match.span(2), UNIT_SUFFIX[1:]
            elif match[0][1] == "{":  # the shell would name those files twice
                others = [each for each in match[0][2:-1].split(",") if each != "cu"]
                kept = f"{{{','.join(others)}}}" if len(others) > 1 else others[0]
                yield match.start() + 1, match.end(), kept
        for match in _CUDA_FILE.finditer(text):
            if match.start() > 1 and _VARIABLE_NAME.match(text, match.start() - 2):
                continue
            is_whole_name = match[1] and text[match.start() - 1 : match.start()] not in ("*", "%")
            path = self._find(match[0].lstrip("/")) if is_whole_name else None
            if path is None:
                yield match.end(1), match.end(), UNIT_SUFFIX
            elif new := self._script.context.new_paths.get(path):
                yield match.end(1), match.end(), new[len(path) - len(".cu") :]

    def _find(self, written: str) -> str | None:
        if (beside := joined(self.folder, written)) in self._index.paths:
            return beside
        return self._index.resolve(self._script.path, written, angled=True)

    @cached_property
    def has_renamed_units(self) -> bool:
        return any(path in self._script.context.new_paths for path in self.units)
