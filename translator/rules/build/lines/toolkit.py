"""Paths into NVIDIA's toolkit."""

import re
from functools import cached_property
from typing import NamedTuple

from translator.rules.build.lines.variables import Variables, referenced

INSTALLED = (
    r"/usr/local/cuda(?:-(?:[\d.]|\$[({]?\w+[)}]?)+)?|/opt/cuda(?:-[\d.]+)?"
    r"|/opt/nvidia/hpc_sdk/[^\s/]+/[^\s/]+/(?:cuda|math_libs)(?:/[\d.]+)?"
)
CONVENTIONAL_ROOT = re.compile(
    r"CUDA_?(?:HOME|PATH|ROOT|DIR|INSTALL_PATH|INSTALL_DIR|TOOLKIT_PATH|TOOLKIT_ROOT_DIR)"
)
_INSTALLED_VALUE = re.compile(rf"(?:\$\{{\w+:?[-=])?(?:{INSTALLED})/?\}}?")
_ALIAS = re.compile(r"\$[({]?\w+[)}]?/?")
_FOLDER = re.compile(
    r"/*(?:targets/[^/]+/)?(?:(include)(?:/cccl)?|(lib)(?:64|/x64)?(?:/stubs)?|(bin))?/*"
)


class ToolkitPath(NamedTuple):
    start: int
    end: int
    # "" for the toolkit itself, "/include", "/lib" or "/bin"; None for what no other toolkit has.
    folder: str | None
    variable: str  # that names the toolkit, if one does


def folder_in_toolkit(rest: str) -> str | None:
    match = _FOLDER.fullmatch(rest)
    return None if match is None else f"/{match[match.lastindex]}" if match.lastindex else ""


class Toolkit:
    def __init__(self, variables: Variables, *, is_shell: bool) -> None:
        self._variables = variables
        reference = r"\$[({](\w+)[)}]" + (r"|\$(\w+)" if is_shell else "")
        self._path = re.compile(
            rf"(?:(?:{INSTALLED})(?![\w.-])|{reference})(?P<rest>/[^\s:,\"'`]*|)"
        )

    def find(self, text: str) -> ToolkitPath | None:
        for match in self._path.finditer(text):
            name = next(filter(None, match.groups()[:-1]), "")
            if not name or self._is_root(name):
                rest = match["rest"]
                # The closing bracket of a reference around the path is no part of it.
                while rest.endswith((")", "}")) and "$" not in rest:
                    rest = rest[:-1]
                end = match.start("rest") + len(rest)
                return ToolkitPath(match.start(), end, folder_in_toolkit(rest), name)
        return None

    def is_include_folder(self, text: str) -> bool:
        return (path := self.find(text)) is not None and path.folder == "/include"

    def is_library_folder(self, text: str) -> bool:
        return (path := self.find(text)) is not None and path.folder == "/lib"

    def _is_root(self, name: str) -> bool:
        is_set = name in self._variables.values
        return name in self._roots if is_set else bool(CONVENTIONAL_ROOT.fullmatch(name))

    @cached_property
    def _roots(self) -> set[str]:
        """The variables that are set to the toolkit. `CUDA_DIR = src/cuda` is none."""
        variables, roots = self._variables, set[str]()
        for name in variables.in_order_of_need():
            texts = [word.text.strip("\"'") for word in variables.words_of(name)]
            aliases = (
                each for text in filter(_ALIAS.fullmatch, texts) for each in referenced(text)
            )
            is_found = not texts or variables.reach_of(name).has(r".*\bnvcc\b.*")
            if (
                (is_found and CONVENTIONAL_ROOT.fullmatch(name))
                or any(map(_INSTALLED_VALUE.fullmatch, texts))
                or not roots.isdisjoint(aliases)
            ):
                roots.add(name)
        return roots
