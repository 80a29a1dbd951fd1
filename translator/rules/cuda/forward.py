"""The tables that lead to HIP, for the rules that undo what those did."""

from functools import cache

from translator.core.options import Options
from translator.tables import Entry, Tables, load_tables
from translator.tables.reverse import first_choices


@cache
def forward_tables(options: Options) -> Tables:
    return load_tables(options._replace(target="hip"))


@cache
def reshaped_calls(options: Options) -> dict[str, tuple[str, Entry]]:
    """By HIP's name, the CUDA functions whose calls become HIP's through a template."""
    choices = first_choices(forward_tables(options).names)
    return {hip: choice for hip, choice in choices.items() if choice[1].calls}
