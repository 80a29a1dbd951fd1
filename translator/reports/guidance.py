"""What `xlate explain` knows about the codes in a report."""

from collections.abc import Iterable
from typing import NamedTuple

from translator.explaining.codes import all_codes, explanations, load_code


class Guidance(NamedTuple):
    summary: str
    why: str
    remedy: str


def guidance_for(codes: Iterable[str]) -> dict[str, Guidance]:
    """A code that only a later release has is left out; its messages still say what to do."""
    modules, texts = all_codes(), explanations()
    return {
        code: Guidance(
            load_code(code, modules[code]).summary,
            " ".join(texts[code].why.split()),
            " ".join(texts[code].remedy.split()),
        )
        for code in sorted(set(codes) & modules.keys() & texts.keys())
    }
