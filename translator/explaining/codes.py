"""Every finding code, with its explanation from the files in `texts/`."""

import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from translator.core.findings import Code

_PACKAGE = Path(__file__).parent.parent
_TEXTS = Path(__file__).parent / "texts"
_DECLARATION = re.compile(r'\bCode\(\s*"([\w-]+)"')
# Nothing raises these any more, but configurations, suppressions and baselines may name them.
RETIRED = frozenset({"type-pun", "wavefront-fragments"})


class Explanation(NamedTuple):
    why: str
    example: str
    remedy: str
    # The example is a file of this name, and raises the code when checked with these flags.
    # If the name is empty, it is a shell session or takes more than one file.
    file: str = "example.cu"
    flags: str = ""


def _texts() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_TEXTS.glob("*.toml")))


def explanations() -> dict[str, Explanation]:
    import tomllib

    return {name: Explanation(**table) for name, table in tomllib.loads(_texts()).items()}


def is_code(name: str) -> bool:
    """Quick for a code that exists, since each start checks the configured ones."""
    return f"\n[{name}]\n" in f"\n{_texts()}" or name in RETIRED or name in all_codes()


def declarations() -> Iterator[tuple[str, str]]:
    """Each code's name, with the module that declares it. Importing them all would be slow."""
    for path in sorted(_PACKAGE.rglob("*.py")):
        module = ".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts)
        yield from ((name, module) for name in _DECLARATION.findall(path.read_text("utf-8")))


def all_codes() -> dict[str, str]:
    return dict(declarations())


def load_code(name: str, module: str) -> Code:
    values = vars(importlib.import_module(module.removesuffix(".__init__"))).values()
    return next(each for each in values if isinstance(each, Code) and each.name == name)
