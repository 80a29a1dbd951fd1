"""What the other CMake files of a project say, as far as one file needs to know."""

import posixpath
import re
from functools import cached_property

from translator.rules.build.projects import is_under, once_per_project, text_of
from translator.rules.context import Context
from translator.rules.script import Script, kind_of

_COMMENT = re.compile(r"#\[(=*)\[.*?\]\1\]|(?<![^\s)])#[^\n]*", re.DOTALL)
ENABLES_CUDA = re.compile(
    r"(?i:project)\s*\(\s*[^\s)]+\s[^)]*?(?<![\w\"-])CUDA(?![\w\"-])"
    r"|(?i:enable_language|find_package|find_dependency|include)\s*\([^)]*?"
    r"(?<![\w/-])(?:Find)?CUDA(?:Toolkit)?(?![\w./-])|(?i:cuda_add_(?:executable|library))\s*\("
    r"|(?i:(?:set\s*\(|list\s*\(\s*APPEND)\s*\w*LANG\w*)\s[^)]*?\bCUDA\b"
)
ENABLES_TARGET = {
    "hip": re.compile(
        r"(?i:project|enable_language)\s*\([^)]*\bHIP\b|(?i:find_package\s*\(\s*hip\b)|LANGUAGE\s+HIP\b"
    ),
    "sycl": re.compile(r"-fsycl\b|\bIntelSYCL\b"),
}


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


@once_per_project
def _cmake_files(context: Context) -> dict[str, str]:
    paths = (path for path in sorted(context.index.paths) if kind_of(path) == "build.cmake")
    return {path: without_comments(text_of(context, path)) for path in paths}


@once_per_project
def _lists_and_modules(context: Context) -> tuple[dict[str, list[str]], list[str]]:
    """The CMakeLists.txt of each folder, and the other files."""
    lists: dict[str, list[str]] = {}
    for path in filter(_is_list, _cmake_files(context)):
        lists.setdefault(posixpath.dirname(path), []).append(path)
    return lists, [path for path in _cmake_files(context) if not _is_list(path)]


def _is_list(path: str) -> bool:
    return posixpath.basename(path).lower() == "cmakelists.txt"


class Family:
    def __init__(self, script: Script) -> None:
        self._script = script
        self.own = without_comments(script.text)
        self._others = _cmake_files(script.context).copy()
        self._others.pop(script.path, None)
        self._lists, self._modules = _lists_and_modules(script.context)
        self._mentioned: dict[str, bool] = {}

    def _with_included(self, paths: list[str], texts: list[str]) -> list[str]:
        includes = " ".join(re.findall(r"(?i)\binclude\s*\(([^)]*)", "\n".join(texts)))
        names = set(re.findall(r"[\w+-]+", includes))
        modules = (path for path in self._modules if path in self._others and path not in paths)
        found = [path for path in modules if posixpath.basename(path).split(".")[0] in names]
        if not found:
            return paths
        return self._with_included(paths + found, [self._others[path] for path in found])

    @cached_property
    def before(self) -> list[str]:
        """The files that may have run before this one or within it. For a module, that is any."""
        path = self._script.path
        parts = path.split("/")
        folders = ("/".join(parts[:depth]) for depth in range(len(parts)))
        lists = (other for folder in folders for other in self._lists.get(folder, ()))
        above = [other for other in (lists if _is_list(path) else self._others) if other != path]
        paths = self._with_included(above, [self.own, *(self._others[each] for each in above)])
        return [self._others[each] for each in paths]

    @cached_property
    def below(self) -> list[str]:
        folder = posixpath.dirname(self._script.path)
        return [text for path, text in self._others.items() if is_under(path, folder)]

    @cached_property
    def has_cuda_enabled(self) -> bool:
        return any(map(ENABLES_CUDA.search, [self.own, *self.before]))

    @cached_property
    def uses_cuda(self) -> bool:
        return self.has_cuda_enabled or any(map(ENABLES_CUDA.search, self.below))

    @cached_property
    def is_ported(self) -> bool:
        enables = ENABLES_TARGET[self._script.options.target]
        return not self.uses_cuda and any(map(enables.search, [self.own, *self.before]))

    def mentions(self, pattern: str) -> bool:
        if pattern not in self._mentioned:
            self._mentioned[pattern] = any(
                re.search(pattern, text) for text in (self.own, *self.before)
            )
        return self._mentioned[pattern]

    def sets(self, variable: str) -> bool:
        setters = r"set|option|find_library|find_path|find_program"
        return self.mentions(rf"(?i:{setters})\s*\(\s*{re.escape(variable)}\s")

    def has_target(self, name: str) -> bool:
        pattern = re.compile(rf"(?i:add_library)\s*\(\s*{re.escape(name)}[\s)]")
        return any(map(pattern.search, [self.own, *self._others.values()]))
