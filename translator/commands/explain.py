"""`xlate explain`."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from translator.checking import names
from translator.commands.flags import Flags
from translator.commands.shared import configuration_options
from translator.core.errors import XlateError, did_you_mean
from translator.core.options import TARGETS
from translator.emitters import terminal
from translator.engine import Engine
from translator.explaining import codes

_WIDTH = 96
# The name in what is pasted from a finding, an #include or a call.
_PASTED = re.compile(r"""\s*(?:#\s*include)?[\s\[`<"':]*([\w:./+-]+)""")


@click.command(short_help="Explain a finding's code, or a CUDA name.")
@click.argument("subject", metavar="[CODE|NAME]", required=False)
@click.option(
    "--to",
    "targets",
    type=click.Choice(TARGETS),
    multiple=True,
    help="The target to show a name for.  [default: hip and sycl]",
)
@configuration_options
def explain(subject: str | None, targets: tuple[str, ...], **shared: object) -> None:
    """Say what a finding's code means, or what a CUDA name or header becomes.

    With no argument, list the codes.
    """
    modules = codes.all_codes()
    if subject is None:
        for name, module in sorted(modules.items()):
            code = codes.load_code(name, module)
            click.echo(f"{name:26} {code.severity:8} {code.summary}")
        return
    pasted = _PASTED.match(subject)
    word = "<<<" if "<<<" in subject else pasted[1] if pasted else subject
    if word.lower() in modules:
        lines = list(_code(word.lower(), modules[word.lower()]))
    else:
        configuration = Flags.among(shared).configuration(Path.cwd())
        engines = [Engine(configuration.options(each)) for each in targets or ("hip", "sycl")]
        lines = list(_name(word, engines))
        if not lines and not targets:
            lines = list(_name(word, [Engine(configuration.options("cuda"))]))
        if not lines:
            known = {*modules, *(name for each in engines for name in names.known_names(each))}
            suggestion = did_you_mean(word, sorted(known), most=3)
            raise XlateError(f"'{word}' is neither a finding's code nor a known name{suggestion}")
    for line in lines:
        terminal.say(line, err=False)


def _wrapped(text: str, indent: str = "") -> str:
    wrapper = textwrap.TextWrapper(_WIDTH, indent, indent, break_on_hyphens=False)
    return wrapper.fill(terminal.printable(" ".join(text.split())))


def _code(name: str, module: str) -> Iterator[str]:
    code = codes.load_code(name, module)
    yield f"{click.style(name, bold=True)} ({code.severity}): {code.summary}"
    if explanation := codes.explanations().get(name):
        yield f"\n{_wrapped(explanation.why)}\n"
        flags = f", with {explanation.flags}" if explanation.flags else ""
        yield click.style(f"Example{flags}:", bold=True)
        yield textwrap.indent(explanation.example.strip("\n"), "    ")
        yield "\n" + click.style("Remedy:", bold=True)
        yield _wrapped(explanation.remedy, "    ")


def _name(word: str, engines: list[Engine]) -> Iterator[str]:
    counterparts = names.counterparts(word, engines)
    if counterparts:
        yield click.style(terminal.printable(word), bold=True)
    for found in counterparts:
        outcome, *remarks = names.described(word, found)
        yield f"  {terminal.printable(outcome)}"
        yield from (_wrapped(remark, "      ") for remark in remarks)
