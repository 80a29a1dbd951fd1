"""The group of all commands."""

import importlib
from typing import Any

import click

from translator.commands.outcomes import exiting_on_faults
from translator.version import VERSION

# Each is a module of this package with a command of the same name, imported only when it runs.
_COMMANDS = (
    *("convert", "check", "explain", "verify", "report"),
    *("setup", "doctor", "server", "cmake-dir"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        module = importlib.import_module(f"translator.commands.{name}")
        command: click.Command = getattr(module, name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with exiting_on_faults():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="xlate")
def xlate() -> None:
    """Translate CUDA to HIP or SYCL. Each construct keeps its meaning, or is reported."""
