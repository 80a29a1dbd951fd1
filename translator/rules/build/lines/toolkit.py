"""Paths into NVIDIA's toolkit."""

import re
from typing import NamedTuple

from translator.rules.build.lines.model import Variables, referenced

INSTALLED = (
    r"/usr/local/cuda(?:-(?:[\d.]|\$[({]?\w+[)}]?)+)?|/opt/cuda(?:-[\d.]+)?"
    r"|/opt/nvidia/hpc_sdk/[^\s/]+/[^\s/]+/(?:cuda|math_libs)(?:/[\d.]+)?"
)
CONVENTIONAL_ROOT = re.compile(
    r"CUDA_?(?:HOME|PATH|ROOT|DIR|INSTALL_PATH|INSTALL_DIR|TOOLKIT_PATH|TOOLKIT_ROOT_DIR)"
)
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
            if not name or self._is_root(name, frozenset()):
                rest = match["rest"]
                # The closing bracket of a reference around the path is no part of it.
                while rest.endswith((")", "}")) and "$" not in rest:
                    rest = rest[:-1]
                end = match.start("rest") + len(rest)
                return ToolkitPath(match.start(), end, folder_in_toolkit(rest), name)
        return None

    def _is_root(self, name: str, seen: frozenset[str]) -> bool:
        """`CUDA_DIR = src/cuda` is none, whatever its name."""
        words = self._variables.words_of(name)
        is_conventional = bool(CONVENTIONAL_ROOT.fullmatch(name))
        if not words or name in seen:
            return is_conventional and not words
        if is_conventional and self._variables.reach(words).has(r".*\bnvcc\b.*"):
            return True
        for text in (word.text.strip("\"'") for word in words):
            if re.fullmatch(rf"(?:\$\{{\w+:?[-=])?(?:{INSTALLED})/?\}}?", text):
                return True
            is_alias = re.fullmatch(r"\$[({]?\w+[)}]?/?", text)
            if is_alias and any(self._is_root(each, seen | {name}) for each in referenced(text)):
                return True
        return False
